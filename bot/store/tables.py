"""Queries on tables, and on who sits at them."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

import msgspec
from sqlalchemy import Connection, bindparam, delete, func, insert, or_, select, update

from bot.store.models import Details, Listing, Status, Table
from bot.store.schema import members, tables

OPEN = (Status.LOBBY.value, Status.PLAYING.value)

_DETAILS = msgspec.json.Decoder(Details)
_READ = select(tables).where(tables.c.id == bindparam("table"))
_LOCK = _READ.with_for_update(key_share=True)
_UPDATE = update(tables).where(tables.c.id == bindparam("table"))
_UPDATE_MEMBER = update(members).where(
    members.c.table_id == bindparam("table"), members.c.user_id == bindparam("user")
)


class Unreadable(Exception):
    """A table's row is damaged."""


class Membership(NamedTuple):
    seated: bool
    waited_for: bool


_LISTING = select(*(tables.c[name] for name in Listing._fields))


def load(db: Connection, table_id: int, *, lock: bool = False) -> Table | None:
    row = db.execute(_LOCK if lock else _READ, {"table": table_id}).first()
    if row is None:
        return None
    try:
        return Table(
            row.id,
            row.game,
            Status(row.status),
            row.guild_id,
            _DETAILS.decode(row.details),
            row.moves,
            row.snapshot,
            row.state_format,
            row.due_at,
            row.lease_until,
            row.lease_owner,
        )
    except (ValueError, TypeError) as error:
        raise Unreadable(type(error).__name__) from None


def columns(table: Table) -> dict[str, Any]:
    playing = table.status is Status.PLAYING
    return {
        "status": table.status.value,
        "home_id": table.details.place.home_id,
        "seeking": playing and not table.details.league_id and bool(table.free_seats()),
        "moves": table.moves,
        "state_format": table.state_format,
        "due_at": table.due_at,
        "lease_until": table.lease_until,
        "lease_owner": table.lease_owner,
        "details": msgspec.json.encode(table.details),
        "snapshot": table.snapshot,
    }


def add(db: Connection, table: Table) -> int:
    row = columns(table) | {"game": table.game, "guild_id": table.guild_id}
    key = db.execute(insert(tables), row).inserted_primary_key  # SQLite 3.34 has no RETURNING
    assert key
    table_id: int = key[0]
    return table_id


def save(db: Connection, table: Table) -> None:
    db.execute(_UPDATE, columns(table) | {"table": table.id})


def save_members(
    db: Connection, table_id: int, before: Mapping[int, Membership], now: Mapping[int, Membership]
) -> None:
    """Write only the memberships that changed."""
    if gone := before.keys() - now.keys():
        db.execute(
            delete(members).where(members.c.table_id == table_id, members.c.user_id.in_(gone))
        )
    new = [
        {"table_id": table_id, "user_id": user, **member._asdict()}
        for user, member in now.items()
        if user not in before
    ]
    changed = [
        {"table": table_id, "user": user, **member._asdict()}
        for user, member in now.items()
        if before.get(user, member) != member
    ]
    if new:
        db.execute(insert(members), new)
    if changed:
        db.execute(_UPDATE_MEMBER, changed)


def members_of(db: Connection, table_id: int) -> dict[int, Membership]:
    rows = db.execute(select(members).where(members.c.table_id == table_id))
    return {row.user_id: Membership(row.seated, row.waited_for) for row in rows}


def abandon(db: Connection, table_id: int) -> None:
    """End a table without reading it."""
    db.execute(_UPDATE, {"table": table_id, "status": Status.ABANDONED.value, "due_at": None})
    unseat = update(members).values(seated=False, waited_for=False)
    db.execute(unseat.where(members.c.table_id == table_id))


def postpone(db: Connection, table_id: int, until: float) -> None:
    db.execute(_UPDATE, {"table": table_id, "due_at": until})


def remove(db: Connection, table_id: int) -> None:
    db.execute(delete(tables).where(tables.c.id == table_id))


_DUE = (
    select(tables.c.id)
    .where(
        tables.c.due_at <= bindparam("now"),
        or_(tables.c.lease_until <= bindparam("now"), tables.c.lease_owner == bindparam("owner")),
    )
    .order_by(tables.c.due_at)
    .limit(bindparam("most"))
)


def due(db: Connection, now: float, owner: str, most: int) -> list[int]:
    """The tables with work to do, but for those that another process has claimed."""
    return list(db.scalars(_DUE, {"now": now, "owner": owner, "most": most}))


def hurry_claimed(db: Connection, owner: str, now: float, until: float) -> None:
    """Make the tables due that a process has claimed, since it no longer works on them."""
    claimed = (tables.c.due_at.between(now, until), tables.c.lease_owner == owner)
    db.execute(update(tables).where(*claimed).values(due_at=now))


def next_due(db: Connection) -> float | None:
    earliest = db.scalar(select(func.min(tables.c.due_at)))
    return earliest if isinstance(earliest, float) else None


def listing(db: Connection, table_id: int) -> Listing | None:
    row = db.execute(_LISTING.where(tables.c.id == table_id)).first()
    return Listing(*row) if row else None


def everything(db: Connection) -> list[Listing]:
    return [Listing(*row) for row in db.execute(_LISTING.order_by(tables.c.id))]


