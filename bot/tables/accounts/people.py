"""A person's settings, which reach all their tables, and all that is kept about them."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any, TypedDict

import msgspec
from msgspec.structs import replace
from sqlalchemy import Connection

from bot.store import alerts, reviews, settings, standings, tables
from bot.store.models import Availability, Guest, Status, Table
from bot.store.notices import News
from bot.store.settings_models import Person
from bot.tables import transaction
from bot.tables.accounts import quiet_limit
from bot.tables.errors import Broken, Denied
from bot.tables.manage import lobby, seats
from bot.tables.session import Caller, Moment, TableSession


class Changes(TypedDict, total=False):
    """New values for some fields of a `Person` or their `Availability`."""

    locale: str
    language: str
    confirm: bool
    coaching: bool
    pictures: bool
    ranked: bool
    welcomed: bool
    zone: str
    quiet: tuple[int, int] | None
    away_until: float
    stand_in: bool
    dms: bool
    reminders: bool


def change(db: Connection, moment: Moment, user_id: int, changes: Changes) -> Person:
    settings.hold_settings(db, user_id)
    sessions = _open(db, moment, user_id, tables.may_ping(db, user_id))
    person = settings.lock_person(db, user_id)
    before = person.habits
    for name, value in changes.items():
        if name in Availability.__struct_fields__:
            person.habits = replace(person.habits, **{name: value})
        else:
            setattr(person, name, value)
    quiet_limit.apply(person, before, moment.now)
    settings.save_person(db, person)
    for session, number in sessions:
        if session.details.guests[number].habits != person.habits:
            seats.change_habits(session, number, person.habits)
            _close(session)
    return person


def memo(session: TableSession, caller: Caller) -> str:
    return session.details.guests[session.holder_number(caller)].memo


def count_open_tables(db: Connection, user_id: int) -> int:
    return len(tables.seated_at(db, user_id))


def keep_memo(session: TableSession, caller: Caller, text: str) -> None:
    session.details.guests[session.holder_number(caller)].memo = text


def kept_about(db: Connection, moment: Moment, user_id: int) -> dict[str, Any]:
    """Everything that is stored under a person's id, as plain data."""
    known = _open(db, moment, user_id, tables.known_at(db, user_id), lock=False)
    guests = {session.table.id: session.details.guests[number] for session, number in known}
    ratings = standings.ratings_of(db, user_id)
    kept = {
        "settings": settings.person(db, user_id),
        "tables": guests,
        "table names": {s.table.id: s.details.name for s, n in known if _named_by(s.table, n)},
        "tell me when": alerts.wishes_of(db, user_id),
        "reviews": _reviews(db, guests),
        "results": standings.outcomes_of(db, user_id, None),
        "ratings": {f"{guild_id} {game}": each for (guild_id, game), each in ratings.items()},
    }
    return dict(msgspec.to_builtins(kept, str_keys=True))


def _reviews(db: Connection, guests: dict[int, Guest]) -> dict[int, list[dict[str, object]]]:
    """A person's reviews by table, without the snapshots, which hold others' cards too."""
    return {
        table_id: [
            {"played": each.played, "better": each.better, "loss": each.loss}
            for each in stored.found.mistakes
        ]
        for table_id, guest in guests.items()
        if guest.seat is not None
        and (stored := reviews.load(db, table_id, guest.seat))
        and stored.found
    }


def forget(db: Connection, moment: Moment, user_id: int) -> None:
    """Delete all of that. Their games go on for the others, with a computer in their seat."""
    settings.hold_settings(db, user_id)
    known = tables.known_at(db, user_id)
    sessions = _open(db, moment, user_id, known)
    for table_id in sorted({*known} - {session.table.id for session, _ in sessions}):
        _erase_from_broken(db, table_id, user_id)
    for session, number in sessions:
        table, guest = session.table, session.details.guests[number]
        if table.in_dm:  # all of it is theirs, and its channel would name them
            tables.remove(db, table.id)
            continue
        if _named_by(table, number):
            session.details.name = ""
        if table.status is Status.LOBBY:
            lobby.withdraw(session, user_id)
        elif table.status is Status.PLAYING and (guest.seat is not None or guest.intervened):
            if (seat := table.owned_seat(user_id)) is not None:
                seats.release(session, seat, News.RESIGNED)
            session.details.barred.append(table.bar_of(user_id))
        if guest.seat is not None:
            reviews.remove(db, table.id, guest.seat)
        session.details.guests[number] = _nameless(guest)
        _close(session)
    settings.remove_person(db, user_id)


def _named_by(table: Table, number: int) -> bool:
    return number == 0 and bool(table.details.name) and not table.details.league_id


def _nameless(guest: Guest) -> Guest:
    return Guest(
        0, "", seat=guest.seat, substitute=guest.substitute, resigned=True, gone=guest.gone
    )


def _erase_from_broken(db: Connection, table_id: int, user_id: int) -> None:
    """Remove a person from a table that cannot be opened.

    A damaged row is deleted whole. Any other is kept without them, as its game may run again.
    """
    try:
        table = tables.load(db, table_id, lock=True)
    except tables.Unreadable:
        tables.remove(db, table_id)
        return
    if table and table.in_dm:
        tables.remove(db, table_id)
    elif table and (number := table.guest_number(user_id)) is not None:
        if _named_by(table, number):
            table.details.name = ""
        table.details.guests[number] = _nameless(table.details.guests[number])
        tables.save(db, table)


def _open(
    db: Connection, moment: Moment, user_id: int, table_ids: Iterable[int], *, lock: bool = True
) -> list[tuple[TableSession, int]]:
    """Tables are locked in order of their ids and before any person, so nothing deadlocks."""
    found = []
    for table_id in sorted(table_ids):
        with suppress(Broken, Denied):
            session = TableSession.open(db, table_id, moment, lock=lock)
            if (number := session.table.guest_number(user_id)) is not None:
                found.append((session, number))
    return found


def _close(session: TableSession) -> None:
    """Leave the game itself to due work, so that one broken table cannot block the rest."""
    session.mark_advanced()
    transaction.close(session)
