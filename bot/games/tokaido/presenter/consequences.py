"""What follows from a move, as far as the mover can be sure of it."""

from bot.engine import Move
from bot.games.tokaido.rules import moves, prices
from bot.games.tokaido.rules.components import (
    ACTIVITIES,
    BATHHOUSE_PRICE,
    SECRET_PRICE,
    Activity,
    Amulet,
    Stop,
    Traveller,
)
from bot.games.tokaido.rules.game import RULES
from bot.games.tokaido.rules.public import NEUTRAL, Phase
from bot.games.tokaido.rules.road import END
from bot.games.tokaido.rules.view import View

_PRICES = {
    moves.CHOOSE[Activity.BATHHOUSE]: BATHHOUSE_PRICE,
    moves.CHOOSE[Activity.AMULET]: SECRET_PRICE,
    moves.CHOOSE[Activity.CALLIGRAPHY]: SECRET_PRICE,
    **{move: coins for coins, move in moves.DONATE.items()},
}


def open_positions(view: View) -> list[int]:
    """Where the viewer could stop as things stand, or put the neutral traveller if asked to."""
    table = view.table
    if view.seat is None or table.phase in (Phase.PICK, Phase.OVER):
        return []
    if table.phase is Phase.NEUTRAL and table.turn.seat == view.seat:
        return moves.free_positions(table, NEUTRAL)
    if table.positions[view.me] == END:
        return []
    return moves.free_positions(table, view.me, moves.closed_stops(table, view.player))


def other_activity(view: View, stop: Stop) -> Activity | None:
    """What Crossroads adds to a stop, if the viewer would have the choice of the two."""
    table, player = view.table, view.player
    if not table.settings.crossroads or stop is Stop.INN or table.phase is Phase.NEUTRAL:
        return None
    usual, other = ACTIVITIES[stop]
    has_choice = all(moves.is_possible(table, player, each, stop) for each in (usual, other))
    return other if has_choice else None


def moves_again(view: View, position: int) -> bool:
    """Whether the viewer's next turn follows at once after a stop here."""
    return position < END and view.table.is_last_at(view.me, position)


def ends_game(view: View) -> bool:
    """Whether all the others have reached the last inn."""
    return view.table.is_last_at(view.me, END)


def ends_turn(view: View, move: Move) -> bool:
    """Whether a move is sure to be the last of the turn."""
    return not _turns_up_cards(view, move) and RULES.ends_turn(view, view.me, move)


def _turns_up_cards(view: View, move: Move) -> bool:
    """Whether hidden cards decide if a question follows, so that no trial move can tell."""
    if move.verb == "go":
        return view.table.road.stops[int(move.args[0])] in (Stop.INN, Stop.VILLAGE, Stop.ENCOUNTER)
    return move.verb == "pick" or move.args[:1] in ((Activity.SOUVENIRS,), (Activity.ENCOUNTER,))


def goes_hungry(view: View, move: Move) -> bool:
    """Whether a move leaves the viewer without today's meal for certain."""
    table = view.table
    if move.verb == "go":
        position = int(move.args[0])
        is_inn = table.road.stops[position] is Stop.INN
        may_meet_kuge = view.player.traveller is Traveller.CHUUBEI and position < END
        return is_inn and not (view.player.coins or _may_eat_for_free(view) or may_meet_kuge)
    if move.verb == "pass" and table.phase is Phase.FREE_MEAL:
        return not view.player.coins and Amulet.HOSPITALITY not in view.amulets
    return move.verb == "pass" and table.phase is Phase.MEAL and not table.turn.purchases


def spends_meal_money(view: View, move: Move) -> bool:
    """Whether a purchase or gift takes the last coin of a viewer who needs one for supper."""
    if move.verb == "buy" and (basket := moves.basket_of(move)):
        price = sum(prices.basket_costs(view.player, basket))
    else:
        price = _PRICES.get(Move(move.verb, move.args[:1]), 0)
    return 0 < price == view.player.coins and not _may_eat_for_free(view)


def _may_eat_for_free(view: View) -> bool:
    has_power = view.player.traveller in (Traveller.KINKO, Traveller.SATSUKI)
    return has_power or Amulet.HOSPITALITY in view.amulets
