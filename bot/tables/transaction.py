"""The frame around every change to a table: lock, act, carry the game on, save."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import Connection

from bot import games, locales
from bot.store import outbox, settings, tables
from bot.store.models import RULES_OF_TABLES, Details, Guest, Pace, Person, Place, Status, Table
from bot.store.notices import Announce, News
from bot.tables import clocks, rights, timers
from bot.tables.errors import Broken, Denied, GameMissing, Reason
from bot.tables.manage import pace, seats, starting, upgrade
from bot.tables.play import advance, calls
from bot.tables.session import Caller, Moment, TableSession


@contextmanager
def changing(db: Connection, table_id: int, moment: Moment) -> Iterator[TableSession]:
    session = TableSession.open(db, table_id, moment, lock=True)
    upgrade.apply(session)
    yield session
    close(session)


@contextmanager
def changing_for(
    db: Connection, table_id: int, moment: Moment, caller: Caller, *, looking: bool = True
) -> Iterator[TableSession]:
    """As `changing`, at a person's wish."""
    load_person(db, caller)
    with changing(db, table_id, moment) as session:
        _admit(session, caller, looking=looking)
        _note_activity(session, caller)
        yield session
    if session.table.guest_number(caller.user_id) is not None:
        remember_locale(db, caller)


def reading_for(db: Connection, table_id: int, moment: Moment, caller: Caller) -> TableSession:
    load_person(db, caller)
    session = TableSession.open(db, table_id, moment, lock=False)
    _admit(session, caller)
    return session


def close(session: TableSession, not_before: float | None = None) -> None:
    carry_on(session)
    table = session.table
    waits_for_game = table.open and table.details.missing_since is not None
    table.due_at = None if waits_for_game else timers.next_due(table, session.now)
    if table.due_at is not None and not_before is not None and not advance.has_work(table):
        table.due_at = max(table.due_at, not_before)
    session.save()


def carry_on(session: TableSession) -> None:
    """Make the moves that need nobody, call whoever is waited for, and set the clocks."""
    starting.review(session)
    pace.review(session)
    if session.needs_advance and session.table.moving:
        advance.advance(session)
    session.mark_advanced()
    clocks.start_and_stop(session.table, session.now)


def _admit(session: TableSession, caller: Caller, *, looking: bool = True) -> None:
    table = session.table
    rights.admit(table, caller, looking=looking)
    if table.game not in games.installed():
        raise GameMissing(table.id, table.game)
    caller.table = table


def load_person(db: Connection, caller: Caller) -> None:
    """Give the caller their stored settings."""
    caller.person = settings.person(db, caller.user_id) or Person(caller.user_id)


def remember_locale(db: Connection, caller: Caller) -> None:
    """Only an interaction shows someone's language, and a later DM needs it."""
    if caller.locale and caller.person.locale != caller.locale:
        caller.person = settings.lock_person(db, caller.user_id)
        caller.person.locale = caller.locale
        settings.save_person(db, caller.person)


def _note_activity(session: TableSession, caller: Caller) -> None:
    number, place = session.table.guest_number(caller.user_id), session.details.place
    if number is not None:
        guest = session.details.guests[number]
        seats.note_press(session, caller, number)
        calls.note_press(session.table, caller.user_id)
        if caller.guild_id == session.table.guild_id:  # elsewhere they may have another name
            guest.name = caller.name
    if caller.channel_id == place.home_id:
        place.pictures = caller.may_attach


def set_aside(db: Connection, table_id: int, moment: Moment) -> None:
    """Stop a failing table's clocks, and look at it again only now and then."""
    try:
        with changing(db, table_id, moment) as session:
            session.details.aside = session.details.missing_since is None
    except Broken:
        tables.postpone(db, table_id, moment.now + timers.ASIDE_SECONDS)


def end_unreadable(db: Connection, moment: Moment, table_id: int, caller: Caller) -> None:
    """End a table whose row is damaged. It is written anew, with enough to tell its players."""
    listing = tables.listing(db, table_id)
    if listing is None or listing.guild_id != caller.guild_id:
        raise Denied(Reason.NO_TABLE)
    if not rights.access_to(caller, listing.guild_id, Place(listing.home_id)).moderates:
        raise Denied(Reason.NOT_MODERATOR)
    rights.confirm(caller)
    language = settings.server(db, listing.guild_id).language or locales.nearest(caller.locale)
    details = Details(Place(listing.home_id), language, Pace.NONE, {}, version=RULES_OF_TABLES)
    members = tables.members_of(db, table_id)
    for user_id in members:
        habits = (settings.person(db, user_id) or Person(user_id)).habits
        details.guests.append(Guest(user_id, "", habits))
    tables.abandon(db, table_id)
    outbox.clear(db, table_id)
    outbox.remove_posts(db, table_id)  # they name seats and guests that are lost
    table = Table(table_id, listing.game, Status.ABANDONED, listing.guild_id, details)
    session = TableSession(db, table, moment)
    players = tuple(number for number, each in enumerate(members.values()) if each.seated)
    by = seats.guest_for(session, caller)
    details.guests[by].name = caller.name
    session.tell(Announce(News.ENDED, (by,), to=players))
    close(session)
