"""What a game night does by itself: remind, check who is there, seat them, and sum up."""

import secrets
from datetime import datetime, time, timedelta

from bot.community import organising, seating
from bot.community.session import ActivitySession
from bot.parsing import zone_of
from bot.store import activity_outbox, uptime
from bot.store.activity_models import ORGANISER, Attendance, Night, Number, Stage, Tell, Topic
from bot.store.models import Pace, Status, Table
from bot.tables.waking_hours import DAY, HOUR, MINUTE

TABLE_SIZE = 4
REMINDER_SECONDS = 15 * MINUTE
CHECK_SECONDS = 3 * MINUTE
LATE_SECONDS = 15 * MINUTE
"""A night that the bot could not start within this time is called off: its people have gone."""
GATHER_SECONDS = MINUTE
"""Between the first wish for another table and its start, so that the others can press too."""
ALONE_SECONDS = 5 * MINUTE
"""How long one person waits for company before they get a computer."""
IDLE_SECONDS = 10 * MINUTE
LAST_TABLE_SECONDS = 6 * HOUR
LONGEST_SECONDS = 12 * HOUR
MOST_EMPTY_WEEKS = 4


def next_due(session: ActivitySession[Night]) -> float:
    night = session.details
    if night.stage is Stage.SIGN_UP:
        return night.starts_at - (0 if night.reminded else REMINDER_SECONDS)
    if night.stage is Stage.READY_CHECK:
        return night.check_until
    return min(seating_at(night) or _closing_at(night), night.starts_at + LONGEST_SECONDS)


def run_due(session: ActivitySession[Night]) -> None:
    night, now = session.details, session.now
    if night.stage is Stage.PLAYING:
        _go_on(session)
    elif now < next_due(session):
        return
    elif night.stage is Stage.READY_CHECK:
        _end_check(session)
    elif now < night.starts_at:
        night.reminded = True
        if people := session.signed_up():
            at = night.starts_at
            session.tell(Topic.NIGHT_SOON, people, until=at, at=at, week=night.week)
    else:
        _begin_check(session)


def waiting(night: Night) -> list[Number]:
    return [number for number, each in night.people.items() if each.waiting_since is not None]


def live_tables(session: ActivitySession[Night]) -> list[Table]:
    """A table that has gone to a slower pace, or is paused, no longer holds up the night."""
    tables = session.tables(session.details.table_ids)
    return [each for each in tables if each.moving and each.details.pace is Pace.LIVE]


def past_last_table(session: ActivitySession[Night]) -> bool:
    return session.now > session.details.starts_at + LAST_TABLE_SECONDS


def _begin_check(session: ActivitySession[Night]) -> None:
    """Answers to an earlier check no longer count, since those people may have gone."""
    night, now = session.details, session.now
    if now > night.starts_at + LATE_SECONDS:
        session.tell(Topic.NIGHT_MISSED, session.signed_up(), at=night.starts_at)
        _count_week(night)
        close(session, Stage.CALLED_OFF)
        return
    for person in night.people.values():
        person.waiting_since = None
    session.begin_stage(Stage.READY_CHECK)
    night.check_from, until = now, now + CHECK_SECONDS
    night.check_until = until
    session.tell(Topic.READY_CHECK, session.signed_up(), until=until, at=until, week=night.week)


def _end_check(session: ActivitySession[Night]) -> None:
    """A short outage lengthens the check by as much, and after a long one it is held again."""
    night = session.details
    lost = _seconds_down(session, night.check_from)
    if lost > CHECK_SECONDS or _call_unsent(session):
        _begin_check(session)
    elif lost and night.check_until + lost > session.now:
        night.check_from, night.check_until = session.now, night.check_until + lost
        session.show()
    elif waiting(night):
        session.begin_stage(Stage.PLAYING)
        _seat(session)
    else:
        sum_up(session)


def _seconds_down(session: ActivitySession[Night], since: float) -> float:
    outages = uptime.outages_since(session.db, session.shard_id, since)
    return sum(ended - max(began, since) for began, ended in outages)


def _call_unsent(session: ActivitySession[Night]) -> bool:
    notices = (row.notice for row in activity_outbox.waiting(session.db, session.activity.id))
    return any(isinstance(each, Tell) and each.topic is Topic.READY_CHECK for each in notices)


