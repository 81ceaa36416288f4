"""Moves and orders that nobody was offered, and what must come of them."""

from collections.abc import Callable, Iterator
from typing import Any

from bot.engine import Chance, Game, Move, Refusal, Rules, Seat
from bot.testing.playing import at
from bot.testing.screens import check_text
from bot.testing.setups import LANGUAGES

NONSENSE = ("no-such-thing", "999999", "²", "")
SHARED_REASONS = (Refusal.NOT_ASKED, Refusal.NOT_OFFERED, Refusal.BAD_SETUP)


def made_up(move: Move) -> Iterator[Move]:
    """Variations that can mean nothing in any game."""
    yield Move("no-such-verb", move.args)
    yield Move("", move.args)
    for word in NONSENSE:
        yield Move(move.verb, (*move.args, word))
        for index in range(len(move.args)):
            yield Move(move.verb, (*move.args[:index], word, *move.args[index + 1 :]))


def mangled(move: Move) -> Iterator[Move]:
    """Near misses, a few of which may happen to be legal."""
    yield from made_up(move)
    yield Move(move.verb.upper(), move.args)
    yield Move(move.verb, move.args[:-1])
    yield Move(move.verb, move.args[::-1])
    yield Move(move.verb, move.args * 2)
    yield Move(move.verb, tuple(word.upper() for word in move.args))
    yield Move(move.verb, tuple(f"0{word}" for word in move.args))
    yield Move(move.verb, (*move.args[:-1], "-1"))


def refused(attempt: Callable[[], object]) -> Refusal:
    try:
        attempt()
    except Refusal as refusal:
        return refusal
    raise AssertionError("What was not offered was accepted")


def refusal_of(
    rules: Rules[Any, Any], state: Any, seat: Seat, move: Move, chance: Chance
) -> Refusal:
    with at(f"seat {seat} trying {move!r}, which must raise a Refusal"):
        return refused(lambda: rules.play(state, seat, move, chance))


def check_worded(game: Game, refusal: Refusal, seats: int) -> None:
    if refusal.reason not in SHARED_REASONS:
        for language in LANGUAGES:
            check_text(game.presenter.wording.refusal(refusal, game.voice(language)), seats)
