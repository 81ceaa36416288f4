"""A table before its game: gathering players, choosing options and starting."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from bot.config import Limits
from bot.engine import Level, Options, Refusal, Rules, Seat
from bot.store import settings, tables
from bot.store.models import (
    Fill,
    Guest,
    GuestNumber,
    Pace,
    SeatState,
    Status,
    Table,
)
from bot.store.notices import Announce, News
from bot.tables import rights
from bot.tables.errors import Denied, Reason
from bot.tables.manage import ready, seats, starting, vacancies
from bot.tables.play.pings import MOST_REPEATS
from bot.tables.rights import Act
from bot.tables.session import Caller, TableSession
from bot.tables.waking_hours import within_a_day

MOST_INVITED = 25


def join(session: TableSession, caller: Caller, limits: Limits) -> None:
    session.require(Status.LOBBY)
    rights.require(session, caller, Act.JOIN)
    table, details = session.table, session.details
    if table.seat_of(caller.user_id) is not None:
        raise Denied(Reason.SEATED)
    number = seats.guest_for(session, caller)
    guest = details.guests[number]
    if guest.removed:
        raise Denied(Reason.REMOVED)
    if guest.intervened:
        raise Denied(Reason.INTERVENED)
    if details.reserved and not guest.invited:
        raise Denied(Reason.RESERVED)
    held = vacancies.held_for(table, session.now)
    if not guest.seat_held and 0 < empty_seats(session) <= len(held):
        raise Denied(Reason.SEATS_HELD, again_at=int(details.held_until))
    seats.check_room(session, caller, limits)
    # A rematch is joined unseen, on the terms of the game before.
    guest.terms = guest.terms if guest.seat_held else ""
    guest.sat, guest.seat_held = True, False
    details.organised &= number != details.host
    fill = details.fill
    if fill and not table.players() and fill.waiting_since + fill.seconds <= session.now:
        fill.waiting_since = session.now  # it ran out with nobody seated
    _seat(session, SeatState(number, number))


def free_held_seats(session: TableSession, caller: Caller) -> None:
    require_host(session, caller)
    session.details.held_until = 0
    note_change(session)


def leave(session: TableSession, caller: Caller) -> None:
    session.require(Status.LOBBY)
    if not withdraw(session, caller.user_id):
        raise Denied(Reason.NOT_SEATED)


def withdraw(session: TableSession, user_id: int) -> bool:
    """Take someone out of a lobby, if they sit in it or organise it."""
    if rights.organises(session.table, user_id):
        session.details.organised = False
        _find_host(session)
    elif (seat := session.table.seat_of(user_id)) is not None:
        unseat(session, seat)
    else:
        return False
    return True


def leave_or_resign(session: TableSession, caller: Caller) -> None:
    if session.table.status is not Status.LOBBY:
        seats.resign(session, caller)
    else:
        resign(session, caller)


def resign(session: TableSession, caller: Caller) -> None:
    """As `leave`, but it is confirmed first and the others are told."""
    session.require(Status.LOBBY)
    organises = rights.organises(session.table, caller.user_id)
    number = session.details.host if organises else session.holder_number(caller)
    rights.confirm(caller)
    if set(session.table.players()) - {number}:
        session.tell(Announce(News.LEFT, (number,)))
    leave(session, caller)


def add_computer(session: TableSession, caller: Caller, level: Level) -> None:
    require_host(session, caller)
    if empty_seats(session) == 1 and not session.table.players():
        raise Denied(Reason.NO_PERSON)
    _seat(session, SeatState(level=level))


def choose_fill(session: TableSession, caller: Caller, seconds: int) -> None:
    """Have computers take the empty seats so long from now, or with 0 never."""
    require_host(session, caller)
    level = session.details.fill.level if session.details.fill else Level.NORMAL
    session.details.fill = Fill(seconds, session.now, level) if seconds else None
    note_change(session)


def fills_at(table: Table) -> float | None:
    """Not while nobody is seated, nor while the game is about to begin."""
    fill = table.details.fill
    if not fill or table.status is not Status.LOBBY or table.details.ready or not table.players():
        return None
    return fill.waiting_since + fill.seconds


def fill_seats(session: TableSession) -> None:
    """Where the host has named no number of players, computers make it up to the usual one."""
    details = session.details
    assert details.fill
    level, details.fill = details.fill.level, None
    counts = session.rules.counts(details.options)
    seated = len(details.chairs)
    size = details.wanted or vacancies.usual_size([each for each in counts if each >= seated])
    if size in counts:
        details.wanted = size
        details.chairs += [SeatState(level=level) for _ in range(seated, size or 0)]
    note_change(session)


def may_remove(session: TableSession, caller: Caller) -> None:
    session.require(Status.LOBBY)
    rights.require(session, caller, Act.REMOVE)


def remove(session: TableSession, caller: Caller, who: GuestNumber | Level) -> None:
    """Remove a person, who cannot join again uninvited, or a computer of one level."""
    may_remove(session, caller)
    for seat, chair in enumerate(session.table.chairs):
        if who == (chair.level if chair.holder is None else chair.holder):
            by = seats.guest_for(session, caller)
            if chair.holder is not None and chair.holder != by:
                session.details.guests[chair.holder].removed = True
                session.tell(Announce(News.REMOVED, (chair.holder, by), to=(chair.holder,)))
            unseat(session, seat)
            return
    raise Denied(Reason.NO_SUCH_PLAYER)


def invite(session: TableSession, caller: Caller, people: Mapping[int, str]) -> None:
    """Invite people who see the channel, given by id and name. Each is told once."""
    require_host(session, caller)
    table, guests, new = session.table, session.details.guests, []
    for user_id, name in people.items():
        if (number := table.guest_number(user_id)) is None:
            number, known = len(guests), settings.person(session.db, user_id)
            guests.append(Guest(user_id, name, known.habits) if known else Guest(user_id, name))
        guest = guests[number]
        if (guest.removed or not guest.invited) and table.seat_of(user_id) is None:
            new.append(number)
            guest.invited_at = session.now
        guest.invited, guest.removed = True, False
    if sum(guest.invited for guest in guests) > MOST_INVITED:
        raise Denied(Reason.INVITE_LIMIT, most=MOST_INVITED)
    note_change(session)
    if new:
        to = tuple(number for number in new if not _pestered(session, guests[number].user_id))
        session.tell(Announce(News.INVITED, tuple(new), to=to))


def _pestered(session: TableSession, user_id: int) -> bool:
    """Whether someone has let a few invitations in a row go by within a day."""
    recent = tables.recent_of(session.db, session.table.guild_id, user_id, MOST_REPEATS)
    own = (guest for each in recent for guest in each.guests if guest.user_id == user_id)
    return sum(not g.sat and within_a_day(g.invited_at, session.now) for g in own) >= MOST_REPEATS


def choose_options(session: TableSession, caller: Caller, chosen: Options) -> None:
    with _new_terms(session, caller):
        set_options(session, chosen)


def arrange(
    session: TableSession,
    caller: Caller,
    *,
    pace: Pace | None = None,
    language: str | None = None,
    hints: bool | None = None,
    reserved: bool | None = None,
    rated: bool | None = None,
) -> None:
    """Change the settings that a table has whatever its game."""
    details = session.details
    with _new_terms(session, caller):
        details.pace = pace or details.pace
        details.language = language or details.language
        details.hints = details.hints if hints is None else hints
        details.reserved = details.reserved if reserved is None else reserved
        details.rated = details.rated if rated is None or details.learning else rated


@contextmanager
def _new_terms(session: TableSession, caller: Caller) -> Iterator[None]:
    """Note what the others had joined on, so that they are asked before the game begins."""
    require_host(session, caller)
    details, before = session.details, ready.terms_of(session.table)
    yield
    if ready.terms_of(session.table) != before:
        details.ready = None
        for number, guest in enumerate(details.guests):
            guest.terms = "" if number == details.host else guest.terms or before
    note_change(session)


def cancel(session: TableSession, caller: Caller) -> None:
    session.require(Status.LOBBY)
    rights.require(session, caller, Act.CANCEL)
    rights.confirm(caller)
    close(session, seats.guest_for(session, caller))


def close(session: TableSession, by: GuestNumber | None = None) -> None:
    """Close a lobby. Without `by`, nobody did it: it has expired or is empty."""
    session.table.status, session.details.ready = Status.ABANDONED, None
    starting.show(session)
    if to := tuple(number for number in session.table.players() if number != by):
        session.tell(Announce(News.CLOSED, () if by is None else (by,), to=to))


def require_host(session: TableSession, caller: Caller) -> None:
    session.require(Status.LOBBY)
    rights.require(session, caller, Act.ARRANGE)


def set_options(session: TableSession, chosen: Options) -> None:
    known = {option.key: option for option in session.rules.options}
    for key, value in chosen.items():
        if key not in known or not known[key].allows(value):
            raise Refusal(Refusal.BAD_SETUP, name=key, value=str(value))
    rules, details, seated = session.rules, session.details, len(session.table.chairs)
    details.options = rules.amended(details.options, chosen)
    if details.wanted:
        rules.settle(details.wanted, details.options)
    elif not all(rules.applies(key, details.options, None) for key in chosen) and not rules.counts(
        details.options
    ):
        rules.settle(rules.players[0], details.options)  # for its refusal, which says why
    elif seated > most_players(rules, details.options):
        rules.settle(seated, details.options)


def most_players(rules: Rules[Any, Any], options: Options) -> int:
    return (rules.counts(options) or rules.players)[-1]


def empty_seats(session: TableSession) -> int:
    most = session.details.wanted or most_players(session.rules, session.details.options)
    return most - len(session.table.chairs)


def _seat(session: TableSession, chair: SeatState) -> None:
    if empty_seats(session) <= 0:
        raise Denied(Reason.FULL)
    session.table.chairs.append(chair)
    if session.details.ready:  # the game is about to begin, so it has to suit one more
        session.rules.settle(len(session.table.chairs), session.details.options)
    note_change(session)


def unseat(session: TableSession, seat: Seat) -> None:
    """Remove a seat, and end any ready check: the host decides whether to start with fewer."""
    del session.details.chairs[seat]
    session.details.ready = None
    _find_host(session)


def _find_host(session: TableSession) -> None:
    """Close a lobby that has nobody left to be its host."""
    details, people = session.details, session.table.players()
    if not details.organised and details.host not in people:
        if not people:
            close(session)
            return
        details.host = people[0]
        session.tell(Announce(News.HOSTS, (details.host,), to=(details.host,)))
    note_change(session)


def note_change(session: TableSession) -> None:
    session.details.touched_at = session.now
    starting.show(session)
    if len(session.table.chairs) == session.details.wanted and session.details.ready is None:
        starting.when_ready(session)