def seating_at(night: Night) -> float | None:
    since = [each.waiting_since for each in night.people.values() if each.waiting_since]
    if not since:
        return None
    if len(since) == 1:
        return since[0] + ALONE_SECONDS
    return min(sorted(since)[1] + GATHER_SECONDS, min(since) + ALONE_SECONDS)


def _closing_at(night: Night) -> float:
    if night.idle_since is None:
        return night.starts_at + LONGEST_SECONDS
    return night.idle_since + IDLE_SECONDS


def _go_on(session: ActivitySession[Night]) -> None:
    night, now = session.details, session.now
    for person in night.people.values():
        if person.waiting_since and _seconds_down(session, person.waiting_since) > CHECK_SECONDS:
            person.waiting_since = None  # they may have gone, and can press again
    if (at := seating_at(night)) and at <= now:
        _seat(session)
    night.idle_since = None if live_tables(session) else night.idle_since or now
    session.show()
    if now >= next_due(session):
        sum_up(session)


def _seat(session: ActivitySession[Night]) -> None:
    night = session.details
    numbers = {each.user_id: number for number, each in night.people.items() if each.user_id}
    played = [
        [numbers[guest.user_id] for guest in table.details.guests if guest.user_id in numbers]
        for table in session.tables(night.table_ids)
    ]
    (groups,) = seating.schedule(
        [waiting(night)],
        TABLE_SIZE,
        organising.table_sizes(night),
        secrets.randbits(64),
        played,
        effort=seating.QUICK_EFFORT,
    )
    night.table_ids += [organising.start_table(session, group)[0] for group in groups]
    for person in night.people.values():
        person.waiting_since = None


def sum_up(session: ActivitySession[Night]) -> None:
    night = session.details
    tables = session.tables(night.table_ids)
    played = [each.id for each in tables if each.status is not Status.ABANDONED]
    _count_week(night)
    session.tell(Topic.NIGHT_SUMMARY, table_ids=played, at=night.starts_at)
    close(session, Stage.FINISHED)


def _count_week(night: Night) -> None:
    night.empty_weeks = 0 if night.table_ids else night.empty_weeks + 1
    night.weekly &= night.empty_weeks < MOST_EMPTY_WEEKS


def close(session: ActivitySession[Night], stage: Stage) -> None:
    """End this week's night. A weekly one opens for the next, with nobody signed up."""
    night = session.details
    for person in night.people.values():
        person.waiting_since = None
    if not night.weekly:
        session.begin_stage(stage)
        return
    # Those who took part stay known for a week, since news for them may be waiting.
    night.people = {
        number: each
        for number, each in night.people.items()
        if number == ORGANISER or each.attendance is Attendance.IN or _is_named(session, number)
    }
    for person in night.people.values():
        person.attendance = Attendance.OUT
    night.starts_at = _next_week(night, max(session.now, night.starts_at))
    night.week, night.moves, night.reminded = night.week + 1, 0, False
    night.table_ids, night.idle_since = [], None
    session.begin_stage(Stage.SIGN_UP)
    session.show_anew()


def _is_named(session: ActivitySession[Night], number: Number) -> bool:
    return any(isinstance(each, Tell) and each.by == number for each in session.notices)


def _next_week(night: Night, after: float, back: int = 0) -> float:
    """The same weekday and hour on the organiser's clock."""
    zone = zone_of(night.zone)
    day = datetime.fromtimestamp(night.starts_at, zone).date() - timedelta(weeks=back)
    while True:
        day += timedelta(weeks=1)
        at = datetime.combine(day, time(*divmod(night.minute, 60)), zone).timestamp()
        if at > after:
            return at


def set_back(session: ActivitySession[Night]) -> None:
    """Bring a weekly night that a wrong date carried ahead back to the coming week.

    A date that is put right goes back into the outage that its jump made. One that goes back any
    further is the wrong one, and the night keeps its hour.
    """
    night = session.details
    put_right = bool(uptime.outages_since(session.db, session.shard_id, session.now - HOUR))
    if put_right and night.weekly and night.week and night.stage is Stage.SIGN_UP:
        weeks_ahead = (night.starts_at - session.now) // (7 * DAY)
        night.starts_at = _next_week(night, session.now, back=int(weeks_ahead) + 2)
        night.reminded = False
        session.show()
