"""What each legal move seems to be worth, in points."""

from collections.abc import Sequence

from bot.engine import Chance, Decision, Move
from bot.games.tokaido.policy.appraisal import AMULET_WORTH, SKIPPED_STOP, Outlook
from bot.games.tokaido.rules import moves, prices, stops
from bot.games.tokaido.rules.components import (
    BATHHOUSE_PRICE,
    SECRET_PRICE,
    Activity,
    Amulet,
    Calligraphy,
    Dish,
    Encounter,
    Stop,
    Traveller,
)
from bot.games.tokaido.rules.public import NEUTRAL, Phase, Public

_STOPS_WEIGHED = 4
_WHIM = 0.3
_SURELY = 99.0

_BEST_FIRST = (
    *(Traveller.KINKO, Traveller.CHUUBEI, Traveller.HIROTADA, Traveller.DAIGORO),
    *(Traveller.YOSHIYASU, Traveller.UMEGAE, Traveller.ZEN_EMON, Traveller.HIROSHIGE),
    *(Traveller.MITSUKUNI, Traveller.KITA, Traveller.SATSUKI, Traveller.JIROCHO),
    *(Traveller.GOTOZAEMON, Traveller.SASAYAKKO, Traveller.NAMPO, Traveller.MIYATAKA),
)


def best(rated: dict[Move, float], chance: Chance, whim: float = _WHIM) -> Move:
    return max(rated, key=lambda move: rated[move] + whim * chance.fraction())


def without_amulets(rated: dict[Move, float]) -> dict[Move, float]:
    return {
        move: worth
        for move, worth in rated.items()
        if move.verb != "use" and not moves.amulet_of(move)
    }


def rate(
    table: Public, calligraphies: Sequence[Calligraphy], decision: Decision
) -> dict[Move, float]:
    """The moves that are worth a thought, and what each seems to be worth."""
    if table.phase is Phase.NEUTRAL:
        return _rate_blocks(table, decision)
    outlook = Outlook(table, decision.seat, calligraphies)
    if table.phase is Phase.GO:
        return _rate_stops(outlook, decision.moves)
    return {move: _rate_move(outlook, move) for move in decision.moves}


def _rate_stops(outlook: Outlook, offered: Sequence[Move]) -> dict[Move, float]:
    free = [int(move.args[0]) for move in offered if move.verb == "go" and len(move.args) == 1]
    near = free[:_STOPS_WEIGHED]
    rated = {
        moves.GO[position]: outlook.walk(position, skipped) for skipped, position in enumerate(near)
    }
    for move in offered[len(free) :]:
        if move.verb == "use":
            rated[move] = _SURELY if outlook.player.coins < 6 or outlook.ahead < 0.3 else -_SURELY
        else:
            position = int(move.args[0])
            skipped = sum(other < position for other in free)
            rated[move] = outlook.walk(position, skipped - 1) - _cost_of(outlook, Amulet.FRIENDSHIP)
    return rated


def _rate_blocks(table: Public, decision: Decision) -> dict[Move, float]:
    """The neutral traveller takes what the rival would like, and spares what the mover would."""
    rival = Outlook(table, 1 - decision.seat, ())
    own = Outlook(table, decision.seat, ())
    rated = {}
    for skipped, move in enumerate(decision.moves[:_STOPS_WEIGHED]):
        position = int(move.args[0])
        rated[move] = -SKIPPED_STOP * skipped
        if position != table.road.next_inn[table.positions[NEUTRAL]]:
            rated[move] += rival.stop(position) * (position > rival.position)
            rated[move] -= own.stop(position) * (position > own.position)
    return rated


def _cost_of(outlook: Outlook, amulet: Amulet) -> float:
    """What an amulet might still bring if it were kept."""
    return 0.8 * AMULET_WORTH[amulet] * min(1.0, 3 * outlook.ahead)


def _rate_move(outlook: Outlook, move: Move) -> float:
    table, player = outlook.table, outlook.player
    match move.verb:
        case "pass":
            return 0.0
        case "eat":
            dish = Dish(move.args[0])
            price = 0 if table.phase is Phase.FREE_MEAL else prices.meal_price(player, dish)
            return outlook.meal(dish) + _payment(outlook, move, [price])
        case "buy":
            return _rate_purchase(outlook, move)
        case "donate":
            return outlook.donation(int(move.args[0])) + outlook.coins(-int(move.args[0]))
        case "choose":
            worth = outlook.activity(stops.activity_of(move), table.stop_of(outlook.seat))
            if moves.amulet_of(move):
                worth += outlook.donation(BATHHOUSE_PRICE) - _cost_of(outlook, Amulet.DEVOTION)
            return worth
        case "keep":
            return outlook.encounter(Encounter(move.args[0]))
        case "paint":
            return outlook.panorama(Stop(move.args[0]))
        case "bet":
            return 1.0 if player.coins != 2 else -1.0
        case "use":
            return _rate_amulet(outlook)
    return -_BEST_FIRST.index(Traveller(move.args[0]))


def _rate_purchase(outlook: Outlook, move: Move) -> float:
    match outlook.table.phase:
        case Phase.AMULET:
            worth, costs = AMULET_WORTH[Amulet(move.args[0])], [SECRET_PRICE]
        case Phase.CALLIGRAPHY:
            worth, costs = outlook.calligraphy(Calligraphy(move.args[0])), [SECRET_PRICE]
        case _:
            basket = moves.basket_of(move)
            worth, costs = outlook.basket(basket), prices.basket_costs(outlook.player, basket)
    return worth + _payment(outlook, move, costs)


def _payment(outlook: Outlook, move: Move, costs: list[int]) -> float:
    amulet = moves.amulet_of(move)
    if amulet is Amulet.HOSPITALITY:
        return -_cost_of(outlook, amulet)
    devoted = outlook.donation(max(costs)) - _cost_of(outlook, amulet) if amulet else 0.0
    return outlook.coins(-sum(costs)) + devoted


def _rate_amulet(outlook: Outlook) -> float:
    """Health adds the lesser activity. Vitality only moves a turn forward, for first choice."""
    table = outlook.table
    if table.phase is Phase.VITALITY:
        return 1.0
    stop = table.stop_of(outlook.seat)
    activities: list[Activity] = table.turn.activities
    both = sum(outlook.activity(activity, stop) for activity in activities)
    return both - _cost_of(outlook, Amulet.HEALTH)
