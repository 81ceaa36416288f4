"""A person's settings, which reach all their tables, and all that is kept about them."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any

import msgspec
from sqlalchemy import Connection

from bot.store import settings, standings, tables
from bot.store.records import Guest, Person, Status
from bot.tables import lobby, seats, transaction
from bot.tables.errors import Broken, Denied, Reason
from bot.tables.sitting import Caller, Moment, Sitting

LONGEST_QUIET_HOURS = 16


def change(db: Connection, moment: Moment, user_id: int, edit: Callable[[Person], None]) -> Person:
    sittings = _open(db, moment, user_id, (each.id for each, _ in tables.seated_at(db, user_id)))
    person = settings.lock_person(db, user_id)
    edit(person)
    quiet = person.habits.quiet
    if quiet and not 0 < (quiet[1] - quiet[0]) % (24 * 60) <= LONGEST_QUIET_HOURS * 60:
        raise Denied(Reason.LONG_QUIET, most=LONGEST_QUIET_HOURS)
    settings.save_person(db, person)
    for sitting, number in sittings:
        if sitting.details.guests[number].habits != person.habits:
            seats.change_habits(sitting, number, person.habits)
            _close(sitting)
    return person


def keep_memo(sitting: Sitting, caller: Caller, text: str) -> None:
    sitting.details.guests[sitting.holder_number(caller)].memo = text


def kept_about(db: Connection, moment: Moment, user_id: int) -> dict[str, Any]:
    """Everything that is stored under a person's id, as plain data."""
    guests = {
        sitting.table.id: sitting.details.guests[number]
        for sitting, number in _open(db, moment, user_id, tables.known_at(db, user_id), lock=False)
    }
    ratings = standings.ratings_of(db, user_id)
    kept = {
        "settings": settings.person(db, user_id),
        "tables": guests,
        "results": standings.outcomes_of(db, user_id, None),
        "ratings": {f"{guild_id} {game}": each for (guild_id, game), each in ratings.items()},
    }
    return dict(msgspec.to_builtins(kept, str_keys=True))


def forget(db: Connection, moment: Moment, user_id: int) -> None:
    """Delete all of that. Their games go on for the others, with a computer in their seat."""
    known = tables.known_at(db, user_id)
    sittings = _open(db, moment, user_id, known)
    for table_id in sorted({*known} - {sitting.table.id for sitting, _ in sittings}):
        _erase_from_broken(db, table_id, user_id)
    for sitting, number in sittings:
        table, guest = sitting.table, sitting.details.guests[number]
        if table.status is Status.LOBBY and table.seat_of(user_id) is not None:
            lobby.leave(sitting, Caller(Person(user_id), "", None))
        elif table.status is Status.PLAYING and guest.seat is not None:
            if seats.owned_seat(table, user_id) is not None:
                seats.resign(sitting, Caller(Person(user_id), "", None))
            sitting.details.barred.append(seats.bar_of(sitting, user_id))
        sitting.details.guests[number] = _nameless(guest)
        _close(sitting)
    settings.remove_person(db, user_id)


def _nameless(guest: Guest) -> Guest:
    return Guest(0, "", seat=guest.seat, resigned=True)


def _erase_from_broken(db: Connection, table_id: int, user_id: int) -> None:
    """A table whose game is missing may run again. One whose row is damaged has to go whole."""
    try:
        table = tables.load(db, table_id, lock=True)
    except tables.Unreadable:
        tables.remove(db, table_id)
        return
    if table and (number := table.guest_number(user_id)) is not None:
        table.details.guests[number] = _nameless(table.details.guests[number])
        tables.save(db, table)


def _open(
    db: Connection, moment: Moment, user_id: int, table_ids: Iterable[int], *, lock: bool = True
) -> list[tuple[Sitting, int]]:
    """Tables are locked in order of their ids and before any person, so nothing deadlocks."""
    found = []
    for table_id in sorted(table_ids):
        with suppress(Broken, Denied):
            sitting = Sitting.open(db, table_id, moment, lock=lock)
            if (number := sitting.table.guest_number(user_id)) is not None:
                found.append((sitting, number))
    return found


def _close(sitting: Sitting) -> None:
    """Leave the game itself to due work, so that one broken table cannot block the rest."""
    sitting.stirred = False
    transaction.close(sitting)
