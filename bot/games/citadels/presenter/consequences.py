"""What a legal move leads to, as far as the mover can know before making it."""

from enum import Enum, auto

from bot.engine import Move
from bot.games.citadels.rules import moves, scoring
from bot.games.citadels.rules.components import CHARACTERS
from bot.games.citadels.rules.draft import hidden_characters
from bot.games.citadels.rules.game import RULES
from bot.games.citadels.rules.public import Public
from bot.games.citadels.rules.view import View


class Ends(Enum):
    NOTHING = auto()
    TURN = auto()
    GAME = auto()


def ends(view: View, move: Move) -> Ends:
    """What a move ends. Picks and the Graveyard's answer are not part of a character's turn."""
    turn = view.table.turn
    if turn is None or turn.seat != view.seat or not RULES.ends_turn(view, view.me, move):
        return Ends.NOTHING
    last_round = view.table.final_round or completes(view, move)
    return Ends.GAME if last_round and _acts_last(view) else Ends.TURN


def completes(view: View, move: Move) -> bool:
    """Whether a move builds the district that completes the viewer's city."""
    size = len(view.table.players[view.me].city)
    return move.verb == "build" and size + 1 == view.table.settings.target_districts


def starts_last_round(view: View, move: Move) -> bool:
    return completes(view, move) and not view.table.final_round


def bonus(view: View, move: Move) -> int:
    """The points that a build earns for a complete city or for five colours."""
    after = view.table.copy()
    after.place(moves.cards_of(move)[0])
    return _bonuses(after, view) - _bonuses(view.table, view)


def _bonuses(table: Public, view: View) -> int:
    parts = scoring.parts(table, view.me)
    return parts["complete"] + parts["colours"]


def _acts_last(view: View) -> bool:
    """Whether the viewer can be sure that nobody has a turn after this one."""
    table = view.table
    later = set(CHARACTERS[table.called :]) - {table.round.killed, *view.unused}
    waiting = any(hidden_characters(table, seat) for seat in table.others(view.me))
    return not later or (not waiting and later.isdisjoint(view.characters))
