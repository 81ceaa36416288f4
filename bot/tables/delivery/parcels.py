"""The outbox's side of a delivery: claiming the rows of one message, and noting how it went."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import takewhile

from msgspec.structs import replace
from sqlalchemy import Connection

from bot.engine import Game
from bot.store import outbox, settings, tables
from bot.store.models import Note, NoteKind, Place, Status, Table
from bot.store.notices import (
    CHANNEL_LANE,
    Announce,
    CallPlayers,
    CheckMembers,
    DirectPanel,
    Lane,
    News,
    Notice,
    OpenThread,
    PointAway,
    ShowLobby,
    TellTrouble,
    Told,
    Turn,
)
from bot.store.outbox import Row
from bot.store.settings_models import Person
from bot.tables import clocks, transaction
from bot.tables.accounts import people
from bot.tables.delivery import callouts, retries, stuck
from bot.tables.delivery.posts import Post, compose
from bot.tables.errors import Broken
from bot.tables.manage import departures, vacancies
from bot.tables.play import calls, pings, undo
from bot.tables.play.views import TableView, table_view
from bot.tables.session import Moment, TableSession

LEASE_SECONDS = 60
MOST_NEWS = 12
"""More announcements than these would crowd the game out of one message."""
_ASKING = (News.PROPOSED, News.READY)


@dataclass
class Parcel:
    """One message to send, with all that it takes to word it."""

    lane: Lane
    rows: Sequence[Row]
    nonce: str
    table: Table
    game: Game
    now: float
    notices: list[Notice] = field(default_factory=list)
    post: Post | None = None
    person: Person | None = None
    """Whom a DM is for."""
    table_view: TableView | None = None
    public_view: object = None
    """The spectator's view, from which the push of a DM is worded."""
    to_call: list[int] = field(default_factory=list)
    """The ids of those who asked to hear of such a lobby."""

    @property
    def turn_of(self) -> list[int]:
        """The ids of the people whose turn it announces."""
        if self.table_view:
            return [self.table_view.user_id] if self.table_view.decision else []
        if not (self.post and self.post.scene):
            return []
        people = self.table.people()
        return [people[seat].user_id for seat in (*self.post.called, *self.post.asleep)]

    @property
    def to_check(self) -> list[int]:
        """The ids of the people whose membership it asks about."""
        checks = (each for each in self.notices if isinstance(each, CheckMembers))
        user_ids = {self.table.details.guests[n].user_id for each in checks for n in each.guests}
        return sorted(user_ids - {0})

    @property
    def replaceable(self) -> bool:
        """Whether it only tells the one person at a table what their panel could show them.

        A table's first message always goes, or its new thread would stand empty.
        """
        first = any(isinstance(notice, Turn) and notice.first == 0 for notice in self.notices)
        if first and not self.table.in_dm:
            return False
        only_a_turn = all(isinstance(notice, Turn | DirectPanel) for notice in self.notices)
        return self.table.solo and only_a_turn and not self.table.details.undelivered


def ready(db: Connection, now: float, owner: str, most: int) -> list[Lane]:
    """The lanes that have a message to send now, the most urgent first."""
    return outbox.ready(db, now, owner, most)


def retry_now(db: Connection, moment: Moment, table_id: int) -> None:
    outbox.hurry(db, table_id, moment.now)


def claim(db: Connection, lane: Lane, moment: Moment, owner: str) -> Parcel | None:
    """Fix the rows and the nonce of a lane's next message, so that every try sends the same."""
    now = moment.now
    while True:
        session = TableSession.open(db, lane.table_id, moment, lock=True)
        rows = outbox.waiting(db, lane)
        if not rows:
            if lane.number == CHANNEL_LANE and session.details.undelivered:
                session.details.undelivered = False  # what the clocks waited for has lapsed
                transaction.close(session)
            return None
        first = rows[0]
        if first.not_before > now or (first.lease_until > now and first.lease_owner != owner):
            return None
        if (welcome_at := _welcome_at(session, first.notice)) > now:
            outbox.put_off(db, lane, welcome_at, first.attempts)
            return None
        rows = _one_message(rows)
        nonce = first.nonce or secrets.token_hex(12)
        notices = [row.notice for row in rows if row.notice]
        parcel = Parcel(lane, rows, nonce, session.table, session.game, now, notices)
        if notices and _pack(session, parcel):
            outbox.claim(db, lane, rows[-1].id, nonce, owner, now + LEASE_SECONDS)
            return parcel
        outbox.remove(db, lane, rows[-1].id)


