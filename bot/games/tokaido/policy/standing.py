"""What the standing orders answer at a stop, at an inn and for the neutral traveller."""

from collections.abc import Sequence
from statistics import fmean

from bot.engine import Decision, Move
from bot.games.tokaido.policy import orders
from bot.games.tokaido.policy.orders import Plan, Topic
from bot.games.tokaido.rules import moves, prices, scoring
from bot.games.tokaido.rules.components import (
    ACTIVITIES,
    CHERRY_POINTS,
    DISH_PRICE,
    GUIDES,
    KUGE_COINS,
    MOST_DONATED,
    SAMURAI_POINTS,
    Activity,
    Amulet,
    Dish,
    Encounter,
    Stop,
)
from bot.games.tokaido.rules.public import Phase
from bot.games.tokaido.rules.road import LEGS
from bot.games.tokaido.rules.view import View

LEAST_LEGEND_POINTS = 7
"""For less, a legendary object is a worse buy than the souvenirs that it replaces."""

_TOPICS = {
    Phase.NEUTRAL: Topic.NEUTRAL,
    Phase.SOUVENIRS: Topic.SHOP,
    Phase.ENCOUNTER: Topic.CHOICES,
    Phase.PANORAMA: Topic.CHOICES,
    Phase.BET: Topic.CHOICES,
    Phase.FREE_MEAL: Topic.MEAL,
    Phase.MEAL: Topic.MEAL,
}


def answer(plan: Plan, view: View, decision: Decision) -> Move | None:
    """`None` leaves the question to the player. That never depends on which amulet is held."""
    phase = view.table.phase
    if phase is Phase.VITALITY:
        return _extra_turn(plan, decision)
    if plan.by_hand == decision.turn:
        return None
    plain = [move for move in decision.moves if move.verb != "use" and not moves.amulet_of(move)]
    if phase is Phase.ACTIVITY:
        return _activity(plan, view, plain)
    if _TOPICS.get(phase) not in plan.standing:
        return None
    return _by_topic(plan, view, plain)


def _extra_turn(plan: Plan, decision: Decision) -> Move | None:
    """Answer "use Vitality?" by its order, even in a turn that was otherwise played by hand."""
    wish, use = plan.standing.get(Topic.EXTRA_TURN), moves.USE[Amulet.VITALITY]
    if wish is None:
        return None
    return use if wish == "take" and decision.allows(use) else moves.PASS


def _activity(plan: Plan, view: View, plain: list[Move]) -> Move | None:
    """The move at a stop. An order for villages or temples wins over the one for Crossroads."""
    table, wish = view.table, plan.standing.get(Topic.CROSSROADS)
    stop, shopping = table.stop_of(view.me), plan.standing.get(Topic.SHOP)
    if table.settings.crossroads and wish is None:
        return None
    if stop is Stop.TEMPLE and Topic.TEMPLE not in plan.standing:
        return None
    if stop is Stop.VILLAGE and wish == "points" and shopping is None:
        return None
    if stop is Stop.ENCOUNTER and wish == "points" and _calligraphy_matters(view, plain):
        return None
    if table.turn.begun:
        return moves.PASS
    if len(plain) == 1:
        return plain[0]
    if stop is Stop.TEMPLE:
        return moves.DONATE[_gift(plan, view)]
    usual = moves.CHOOSE[ACTIVITIES[stop][0]]
    if wish != "points" or (stop is Stop.VILLAGE and shopping == "nothing"):
        return usual
    return _for_points(plan, view, plain) or usual


def _calligraphy_matters(view: View, plain: list[Move]) -> bool:
    """It scores too much to pass by unasked. Whoever may do both is asked about the second too."""
    if view.table.turn.begun:
        return any(move.verb == "choose" for move in plain)
    return moves.CHOOSE[Activity.CALLIGRAPHY] in plain


