"""Moves, the decisions that ask for them, and the events that follow."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Self, TypeAlias, TypeVar

from msgspec import Struct

Seat: TypeAlias = int
"""A place at the table, counted from 0 in playing order."""


class Move(Struct, frozen=True, gc=False):
    """A verb and its arguments, all lower-case ASCII words: `build trading-post`."""

    verb: str
    args: tuple[str, ...] = ()

    def __str__(self) -> str:
        return " ".join((self.verb, *self.args))

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read the text form. Whether the words mean anything is for the rules to say."""
        verb, *args = text.split() or [""]
        return cls(verb, tuple(args))


class Subset(Struct, frozen=True):
    """Every move made of `verb` and `least` to `most` of `items`, which may repeat."""

    verb: str
    items: tuple[str, ...]
    least: int
    most: int

    def allows(self, move: Move) -> bool:
        return (
            move.verb == self.verb
            and self.least <= len(move.args) <= self.most
            and Counter(move.args) <= Counter(self.items)
        )


class Decision(Struct, frozen=True):
    """What one seat is asked now.

    `turn` is the same for all the steps of one turn, also after another seat has interrupted
    it, and never comes back once that turn is over. Clocks, caretakers and undo go by it.
    """

    seat: Seat
    kind: str
    turn: str
    moves: Sequence[Move]
    subset: Subset | None = None

    def allows(self, move: Move) -> bool:
        return move in self.moves or (self.subset is not None and self.subset.allows(move))


class Event(Struct, frozen=True, tag=True, kw_only=True, omit_defaults=True):
    """Something that happened. Everyone may see it, unless `seen_by` names who may.

    Events are stored under their class and field names and are worded long afterwards, so each
    carries all that its sentence needs, and a released one only ever gains fields with defaults.
    """

    seen_by: tuple[Seat, ...] | None = None


AnyEvent = TypeVar("AnyEvent", bound=Event)


def visible(events: Iterable[AnyEvent], viewer: Seat | None) -> list[AnyEvent]:
    """The events that a seat, or a spectator (`None`), may see."""
    return [event for event in events if event.seen_by is None or viewer in event.seen_by]


class Step(Struct):
    """What came of one move.

    `undoable` says that the mover learnt nothing new from it. A table also withholds undo
    from a step that drew on chance or ended the turn, so the rules need not check those.
    """

    events: Sequence[Event]
    undoable: bool = False


class Refusal(Exception):
    """The rules do not allow a move or a set-up. Nothing has changed.

    `reason` is a member of the game's own `StrEnum`, or one of the three below, which every
    game shares. `facts` holds what the sentence needs, and only what the mover may know.
    """

    NOT_ASKED = "not-asked"
    NOT_OFFERED = "not-offered"
    BAD_SETUP = "bad-setup"

    def __init__(self, reason: str, **facts: int | str) -> None:
        super().__init__(reason)
        self.reason = reason
        self.facts = facts
