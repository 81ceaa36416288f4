"""Queries on activities: their rows, who takes part, and when each is due."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

import msgspec
from sqlalchemy import Connection, bindparam, delete, func, insert, select, true, update

from bot.store.activity_models import Activity, ActivityDetails, Board, League
from bot.store.schema import activities, activity_due, participants

_DETAILS: msgspec.json.Decoder[ActivityDetails] = msgspec.json.Decoder(ActivityDetails)
_READ = select(activities.c.id, activities.c.guild_id, activities.c.details)
_DUE = (
    select(activity_due.c.activity_id)
    .where(activity_due.c.due_at <= bindparam("now"))
    .order_by(activity_due.c.due_at)
    .limit(bindparam("most"))
)


def kind_of(details: type[ActivityDetails]) -> str:
    return details.__name__.lower()


def load(db: Connection, activity_id: int, *, lock: bool = False) -> Activity | None:
    """Its lock is a weak one, so that a table can add a due time meanwhile without waiting."""
    found = _READ.where(activities.c.id == activity_id)
    row = db.execute(found.with_for_update(key_share=True) if lock else found).first()
    return Activity(row.id, row.guild_id, _DETAILS.decode(row.details)) if row else None


def _columns(activity: Activity) -> dict[str, Any]:
    return {"open": activity.open, "details": msgspec.json.encode(activity.details)}


def add(db: Connection, activity: Activity) -> int:
    fixed = {"guild_id": activity.guild_id, "kind": kind_of(type(activity.details))}
    key = db.execute(insert(activities), _columns(activity) | fixed).inserted_primary_key
    assert key
    activity_id: int = key[0]
    return activity_id


def save(db: Connection, activity: Activity) -> None:
    db.execute(update(activities).where(activities.c.id == activity.id), _columns(activity))


def remove(db: Connection, activity_id: int) -> None:
    db.execute(delete(activities).where(activities.c.id == activity_id))


def _all(db: Connection, *conditions: Any, most: int | None = None) -> list[Activity]:
    rows = db.execute(_READ.where(*conditions).order_by(activities.c.id.desc()).limit(most))
    return [Activity(row.id, row.guild_id, _DETAILS.decode(row.details)) for row in rows]


def in_server(
    db: Connection,
    guild_id: int,
    kind: type[ActivityDetails],
    *,
    open: bool = True,
    most: int | None = None,
) -> list[Activity]:
    """Newest first."""
    of_kind = (activities.c.guild_id == guild_id, activities.c.kind == kind_of(kind))
    return _all(db, *of_kind, activities.c.open == open, most=most)


def all_open(db: Connection) -> list[Activity]:
    return _all(db, activities.c.open)


def won_by(db: Connection, guild_id: int, user_id: int) -> list[Activity]:
    won = select(participants.c.activity_id).where(
        participants.c.user_id == user_id, participants.c.won
    )
    return _all(db, activities.c.guild_id == guild_id, activities.c.id.in_(won))


def known_at(db: Connection, user_id: int) -> list[int]:
    """Every activity that keeps a person's id, in the order in which to lock them."""
    found = select(participants.c.activity_id).where(participants.c.user_id == user_id)
    return list(db.scalars(found.order_by(participants.c.activity_id)))


def plays_in(db: Connection, activity_id: int, user_id: int) -> bool:
    """Whoever has played in a league that still runs counts, also with their data deleted."""
    found = select(participants.c.plays).where(
        participants.c.activity_id == activity_id, participants.c.user_id == user_id
    )
    if db.scalar(found):
        return True
    league = activity.details if (activity := load(db, activity_id)) else None
    return isinstance(league, League) and league.bar_of(user_id) in league.barred


def save_participants(
    db: Connection,
    activity_id: int,
    before: Mapping[int, tuple[bool, bool]],
    now: Mapping[int, tuple[bool, bool]],
) -> None:
    """Write what changed of who is known here, and whether each plays and has won."""
    if changed := {user for user in {*before, *now} if before.get(user) != now.get(user)}:
        here = participants.c.activity_id == activity_id
        db.execute(delete(participants).where(here, participants.c.user_id.in_(changed)))
    rows = [
        {"activity_id": activity_id, "user_id": user, "plays": plays, "won": won}
        for user, (plays, won) in now.items()
        if user in changed
    ]
    if rows:
        db.execute(insert(participants), rows)


def add_due(db: Connection, activity_id: int, due_at: float, now: float) -> None:
    """Add a due time as a row of its own, so that a table's and the activity's never collide."""
    if db.scalar(select(activities.c.id).where(activities.c.id == activity_id)):
        row = {"activity_id": activity_id, "due_at": due_at, "added_at": now}
        db.execute(insert(activity_due), row)


def wake_board(db: Connection, guild_id: int, now: float) -> None:
    """Have a server's board brought up to date, if it has one."""
    own = (activities.c.guild_id == guild_id, activities.c.kind == kind_of(Board))
    for board_id in db.scalars(select(activities.c.id).where(*own, activities.c.open == true())):
        add_due(db, board_id, now, now)


def be_due_by(db: Connection, activity_id: int, due_at: float, now: float) -> None:
    """Add a due time unless there is an earlier one. The caller holds the activity's lock."""
    earlier = (activity_due.c.activity_id == activity_id, activity_due.c.due_at <= due_at)
    if not db.scalar(select(activity_due.c.id).where(*earlier).limit(1)):
        add_due(db, activity_id, due_at, now)


def set_back(db: Connection, now: float) -> None:
    """Have all that was made due at a later date than today's looked at again."""
    from_the_future = activity_due.c.added_at > now
    db.execute(update(activity_due).where(from_the_future).values(due_at=now, added_at=now))


def due_rows(db: Connection, activity_id: int) -> Sequence[int]:
    found = select(activity_due.c.id).where(activity_due.c.activity_id == activity_id)
    return db.scalars(found).all()


def remove_due(db: Connection, row_ids: Collection[int]) -> None:
    db.execute(delete(activity_due).where(activity_due.c.id.in_(row_ids)))


def due(db: Connection, now: float, most: int) -> list[int]:
    return list(dict.fromkeys(db.scalars(_DUE, {"now": now, "most": most})))


def next_due(db: Connection) -> float | None:
    earliest: float | None = db.scalar(select(func.min(activity_due.c.due_at)))
    return earliest
