"""What people do with a game night: create it, sign up, answer its ready check, move it."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection

from bot import games
from bot.community import night_timers, organising
from bot.community.session import ActivitySession, Refused, Why
from bot.config import Limits
from bot.parsing import zone_of
from bot.store import activities
from bot.store.activity_models import (
    ORGANISER,
    Activity,
    Attendance,
    Night,
    Number,
    Participant,
    Stage,
    Topic,
)
from bot.store.models import Place
from bot.tables.accounts import server_settings
from bot.tables.session import Caller, Moment
from bot.tables.waking_hours import MINUTE

MOST_MOVES = 5
"""Of one week's night, since each move pings those who have signed up."""


@dataclass
class NewNight:
    game: str
    starts_at: float
    zone: str
    weekly: bool
    place: Place
    parent_id: int | None
    language: str


def create(
    db: Connection, moment: Moment, caller: Caller, new: NewNight, limits: Limits
) -> ActivitySession[Night]:
    """The organiser is signed up. Asking for the same night again gives the first one."""
    assert caller.guild_id is not None
    server = organising.check_creation(
        db, caller, Night, new.game, new.place, new.parent_id, limits.nights_per_server
    )
    for other in activities.in_server(db, caller.guild_id, Night):
        assert isinstance(other.details, Night)
        it = other.details
        same = (it.game, it.starts_at, it.place.channel_id, it.people[ORGANISER].user_id)
        if same == (new.game, new.starts_at, new.place.channel_id, caller.user_id):
            raise Refused(Why.EXISTS)
    night = Night(
        place=new.place,
        language=server.language or new.language,
        people={ORGANISER: Participant(caller.user_id, caller.name, Attendance.IN)},
        game=new.game,
        options=dict(server_settings.usual_options(server, games.get(new.game))),
        starts_at=new.starts_at,
        zone=new.zone,
        weekly=new.weekly,
    )
    session = ActivitySession(db, Activity(0, caller.guild_id, night), night, moment)
    _set_time(session, new.starts_at, new.zone)
    return session


def _set_time(session: ActivitySession[Night], starts_at: float, zone: str) -> None:
    if starts_at < session.now - MINUTE:
        raise Refused(Why.PAST)
    night, local = session.details, datetime.fromtimestamp(starts_at, zone_of(zone))
    night.starts_at, night.zone, night.minute = starts_at, zone, local.hour * 60 + local.minute
    night.reminded = starts_at - session.now <= night_timers.REMINDER_SECONDS
    session.begin_stage(Stage.SIGN_UP)


def _this_week(session: ActivitySession[Night], week: int) -> None:
    if week != session.details.week or not session.activity.open:
        raise Refused(Why.OVER)


def _admit(session: ActivitySession[Night], caller: Caller, limits: Limits) -> Participant:
    is_new = session.attendance_of(caller.user_id) is not Attendance.IN
    if is_new and len(session.signed_up()) >= limits.people_per_night:
        raise Refused(Why.FULL, most=limits.people_per_night)
    person = session.details.people[session.enter(caller)]
    person.attendance = Attendance.IN
    session.show()
    return person


def sign_up(session: ActivitySession[Night], caller: Caller, week: int, limits: Limits) -> None:
    """Once the hour has come, this is the answer to the ready check."""
    _this_week(session, week)
    if session.details.stage is not Stage.SIGN_UP:
        be_ready(session, caller, week, limits)
    elif session.attendance_of(caller.user_id) is Attendance.IN:
        raise Refused(Why.SIGNED_UP)
    else:
        _admit(session, caller, limits)


def be_ready(session: ActivitySession[Night], caller: Caller, week: int, limits: Limits) -> None:
    """Answer the ready check, or later ask for the next table. Latecomers are welcome."""
    _this_week(session, week)
    session.require(Stage.READY_CHECK, Stage.PLAYING)
    if night_timers.past_last_table(session):
        raise Refused(Why.OVER)
    if table_id := live_table_of(session, caller):
        raise Refused(Why.AT_A_TABLE, table=table_id)
    person = _admit(session, caller, limits)
    person.waiting_since = person.waiting_since or session.now


def ask_for_another(
    session: ActivitySession[Night], caller: Caller, table_id: int, limits: Limits
) -> None:
    if table_id not in session.details.table_ids:
        raise Refused(Why.OVER)
    be_ready(session, caller, session.details.week, limits)


def live_table_of(session: ActivitySession[Night], caller: Caller) -> int | None:
    tables = night_timers.live_tables(session)
    return next((each.id for each in tables if each.seat_of(caller.user_id) is not None), None)


def leave(session: ActivitySession[Night], caller: Caller, week: int) -> None:
    _this_week(session, week)
    number = session.number_of(caller.user_id)
    if number is None or session.details.people[number].attendance is not Attendance.IN:
        raise Refused(Why.NOT_SIGNED_UP)
    if table_id := live_table_of(session, caller):
        raise Refused(Why.AT_A_TABLE, table=table_id)
    sign_off(session, number)


def sign_off(session: ActivitySession[Night], number: Number) -> None:
    person = session.details.people[number]
    person.attendance, person.waiting_since = Attendance.OUT, None
    session.show()


def move(
    session: ActivitySession[Night], caller: Caller, week: int, starts_at: float, zone: str
) -> None:
    """A weekly night repeats from the new time."""
    _this_week(session, week)
    organising.require_manager(session, caller)
    session.require(Stage.SIGN_UP)
    night = session.details
    if starts_at == night.starts_at:
        return
    if night.moves >= MOST_MOVES:
        raise Refused(Why.MOVED_OFTEN, most=MOST_MOVES)
    night.moves += 1
    _set_time(session, starts_at, zone)
    by = session.enter(caller)
    session.tell(Topic.NIGHT_MOVED, session.signed_up(), at=starts_at, week=week, by=by)


def cancel(session: ActivitySession[Night], caller: Caller, week: int, *, for_good: bool) -> None:
    """Call off this week's night, or all to come. Tables that have begun go on."""
    _this_week(session, week)
    organising.require_manager(session, caller)
    night = session.details
    night.weekly &= not for_good
    hit = night_timers.waiting(night) if night.stage is Stage.PLAYING else session.signed_up()
    session.tell(Topic.NIGHT_CANCELLED, hit, at=night.starts_at, by=session.enter(caller))
    if night.stage is Stage.PLAYING:
        night_timers.sum_up(session)
    else:
        night_timers.close(session, Stage.CALLED_OFF)
