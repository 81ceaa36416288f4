"""Queries on the log of moves."""

from collections.abc import Sequence

from msgspec.structs import asdict
from sqlalchemy import Connection, bindparam, delete, insert, select, update

from bot.engine import Seat
from bot.store.models import LogRow
from bot.store.schema import log

_APPEND = insert(log)
_OF_TABLE = log.c.table_id == bindparam("table")
_ONE_ROW = (_OF_TABLE, log.c.number == bindparam("row"))
_WHOLE = select(*(log.c[name] for name in LogRow.__struct_fields__)).where(*_ONE_ROW)
_EVERYTHING = (
    select(*(log.c[name] for name in LogRow.__struct_fields__))
    .where(_OF_TABLE)
    .order_by(log.c.number)
)
_CHANGE = update(log).where(*_ONE_ROW)
_REMOVE = delete(log).where(*_ONE_ROW)
_STORY = (
    select(*(log.c[name] for name in LogRow.__struct_fields__[:8]))
    .where(_OF_TABLE, log.c.number.between(bindparam("first"), bindparam("last")))
    .order_by(log.c.number)
)


def append(db: Connection, table_id: int, rows: Sequence[LogRow]) -> None:
    db.execute(_APPEND, [asdict(row) | {"table_id": table_id} for row in rows])


def between(db: Connection, table_id: int, first: int, last: int) -> list[LogRow]:
    """Rows `first` to `last`, without their snapshots."""
    found = db.execute(_STORY, {"table": table_id, "first": first, "last": last})
    return [LogRow(*row) for row in found]


def whole(db: Connection, table_id: int, number: int) -> LogRow | None:
    row = db.execute(_WHOLE, {"table": table_id, "row": number}).first()
    return LogRow(*row) if row else None


def everything(db: Connection, table_id: int) -> list[LogRow]:
    """Every row, with its snapshot."""
    return [LogRow(*row) for row in db.execute(_EVERYTHING, {"table": table_id})]


def keep_snapshot(db: Connection, table_id: int, row: LogRow) -> None:
    kept = {"snapshot": row.snapshot, "state_format": row.state_format, "scores": row.scores}
    db.execute(_CHANGE, kept | {"table": table_id, "row": row.number})


def take_back(db: Connection, table_id: int, number: int) -> None:
    db.execute(_REMOVE, {"table": table_id, "row": number})


def empty(db: Connection, table_id: int, number: int, no_events: bytes) -> None:
    """Leave nothing of a row's move. Like the set-up's row, it then has no seat."""
    blank = {"seat": None, "move": "", "mover": "", "events": no_events, "seconds": None}
    db.execute(_CHANGE, blank | {"table": table_id, "row": number})


def move_seconds(db: Connection, table_id: int, seat: Seat, first: int) -> list[float]:
    found = select(log.c.seconds).where(
        _OF_TABLE, log.c.seat == seat, log.c.number >= first, log.c.seconds.is_not(None)
    )
    return list(db.scalars(found, {"table": table_id}))
