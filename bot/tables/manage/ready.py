"""The ready check: before live clocks run, and before a game on terms that have changed."""

import hashlib

from bot.store.models import GuestNumber, ReadyCheck, Status, Table
from bot.store.notices import Announce, News
from bot.tables.play import pings
from bot.tables.session import TableSession
from bot.tables.waking_hours import HOUR, MINUTE, awake_for

JUST_NOW_SECONDS = 2 * MINUTE
CHECK_SECONDS = 5 * MINUTE
NOTICE_SECONDS = 12 * HOUR
"""Of waking time, in which someone who has been told of new terms can leave."""


def terms_of(table: Table) -> str:
    """A short mark of what people sit down to: the pace, the options, hints and rating."""
    details = table.details
    terms = details.pace.value, sorted(details.options.items()), details.hints
    words = repr(terms) + ("" if details.rated else " unrated")
    return hashlib.blake2b(words.encode(), digest_size=6).hexdigest()


def surprised(table: Table) -> list[GuestNumber]:
    """Those in a lobby whose terms have changed since they joined."""
    if table.status is not Status.LOBBY:
        return []
    terms, guests = terms_of(table), table.details.guests
    return [number for number in table.players() if guests[number].terms not in ("", terms)]


def missing(table: Table, check: ReadyCheck, now: float) -> list[GuestNumber]:
    guests, since = table.details.guests, check.opened_at - JUST_NOW_SECONDS
    if not check.live:
        return [n for n in surprised(table) if (_notice_ends(table, check, n) or now + 1) > now]
    return [n for n in table.players() if guests[n].active_at < since or n in surprised(table)]


def _notice_ends(table: Table, check: ReadyCheck, number: GuestNumber) -> float | None:
    if number not in check.pinged:
        return None
    return awake_for(table.details.guests[number], check.pinged[number], NOTICE_SECONDS)


def everyone_is(session: TableSession, *, live: bool) -> bool:
    """Whether everyone is ready. If not, a check is begun, unless one is under way."""
    table, details, now = session.table, session.details, session.now
    check = details.ready or ReadyCheck(now, live, terms_of(table))
    if not (asked := missing(table, check, now)):
        details.ready = None
        return True
    unreached = [n for n in asked if n not in check.pinged and not details.guests[n].held]
    if details.ready is None or (unreached and not live):
        to = tuple(n for n in asked if n not in check.pinged and pings.allow(session, f"ready {n}"))
        if details.ready is None or to:
            session.tell(Announce(News.READY, tuple(asked), check.terms, to=to))
    details.ready = check
    return False


def due_at(table: Table) -> float | None:
    """When an open check fails, or passes because everyone has had time to leave."""
    if (check := table.details.ready) is None:
        return None
    if check.live:
        return check.opened_at + CHECK_SECONDS
    ends = [_notice_ends(table, check, number) for number in surprised(table)]
    return None if None in ends else max(filter(None, ends), default=None)


def give_up(session: TableSession) -> None:
    """A live check has run out. A lobby then waits, and a game stays daily."""
    assert session.details.ready
    absent = missing(session.table, session.details.ready, session.now)
    session.details.ready = None
    session.tell(Announce(News.NOT_READY, tuple(absent), session.table.status.value))


def heeds_presses(table: Table, user_id: int) -> bool:
    """Whether to save that this person pressed something, even if they only looked.

    During a ready check, a vote or a pause, any press shows that they are there.
    """
    details = table.details
    asking = details.ready is not None or bool(details.votes) or not table.moving
    return table.open and asking and table.guest_number(user_id) in table.players()
