"""Time in which the bot could not hear a table's server, which counts against nobody.

A date that jumps forward looks like such an outage. One that goes back has its own remedy.
"""

from collections.abc import Sequence
from math import inf

from msgspec import Struct
from sqlalchemy import Connection

from bot.store import uptime
from bot.store.models import Details, Pace, Span
from bot.tables import clocks
from bot.tables.waking_hours import DAY, after, without

SLACK_SECONDS = 60
"""Machines' clocks may differ by this much without anything being set back."""
SUSPECT_SECONDS = 30 * DAY
"""A longer outage may well be a wrong date."""
DOUBT_SECONDS = 7 * DAY
"""For so long after such an outage, the date may yet be put right."""


def after_uptime(db: Connection, since: float, seconds: float) -> float:
    """When all shards will have been up for so long since a time, unless one goes down again."""
    return after(without((since, inf), uptime.outages_since(db, None, since)), seconds)


def before_uptime(db: Connection, now: float, seconds: float) -> float:
    """The time since which all shards have been up for so long."""
    backwards = sorted((-end, -start) for start, end in uptime.outages_since(db, None, 0))
    return -after(without((-now, inf), backwards), seconds)


def doubted_until(db: Connection, shard_id: int, at: float) -> float:
    """Until when it may be only by a wrong date that a time has passed. 0 if it cannot be."""
    outages = uptime.outages_since(db, shard_id, at)
    return max((end + DOUBT_SECONDS for _, end in _suspect(outages)), default=0)


def _suspect(outages: Sequence[Span]) -> list[Span]:
    return [(start, end) for start, end in outages if end - start > SUSPECT_SECONDS]


def set_back(details: Details, now: float) -> None:
    """If the table was last used at a later date, let all that it did then have happened now."""
    stamps = [details.credited_until, details.touched_at]
    stamps += [guest.active_at for guest in details.guests]
    stamps += [chair.running_since or 0 for chair in details.chairs]
    if (ahead := max(stamps) - now) <= SLACK_SECONDS:
        return
    if details.paused_until and ahead > SUSPECT_SECONDS:
        details.paused_until -= ahead
    details.credited_until = now
    for record in (details, *details.guests, *details.chairs, *details.votes, *details.undo):
        _cap_times(record, now)
    if details.fill:
        _cap_times(details.fill, now)
    details.repeats, details.held_until = {}, min(details.held_until, now + DAY)
    latest_end = now + clocks.LONGEST_PAUSE_DAYS * DAY
    details.paused_until = details.paused_until and min(details.paused_until, latest_end)
    for asked in details.questions:
        asked.opened_at = min(asked.opened_at, now)
        asked.pinged = {number: min(at, now) for number, at in asked.pinged.items()}
    for chair in details.chairs:
        chair.ran = [(start, min(end, now)) for start, end in chair.ran if start < now]
        if chair.owner is not None and (chair.kept or chair.holder is not None):
            guest = details.guests[chair.owner]
            still_away = guest.habits.away_until > now and details.pace is not Pace.LIVE
            if guest.seat is not None and (guest.away or still_away):
                # An absence that ends is looked at again, and begins anew if it should.
                guest.away = (min(guest.away[0], now) if guest.away else now, now)


def _cap_times(record: Struct, now: float) -> None:
    """Set a record's future times to now. They are found by name, so a new field is not missed."""
    for name in record.__struct_fields__:
        if name.endswith(("_at", "_since")) and (getattr(record, name) or 0) > now:
            setattr(record, name, now)


def credit(db: Connection, details: Details, shard_id: int) -> None:
    """Move a table's times by each outage that is new to it. Opening a table does this."""
    outages = uptime.outages_since(db, shard_id, details.credited_until)
    if not outages:
        return
    details.credited_until = back_at = max(end for _, end in outages)

    for chair in details.chairs:
        if chair.running_since is not None and chair.running_since < back_at:
            clocks.stop(chair, back_at)
            chair.running_since = back_at
        chair.ran = [part for span in chair.ran for part in without(span, outages)]
    for start, end in _suspect(outages):  # any other outage leaves a pause its agreed end
        if details.paused_until and details.paused_until > start:
            details.paused_until += end - start
    _move_times(details, outages)


def credit_missing_game(details: Details, now: float) -> None:
    """The table's game is installed again. Its clocks stood while it was not."""
    assert details.missing_since is not None
    _move_times(details, [(details.missing_since, now)])
    details.missing_since = None


def last_used_at(details: Details) -> float:
    return max([details.touched_at, *(guest.active_at for guest in details.guests)])


def _move_times(details: Details, outages: Sequence[Span]) -> None:
    def moved(since: float) -> float:
        return since + sum(max(0, end - max(start, since)) for start, end in outages)

    for chair in details.chairs:
        chair.asked_at = chair.asked_at and moved(chair.asked_at)
        away = None if chair.holder is None else details.guests[chair.holder].away
        if chair.holder is not None and away:
            heard = sum(end - start for start, end in without(away, outages))
            details.guests[chair.holder].away_spent -= away[1] - away[0] - heard
    for guest in details.guests:
        guest.left_at = guest.left_at and moved(guest.left_at)
    for asked in details.questions:
        asked.opened_at = moved(asked.opened_at)
        asked.pinged = {number: moved(at) for number, at in asked.pinged.items()}
    longest = max(end - start for start, end in outages)
    if longest > clocks.LONG_STOP_SECONDS and details.stopped_at is None:
        details.stopped_at = outages[-1][1] - longest
    if details.fill:
        details.fill.waiting_since = moved(details.fill.waiting_since)
    if details.learning:  # it expires by its last press, which outages must not age
        details.touched_at = last_used_at(details)
    details.touched_at = moved(details.touched_at)
    details.deserted_at = details.deserted_at and moved(details.deserted_at)
