"""The frame around every change to an activity: lock, act, set its due time, save."""

from typing import Any, cast

from sqlalchemy import Connection

from bot.community import boards, league_games, night_timers
from bot.community.league_games import Schedule, Scheduling
from bot.community.session import ActivitySession, D, Refused, Why, open_session
from bot.config import Limits
from bot.store import activities, uptime
from bot.store.activity_models import Board, League, Night, Stage
from bot.tables import outages, rights, transaction
from bot.tables.session import Caller, Moment
from bot.tables.waking_hours import DAY, HOUR, MINUTE

KEPT_SECONDS = 30 * DAY
"""After its end, for all but a league that was played."""
HEARD_SECONDS = 30
RETRY_SECONDS = 5


def open_for(
    db: Connection, moment: Moment, kind: type[D], activity_id: int, caller: Caller, *, lock: bool
) -> ActivitySession[D]:
    """An activity exists for those who see its channel, and for its own people and moderators."""
    transaction.load_person(db, caller)
    session = open_session(db, moment, activity_id, kind, lock=lock)
    known, guild_id = session.number_of(caller.user_id) is not None, session.activity.guild_id
    if caller.guild_id != guild_id and not (known and caller.guild_id is None):
        raise Refused(Why.UNKNOWN)
    access = rights.access_to(caller, guild_id, session.details.place)
    if access.gone or not (access.sees or access.moderates or known):
        raise Refused(Why.UNKNOWN)
    if not session.has_game:
        raise Refused(Why.GAME_MISSING)
    return session


def close(session: ActivitySession[Any]) -> None:
    """Save, and add the next due time. Older ones stay, since a table may have added one."""
    session.save()
    session.due_at = _next_due(session)
    if session.due_at is not None:
        activities.be_due_by(session.db, session.activity.id, session.due_at, session.now)


def _next_due(session: ActivitySession[Any]) -> float | None:
    details = session.details
    if not session.activity.open:
        played = isinstance(details, League) and details.fixtures
        return (
            None if played else outages.after_uptime(session.db, details.changed_at, KEPT_SECONDS)
        )
    if isinstance(details, Board):
        return None
    if isinstance(details, Night):
        return night_timers.next_due(session)
    return league_games.next_due(session)


def run_due(
    db: Connection, moment: Moment, activity_id: int, limits: Limits, schedule: Schedule | None
) -> tuple[ActivitySession[Any], Scheduling | None]:
    """Do what is due. Also returns a league's schedule to work out, and to come back with."""
    session: ActivitySession[Any] = open_session(db, moment, activity_id, lock=True)
    # Before any table is read: one that ends after this adds a row that stays.
    activities.remove_due(db, activities.due_rows(db, activity_id))
    if (later := _put_off_until(session)) > moment.now:
        activities.add_due(db, activity_id, later, moment.now)
        return session, None
    _set_back(session)
    wanted = None
    if not session.activity.open:
        if (due_at := _next_due(session)) is not None and due_at <= moment.now:
            activities.remove(db, activity_id)
            return session, None
    elif isinstance(session.details, Board):
        boards.run_due(session)
    elif isinstance(session.details, Night):
        night_timers.run_due(session)
    else:
        wanted = league_games.run_due(cast(ActivitySession[League], session), limits, schedule)
    close(session)
    return session, wanted


def _put_off_until(session: ActivitySession[Any]) -> float:
    """The time before which nothing is to be done, or 0."""
    unheard = session.now - (uptime.last_beat(session.db, session.shard_id) or 0)
    # Its shard may be down, so that nobody could answer, or not have noted a jump of the date yet.
    if abs(unheard) > HEARD_SECONDS:
        return session.now + RETRY_SECONDS
    if not session.activity.open:
        return 0
    return _doubted_until(session) if session.has_game else session.now + HOUR


def _doubted_until(session: ActivitySession[Any]) -> float:
    """A night called off or a league begun cannot be undone, so both wait out a wrong date."""
    details = session.details
    if isinstance(details, Night):
        at = max(details.starts_at, night_timers.next_due(session))
    elif isinstance(details, League) and details.stage is Stage.SIGN_UP and details.starts_at:
        at = details.starts_at
    else:
        return 0
    return outages.doubted_until(session.db, session.shard_id, at)


def _set_back(session: ActivitySession[Any]) -> None:
    """Undo what a date that ran ahead did to its times, as far as that can be done."""
    details, now = session.details, session.now
    if isinstance(details, League) and details.next_tables_at > now + HOUR + MINUTE:
        details.next_tables_at = now
    if details.changed_at > now + MINUTE:
        details.changed_at = now
        if isinstance(details, Night) and session.activity.open:
            night_timers.set_back(session)


def postpone(db: Connection, activity_id: int, until: float, now: float) -> None:
    activities.remove_due(db, activities.due_rows(db, activity_id))
    activities.add_due(db, activity_id, until, now)
