"""Queries on the messages that activities have yet to send."""

from typing import NamedTuple

import msgspec
from sqlalchemy import Connection, bindparam, delete, exists, func, insert, select, update

from bot.store.activity_models import ActivityNotice
from bot.store.schema import activities
from bot.store.schema import activity_outbox as outbox

_NOTICE: msgspec.json.Decoder[ActivityNotice] = msgspec.json.Decoder(ActivityNotice)


class Row(NamedTuple):
    id: int
    notice: ActivityNotice
    not_before: float
    attempts: int
    nonce: str | None
    lease_until: float
    lease_owner: str


def add(db: Connection, activity_id: int, notice: ActivityNotice, not_before: float) -> None:
    row = {"activity_id": activity_id, "notice": msgspec.json.encode(notice)}
    unclaimed = {"attempts": 0, "lease_until": 0, "lease_owner": ""}
    db.execute(insert(outbox), row | unclaimed | {"not_before": not_before})


_other = outbox.alias()
_READY = (
    select(outbox.c.activity_id)
    .where(
        outbox.c.not_before <= bindparam("now"),
        ~exists().where(
            _other.c.activity_id == outbox.c.activity_id,
            _other.c.lease_until > bindparam("now"),
            _other.c.lease_owner != bindparam("owner"),
        ),
    )
    .group_by(outbox.c.activity_id)
    .order_by(func.min(outbox.c.not_before))
    .limit(bindparam("most"))
)


def ready(db: Connection, now: float, owner: str, most: int) -> list[int]:
    """The activities with something to send now, but for those that another process serves."""
    return list(db.scalars(_READY, {"now": now, "owner": owner, "most": most}))


def waiting(db: Connection, activity_id: int) -> list[Row]:
    columns = select(*(outbox.c[name] for name in Row._fields))
    found = db.execute(columns.where(outbox.c.activity_id == activity_id).order_by(outbox.c.id))
    return [Row(row_id, _NOTICE.decode(notice), *rest) for row_id, notice, *rest in found]


def claim(db: Connection, row: Row) -> None:
    """Fix what a row says and its nonce, and lease it."""
    fixed = {"notice": msgspec.json.encode(row.notice), "nonce": row.nonce}
    lease = {"lease_until": row.lease_until, "lease_owner": row.lease_owner}
    db.execute(update(outbox).where(outbox.c.id == row.id), fixed | lease)


def put_off(db: Connection, row_id: int, until: float, attempts: int) -> None:
    later = {"not_before": until, "attempts": attempts, "lease_until": 0, "lease_owner": ""}
    db.execute(update(outbox).where(outbox.c.id == row_id), later)


def put_off_all(db: Connection, activity_id: int, until: float) -> None:
    later = {"not_before": until, "lease_until": 0, "lease_owner": ""}
    db.execute(update(outbox).where(outbox.c.activity_id == activity_id), later)


def hurry_server(db: Connection, guild_id: int, now: float) -> None:
    """Try again at once what has failed. What waits for someone to wake has not."""
    in_server = select(activities.c.id).where(activities.c.guild_id == guild_id)
    failed = (outbox.c.not_before > now, outbox.c.attempts > 0, outbox.c.activity_id.in_(in_server))
    db.execute(update(outbox).where(*failed).values(not_before=now))


def remove(db: Connection, row_id: int) -> None:
    db.execute(delete(outbox).where(outbox.c.id == row_id))


def next_try(db: Connection) -> float | None:
    earliest: float | None = db.scalar(select(func.min(outbox.c.not_before)))
    return earliest
