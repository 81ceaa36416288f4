"""The frame around every change to a table: lock, act, carry the game on, save."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import Connection

from bot import games, locales
from bot.store import outbox, settings, tables
from bot.store.models import (
    RULES_OF_TABLES,
    Details,
    Guest,
    Listing,
    Pace,
    Place,
    SeatState,
    Status,
    Table,
)
from bot.store.settings_models import Person
from bot.tables import clocks, rights, timers
from bot.tables.errors import Broken, Denied, GameMissing, Reason
from bot.tables.manage import pace, seats, starting, upgrade, vacancies
from bot.tables.play import advance, calls, results
from bot.tables.rights import Act, Right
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
    vacancies.review(session)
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
    """A moderator ends a table whose game is missing or fails, or whose row is damaged."""
    listing = tables.listing(db, table_id)
    if listing is None or listing.guild_id != caller.guild_id:
        raise Denied(Reason.NO_TABLE)
    if not rights.access_to(caller, listing.guild_id, Place(listing.home_id)).moderates:
        raise Denied(Reason.NOT_MODERATOR)
    if listing.status not in tables.OPEN:
        raise Denied(Reason.OVER)
    try:
        session = TableSession.open(db, table_id, moment, lock=True)
    except Broken:
        session = _written_anew(db, moment, listing, caller)
    table = session.table
    rivals = set(table.players()) - {table.guest_number(caller.user_id)}
    if rivals and table.snapshot and rights.require(session, caller, Act.END) is not Right.YES:
        raise Denied(Reason.NOT_MODERATOR)
    rights.confirm(caller)
    outbox.clear(db, table_id)
    tables.abandon(db, table_id)  # also where the row no longer says who sat here
    by = seats.guest_for(session, caller)
    session.details.guests[by].name = caller.name
    results.abandon(session, by)
    session.mark_advanced()
    close(session)


def _written_anew(db: Connection, moment: Moment, listing: Listing, caller: Caller) -> TableSession:
    """A damaged table as a lobby, with just enough to tell its players."""
    language = settings.server(db, listing.guild_id).language or locales.nearest(caller.locale)
    details = Details(Place(listing.home_id), language, Pace.NONE, {}, version=RULES_OF_TABLES)
    for number, (user_id, member) in enumerate(tables.members_of(db, listing.id).items()):
        habits = (settings.person(db, user_id) or Person(user_id)).habits
        details.guests.append(Guest(user_id, "", habits))
        details.chairs += [SeatState(number, number)] if member.seated else []
    outbox.remove_posts(db, listing.id)  # they name seats and guests that are lost
    table = Table(listing.id, listing.game, Status.LOBBY, listing.guild_id, details)
    return TableSession(db, table, moment)
