"""A seat's clock. It runs while a person is waited for and could know it, and not in their rest."""

from collections.abc import Iterator, Sequence
from math import inf

from bot.engine import Seat
from bot.store.models import Guest, Pace, SeatState, Span, Table
from bot.tables.waking_hours import DAY, HOUR, MINUTE, waking

TURN_SECONDS = {Pace.LIVE: 5 * MINUTE, Pace.DAILY: DAY, Pace.RELAXED: 3 * DAY}
REMINDER_SECONDS: dict[Pace, Sequence[float]] = {
    Pace.LIVE: (2.5 * MINUTE, 4 * MINUTE),
    Pace.DAILY: (12 * HOUR, 22 * HOUR),
    Pace.RELAXED: (36 * HOUR, 66 * HOUR),
    Pace.NONE: (DAY, 3 * DAY, 7 * DAY, 14 * DAY),
}


def reset(chair: SeatState) -> None:
    chair.spent, chair.ran, chair.running_since, chair.reminded = 0, [], None, 0


def stop(chair: SeatState, at: float) -> None:
    if chair.running_since is not None and at > chair.running_since:
        chair.ran.append((chair.running_since, at))
    chair.running_since = None


def start_and_stop(table: Table, now: float) -> None:
    """Let just those clocks run that should."""
    details = table.details
    set_aside = details.aside or details.missing_since is not None
    running = table.moving and not details.undelivered and not set_aside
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
    """The first moment, from now on, at which this table may disturb someone."""
    return next(_counted(table, guest, now))[0]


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
    for start, end in _counted(table, table.holder(seat), now if since is None else since):
        if start + left < end:
            return start + left
        left -= end - start
    raise AssertionError("Waking hours never end")


def deadline(table: Table, seat: Seat, now: float) -> float | None:
    allowed = TURN_SECONDS.get(table.details.pace)
    return None if allowed is None else reaches(table, seat, allowed, now)


def next_reminder(table: Table, seat: Seat, now: float) -> float | None:
    marks, guest = REMINDER_SECONDS[table.details.pace], table.holder(seat)
    sent = table.chairs[seat].reminded
    if guest is None or not guest.habits.reminders or sent >= len(marks):
        return None
    return reaches(table, seat, marks[sent], now)


def settle(table: Table, seat: Seat, now: float) -> None:
    """Fix the time used so far. Call it before changing the rests that it was counted by."""
    chair = table.chairs[seat]
    stop(chair, now)
    chair.spent, chair.ran = _used(table, seat), []
