"""What a legal move leads to, as far as the mover can know before making it."""

from enum import Enum, auto

from bot.engine import Move
from bot.games.citadels.rules import building, moves, scoring
from bot.games.citadels.rules.components import Building, District
from bot.games.citadels.rules.draft import hidden_characters
from bot.games.citadels.rules.game import RULES
from bot.games.citadels.rules.public import Phase, Public
from bot.games.citadels.rules.view import View


class Ends(Enum):
    NOTHING = auto()
    TURN = auto()
    GAME = auto()


def ends(view: View, move: Move) -> Ends:
    """What a move ends. Picks and answers out of turn are not part of a character's turn."""
    turn = view.table.turn
    if turn is None or turn.seat != view.seat or not RULES.ends_turn(view, view.me, move):
        return Ends.NOTHING
    last_round = view.table.final_round or completes(view, move)
    return Ends.GAME if last_round and _acts_last(view) else Ends.TURN


def completes(view: View, move: Move) -> bool:
    """Whether a move brings the district that completes the viewer's city."""
    after = _with_district(view, move)
    return after is not None and after.complete(view.me) and not view.table.complete(view.me)


def starts_last_round(view: View, move: Move) -> bool:
    return not view.table.final_round and completes(view, move)


def bonus(view: View, move: Move) -> int:
    """The points that a build earns for a complete city or for five colours."""
    after = _with_district(view, move)
    return _bonuses(after, view) - _bonuses(view.table, view) if after else 0


def _with_district(view: View, move: Move) -> Public | None:
    """The table with the viewer's city as a move leaves it, if the move adds to it."""
    table, lost = view.table, None
    if move.verb == "build":
        gained, way = Building(table.card(move.args[0])), moves.way_of(move)
        if way == moves.FRAMEWORK:
            lost = building.as_built(table.players[view.me], District.FRAMEWORK)
        elif way == moves.OVER:
            lost = table.building(move.args[-1])
    elif move.verb in ("seize", "trade"):
        gained = table.building(move.args[-1])
        lost = table.building(move.args[0]) if move.verb == "trade" else None
    elif table.phase is Phase.PAY:
        gained = Building(table.site.card)
    else:
        return None
    return table.supposing(view.me, [gained], lost)


def _bonuses(table: Public, view: View) -> int:
    parts = scoring.parts(table, view.me)
    return parts["complete"] + parts["colours"]


def _acts_last(view: View) -> bool:
    """Whether the viewer can be sure that nobody has a turn after this one."""
    table, turn = view.table, view.table.acting
    if turn.character is table.round.bewitched and not turn.resumed:
        return False
    later = set(table.cast[table.called :]) - {table.round.killed, *view.unused}
    waiting = any(hidden_characters(table, seat) for seat in table.others(view.me))
    return not later or (not waiting and later.isdisjoint(view.characters))
