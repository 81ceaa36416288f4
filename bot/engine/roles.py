"""The parts that players take in a game, such as its characters, for the record in `/stats`."""

from collections.abc import Sequence
from typing import Protocol

from bot.engine.moves import Event, Seat
from bot.engine.voice import Voice


class Roles(Protocol):
    def heading(self, voice: Voice) -> str:
        """What the record is by, short enough for a button: "By character"."""

    def played(self, events: Sequence[Event], seat: Seat) -> Sequence[str]:
        """The key of each role that a seat took, as often as it did, from a whole game's events.

        The keys are stored, so they keep their names from release to release.
        """

    def name(self, key: str, voice: Voice) -> str:
        """A role's name, with its sign if it has one."""
