"""Every move of the game, and which of them are legal now.

An amulet that goes with a move is its last word: `go 8 friendship`, `eat fugu devotion`.
"""

from collections.abc import Callable, Sequence
from itertools import combinations

from bot.engine import Decision, Move
from bot.games.tokaido.rules import prices
from bot.games.tokaido.rules.components import (
    BATHHOUSE_PRICE,
    GAMING_STAKE,
    ITEM_PRICE,
    MOST_DONATED,
    PANORAMA_PARTS,
    SECRET_PRICE,
    Activity,
    Amulet,
    Dish,
    Item,
    Stop,
    Traveller,
)
from bot.games.tokaido.rules.public import NEUTRAL, Phase, Player, Public
from bot.games.tokaido.rules.road import END
from bot.games.tokaido.rules.state import State

PASS = Move("pass")
BET = Move("bet")
GO = tuple(Move("go", (str(position),)) for position in range(END + 1))
GO_NEUTRAL = tuple(Move("neutral", (str(position),)) for position in range(END + 1))
DONATE = {coins: Move("donate", (str(coins),)) for coins in range(1, MOST_DONATED + 1)}
CHOOSE = {activity: Move("choose", (activity.value,)) for activity in Activity}
EAT = {dish: Move("eat", (dish.value,)) for dish in Dish}
USE = {amulet: Move("use", (amulet.value,)) for amulet in Amulet}

_ITEMS = {item.value: item for item in Item}
_COMPANIONS = {
    amulet.value: amulet for amulet in (Amulet.FRIENDSHIP, Amulet.HOSPITALITY, Amulet.DEVOTION)
}


def with_amulet(move: Move, amulet: Amulet) -> Move:
    return Move(move.verb, (*move.args, amulet.value))


def amulet_of(move: Move) -> Amulet | None:
    """The amulet that is used with a move."""
    return _COMPANIONS.get(move.args[-1]) if len(move.args) > 1 else None


def basket_of(move: Move) -> list[Item]:
    return [_ITEMS[word] for word in move.args if word in _ITEMS]


def decisions(state: State) -> Sequence[Decision]:
    table = state.table
    if table.phase is Phase.PICK:
        return [
            Decision(seat, Phase.PICK, "0", [Move("pick", (card.value,)) for card in hand.dealt])
            for seat, hand in enumerate(state.hands)
            if hand.picked is None
        ]
    if table.phase is Phase.OVER:
        return ()
    return (Decision(table.turn.seat, table.phase, str(table.turn.number), legal(state)),)


def legal(state: State) -> list[Move]:
    """The moves of the seat whose turn it is."""
    table = state.table
    return _LISTS[table.phase](state, table.players[table.turn.seat])


def forced(state: State) -> Move | None:
    """The one legal move, if everybody can tell that there is no other."""
    table = state.table
    phase = table.phase
    if phase in _NEVER_FORCED or (phase in _OPEN_TO_AMULETS and table.may_hold_amulet):
        return None
    if phase is Phase.MEAL:
        player = table.players[table.turn.seat]
        could_pay = player.coins or player.traveller is Traveller.KINKO or table.may_hold_amulet
        return None if could_pay and state.offer else PASS
    if phase is Phase.GO and _has_room_to_spare(table):
        return None
    moves = legal(state)
    return moves[0] if len(moves) == 1 else None


def _has_room_to_spare(table: Public) -> bool:
    """Whether an empty stop lies ahead that anybody may use. Quicker than listing all moves."""
    stops, _, _, next_inn = table.road
    here = table.positions[table.turn.seat]
    for position in range(next_inn[here] - 1, here, -1):
        if stops[position] in _OPEN_TO_ALL and position not in table.positions:
            return True
    return False


_OPEN_TO_ALL = frozenset((Stop.FARM, Stop.SPRING, Stop.ENCOUNTER))
_NEVER_FORCED = frozenset((Phase.OVER, Phase.ENCOUNTER, Phase.FREE_MEAL, Phase.VITALITY))
_OPEN_TO_AMULETS = frozenset((Phase.GO, Phase.ACTIVITY, Phase.AMULET, Phase.CALLIGRAPHY))


def closed_stops(table: Public, player: Player) -> list[Stop]:
    """The kinds of stop that a traveller may not use, whether they are free or not."""
    closed = [] if player.coins else [Stop.VILLAGE, Stop.TEMPLE]
    if not table.cherry_trees:
        closed += [kind for kind, last in PANORAMA_PARTS.items() if player.panoramas[kind] == last]
    return closed


def free_positions(table: Public, pawn: int, closed: Sequence[Stop] = ()) -> list[int]:
    """Where a pawn could stop, from the nearest space to the inn."""
    stops, room, _, next_inn = table.road
    positions = table.positions
    here = positions[pawn]
    free = [
        position
        for position in range(here + 1, next_inn[here])
        if (position not in positions or positions.count(position) < room[position])
        and stops[position] not in closed
    ]
    free.append(next_inn[here])
    return free


def _go(state: State, player: Player) -> list[Move]:
    table = state.table
    seat, closed = table.turn.seat, closed_stops(table, player)
    moves = [GO[position] for position in free_positions(table, seat, closed)]
    amulets = state.hands[seat].amulets
    if amulets and Amulet.FRIENDSHIP in amulets:
        stops, room, _, next_inn = table.road
        here = table.positions[seat]
        moves += [
            with_amulet(GO[position], Amulet.FRIENDSHIP)
            for position in range(here + 1, next_inn[here])
            if table.positions.count(position) == room[position] == 1
            and stops[position] not in closed
        ]
    if amulets and Amulet.FORTUNE in amulets:
        moves.append(USE[Amulet.FORTUNE])
    return moves


