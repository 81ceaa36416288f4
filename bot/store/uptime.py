"""Queries on when each shard could not hear its players.

Every table of a shard reads these rows, so a damaged one counts as missing.
"""

from sqlalchemy import Connection, bindparam, delete, func, select, update

from bot.store.database import upsert
from bot.store.models import Span
from bot.store.schema import activity_outbox, heartbeats, outages, outbox, servers, tables

_EARLIEST_BEAT = select(func.min(heartbeats.c.beat_at))
_OF_ANY_SHARD = select(outages.c.began_at, outages.c.ended_at).where(
    outages.c.ended_at > bindparam("since")
)
_OF_ONE_SHARD = _OF_ANY_SHARD.where(outages.c.shard_id == bindparam("shard"))


def last_beat(db: Connection, shard_id: int) -> float | None:
    return _time(db.scalar(select(heartbeats.c.beat_at).where(heartbeats.c.shard_id == shard_id)))


def _time(stored: object) -> float | None:
    return stored if isinstance(stored, float) else None


def beat(db: Connection, shard_id: int, now: float, *, unbroken: bool) -> None:
    """Note that a shard is up. After a break, the time since its last beat was an outage."""
    if not unbroken:
        # A shard that is new after resharding was down for as long as the others.
        began_at = last_beat(db, shard_id) or _time(db.scalar(_EARLIEST_BEAT))
        if began_at is not None and began_at < now:
            outage = {"shard_id": shard_id, "began_at": began_at, "ended_at": now}
            upsert(db, outages, outage, replace=False)
    upsert(db, heartbeats, {"shard_id": shard_id, "beat_at": now})


def outages_since(db: Connection, shard_id: int | None, since: float) -> list[Span]:
    """The outages of one shard, or of all, that ended after a time, in order."""
    query = _OF_ANY_SHARD if shard_id is None else _OF_ONE_SHARD
    found = db.execute(query, {"shard": shard_id, "since": since})
    return sorted((began, ended) for began, ended in found if _time(began) and _time(ended))


def forget_outages(db: Connection, before: float) -> None:
    db.execute(delete(outages).where(outages.c.ended_at < before))


def set_back(db: Connection, shard_id: int, now: float) -> None:
    """The date has gone back, so nothing may wait for the times that were set by the old one."""
    ahead = (outages.c.shard_id == shard_id, outages.c.ended_at > now)
    began_at = _time(db.scalar(select(func.min(outages.c.began_at)).where(*ahead)))
    db.execute(delete(outages).where(*ahead))
    if began_at is not None and began_at < now:
        upsert(db, outages, {"shard_id": shard_id, "began_at": began_at, "ended_at": now})
    for column in (
        tables.c.due_at,
        tables.c.lease_until,
        outbox.c.created_at,
        outbox.c.not_before,
        outbox.c.lease_until,
        activity_outbox.c.not_before,
        activity_outbox.c.lease_until,
        servers.c.removed_at,
    ):
        db.execute(update(column.table).where(column > now).values({column: now}))
