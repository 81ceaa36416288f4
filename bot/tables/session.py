"""One table, loaded for one transaction, and the person who asks for something there."""

import hashlib
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from sqlalchemy import Connection

from bot import games
from bot.engine import Decision, Game, Rules, Seat
from bot.store import activities, log, outbox, tables
from bot.store.models import GuestNumber, LogRow, Place, Status, Table
from bot.store.notices import Notice, ShowLobby
from bot.store.settings_models import Person
from bot.store.tables import Membership
from bot.tables import outages
from bot.tables.errors import Broken, Denied, GameMissing, Reason, game_code


@dataclass(frozen=True)
class Access:
    """What Discord says of one person and one channel."""

    sees: bool = False
    moderates: bool = False
    """In that channel, or in the whole server."""
    gone: bool = False
    """They are no member of the server."""
    known: bool = True
    """False when Discord did not say."""


UNKNOWN = Access(known=False)


@dataclass
class Caller:
    """The person who asks for something, and from where. In a DM there is no server."""

    person: Person
    name: str
    guild_id: int | None
    channel_id: int = 0
    """0 for our own code, which is taken to be in the table's channel."""
    moderator: bool = False
    """Whether they moderate where they are. `rights` says what they are at a table."""
    locale: str = ""
    may_attach: bool = True
    """Whether the bot may attach files in that channel."""
    may_post: bool = True
    """Whether the bot may post in that channel."""
    table: Table | None = None
    """The table that they last reached, whose game and names a refusal is worded with."""
    role_ids: Sequence[int] = ()
    may_expel: bool = False
    """Whether they can remove people from the server."""
    sure: bool = True
    """False until they have confirmed, for a request that may be for good."""
    access: dict[int, Access] = field(default_factory=dict)
    """By channel id, as far as it has been looked up."""
    look_up: Callable[[int, Place], Awaitable[Access]] | None = None
    """Asks Discord about a server's channel. The service calls it between transactions."""

    @property
    def user_id(self) -> int:
        return self.person.user_id

    @property
    def gets_pictures(self) -> bool:
        return self.person.pictures and self.may_attach


class Unverified(Exception):
    """The caller's access to a place has to be looked up. The service does so and tries again."""

    def __init__(self, caller: Caller, guild_id: int, place: Place) -> None:
        super().__init__()
        self.caller, self.guild_id, self.place = caller, guild_id, place


class Unconfirmed(Exception):
    """Nothing was done, because it would be for good and the caller has not confirmed it."""


@dataclass(frozen=True)
class Moment:
    """What a transaction knows of the world outside the database."""

    now: float
    shard_count: int = 1

    def shard_of(self, guild_id: int) -> int:
        return (guild_id >> 22) % self.shard_count


