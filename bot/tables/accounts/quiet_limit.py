"""Keeping a person's quiet hours within the daily limit, however often they are changed."""

from collections.abc import Iterable
from itertools import takewhile

from msgspec.structs import replace

from bot.store.models import Availability, Span
from bot.store.settings_models import Person
from bot.tables.errors import Denied, Reason
from bot.tables.waking_hours import DAY, HOUR, after, quiet_hours

LONGEST_QUIET_HOURS = 16


def apply(person: Person, before: Availability, now: float) -> None:
    """Let new quiet hours begin only so late that no 24 hours hold more than the limit."""
    habits = person.habits
    quiet = habits.quiet
    if quiet and not 0 < (quiet[1] - quiet[0]) % (24 * 60) <= LONGEST_QUIET_HOURS * 60:
        raise Denied(Reason.LONG_QUIET, most=LONGEST_QUIET_HOURS)
    if (before.zone, before.quiet) == (habits.zone, quiet):
        person.habits = replace(habits, quiet_from=before.quiet_from)
        return
    lately = _quiet_between(before, max(now - DAY, person.quiet_set_at), now)
    person.rested = _within([*person.rested, *lately], now - DAY, now)
    person.quiet_set_at, habits = now, replace(habits, quiet_from=0)
    coming = _quiet_between(habits, now, now + DAY)
    most = max((_length(person.rested + coming, end - DAY, end) for _, end in coming), default=0)
    if (excess := most - LONGEST_QUIET_HOURS * HOUR) > 0:
        habits = replace(
            habits, quiet_from=after(_quiet_between(habits, now, now + 2 * DAY), excess)
        )
    person.habits = habits


def _quiet_between(habits: Availability, start: float, end: float) -> list[Span]:
    return _within(takewhile(lambda span: span[0] < end, quiet_hours(habits, start)), start, end)


def _within(spans: Iterable[Span], start: float, end: float) -> list[Span]:
    return [(max(a, start), min(b, end)) for a, b in spans if min(b, end) > max(a, start)]


def _length(spans: Iterable[Span], start: float, end: float) -> float:
    return sum(b - a for a, b in _within(spans, start, end))