def _welcome_at(session: TableSession, notice: Notice | None) -> float:
    """When a notice may go out: now, unless it tells the host of trouble in their quiet hours."""
    if not isinstance(notice, TellTrouble):
        return session.now
    return clocks.wakes_at(session.table, stuck.keeper(session.table), session.now)


def _one_message(rows: list[Row]) -> list[Row]:
    first = rows[0]
    if first.nonce:
        return [row for row in rows if row.nonce == first.nonce]
    if isinstance(first.notice, PointAway):
        return [first]
    kind = Told if isinstance(first.notice, Told) else type(first.notice)
    alike = list(takewhile(lambda row: isinstance(row.notice, kind), rows))
    news = [at for at, row in enumerate(alike) if isinstance(row.notice, Announce)]
    return alike[: news[MOST_NEWS]] if len(news) > MOST_NEWS else alike


def _pack(session: TableSession, parcel: Parcel) -> bool:
    """Gather what the message needs as things stand, and say whether it is still worth sending."""
    db, table, guests = session.db, session.table, session.details.guests
    match parcel.notices[0]:
        case ShowLobby(role_id) if role_id and not vacancies.wants_players(table, session.now):
            parcel.notices[0] = ShowLobby()
            return True
        case ShowLobby() | OpenThread():
            return True
        case CallPlayers() as call:
            parcel.to_call = callouts.candidates(session, call, parcel.nonce)
            if not parcel.to_call:
                callouts.call_later(session, call)
            return bool(parcel.to_call)
        case PointAway(channel_id):
            return channel_id != session.details.place.home_id
        case CheckMembers():
            return table.open
        case TellTrouble():
            keeper = stuck.keeper(table)
            parcel.person = settings.person(db, keeper.user_id) or Person(keeper.user_id)
            return bool(session.details.place.trouble and keeper.user_id)
        case DirectPanel(number):
            guest = guests[number]
            seated = table.status is Status.PLAYING and table.seat_of(guest.user_id) is not None
            if not seated or not guest.habits.dms or clocks.resting(table, guest, session.now):
                return False
            if undo.close_if_seen(table, guest.user_id):
                transaction.close(session)
            parcel.person = settings.person(db, guest.user_id) or Person(guest.user_id)
            parcel.table_view = seen = table_view(session, guest.user_id)
            parcel.public_view = session.view(None)
            return bool(seen.decision or seen.chair.notes)
    told = [notice for notice in parcel.notices if isinstance(notice, Told)]
    try:
        post = compose(session, parcel.rows[0].id, told)
    except Broken:
        if table.open:
            raise
        told = [notice for notice in told if not isinstance(notice, Turn)]  # its end is still news
        post = compose(session, parcel.rows[0].id, told)
    parcel.post = post
    if post.asleep:
        for seat in post.asleep:
            calls.put_off_ping(table.chairs[seat])
        transaction.close(session)
    if post.empty:
        return False
    outbox.keep_post(db, table.id, post.key, told)
    return True


