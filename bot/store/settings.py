"""Queries on the settings of people and servers."""

from collections.abc import Collection

import msgspec
from sqlalchemy import (
    BigInteger,
    Connection,
    bindparam,
    delete,
    exists,
    func,
    literal,
    select,
    update,
)

from bot.store import erasing
from bot.store.database import upsert
from bot.store.models import NO_SERVER, Status
from bot.store.schema import (
    activities,
    alerts,
    facts,
    log,
    members,
    outcomes,
    people,
    ratings,
    servers,
    tables,
)
from bot.store.settings_models import Person, Server

_PERSON = select(people.c.settings).where(people.c.user_id == bindparam("user"))
_PERSON_DECODER = msgspec.json.Decoder(Person)


def person(db: Connection, user_id: int) -> Person | None:
    saved = db.scalar(_PERSON, {"user": user_id})
    return _PERSON_DECODER.decode(saved) if saved else None


def _person_row(person: Person) -> dict[str, object]:
    settings = msgspec.json.encode(person)
    return {"user_id": person.user_id, "ranked": person.ranked, "settings": settings}


def hold_settings(db: Connection, user_id: int) -> None:
    """Keep a change of someone's settings and their sitting down at a table from overlapping.

    A lock on their row would not do: they may have none, and it is taken after the tables' locks.
    """
    _hold(db, user_id)


def hold_seating(db: Connection, guild_id: int) -> None:
    """Seat those who look for a game one at a time, or each would open a lobby of their own.

    A lock on the server's row would not do: it is taken after the tables' locks.
    """
    _hold(db, guild_id)


def _hold(db: Connection, snowflake: int) -> None:
    if db.dialect.name != "sqlite":  # which has one writer anyway
        db.execute(select(func.pg_advisory_xact_lock(literal(snowflake, BigInteger))))


def lock_person(db: Connection, user_id: int) -> Person:
    """A person's settings for changing, made now if they have none."""
    upsert(db, people, _person_row(Person(user_id)), replace=False)
    return _PERSON_DECODER.decode(
        db.execute(_PERSON.with_for_update(), {"user": user_id}).scalar_one()
    )


def save_person(db: Connection, person: Person) -> None:
    upsert(db, people, _person_row(person))


def remove_person(db: Connection, user_id: int) -> None:
    for table in (people, members, outcomes, ratings, alerts):
        db.execute(delete(table).where(table.c.user_id == user_id))
    erasing.ask_for(db)


def server(db: Connection, guild_id: int, *, lock: bool = False) -> Server:
    """A server's settings. With `lock` they are for changing, and made now if it has none."""
    found = select(servers.c.settings).where(servers.c.guild_id == guild_id)
    if lock:
        note_server(db, guild_id)
        found = found.with_for_update()
    saved = db.scalar(found)
    return msgspec.json.decode(saved, type=Server) if saved else Server(guild_id)


def note_server(db: Connection, guild_id: int) -> None:
    upsert(db, servers, _server_row(Server(guild_id)), replace=False)


def _server_row(server: Server) -> dict[str, object]:
    return {"guild_id": server.guild_id, "settings": msgspec.json.encode(server)}


def save_server(db: Connection, server: Server) -> None:
    upsert(db, servers, _server_row(server))


def servers_present(db: Connection) -> dict[int, bool]:
    """Each known server, and whether the bot is thought to be in it."""
    found = db.execute(select(servers.c.guild_id, servers.c.removed_at))
    return {guild_id: removed_at is None for guild_id, removed_at in found}


def mark_removed(db: Connection, guild_ids: Collection[int], at: float | None) -> None:
    for guild_id in guild_ids:
        db.execute(update(servers).where(servers.c.guild_id == guild_id).values(removed_at=at))


def purge_servers(db: Connection, removed_before: float) -> int:
    """Delete all that is kept of the servers that removed the bot before a time."""
    gone = list(
        db.scalars(select(servers.c.guild_id).where(servers.c.removed_at <= removed_before))
    )
    for guild_id in gone:
        for table in (activities, alerts, tables, ratings, servers):
            db.execute(delete(table).where(table.c.guild_id == guild_id))
        erasing.ask_for(db)
    return len(gone)


def purge_dm_tables(db: Connection, idle_since: float) -> None:
    """Delete the closed tables of DMs, which no server's purge would reach."""
    moved = exists().where(log.c.table_id == tables.c.id, log.c.at > idle_since)
    closed = tables.c.status.in_((Status.FINISHED.value, Status.ABANDONED.value))
    if db.execute(delete(tables).where(tables.c.guild_id == NO_SERVER, closed, ~moved)).rowcount:
        erasing.ask_for(db)


def fact(db: Connection, name: str, *, lock: bool = False) -> str | None:
    found = select(facts.c.value).where(facts.c.name == name)
    value: str | None = db.scalar(found.with_for_update() if lock else found)
    return value


def save_fact(db: Connection, name: str, value: str) -> None:
    upsert(db, facts, {"name": name, "value": value})


def remove_fact(db: Connection, name: str) -> None:
    db.execute(delete(facts).where(facts.c.name == name))
