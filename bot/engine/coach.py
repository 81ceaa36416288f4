"""Teaching a game while it is played."""

from collections.abc import Iterable, Sequence
from typing import Protocol, TypeVar

from msgspec import Struct

from bot.engine.moves import Decision, Event
from bot.engine.rules import Options
from bot.engine.voice import Voice

View_contra = TypeVar("View_contra", contravariant=True)


class Lesson(Struct, frozen=True):
    """One rule, in at most 120 columns, where a wide character counts as two.

    It says what happens, never what to choose. A person is taught each `topic` once, so a topic
    is the same in every language and keeps its name from release to release.
    """

    topic: str
    text: str


class Coach(Protocol[View_contra]):
    def first_game(self) -> tuple[int, Options]:
        """The number of players and the options of a short game to learn from."""

    def goal(self, options: Options, voice: Voice) -> tuple[str, str]:
        """What the game is about, and how it is won: two lines, each as short as a lesson."""

    def lessons(
        self, view: View_contra, decision: Decision, events: Sequence[Event], voice: Voice
    ) -> Iterable[Lesson]:
        """The rules behind what is asked, what the seat holds and what it saw since its last move.

        The panel shows the first that is new to its reader, so the most pressing comes first.
        """
