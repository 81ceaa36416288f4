"""A table that a league or a game night starts, with no lobby before it."""

import secrets
from collections.abc import Mapping

from msgspec.structs import replace
from sqlalchemy import Connection

from bot.store import settings, tables
from bot.store.models import RULES_OF_TABLES, Details, Guest, SeatState, Status, Table
from bot.store.notices import News
from bot.store.settings_models import Person
from bot.tables.manage import seats, starting
from bot.tables.session import Moment, TableSession


def begin(
    db: Connection,
    moment: Moment,
    guild_id: int,
    game: str,
    details: Details,
    people: Mapping[int, str],
    computers: int,
) -> TableSession:
    """People, by id and name, are seated in this order, which is also that of the guests."""
    now = moment.now
    times = {"credited_until": now, "opened_at": now, "touched_at": now}
    details = replace(details, seed=secrets.token_bytes(16), version=RULES_OF_TABLES, **times)
    table = Table(0, game, Status.LOBBY, guild_id, details)
    table.id = tables.add(db, table)
    session = TableSession(db, table, moment)
    for number, (user_id, name) in enumerate(people.items()):
        habits = (settings.person(db, user_id) or Person(user_id)).habits
        details.guests.append(Guest(user_id, name, habits, active_at=now, sat=True))
        details.chairs.append(SeatState(number, number))
    details.chairs += [SeatState() for _ in range(computers)]
    starting.begin(session, shuffle=False)
    return session


def put_out(session: TableSession, user_id: int) -> None:
    """Take a player out of a running game for good, so that they cannot take the seat back."""
    table = session.table
    number = table.guest_number(user_id)
    if not user_id or number is None or table.status is not Status.PLAYING:
        return
    if number in table.players():
        seats.release(session, number, News.WITHDREW)
    if session.details.claimed_by is None:
        guest = session.details.guests[number]
        guest.resigned = guest.removed = True
