"""One activity, loaded for one transaction.

An activity is locked before its tables, and a table never locks its activity, so nothing deadlocks.
"""

from collections.abc import Iterable
from enum import StrEnum
from typing import Generic, TypeVar, cast

from sqlalchemy import Connection

from bot import games
from bot.store import activities, activity_outbox, tables
from bot.store.activity_models import (
    Activity,
    ActivityDetails,
    ActivityNotice,
    Attendance,
    Board,
    League,
    Number,
    Participant,
    ShowCard,
    Stage,
    Tell,
    Topic,
)
from bot.store.models import Table
from bot.tables.session import Caller, Moment
from bot.tables.waking_hours import DAY, MINUTE

D = TypeVar("D", bound=ActivityDetails)

NEWS_SECONDS = 2 * DAY
MOST_PINGS = 50
"""In one message, whose 2,000 characters also hold a sentence."""


class Why(StrEnum):
    UNKNOWN = "no such activity"
    GAME_MISSING = "its game is not installed"
    IN_A_THREAD = "its tables need a channel"
    OVER = "it is over"
    STARTED = "it has started"
    NOT_STARTED = "it has not started"
    FULL = "it is full"
    SIGNED_UP = "signed up already"
    NOT_SIGNED_UP = "not signed up"
    REMOVED = "removed from it"
    NO_SUCH_PLAYER = "no such player"
    AT_A_TABLE = "still at a table"
    NO_LIVE_TABLE = "at no live table"
    NOT_ORGANISER = "neither its organiser nor a moderator"
    PLAYS = "plays in it"
    MAY_NOT_CREATE = "may not create one"
    SERVER_LIMIT = "too many for one server"
    PERSON_LIMIT = "too many for one organiser"
    MOVED_OFTEN = "moved too often"
    EXISTS = "there is one like it"
    PAST = "the time has passed"
    TABLE_SIZE = "the game has no such table size"
    CANNOT_SPLIT = "the people cannot be split into tables"
    MOST_GAMES = "too many games"
    IN_FINAL = "the final has begun"


class Refused(Exception):
    """Nothing has changed."""

    def __init__(self, why: Why, **facts: int | list[int]) -> None:
        super().__init__(why.value)
        self.why = why
        self.facts = facts


def has_game(details: ActivityDetails) -> bool:
    """Whether the game that it needs, if any, is installed."""
    return isinstance(details, Board) or details.game in games.installed()


class ActivitySession(Generic[D]):
    def __init__(self, db: Connection, activity: Activity, details: D, moment: Moment) -> None:
        self.db = db
        self.activity = activity
        self.details = details
        self.moment = moment
        self.now = moment.now
        self.shard_id = moment.shard_of(activity.guild_id)
        self.notices: list[ActivityNotice] = []
        self.changed_tables = False
        self.due_at: float | None = None
        """When to look at it next, once it has been closed."""
        self._known_before = self._known() if activity.id else {}
        activity.id = activity.id or activities.add(db, activity)

    @property
    def has_game(self) -> bool:
        return has_game(self.details)

    def number_of(self, user_id: int) -> Number | None:
        people = self.details.people.items()
        return next((number for number, each in people if each.user_id == user_id), None)

    def enter(self, caller: Caller) -> Number:
        """The caller's number here, given now if they have none."""
        details = self.details
        if (number := self.number_of(caller.user_id)) is None:
            number, details.people_numbered = details.people_numbered, details.people_numbered + 1
            details.people[number] = Participant(caller.user_id, caller.name)
        if caller.guild_id == self.activity.guild_id:  # in a DM they may have another name
            details.people[number].name = caller.name
        return number

    def attendance_of(self, user_id: int) -> Attendance:
        number = self.number_of(user_id)
        return Attendance.OUT if number is None else self.details.people[number].attendance

    def signed_up(self) -> list[Number]:
        return [n for n, each in self.details.people.items() if each.attendance is Attendance.IN]

    def require(self, *stages: Stage) -> None:
        if self.details.stage in stages:
            return
        if not self.activity.open:
            raise Refused(Why.OVER)
        raise Refused(Why.NOT_STARTED if self.details.stage is Stage.SIGN_UP else Why.STARTED)

    def begin_stage(self, stage: Stage) -> None:
        self.details.stage, self.details.changed_at = stage, self.now
        if isinstance(self.details, League) and not self.activity.open:
            self.details.barred = []
        self.show()

    def table(self, table_id: int) -> Table | None:
        """As it stands, unlocked. `None` if it is deleted or damaged."""
        try:
            return tables.load(self.db, table_id)
        except tables.Unreadable:
            return None

    def tables(self, table_ids: Iterable[int]) -> list[Table]:
        """As `table`, without those that are deleted or damaged."""
        return [table for table in map(self.table, table_ids) if table]

    def show(self) -> None:
        if ShowCard() not in self.notices:
            self.notices.append(ShowCard())

    def show_anew(self) -> None:
        """Post the card at the end of the channel, and take the old one away."""
        details = self.details
        if details.card_id:
            details.old_card, details.card_id = (details.place.channel_id, details.card_id), None
        self.notices = [each for each in self.notices if each != ShowCard()]
        self.show()

    def tell(
        self,
        topic: Topic,
        people: Iterable[Number] = (),
        *,
        until: float | None = None,
        at: float = 0,
        week: int = 0,
        table_ids: Iterable[int] = (),
        by: Number | None = None,
        about: Number | None = None,
    ) -> None:
        """Whoever did it is not pinged."""
        pinged = [each for each in people if each != by]
        facts = (at, week, tuple(table_ids), by, about)
        until = until or self.now + NEWS_SECONDS
        for start in range(0, max(len(pinged), 1), MOST_PINGS):
            some = tuple(pinged[start : start + MOST_PINGS])
            self.notices.append(Tell(topic, until, some, *facts, repeated=start > 0))

    def save(self) -> None:
        db, activity_id = self.db, self.activity.id
        activities.save(db, self.activity)
        activities.save_participants(db, activity_id, self._known_before, self._known())
        for notice in self.notices:
            if notice == ShowCard():
                self._drop_unsent_cards()
            activity_outbox.add(db, activity_id, notice, self.now)

    def _drop_unsent_cards(self) -> None:
        """However many people press at once, one edit shows them all."""
        for row in activity_outbox.waiting(self.db, self.activity.id):
            if row.notice == ShowCard() and (not row.nonce or row.not_before > self.now + MINUTE):
                activity_outbox.remove(self.db, row.id)

    def _known(self) -> dict[int, tuple[bool, bool]]:
        winner = self.details.winner if isinstance(self.details, League) else None
        return {
            each.user_id: (each.attendance is not Attendance.OUT, number == winner)
            for number, each in self.details.people.items()
            if each.user_id
        }


def open_session(
    db: Connection, moment: Moment, activity_id: int, kind: type[D] | None = None, *, lock: bool
) -> ActivitySession[D]:
    activity = activities.load(db, activity_id, lock=lock)
    if activity is None or (kind and not isinstance(activity.details, kind)):
        raise Refused(Why.UNKNOWN)
    return ActivitySession(db, activity, cast(D, activity.details), moment)
