"""What the powers that name characters share."""

from functools import cache
from itertools import combinations

from bot.engine import Move
from bot.games.citadels.rules import events, moves
from bot.games.citadels.rules.components import CHARACTER_BY_KEY, Character, by_rank
from bot.games.citadels.rules.play import Play
from bot.games.citadels.rules.powers.base import Power
from bot.games.citadels.rules.public import Marks, Public


def targets(table: Public, by: Character) -> tuple[Character, ...]:
    """The later characters that still have a turn of their own, held or not."""
    this = table.round
    if this.killed is None and this.bewitched is None:
        return table.cast[by.rank :]
    return tuple(
        [c for c in table.cast[by.rank :] if c is not this.killed and c is not this.bewitched]
    )


@cache
def one_of(verb: str, among: tuple[Character, ...]) -> tuple[Move, ...]:
    return (*(moves.naming(verb, who) for who in among), moves.naming(verb))


@cache
def markings(verb: str, among: tuple[Character, ...], count: int) -> tuple[Move, ...]:
    """Every way to place marks. A move names the true mark first, and the decoys by rank."""
    placed = (
        moves.naming(verb, first, *rest)
        for first in among
        for rest in combinations([who for who in among if who is not first], count - 1)
    )
    return (*placed, moves.naming(verb))


class Naming(Power):
    """A power that is asked for last if it has not been used, and so holds no turn open."""

    def keeps_turn_open(self, table: Public, funds: int) -> bool:
        return False


def name(play: Play, move: Move) -> Character | None:
    play.final, target = True, CHARACTER_BY_KEY.get(move.args[0])
    play.tell(events.Named(play.seat, play.turn.character, target))
    return target


def mark(play: Play, move: Move) -> tuple[Marks | None, Character | None]:
    """Place marks. Returns what the table sees of them, and which one is true."""
    play.final, seat, by = True, play.seat, play.turn.character
    named = [CHARACTER_BY_KEY[key] for key in move.args if key != moves.NOBODY]
    marked = tuple(sorted(named, key=by_rank))
    play.tell(events.Marked(seat, by, marked))
    if not named:
        return None, None
    play.tell(events.YouMarked(seat, by, named[0], seen_by=(seat,)))
    return Marks(marked, marked), named[0]
