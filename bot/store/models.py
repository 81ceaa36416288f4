"""What is kept about a table. Times are seconds since 1970, in UTC.

These are stored as JSON: a released record only ever gains fields with defaults.
"""

import hashlib
from enum import StrEnum
from typing import NamedTuple, TypeAlias

from msgspec import Struct

from bot.engine import Level, OptionValue, Score, Seat

Span: TypeAlias = tuple[float, float]
GuestNumber: TypeAlias = int
"""A position in `Table.guests`, the one place in a table that holds ids and names."""

NO_SERVER = 0
"""The `guild_id` of a table in someone's DM with the bot."""


class Status(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    FINISHED = "finished"
    ABANDONED = "abandoned"


class Pace(StrEnum):
    LIVE = "live"
    DAILY = "daily"
    RELAXED = "relaxed"
    NONE = "none"


class Availability(Struct, frozen=True, omit_defaults=True):
    """The settings that a table needs to know of a person."""

    zone: str = "UTC"
    quiet: tuple[int, int] | None = None
    """From and until, in minutes after local midnight."""
    away_until: float = 0
    stand_in: bool = False
    dms: bool = False
    reminders: bool = True
    quiet_from: float = 0
    """Quiet hours that were changed count only from then, if they would pass the daily limit."""


class Guest(Struct, omit_defaults=True):
    """Someone who sits, sat or is invited here. Id 0 is a person whose data was deleted."""

    user_id: int
    name: str
    habits: Availability = Availability()
    invited: bool = False
    removed: bool = False
    """Put out by the host or a moderator, and so not let back in."""
    seat: Seat | None = None
    """The one seat whose secrets they have seen."""
    substitute: bool = False
    resigned: bool = False
    active_at: float = 0
    away: Span | None = None
    away_spent: float = 0
    memo: str = ""

    sat: bool = False
    """Whether they ever joined the lobby."""
    gone: bool = False
    """They left the server, or were removed from it."""
    left_at: float = 0
    """When they last lost or gave up their seat."""
    checked_at: float = 0
    """When Discord was last asked whether they are still a member."""
    moderator: bool = False
    """They were seen with a moderator's rights, or the right to remove members."""
    intervened: bool = False
    """As a moderator they replaced a player or moved the table."""
    invited_at: float = 0
    seat_held: bool = False
    """A rematch keeps a seat for them."""
    terms: str = ""
    """The mark of the terms that they joined on, once those have been changed."""
    held: list[int] = []
    """The keys of the posts whose ping waits until they wake."""
    asked_if_back: float = 0
    """The end of the absence during which they were asked here whether they are back."""

    @property
    def began(self) -> bool:
        return self.seat is not None and not self.substitute


class NoteKind(StrEnum):
    PLAN_STOPPED = "plan-stopped"
    PLAN_FAILED = "plan-failed"
    TIMED_OUT = "timed-out"
    DMS_CLOSED = "dms-closed"


class Note(Struct, frozen=True):
    """A private notice, shown in a seat's panel until that seat next acts."""

    kind: NoteKind
    detail: str = ""


class SeatState(Struct, omit_defaults=True):
    """A seat: who plays it, what it is asked, its clock and its plan."""

    holder: GuestNumber | None = None
    owner: GuestNumber | None = None
    """Whose seat it is, also while a computer plays it for them."""
    kept: bool = False
    """Whether the computer only stands in until the owner is back."""
    level: Level = Level.NORMAL
    held_from: int = 0
    """The log number at which the present holder sat down."""

    number: int = 0
    """Counts this seat's decisions. It never comes back, and it is never public."""
    asked: bool = False
    turn: str = ""
    called: bool = False
    ping_owed: bool = False
    call_due_at: float | None = None
    """A redrawn panel stands in for the call until then, or until the holder presses."""
    recap_from: int = 0
    last_typed: str = ""
    last_typed_at: float = 0
    undo_lost: str = ""
    """Why its last step can no longer be taken back: the name of a `Reason`."""

    asked_at: float | None = None
    """When the turn began, until the holder first moves in it."""
    spent: float = 0
    """Seconds of this turn that are settled. `ran` has yet to be cleared of rests and outages."""
    ran: list[Span] = []
    running_since: float | None = None
    waited: float = 0
    """As `spent`, but with quiet hours."""
    paused: float = 0
    """Seconds for which this turn is or was paused."""
    overdue: bool = False
    reminded: int = 0
    misses: int = 0
    missed_turn: str = ""

    plan: str = ""
    plan_number: int = 0
    consulted: int = 0
    """The decision that the plan was last asked about."""
    notes: list[Note] = []


class PlaceKind(StrEnum):
    """The kinds of channel that differ in what it takes to post there."""

    TEXT = "text"
    THREAD = "thread"
    PRIVATE_THREAD = "private thread"
    VOICE = "voice"


class Place(Struct, omit_defaults=True):
    """Where a table lives in Discord."""

    channel_id: int
    lobby_message_id: int | None = None
    thread_id: int | None = None
    wants_thread: bool = False
    pictures: bool = True
    trouble: str = ""
    """Why messages cannot be delivered, while they cannot."""
    kind: PlaceKind = PlaceKind.TEXT
    """That of `channel_id`."""

    @property
    def home_id(self) -> int:
        return self.thread_id or self.channel_id


class Motion(StrEnum):
    END = "end"
    PAUSE = "pause"
    RESUME = "resume"
    PACE = "pace"
    REPLACE = "replace"
    CARE = "care"
    """Give an overdue seat to the computer, until its owner takes it back."""


class Vote(Struct):
    number: int
    motion: Motion
    value: str
    opened_at: float
    agreed: list[GuestNumber]
    asleep: list[GuestNumber] = []
    """Those who were resting when it was proposed, and are asked when they wake."""
    asked: list[GuestNumber] = []
    pinged: dict[GuestNumber, float] = {}
    """When each was pinged for it, until they next do anything at the table."""


class ReadyCheck(Struct):
    opened_at: float
    live: bool
    """Whether live clocks wait for it. If not, it tells of new terms."""
    terms: str
    pinged: dict[GuestNumber, float] = {}


class Fill(Struct):
    """The host's wish that computers take a lobby's empty seats after a while."""

    seconds: int
    waiting_since: float
    level: Level = Level.NORMAL


class UndoPoint(Struct):
    """The game just before a step that can be taken back."""

    seat: Seat
    move: str
    snapshot: str
    state_format: int
    recap_from: int
    asked_at: float | None
    private: bool = False
    """Whether nobody else can see that the step was made."""
    row: int = 0
    """The step's number in the log."""
    draws: int = 0
    """The counter of chance, which the step left as it was."""


RULES_OF_TABLES = 1
"""The version that `bot.tables.manage.upgrade` brings a table's details to."""


class Details(Struct, omit_defaults=True):
    """All of a table that no query looks at."""

    place: Place
    language: str
    pace: Pace
    options: dict[str, OptionValue]
    guests: list[Guest] = []
    chairs: list[SeatState] = []
    host: GuestNumber = 0
    wanted: int | None = None
    reserved: bool = False
    hints: bool = True
    rated: bool = True
    learning: bool = False
    away_days: int = 14
    touched_at: float = 0

    seed: bytes = b""
    draws: int = 0
    last_told: int = 0
    """The first log number that the latest table message covers."""
    untold: int = 0
    """The first log number that no table message covers yet."""
    credited_until: float = 0
    """The end of the last outage that this table's times have been moved by."""
    undelivered: bool = False
    aside: bool = False
    """Whether the game's snapshot or rules failed when they were last needed."""
    missing_since: float | None = None
    """Since when its game has not been installed."""
    paused: bool = False
    deserted_at: float | None = None
    nudged_at: float = 0
    votes: list[Vote] = []
    votes_opened: int = 0
    undo: list[UndoPoint] = []
    barred: list[str] = []
    """Keyed hashes of former players whose data was deleted, who may not take a seat."""
    result: list[Score] = []
    rematch_id: int | None = None
    version: int = 0
    opened_at: float = 0
    held_until: float = 0
    """Until when a rematch keeps seats for the players of the game before."""
    ready: ReadyCheck | None = None
    paused_until: float | None = None
    stopped_at: float | None = None
    """Since when no clock could run."""
    repeats: dict[str, list[float]] = {}
    """When each thing that pings others was lately done."""
    claim_told: bool = False
    claimed_by: GuestNumber | None = None
    """Who claimed the win. Computers then play every seat."""
    rematch_of: int | None = None
    night_id: int | None = None
    league_id: int | None = None
    name: str = ""
    """As its first guest, or its league's organiser, typed it."""
    organised: bool = False
    """Whether the host has no seat, and only organises."""
    fill: Fill | None = None
    called_for: Pace | None = None
    """The pace at which those who asked to hear of lobbies have been called."""

    @property
    def questions(self) -> list[Vote | ReadyCheck]:
        """All that the players are asked, apart from their moves."""
        return [*self.votes, self.ready] if self.ready else [*self.votes]


class Table(Struct):
    id: int
    game: str
    status: Status
    guild_id: int
    details: Details
    moves: int = 0
    """The number of the last log row. Row 0 is the set-up."""
    snapshot: bytes | None = None
    state_format: int = 0
    due_at: float | None = None
    lease_until: float = 0
    lease_owner: str = ""

    @property
    def chairs(self) -> list[SeatState]:
        return self.details.chairs

    @property
    def open(self) -> bool:
        return self.status in (Status.LOBBY, Status.PLAYING)

    @property
    def in_dm(self) -> bool:
        return self.guild_id == NO_SERVER

    @property
    def organiser(self) -> GuestNumber | None:
        """The host, if they do not play."""
        return self.details.host if self.details.organised else None

    def guest_number(self, user_id: int) -> GuestNumber | None:
        guests = enumerate(self.details.guests)
        return next((number for number, guest in guests if guest.user_id == user_id), None)

    def holder(self, seat: Seat) -> Guest | None:
        holder = self.chairs[seat].holder
        return None if holder is None else self.details.guests[holder]

    def people(self) -> dict[Seat, Guest]:
        """The seats that a person holds."""
        guests, chairs = self.details.guests, enumerate(self.chairs)
        return {seat: guests[chair.holder] for seat, chair in chairs if chair.holder is not None}

    def seat_of(self, user_id: int) -> Seat | None:
        return next((s for s, guest in self.people().items() if guest.user_id == user_id), None)

    def players(self) -> list[GuestNumber]:
        """Those who hold a seat, or have a stand-in keep it."""
        chairs = (chair for chair in self.chairs if chair.holder is not None or chair.kept)
        return [chair.owner for chair in chairs if chair.owner is not None]

    def owned_seat(self, user_id: int) -> Seat | None:
        """The seat that is someone's, whether they or a computer in their place play it."""
        number = self.guest_number(user_id)
        if number is None:
            return None
        guest = self.details.guests[number]
        if guest.seat is None or guest.resigned or guest.removed or guest.gone:
            return None
        return guest.seat if self.chairs[guest.seat].owner == number else None

    def bar_of(self, user_id: int) -> str:
        """What `barred` keeps of a person."""
        words = f"barred {user_id}".encode()
        return hashlib.blake2b(words, key=self.details.seed, person=b"table").digest()[:16].hex()

    @property
    def solo(self) -> bool:
        """Whether one person alone owns a seat."""
        return sum(chair.owner is not None for chair in self.chairs) == 1

    def waited_for(self) -> list[Seat]:
        return [seat for seat, chair in enumerate(self.chairs) if chair.asked]

    def free_seats(self) -> list[Seat]:
        """The seats that a computer plays for someone who left."""
        chairs = enumerate(self.chairs if self.details.claimed_by is None else ())
        return [s for s, c in chairs if c.holder is None and c.owner is not None and not c.kept]

    @property
    def moving(self) -> bool:
        """Whether the game takes moves now."""
        details = self.details
        return self.status is Status.PLAYING and not details.paused and details.deserted_at is None


class Mover(StrEnum):
    PERSON = "person"
    PLAN = "plan"
    COMPUTER = "computer"
    CARETAKER = "caretaker"


class LogRow(Struct):
    number: int
    seat: Seat | None
    move: str
    mover: str
    events: bytes
    rules_version: int
    at: float
    seconds: float | None = None
    """How long a person took to begin their turn, on its first move."""
    snapshot: bytes | None = None
    """The compressed state after a hand-off."""
    state_format: int | None = None
    scores: str | None = None


class Listing(NamedTuple):
    """What can be said of a table even when its row is damaged."""

    id: int
    game: str
    status: str
    moves: int
    guild_id: int
    home_id: int