def _gift(plan: Plan, view: View) -> int:
    wish, most = plan.standing[Topic.TEMPLE], max(1, min(MOST_DONATED, plan.spare(view)))
    if wish != "rank":
        return min(int(wish), most)
    if view.table.leg == LEGS - 1:
        return most
    totals = scoring.donations(view.table)
    given = totals.pop(view.me)
    return max(range(1, most + 1), key=lambda gift: scoring.temple_points(given + gift, totals))


def _for_points(plan: Plan, view: View, plain: list[Move]) -> Move | None:
    """A bathhouse or legendary object for spare coins, or a cherry tree for a lesser part."""
    cherry, bathhouse = moves.CHOOSE[Activity.CHERRY], moves.CHOOSE[Activity.BATHHOUSE]
    if cherry in plain:
        part = prices.panorama_points(view.table, view.player, view.table.stop_of(view.me))
        return cherry if part < CHERRY_POINTS else None
    if bathhouse in plain:
        # Before the last leg, the coin buys more than the bathhouse adds to a hot spring.
        return bathhouse if plan.spare(view) > 0 and view.table.leg == LEGS - 1 else None
    best = _best_basket(plan, view, plain)
    points = prices.basket_points(view.player, moves.basket_of(best)) if best else 0
    return best if points >= LEAST_LEGEND_POINTS else None


def _best_basket(plan: Plan, view: View, plain: Sequence[Move]) -> Move | None:
    """The most points that the spare coins buy, as cheaply as can be."""
    baskets = {move: moves.basket_of(move) for move in plain if move.verb == "buy"}
    costs = {move: sum(prices.basket_costs(view.player, cards)) for move, cards in baskets.items()}
    return max(
        (move for move in baskets if costs[move] <= plan.spare(view)),
        key=lambda move: (prices.basket_points(view.player, baskets[move]), -costs[move]),
        default=None,
    )


def _by_topic(plan: Plan, view: View, plain: list[Move]) -> Move:
    table, player = view.table, view.player
    match table.phase:
        case Phase.SOUVENIRS:
            shops = plan.standing[Topic.SHOP] == "points"
            return (_best_basket(plan, view, plain) if shops else None) or moves.PASS
        case Phase.MEAL | Phase.FREE_MEAL:
            return _meal(plan, view, plain)
        case Phase.PANORAMA:
            return max(plain, key=lambda m: prices.panorama_points(table, player, Stop(m.args[0])))
        case Phase.ENCOUNTER:
            return max(plain, key=lambda move: _gain(view, Encounter(move.args[0])))
        case Phase.BET:
            return moves.BET if plan.spare(view) > 0 else moves.PASS
    # The neutral traveller. The inn comes last, and has room for everybody.
    own = orders.stops_ahead(plan, view)
    return next((move for move in plain if int(move.args[0]) not in own), plain[-1])


def _meal(plan: Plan, view: View, plain: list[Move]) -> Move:
    table, wish = view.table, plan.standing[Topic.MEAL]
    dishes = [move for move in plain if move.verb == "eat"]
    if table.turn.purchases or not dishes:
        return moves.PASS
    splurges = wish == "dearest" or (wish == "thrifty" and table.leg == LEGS - 1)
    return (max if splurges else min)(dishes, key=lambda move: DISH_PRICE[Dish(move.args[0])])


def _gain(view: View, card: Encounter) -> float:
    """The points or coins that an encounter brings at once."""
    table, player = view.table, view.player
    if card in GUIDES:
        choice = [GUIDES[card]] if GUIDES[card] in player.unfinished() else player.unfinished()
        return max((prices.panorama_points(table, player, kind) for kind in choice), default=0)
    if card is Encounter.SHOKUNIN:
        return fmean([prices.basket_points(player, [it]) for it in table.souvenirs.cards()] or [0])
    return {Encounter.SAMURAI: SAMURAI_POINTS, Encounter.KUGE: KUGE_COINS}.get(card, 1)
