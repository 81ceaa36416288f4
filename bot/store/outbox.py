"""Queries on the outbox, and on the posts that it became."""

from collections.abc import Sequence
from typing import NamedTuple

import msgspec
from sqlalchemy import (
    Connection,
    bindparam,
    delete,
    exists,
    func,
    insert,
    literal_column,
    or_,
    select,
    update,
)

from bot.store.database import upsert
from bot.store.notices import CAN_WAIT, URGENCIES, Lane, Notice, Told, lane_of, urgency_of
from bot.store.schema import outbox, posts, tables

GIVES_WAY_SECONDS = 60

_NOTICE: msgspec.json.Decoder[Notice] = msgspec.json.Decoder(Notice)
_ADD = insert(outbox)
_IN_LANE = (outbox.c.table_id == bindparam("table"), outbox.c.lane == bindparam("in_lane"))
_UP_TO = (*_IN_LANE, outbox.c.id <= bindparam("last"))
_CHANGE = update(outbox).where(*_UP_TO)
_REMOVE = delete(outbox).where(*_UP_TO)


class Row(NamedTuple):
    id: int
    notice: Notice | None
    """`None` if it is damaged."""
    created_at: float
    not_before: float
    attempts: int
    nonce: str | None
    lease_until: float
    lease_owner: str


_WAITING = select(*(outbox.c[name] for name in Row._fields)).where(*_IN_LANE).order_by(outbox.c.id)


def add(db: Connection, table_id: int, notices: Sequence[Notice], now: float) -> None:
    common = {"table_id": table_id, "created_at": now, "not_before": now, "attempts": 0}
    unclaimed = {"lease_until": 0, "lease_owner": ""}
    rows = [
        {"lane": lane_of(n), "urgency": urgency_of(n), "notice": msgspec.json.encode(n)}
        for n in notices
    ]
    db.execute(_ADD, [common | unclaimed | row for row in rows])


_earlier = outbox.alias()
_FIRST_IN_LANE = ~exists().where(
    _earlier.c.table_id == outbox.c.table_id,
    _earlier.c.lane == outbox.c.lane,
    _earlier.c.id < outbox.c.id,
)
_READY = (
    select(outbox.c.table_id, outbox.c.lane, outbox.c.urgency, outbox.c.not_before)
    .where(
        # Naming each urgency lets the index give the order, so a backlog is never sorted.
        outbox.c.urgency.in_([literal_column(str(each)) for each in URGENCIES]),
        outbox.c.not_before <= bindparam("now"),
        or_(outbox.c.lease_until <= bindparam("now"), outbox.c.lease_owner == bindparam("owner")),
        _FIRST_IN_LANE,
    )
    .order_by(outbox.c.urgency, outbox.c.not_before, outbox.c.id)
    .limit(bindparam("most"))
)
_READY_OF_ONE_URGENCY = _READY.where(outbox.c.urgency == bindparam("urgency"))


def ready(db: Connection, now: float, owner: str, most: int) -> list[Lane]:
    """The lanes whose first row may be sent now, in the order in which to send them.

    A row that can wait queues as if it had come `GIVES_WAY_SECONDS` later. So calls to play go
    first, but an endless stream of them cannot hold back a reminder, or the call behind it.
    """
    asked = {"now": now, "owner": owner, "most": most}
    rows = list(db.execute(_READY, asked))
    if len(rows) == most:  # the limit may have cut off rows that can wait
        rows = [row for row in rows if row.urgency != CAN_WAIT]
        rows += db.execute(_READY_OF_ONE_URGENCY, asked | {"urgency": CAN_WAIT})
    rows.sort(key=lambda row: row.not_before + GIVES_WAY_SECONDS * (row.urgency == CAN_WAIT))
    return [Lane(row.table_id, row.lane) for row in rows[:most]]


def waiting(db: Connection, lane: Lane) -> list[Row]:
    found = db.execute(_WAITING, {"table": lane.table_id, "in_lane": lane.number})
    return [Row(row_id, _decode(notice), *rest) for row_id, notice, *rest in found]


def _decode(saved: bytes) -> Notice | None:
    try:
        return _NOTICE.decode(saved)
    except (ValueError, TypeError):
        return None


def _up_to(lane: Lane, last: int) -> dict[str, object]:
    return {"table": lane.table_id, "in_lane": lane.number, "last": last}


def claim(db: Connection, lane: Lane, last: int, nonce: str, owner: str, until: float) -> None:
    lease = {"nonce": nonce, "lease_owner": owner, "lease_until": until}
    db.execute(_CHANGE, _up_to(lane, last) | lease)


def put_off(db: Connection, lane: Lane, until: float, attempts: int) -> None:
    later = {"not_before": until, "attempts": attempts, "lease_until": 0, "lease_owner": ""}
    db.execute(_CHANGE, _up_to(lane, 2**63 - 1) | later)


def remove(db: Connection, lane: Lane, last: int) -> int:
    """Remove a lane's rows up to `last`, and count them."""
    return db.execute(_REMOVE, _up_to(lane, last)).rowcount


def clear(db: Connection, table_id: int) -> None:
    db.execute(delete(outbox).where(outbox.c.table_id == table_id))


def remove_posts(db: Connection, table_id: int) -> None:
    db.execute(delete(posts).where(posts.c.table_id == table_id))


def hurry(db: Connection, table_id: int, now: float) -> None:
    """Let a table's rows be tried again at once."""
    put_off_rows = (outbox.c.table_id == table_id, outbox.c.not_before > now)
    db.execute(update(outbox).where(*put_off_rows).values(not_before=now))


def hurry_server(db: Connection, guild_id: int, now: float) -> None:
    in_server = exists().where(tables.c.id == outbox.c.table_id, tables.c.guild_id == guild_id)
    failed = (outbox.c.not_before > now, outbox.c.attempts > 0, in_server)
    db.execute(update(outbox).where(*failed).values(not_before=now))


def next_try(db: Connection) -> float | None:
    """The earliest time from which any lane's first row may be sent."""
    earliest: float | None = db.scalar(select(func.min(outbox.c.not_before)).where(_FIRST_IN_LANE))
    return earliest


def count_put_off(db: Connection, now: float) -> int:
    """How many lanes wait for a later try."""
    return db.scalar(select(func.count()).where(outbox.c.not_before > now, _FIRST_IN_LANE)) or 0


def keep_post(db: Connection, table_id: int, key: int, notices: Sequence[Told]) -> None:
    """Keep what a table message said, so that it can be read in another language."""
    row = {"table_id": table_id, "key": key, "notices": msgspec.json.encode(notices)}
    upsert(db, posts, row, replace=False)


def post(db: Connection, table_id: int, key: int) -> list[Told]:
    saved = db.scalar(
        select(posts.c.notices).where(posts.c.table_id == table_id, posts.c.key == key)
    )
    return msgspec.json.decode(saved, type=list[Told]) if saved else []
