"""The rule that a turn's id never comes back once the turn is over."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from bot.engine import Seat

Turn: TypeAlias = tuple[Seat, str]


def check_turns(waits: Iterable[Sequence[Turn]]) -> None:
    """A turn is over when its seat begins another, or when a turn that it interrupted resumes."""
    begun: list[Turn] = []
    before: Sequence[Turn] = ()
    over: set[Turn] = set()
    for number, now in enumerate(waits):
        for turn in now:
            assert turn not in over, f"The turn {turn} came back after {number} moves"
            if turn not in begun:
                over.update(earlier for earlier in begun if earlier[0] == turn[0])
                begun.append(turn)
            elif turn not in before:
                over.update(later for later in begun[begun.index(turn) :] if later not in now)
        begun = [turn for turn in begun if turn not in over]
        before = now