def open_after(db: Connection, table_id: int, most: int) -> list[Listing]:
    found = _LISTING.where(tables.c.id > table_id, tables.c.status.in_(OPEN))
    return [Listing(*row) for row in db.execute(found.order_by(tables.c.id).limit(most))]


_NEWEST = _LISTING.order_by(tables.c.id.desc()).limit(bindparam("most"))
_AT_HOME = _NEWEST.where(
    tables.c.home_id == bindparam("channel"), tables.c.status.in_(bindparam("statuses"))
)
_IN_SERVER = _NEWEST.where(
    tables.c.guild_id == bindparam("guild"),
    tables.c.status == bindparam("status"),
    tables.c.seeking == bindparam("seeking"),
)


def at_home(db: Connection, channel_id: int, statuses: Collection[str], most: int) -> list[Listing]:
    """The tables that are played in a channel or thread, newest first."""
    wanted = {"channel": channel_id, "statuses": list(statuses), "most": most}
    return [Listing(*row) for row in db.execute(_AT_HOME, wanted)]


def in_server(
    db: Connection, guild_id: int, status: Status, *, seeking: bool, most: int
) -> list[Listing]:
    wanted = {"guild": guild_id, "status": status.value, "seeking": seeking, "most": most}
    return [Listing(*row) for row in db.execute(_IN_SERVER, wanted)]


def count(db: Connection) -> int:
    return db.scalar(select(func.count()).select_from(tables)) or 0


def games_played(db: Connection) -> list[str]:
    """The key of each game that has a table. Only an index is read."""
    return list(db.scalars(select(tables.c.game).distinct()))


def open_of_game(db: Connection, game: str) -> list[int]:
    found = select(tables.c.id).where(tables.c.game == game, tables.c.status.in_(OPEN))
    return list(db.scalars(found.order_by(tables.c.id)))


def count_open(db: Connection, guild_id: int) -> int:
    found = select(func.count()).where(tables.c.guild_id == guild_id, tables.c.status.in_(OPEN))
    return db.scalar(found) or 0


_SEATED = (
    _LISTING.add_columns(members.c.waited_for)
    .join_from(members, tables)
    .where(members.c.user_id == bindparam("user"), members.c.seated == True)  # noqa: E712
    .order_by(members.c.waited_for.desc(), members.c.table_id)
)


def seated_at(db: Connection, user_id: int) -> list[tuple[Listing, bool]]:
    """A person's open tables and whether each waits for them, those that do first."""
    return [(Listing(*row[:-1]), row[-1]) for row in db.execute(_SEATED, {"user": user_id})]


_WAITING = _SEATED.where(members.c.waited_for, members.c.table_id != bindparam("but")).limit(1)


def waiting_for(db: Connection, user_id: int, *, but: int) -> Listing | None:
    row = db.execute(_WAITING, {"user": user_id, "but": but}).first()
    return Listing(*row[:-1]) if row else None


def known_at(db: Connection, user_id: int) -> list[int]:
    """Every table that keeps a person's id, in the order in which to lock them."""
    found = select(members.c.table_id).where(members.c.user_id == user_id)
    return list(db.scalars(found.order_by(members.c.table_id)))


def may_ping(db: Connection, user_id: int) -> list[int]:
    """The tables that know a person, and are open or still owe a ping."""
    found = select(tables.c.id).join_from(members, tables).where(members.c.user_id == user_id)
    return list(
        db.scalars(found.where(or_(tables.c.status.in_(OPEN), tables.c.due_at.is_not(None))))
    )


def recent_of(db: Connection, guild_id: int, user_id: int, most: int) -> list[Details]:
    """The newest of a server's tables that know a person."""
    found = select(tables.c.id).join_from(members, tables)
    found = found.where(members.c.user_id == user_id, tables.c.guild_id == guild_id)
    newest = db.scalars(found.order_by(tables.c.id.desc()).limit(most)).all()
    return list(details_of(db, newest).values())


def newest_in(db: Connection, guild_id: int, most: int) -> list[Details]:
    found = select(tables.c.id).where(tables.c.guild_id == guild_id)
    newest = db.scalars(found.order_by(tables.c.id.desc()).limit(most)).all()
    return list(details_of(db, newest).values())


def details_of(db: Connection, table_ids: Collection[int]) -> dict[int, Details]:
    """By table, without the damaged ones."""
    found, rows = {}, select(tables.c.id, tables.c.details).where(tables.c.id.in_(table_ids))
    for table_id, saved in db.execute(rows):
        with suppress(ValueError, TypeError):
            found[table_id] = _DETAILS.decode(saved)
    return found


def without_games(db: Connection, listings: Sequence[Listing]) -> list[Table]:
    """These tables without their snapshots, for showing only, and without the damaged ones."""
    found = details_of(db, [each.id for each in listings])
    return [
        Table(each.id, each.game, Status(each.status), each.guild_id, found[each.id], each.moves)
        for each in listings
        if each.id in found
    ]


def any_in(db: Connection, guild_id: int) -> bool:
    return bool(db.scalar(select(tables.c.id).where(tables.c.guild_id == guild_id).limit(1)))


def latest_of(db: Connection, guild_id: int, user_id: int) -> int | None:
    """The newest of a server's tables that keeps a person's id."""
    found = select(func.max(members.c.table_id)).join_from(members, tables)
    latest: int | None = db.scalar(
        found.where(members.c.user_id == user_id, tables.c.guild_id == guild_id)
    )
    return latest
