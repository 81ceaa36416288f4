"""A seat's clock. It runs while a person is waited for and could know it, and not in their rest."""

from collections.abc import Iterator, Sequence
from math import inf

from bot.engine import Seat
from bot.store.models import Guest, Pace, SeatState, Span, Table
from bot.tables.waking_hours import DAY, HOUR, MINUTE, after, waking, without

TURN_SECONDS = {Pace.LIVE: 5 * MINUTE, Pace.DAILY: DAY, Pace.RELAXED: 3 * DAY}
REMINDER_SECONDS: dict[Pace, Sequence[float]] = {
    Pace.LIVE: (2.5 * MINUTE, 4 * MINUTE),
    Pace.DAILY: (12 * HOUR, 22 * HOUR),
    Pace.RELAXED: (36 * HOUR, 66 * HOUR),
    Pace.NONE: (DAY, 3 * DAY, 7 * DAY, 14 * DAY),
}
OVERDUE_SECONDS = 30 * DAY
"""With no time limit, the others can hand a turn that has been open so long to the computer."""
PRESENT_SECONDS = 5 * MINUTE
"""For so long after a press, someone counts as present at a live table."""
LONGEST_PAUSE_DAYS = 30
"""Also of all pauses in one turn together."""
LONG_STOP_SECONDS = 5 * MINUTE
"""After a longer stop, the players of a live game may have walked away."""


def reset(chair: SeatState) -> None:
    chair.spent, chair.ran, chair.running_since, chair.reminded = 0, [], None, 0
    chair.waited, chair.overdue = 0, False


def stop(chair: SeatState, at: float) -> None:
    if chair.running_since is not None and at > chair.running_since:
        chair.ran.append((chair.running_since, at))
    chair.running_since = None


def may_run(table: Table) -> bool:
    details = table.details
    set_aside = details.aside or details.missing_since is not None
    return table.moving and not details.undelivered and not set_aside


def start_and_stop(table: Table, now: float) -> None:
    """Let just those clocks run that should."""
    running = may_run(table)
    for chair in table.chairs:
        if not (running and chair.asked and chair.holder is not None) or chair.call_due_at:
            stop(chair, now)
        elif chair.running_since is None:
            chair.running_since = now


def _counted(table: Table, guest: Guest | None, start: float, end: float = inf) -> Iterator[Span]:
    if guest is None or table.details.pace is Pace.LIVE:
        return iter([(start, end)])
    return waking(guest, start, end)


def wakes_at(table: Table, guest: Guest, now: float) -> float:
    """The first moment, from now on, at which this table may disturb someone.

    A live table disregards the rest of those who are playing it now, and of nobody else.
    """
    if table.details.pace is Pace.LIVE:
        playing = table.moving and table.seat_of(guest.user_id) is not None
        if playing or now - guest.active_at < PRESENT_SECONDS:
            return now
    return next(waking(guest, now))[0]


def resting(table: Table, guest: Guest, now: float) -> bool:
    return wakes_at(table, guest, now) > now


def _used(table: Table, seat: Seat) -> float:
    chair, guest = table.chairs[seat], table.holder(seat)
    counted = (part for span in chair.ran for part in _counted(table, guest, *span))
    return chair.spent + sum(end - start for start, end in counted)


def reaches(table: Table, seat: Seat, seconds: float, now: float) -> float:
    """When a clock shows this many seconds, if it runs on, or starts now."""
    since = table.chairs[seat].running_since
    left = max(0, seconds - _used(table, seat))
    return after(_counted(table, table.holder(seat), now if since is None else since), left)


def deadline(table: Table, seat: Seat, now: float) -> float | None:
    allowed = TURN_SECONDS.get(table.details.pace)
    return None if allowed is None else reaches(table, seat, allowed, now)


def next_reminder(table: Table, seat: Seat, now: float) -> float | None:
    marks, guest = REMINDER_SECONDS[table.details.pace], table.holder(seat)
    sent = table.chairs[seat].reminded
    if guest is None or not guest.habits.reminders or sent >= len(marks):
        return None
    return reaches(table, seat, marks[sent], now)


def _waited(table: Table, seat: Seat, spans: Sequence[Span]) -> float:
    guest = table.holder(seat)
    away = [guest.away] if guest and guest.away else []
    parts = (part for span in spans for part in without(span, away))
    return table.chairs[seat].waited + sum(end - start for start, end in parts)


def overdue_at(table: Table, seat: Seat) -> float | None:
    """When a running turn with no limit is overdue. Quiet hours count here; days away do not."""
    chair, guest = table.chairs[seat], table.holder(seat)
    if table.details.pace is not Pace.NONE or guest is None or chair.running_since is None:
        return None
    since = max(chair.running_since, guest.away[1] if guest.away else 0)
    return since + max(0, OVERDUE_SECONDS - _waited(table, seat, chair.ran))


def settle(table: Table, seat: Seat, now: float) -> None:
    """Fix the time used so far. Call it before changing the rests that it was counted by."""
    chair = table.chairs[seat]
    stop(chair, now)
    chair.waited = _waited(table, seat, chair.ran)
    chair.spent, chair.ran = _used(table, seat), []