class TableSession:
    """A table, with the notices and log rows that `save` will write beside it."""

    def __init__(self, db: Connection, table: Table, moment: Moment) -> None:
        self.db = db
        self.table = table
        self.details = table.details
        self.now = moment.now
        self.shard_id = moment.shard_of(table.guild_id)
        self.notices: list[Notice] = []
        self.rows: list[LogRow] = []
        self._needs_advance = False
        self.members_before = self._members()
        self._outline_before = self._outline()
        self._offer_before = self._offer()
        self._decisions: dict[Seat, Decision] | None = None

    @classmethod
    def open(cls, db: Connection, table_id: int, moment: Moment, *, lock: bool) -> "TableSession":
        try:
            table = tables.load(db, table_id, lock=lock)
        except tables.Unreadable as error:
            raise Broken(table_id, error) from None
        if table is None:
            raise Denied(Reason.NO_TABLE)
        if table.open:
            outages.set_back(table.details, moment.now)
            outages.credit(db, table.details, moment.shard_of(table.guild_id))
        if table.details.missing_since is not None and table.game in games.installed():
            outages.credit_missing_game(table.details, moment.now)
        return cls(db, table, moment)

    @cached_property
    def game(self) -> Game:
        """Looked up late, so that a table without its game can still be kept in order."""
        if self.table.game not in games.installed():
            raise GameMissing(self.table.id, self.table.game)
        with game_code(self.table.id):
            return games.get(self.table.game)

    @property
    def rules(self) -> Rules[Any, Any]:
        return self.game.rules

    @cached_property
    def state(self) -> object:
        with game_code(self.table.id):
            return self.rules.load(self.table.snapshot or b"", self.table.state_format)

    @property
    def decisions(self) -> dict[Seat, Decision]:
        if self._decisions is None:
            with game_code(self.table.id):
                self._decisions = {asked.seat: asked for asked in self.rules.decisions(self.state)}
        return self._decisions

    def set_state(self, state: object) -> None:
        """Make this the game as it stands."""
        self.state = state
        self._decisions = None
        self.table.snapshot = self.rules.save(state)
        self.table.state_format = self.rules.state_format
        self.details.aside = False
        self.request_advance()

    def request_advance(self) -> None:
        """Have the game looked at again before it is saved, for plans and for whom to call."""
        self._needs_advance = True

    @property
    def needs_advance(self) -> bool:
        return self._needs_advance

    def mark_advanced(self) -> None:
        self._needs_advance = False

    def view(self, seat: Seat | None) -> object:
        with game_code(self.table.id):
            return self.rules.view(self.state, seat)

    def secret(self, *purpose: object) -> bytes:
        """Bytes for one purpose, which tell nothing of the seed or of any other purpose."""
        words = " ".join(map(str, purpose)).encode()
        return hashlib.blake2b(words, key=self.details.seed, person=b"table").digest()[:16]

    def tell(self, *notices: Notice) -> None:
        self.notices.extend(notices)

    def require(self, status: Status) -> None:
        if self.table.status is status:
            return
        if status is Status.FINISHED:
            raise Denied(Reason.NOT_FINISHED)
        reasons = {Status.LOBBY: Reason.NOT_STARTED, Status.PLAYING: Reason.STARTED}
        raise Denied(reasons.get(self.table.status, Reason.OVER))

    def seat_of(self, caller: Caller) -> Seat:
        seat = self.table.seat_of(caller.user_id)
        if seat is None:
            raise Denied(Reason.NOT_SEATED)
        return seat

    def holder_number(self, caller: Caller) -> GuestNumber:
        holder = self.table.chairs[self.seat_of(caller)].holder
        assert holder is not None
        return holder

    def player_number(self, caller: Caller) -> GuestNumber:
        """As `holder_number`, but also for someone who has a stand-in."""
        number = self.table.guest_number(caller.user_id)
        if number is None or number not in self.table.players():
            raise Denied(Reason.NOT_SEATED)
        return number

    def save(self) -> None:
        db, table = self.db, self.table
        tables.save(db, table)
        tables.save_members(db, table.id, self.members_before, self._members())
        if self.rows:
            log.append(db, table.id, self.rows)
        if self.notices:
            outbox.add(db, table.id, self.notices, self.now)
        activity_id = self.details.league_id or self.details.night_id
        if activity_id and self._outline() != self._outline_before:
            activities.add_due(db, activity_id, self.now, self.now)
        if (offer := self._offer()) != self._offer_before or (
            offer and ShowLobby() in self.notices
        ):
            activities.wake_board(db, table.guild_id, self.now)

    def _offer(self) -> object:
        """What a server's board has to hear of when it changes, beside a lobby's own message."""
        table, place = self.table, self.details.place
        free = table.free_seats() if table.status is Status.PLAYING else []
        if not free and table.status is not Status.LOBBY:
            return None
        return len(table.chairs), free, self.details.pace, place.home_id, place.trouble

    def _outline(self) -> object:
        """What a league or a game night has to hear of when it changes."""
        table, details = self.table, self.details
        if not (details.league_id or details.night_id):
            return None
        seats = [(chair.holder, chair.kept) for chair in table.chairs]
        return table.status, table.moving, details.pace, details.place.home_id, seats

    def _members(self) -> dict[int, Membership]:
        table, members = self.table, {}
        owned = {chair.owner: chair for chair in table.chairs} if table.open else {}
        for number, guest in enumerate(self.details.guests):
            if guest.user_id:
                left = guest.resigned or guest.removed or guest.gone
                chair = None if left else owned.get(number)
                waited_for = bool(chair and chair.asked and chair.holder == number and table.moving)
                organises = table.status is Status.LOBBY and number == table.organiser
                members[guest.user_id] = Membership(chair is not None or organises, waited_for)
        return members
