"""Stretches of time: when a person rests, and what is left once those are cut out."""

from collections.abc import Iterable, Iterator
from datetime import datetime, time, timedelta
from heapq import merge
from itertools import count
from math import inf

from bot.parsing import zone_of
from bot.store.models import Availability, Guest, Span

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR


def without(span: Span, gaps: Iterable[Span]) -> Iterator[Span]:
    """The parts of a span outside the gaps, which come in order of their starts."""
    start, end = span
    for gap_start, gap_end in gaps:
        if gap_start >= end:
            break
        if gap_start > start:
            yield start, gap_start
        start = max(start, gap_end)
    if start < end:
        yield start, end


def waking(guest: Guest, start: float, end: float = inf) -> Iterator[Span]:
    """The parts of a stretch in which someone is neither away nor in their quiet hours."""
    rests = merge(quiet_hours(guest.habits, start), [guest.away] if guest.away else [])
    return without((start, end), rests)


def quiet_until(habits: Availability, at: float) -> float:
    """`at` itself, unless it lies in someone's quiet hours."""
    return next(without((at, inf), quiet_hours(habits, at)))[0]


def within_a_day(at: float, now: float) -> bool:
    """A time that lies further ahead was noted under a wrong date, and does not count."""
    return abs(now - at) < DAY


def awake_for(guest: Guest, since: float, seconds: float) -> float:
    """When someone will have been awake for this long."""
    return after(waking(guest, since), seconds)


def after(spans: Iterable[Span], seconds: float) -> float:
    """The moment at which so many seconds of these endless spans have passed."""
    for start, end in spans:
        if start + seconds < end:
            return start + seconds
        seconds -= end - start
    raise AssertionError("The spans never end")


def quiet_hours(habits: Availability, since: float) -> Iterator[Span]:
    """Every quiet span from about a day before a time."""
    if habits.quiet is None:
        return
    zone = zone_of(habits.zone)
    begins, ends = habits.quiet
    today = datetime.combine(datetime.fromtimestamp(since, zone), time(), zone)
    for days in count(-1):
        # Adding to a zoned time moves its wall clock, so the hours follow a clock change.
        start = today + timedelta(days, minutes=begins)
        end = today + timedelta(days + (ends < begins), minutes=ends)
        if end.timestamp() > habits.quiet_from:
            yield max(start.timestamp(), habits.quiet_from), end.timestamp()
