"""Queries on reviews: each is asked for, claimed by one process, and then kept."""

from enum import StrEnum

import msgspec
from msgspec import Struct
from sqlalchemy import ColumnElement, Connection, and_, delete, func, or_, select, update

from bot.engine import Seat
from bot.store.database import upsert
from bot.store.schema import reviews


class Mistake(Struct, frozen=True):
    """A turning point, with the game as it stood, so that showing it plays no move again."""

    played: str
    better: str
    loss: float
    serious: bool
    by_plan: bool
    snapshot: str
    state_format: int


class Trouble(StrEnum):
    OTHER_RULES = "other-rules"
    FAILED = "failed"


class Findings(Struct, frozen=True, omit_defaults=True):
    decisions: int = 0
    """How many of the seat's moves were a person's own."""
    mistakes: list[Mistake] = []
    trouble: Trouble | None = None


class Stored(Struct, frozen=True):
    asked_at: float
    found: Findings | None


_WAITING = reviews.c.lease_until.is_not(None)


def _one(table_id: int, seat: Seat) -> ColumnElement[bool]:
    return and_(reviews.c.table_id == table_id, reviews.c.seat == seat)


def load(db: Connection, table_id: int, seat: Seat) -> Stored | None:
    row = db.execute(
        select(reviews.c.asked_at, reviews.c.found).where(_one(table_id, seat))
    ).first()
    if row is None:
        return None
    return Stored(row.asked_at, row.found and msgspec.json.decode(row.found, type=Findings))


def ask(db: Connection, table_id: int, seat: Seat, now: float) -> None:
    """Queue a review, unless there is one."""
    row = {"table_id": table_id, "seat": seat, "asked_at": now, "lease_until": 0, "lease_owner": ""}
    upsert(db, reviews, row, replace=False)


def waiting_before(db: Connection, asked_at: float) -> int:
    return db.scalar(select(func.count()).where(_WAITING, reviews.c.asked_at < asked_at)) or 0


def _open_to(owner: str, now: float) -> ColumnElement[bool]:
    """The reviews that a process may claim. One in its own name is left from before a restart."""
    return and_(_WAITING, or_(reviews.c.lease_until <= now, reviews.c.lease_owner == owner))


def next_open(db: Connection, owner: str, now: float) -> tuple[int, Seat] | None:
    found = select(reviews.c.table_id, reviews.c.seat).where(_open_to(owner, now))
    row = db.execute(found.order_by(reviews.c.asked_at).limit(1)).first()
    return (row.table_id, row.seat) if row else None


def claim(db: Connection, table_id: int, seat: Seat, owner: str, now: float, until: float) -> bool:
    claimed = update(reviews).where(_one(table_id, seat), _open_to(owner, now))
    return bool(db.execute(claimed.values(lease_until=until, lease_owner=owner)).rowcount)


def finish(db: Connection, table_id: int, seat: Seat, found: Findings) -> None:
    done = update(reviews).where(_one(table_id, seat), _WAITING)
    db.execute(done.values(lease_until=None, lease_owner="", found=msgspec.json.encode(found)))


def remove(db: Connection, table_id: int, seat: Seat) -> None:
    db.execute(delete(reviews).where(_one(table_id, seat)))