def delivered(db: Connection, moment: Moment, parcel: Parcel, place: Place | None = None) -> None:
    """`place` is where the table lives now, if the delivery changed that."""
    if isinstance(call := parcel.notices[0], CallPlayers):
        session = TableSession.open(db, parcel.table.id, moment, lock=True)
        if outbox.remove(db, parcel.lane, parcel.rows[-1].id):
            callouts.call_later(session, call)
        return
    details = parcel.table.details
    mended = parcel.lane.number == CHANNEL_LANE and (details.undelivered or details.place.trouble)
    post = parcel.post
    asks = post and (post.held or any(each.news in _ASKING for each in post.news))
    if place is None and not mended and not asks and not stuck.late_calls(parcel.rows, moment.now):
        outbox.remove(db, parcel.lane, parcel.rows[-1].id)
        return
    if place and place.thread_id and isinstance(parcel.notices[0], OpenThread):
        _link_from_earlier_game(db, moment, parcel, place.thread_id)
    with transaction.changing(db, parcel.table.id, moment) as session:
        if outbox.remove(db, parcel.lane, parcel.rows[-1].id):  # or the table has moved since
            stuck.excuse(session, parcel.rows)
            session.details.place = replace(place or session.details.place, trouble="")
            session.details.undelivered = False
            if post:
                pings.note_sent(session, post.key, post.news, post.pinged, post.held)


def _link_from_earlier_game(db: Connection, moment: Moment, parcel: Parcel, thread_id: int) -> None:
    """Post the link to a rematch's thread at the table that it follows.

    Call this before the rematch is locked: Rematch locks the two tables in that order too.
    """
    earlier_id = parcel.table.details.rematch_of
    if earlier_id is None or tables.listing(db, earlier_id) is None:
        return
    with suppress(Broken), transaction.changing(db, earlier_id, moment) as earlier:
        if parcel.rows[0].id in (row.id for row in outbox.waiting(db, parcel.lane)):
            earlier.tell(Announce(News.REMATCH, value=str(thread_id)))


def members_checked(db: Connection, moment: Moment, parcel: Parcel, gone: Sequence[int]) -> None:
    """`gone` are the ids of those whom Discord does not know as members."""
    if not gone:
        outbox.remove(db, parcel.lane, parcel.rows[-1].id)
        return
    with transaction.changing(db, parcel.table.id, moment) as session:
        outbox.remove(db, parcel.lane, parcel.rows[-1].id)
        departures.note_gone(session, gone)


def failed(db: Connection, moment: Moment, parcel: Parcel, trouble: str = "") -> None:
    """Try again later. `trouble` names a cause that will not go away by itself."""
    attempts = parcel.rows[0].attempts
    until = moment.now + retries.wait_seconds(attempts, lasting=bool(trouble))
    with transaction.changing(db, parcel.table.id, moment) as session:
        if parcel.rows[0].id not in (row.id for row in outbox.waiting(db, parcel.lane)):
            return
        if trouble and not session.table.open:
            outbox.clear(db, parcel.table.id)
            return
        outbox.put_off(db, parcel.lane, until, attempts + 1)
        if parcel.lane.number == CHANNEL_LANE:
            stuck.stall(session, parcel.rows[0].created_at, trouble)


def hold_back(db: Connection, moment: Moment, lane: Lane, seconds: float) -> None:
    """Put off a lane whose message could not even be made."""
    outbox.put_off(db, lane, moment.now + seconds, attempts=1)
    if lane.number == CHANNEL_LANE:
        with suppress(Broken), transaction.changing(db, lane.table_id, moment) as session:
            stuck.stall(session, moment.now)


def dms_closed(db: Connection, moment: Moment, parcel: Parcel) -> None:
    """Switch a person's DMs off, and tell them so in their panel."""
    assert parcel.person
    people.change(db, moment, parcel.person.user_id, {"dms": False})
    with transaction.changing(db, parcel.table.id, moment) as session:
        outbox.remove(db, parcel.lane, parcel.rows[-1].id)
        if (seat := session.table.seat_of(parcel.person.user_id)) is not None:
            session.table.chairs[seat].notes.append(Note(NoteKind.DMS_CLOSED))


def keep_dm_channel(db: Connection, user_id: int, channel_id: int | None) -> None:
    if settings.person(db, user_id):
        person = settings.lock_person(db, user_id)
        person.dm_channel_id = channel_id
        settings.save_person(db, person)
