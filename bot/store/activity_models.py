"""What is kept about an activity: a night, a league or a board, with its due times and messages.

These are stored as JSON: a released record only ever gains fields with defaults.
"""

import hashlib
from enum import StrEnum
from typing import TypeAlias

from msgspec import Struct

from bot.engine import OptionValue
from bot.store.models import Pace, Place

Number: TypeAlias = int
"""A key of `people`, the one place in an activity that holds ids and names."""
ORGANISER: Number = 0


class Attendance(StrEnum):
    OUT = "out"
    """Known here, but not signed up."""
    IN = "in"
    ABSENT = "absent"
    """Lost a league seat to the clock, and gets no new games until they say that they are back."""
    WITHDRAWN = "withdrawn"
    REMOVED = "removed"


class Participant(Struct, omit_defaults=True):
    """Id 0 is a person whose data was deleted."""

    user_id: int
    name: str
    attendance: Attendance = Attendance.OUT
    waiting_since: float | None = None
    """When they said that they are ready for a table of a game night."""


class Stage(StrEnum):
    SIGN_UP = "sign-up"
    READY_CHECK = "ready-check"
    PLAYING = "playing"
    FINISHED = "finished"
    CALLED_OFF = "called-off"


class _Details(Struct, kw_only=True, tag=True, omit_defaults=True):
    place: Place
    language: str
    people: dict[Number, Participant]
    people_numbered: int = 1
    stage: Stage = Stage.SIGN_UP
    changed_at: float = 0
    """When the stage began."""
    card_id: int | None = None
    """The public message that keeps itself current."""
    old_card: tuple[int, int] | None = None
    """The channel and id of a card that is to be deleted once its successor is up."""


class Night(_Details, kw_only=True):
    game: str
    options: dict[str, OptionValue]
    starts_at: float
    zone: str
    weekly: bool = False
    minute: int = 0
    """Of the day in `zone`. A clock change may push one week off it, but not the next."""
    week: int = 0
    """Counts the times that it was held, so that last week's buttons do nothing."""
    moves: int = 0
    reminded: bool = False
    check_from: float = 0
    check_until: float = 0
    table_ids: list[int] = []
    idle_since: float | None = None
    empty_weeks: int = 0


class Placing(Struct, frozen=True, omit_defaults=True):
    """How one person finished a league game. Someone who left it has no score."""

    place: int
    shared_by: int = 1
    score: int | None = None


class Fixture(Struct, omit_defaults=True):
    """One game of a league."""

    round: int
    people: list[Number]
    """In seat order. Computers sit after them."""
    final: bool = False
    table_id: int | None = None
    seats: int = 0
    vanished: list[Number] = []
    """Those who are known to have lost their seat here."""
    placings: list[Placing] | None = None
    ended_at: float = 0


class League(_Details, kw_only=True):
    game: str
    options: dict[str, OptionValue]
    name: str
    table_size: int
    games_each: int
    at_once: int
    pace: Pace
    has_final: bool
    seed: int
    starts_at: float | None = None
    fixtures: list[Fixture] = []
    rounds_scheduled: int = 0
    needs_schedule: bool = False
    next_tables_at: float = 0
    winner: Number | None = None
    missed_date_at: float = 0
    """When the organiser was last pinged because it could not begin."""
    barred: list[str] = []
    """While it runs, a mark of each player who deleted their data, and still may not manage it."""

    def bar_of(self, user_id: int) -> str:
        words, key = f"barred {user_id}".encode(), str(self.seed).encode()
        return hashlib.blake2b(words, key=key, digest_size=16).hexdigest()

    @property
    def begun(self) -> bool:
        return self.needs_schedule or self.rounds_scheduled > 0


class Board(_Details, kw_only=True):
    """A server's list of open seats. `language` is Discord's for the server."""

    shown_at: float = 0
    introduction: bool = False
    """Whether it is only the message with which the bot introduces itself."""


ActivityDetails: TypeAlias = Night | League | Board


class Activity(Struct):
    id: int
    guild_id: int
    details: ActivityDetails

    @property
    def open(self) -> bool:
        return self.details.stage not in (Stage.FINISHED, Stage.CALLED_OFF)


class Topic(StrEnum):
    NIGHT_SOON = "night-soon"
    READY_CHECK = "ready-check"
    NIGHT_MOVED = "night-moved"
    NIGHT_CANCELLED = "night-cancelled"
    NIGHT_MISSED = "night-missed"
    NIGHT_SUMMARY = "night-summary"
    CANNOT_START = "cannot-start"
    ABSENT = "absent"
    REMOVED = "removed"
    EXTENDED = "extended"
    LEAGUE_ENDED = "league-ended"
    LEAGUE_FINISHED = "league-finished"
    RESTORED = "restored"


class ShowCard(Struct, frozen=True, tag=True):
    """Post the card, or bring it up to date."""


class Tell(Struct, frozen=True, tag=True, omit_defaults=True):
    """One message, which pings `people`. It holds facts only, and is worded on delivery."""

    topic: Topic
    until: float
    """After this it is no use. Those in their quiet hours hear it on waking, if that is sooner."""
    people: tuple[Number, ...] = ()
    at: float = 0
    week: int = 0
    table_ids: tuple[int, ...] = ()
    by: Number | None = None
    """Who did it."""
    about: Number | None = None
    repeated: bool = False
    """Whether the channel has been told already, so that it is only for `people`."""


ActivityNotice: TypeAlias = ShowCard | Tell
