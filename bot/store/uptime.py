"""Queries on when each shard could not hear its players.

Every table of a shard reads these rows, so a damaged one counts as missing.
"""

from sqlalchemy import Connection, bindparam, delete, func, select, update

from bot.store.database import upsert
from bot.store.models import Span
from bot.store.schema import heartbeats, outages, outbox, servers, tables

SUSPECT_SECONDS = 90 * 24 * 3600
"""An outage of this length is more likely a wrong date."""

_EARLIEST_BEAT = select(func.min(heartbeats.c.beat_at))
_OUTAGES = select(outages.c.began_at, outages.c.ended_at).where(
    outages.c.shard_id == bindparam("shard"), outages.c.ended_at > bindparam("since")
)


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
            if now - began_at > SUSPECT_SECONDS:  # which must not cost a server its data
                db.execute(update(servers).where(servers.c.removed_at < now).values(removed_at=now))
    upsert(db, heartbeats, {"shard_id": shard_id, "beat_at": now})


def outages_since(db: Connection, shard_id: int, since: float) -> list[Span]:
    """The outages that ended after a time, in order."""
    found = db.execute(_OUTAGES, {"shard": shard_id, "since": since})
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
    times = (outbox.c.created_at, outbox.c.not_before, outbox.c.lease_until, servers.c.removed_at)
    for column in (tables.c.due_at, tables.c.lease_until, *times):
        db.execute(update(column.table).where(column > now).values({column: now}))
