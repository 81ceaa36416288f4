"""Changing a game's pace, and pausing it."""

from bot.store.models import GuestNumber, Motion, Pace, Status, Table
from bot.store.notices import Announce, News
from bot.tables import clocks
from bot.tables.clocks import LONG_STOP_SECONDS, LONGEST_PAUSE_DAYS
from bot.tables.manage import ready, seats
from bot.tables.play import calls
from bot.tables.session import TableSession
from bot.tables.waking_hours import DAY

USUAL_PAUSE_DAYS = 7


def is_faster(pace: Pace, than: Pace) -> bool:
    return list(Pace).index(pace) < list(Pace).index(than)


def change(session: TableSession, pace: Pace) -> None:
    session.details.ready = None
    if pace is not Pace.LIVE or session.details.paused or ready.everyone_is(session, live=True):
        _set(session, pace)
        session.tell(Announce(News.PACE, value=pace.value))
    elif session.details.pace is not Pace.DAILY:
        _set(session, Pace.DAILY)


def go_live(session: TableSession) -> None:
    """Live clocks are about to run. Until everyone is ready, the game is daily."""
    if not ready.everyone_is(session, live=True):
        _set(session, Pace.DAILY)


def review(session: TableSession) -> None:
    """Go live once all are ready, and check readiness again after a long stop of the clocks."""
    table, details, now = session.table, session.details, session.now
    if table.status is not Status.PLAYING:
        return
    if details.ready and not ready.missing(table, details.ready, now):
        details.ready = None
        _set(session, Pace.LIVE)
        session.tell(Announce(News.PACE, value=Pace.LIVE.value))
    if not clocks.may_run(table):
        details.stopped_at = details.stopped_at or now
    elif details.stopped_at is not None:
        stood, details.stopped_at = now - details.stopped_at, None
        if details.pace is Pace.LIVE and stood > LONG_STOP_SECONDS:
            go_live(session)


def _set(session: TableSession, pace: Pace) -> None:
    details = session.details
    to_or_from_live = Pace.LIVE in (details.pace, pace)
    details.pace = pace
    for seat, chair in enumerate(details.chairs):
        if to_or_from_live and chair.owner in session.table.players():
            seats.review_absence(session, seat)
        clocks.reset(chair)
    calls.repeat(session)


def paused_so_far(table: Table) -> float:
    """The seconds for which the oldest open turn has been paused."""
    return max((chair.paused for chair in table.chairs if chair.asked), default=0)


def pause_days_left(table: Table) -> int:
    return int(LONGEST_PAUSE_DAYS - paused_so_far(table) / DAY)


def pause(session: TableSession, days: int, by: tuple[GuestNumber, ...] = ()) -> None:
    """`by` is the moderator, if it was not agreed."""
    details, seconds = session.details, min(days, pause_days_left(session.table)) * DAY
    details.paused, details.paused_until = True, session.now + seconds
    details.votes = [vote for vote in details.votes if vote.motion is not Motion.PAUSE]
    _charge(session.table, seconds)
    session.tell(Announce(News.PAUSED, by, f"{details.paused_until:.0f}"))


def resume(session: TableSession, by: tuple[GuestNumber, ...] = ()) -> None:
    details = session.details
    _charge(session.table, -max(0, (details.paused_until or 0) - session.now))
    details.paused, details.paused_until, details.stopped_at = False, None, None
    details.votes = [vote for vote in details.votes if vote.motion is not Motion.RESUME]
    for chair in details.chairs:
        chair.asked_at = chair.asked_at and session.now
    session.tell(Announce(News.RESUMED, by))
    calls.repeat(session)
    if details.pace is Pace.LIVE:
        go_live(session)


def _charge(table: Table, seconds: float) -> None:
    for seat in table.waited_for():
        table.chairs[seat].paused += seconds
