"""Queries on when each shard could not hear its players."""

from sqlalchemy import Connection, delete, func, select

from bot.store.database import upsert
from bot.store.records import Span
from bot.store.schema import heartbeats, outages


def last_beat(db: Connection, shard_id: int) -> float | None:
    beat_at: float | None = db.scalar(
        select(heartbeats.c.beat_at).where(heartbeats.c.shard_id == shard_id)
    )
    return beat_at


def beat(db: Connection, shard_id: int, now: float, *, unbroken: bool) -> None:
    """Note that a shard is up. After a break, the time since its last beat was an outage."""
    if not unbroken:
        # A shard that is new after resharding was down for as long as the others.
        began_at = last_beat(db, shard_id) or db.scalar(select(func.min(heartbeats.c.beat_at)))
        if began_at is not None and began_at < now:
            outage = {"shard_id": shard_id, "began_at": began_at, "ended_at": now}
            upsert(db, outages, outage, replace=False)
    upsert(db, heartbeats, {"shard_id": shard_id, "beat_at": now})


def outages_since(db: Connection, shard_id: int, since: float) -> list[Span]:
    found = select(outages.c.began_at, outages.c.ended_at).where(
        outages.c.shard_id == shard_id, outages.c.ended_at > since
    )
    return [(began_at, ended_at) for began_at, ended_at in db.execute(found)]


def forget_outages(db: Connection, before: float) -> None:
    db.execute(delete(outages).where(outages.c.ended_at < before))