def _neutral(state: State, player: Player) -> list[Move]:
    return [GO_NEUTRAL[position] for position in free_positions(state.table, NEUTRAL)]


def is_possible(table: Public, player: Player, activity: Activity, stop: Stop) -> bool:
    """Whether there is a card left for an activity, and the coins for it."""
    if activity in _ALWAYS_POSSIBLE:
        return True
    match activity:
        case Activity.PANORAMA:
            return player.panoramas[stop] < PANORAMA_PARTS[stop]
        case Activity.DONATE:
            return player.coins > 0
        case Activity.CHERRY:
            return table.cherry_trees > 0
        case Activity.LEGEND:
            return any(ITEM_PRICE[item] <= player.coins for item in table.legends)
        case Activity.GAMBLE:
            return player.coins >= GAMING_STAKE
        case Activity.BATHHOUSE:
            return player.coins >= BATHHOUSE_PRICE and table.bathhouses > 0
        case Activity.AMULET:
            return player.coins >= SECRET_PRICE and table.amulets_left > 0
        case _:
            return player.coins >= SECRET_PRICE and table.calligraphies_left > 0


_ALWAYS_POSSIBLE = frozenset(
    (Activity.SOUVENIRS, Activity.WORK, Activity.SPRING, Activity.ENCOUNTER)
)


def _activities(state: State, player: Player) -> list[Move]:
    table = state.table
    turn, moves = table.turn, []
    stop = table.stop_of(turn.seat)
    for activity in turn.activities:
        if not is_possible(table, player, activity, stop):
            continue
        if activity is Activity.DONATE:
            moves += [move for coins, move in DONATE.items() if coins <= player.coins]
        elif activity is Activity.LEGEND:
            affordable = (item for item in table.legends if ITEM_PRICE[item] <= player.coins)
            moves += _purchases(state, [Move("buy", (item.value,)) for item in affordable])
        elif activity is Activity.BATHHOUSE:
            moves += _purchases(state, [CHOOSE[activity]])
        else:
            moves.append(CHOOSE[activity])
    if turn.begun:
        moves.append(PASS)
    elif player.amulets and not turn.both and Amulet.HEALTH in state.usable_amulets():
        moves.append(USE[Amulet.HEALTH])
    return moves


def _purchases(state: State, moves: list[Move]) -> list[Move]:
    """These moves, and each of them with Devotion if the traveller has it."""
    if Amulet.DEVOTION in state.usable_amulets():
        return moves + [with_amulet(move, Amulet.DEVOTION) for move in moves]
    return moves


def _souvenirs(state: State, player: Player) -> list[Move]:
    display = state.table.display
    baskets = [
        Move("buy", tuple(map(str, basket)))
        for size in range(1, len(display) + 1)
        for basket in combinations(display, size)
        if prices.coins_needed(player, basket) <= player.coins
    ]
    return [*_purchases(state, baskets), PASS]


def _amulets(state: State, player: Player) -> list[Move]:
    return _purchases(state, [Move("buy", (card.value,)) for card in state.amulet_pile()])


def _calligraphies(state: State, player: Player) -> list[Move]:
    return _purchases(state, [Move("buy", (card.value,)) for card in state.calligraphy_pile()])


def _encounters(state: State, player: Player) -> list[Move]:
    return [Move("keep", (card.value,)) for card in dict.fromkeys(state.drawn)]


def _panoramas(state: State, player: Player) -> list[Move]:
    return [Move("paint", (kind.value,)) for kind in player.unfinished()]


def _vitality(state: State, player: Player) -> list[Move]:
    return [USE[Amulet.VITALITY], PASS] if Amulet.VITALITY in state.usable_amulets() else [PASS]


def _bet(state: State, player: Player) -> list[Move]:
    return [BET, PASS]


def _free_meal(state: State, player: Player) -> list[Move]:
    dish = state.free_meal
    return [PASS] if dish is None or dish in player.meals else [EAT[dish], PASS]


def _meals(state: State, player: Player) -> list[Move]:
    new = {
        EAT[dish]: prices.meal_price(player, dish)
        for dish in state.offer
        if dish not in player.meals
    }
    moves = [move for move, price in new.items() if price <= player.coins]
    amulets = state.usable_amulets()
    if amulets and Amulet.DEVOTION in amulets:
        moves += [with_amulet(move, Amulet.DEVOTION) for move in moves if new[move]]
    if amulets and Amulet.HOSPITALITY in amulets:
        moves += [with_amulet(move, Amulet.HOSPITALITY) for move in new]
    return [*moves, PASS]


_LISTS: dict[Phase, Callable[[State, Player], list[Move]]] = {
    Phase.GO: _go,
    Phase.NEUTRAL: _neutral,
    Phase.ACTIVITY: _activities,
    Phase.SOUVENIRS: _souvenirs,
    Phase.AMULET: _amulets,
    Phase.CALLIGRAPHY: _calligraphies,
    Phase.ENCOUNTER: _encounters,
    Phase.PANORAMA: _panoramas,
    Phase.VITALITY: _vitality,
    Phase.BET: _bet,
    Phase.FREE_MEAL: _free_meal,
    Phase.MEAL: _meals,
}
