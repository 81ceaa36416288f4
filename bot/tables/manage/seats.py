"""Seats changing hands: resigning, absence, standing in, coming back and substituting."""

from bot.config import Limits
from bot.engine import Level, Seat
from bot.store import settings, tables
from bot.store.models import Availability, Guest, GuestNumber, Pace, Person, Status, Table
from bot.store.notices import Announce, News
from bot.tables import clocks
from bot.tables.errors import Denied, Reason
from bot.tables.play import calls, step, undo
from bot.tables.session import Caller, TableSession
from bot.tables.waking_hours import DAY, MINUTE


def guest_for(session: TableSession, caller: Caller) -> GuestNumber:
    """The caller's place among a table's guests, made now if they have none."""
    guests, number = session.details.guests, session.table.guest_number(caller.user_id)
    if number is None:
        number = len(guests)
        guests.append(Guest(caller.user_id, caller.name))
    settings.hold_settings(session.db, caller.user_id)
    caller.person = settings.person(session.db, caller.user_id) or Person(caller.user_id)
    guest = guests[number]
    guest.habits, guest.active_at = caller.person.habits, session.now
    return number


def check_room(session: TableSession, caller: Caller, limits: Limits) -> None:
    if len(tables.seated_at(session.db, caller.user_id)) >= limits.tables_per_person:
        raise Denied(Reason.PERSON_LIMIT, most=limits.tables_per_person)


def resign(session: TableSession, caller: Caller) -> None:
    session.require(Status.PLAYING)
    seat = owned_seat(session.table, caller.user_id)
    if seat is None:
        raise Denied(Reason.NOT_SEATED)
    release(session, seat, News.RESIGNED)


def owned_seat(table: Table, user_id: int) -> Seat | None:
    """The seat that is someone's, whether they or a computer in their place play it."""
    number = table.guest_number(user_id)
    if number is None:
        return None
    guest = table.details.guests[number]
    if guest.seat is None or guest.resigned or guest.removed:
        return None
    return guest.seat if table.chairs[guest.seat].owner == number else None


def release(session: TableSession, seat: Seat, why: News) -> None:
    """Let the computer play a person's seat."""
    chair = session.table.chairs[seat]
    assert chair.owner is not None
    guest = session.details.guests[chair.owner]
    guest.resigned, guest.removed = why is News.RESIGNED, why is News.REPLACED
    if chair.kept:
        session.details.deserted_at = None  # an empty table's 30 days begin only now
    if why is not News.STAND_IN:
        _end_absence(session, seat)
    chair.kept = why is News.STAND_IN
    until = f"{guest.away[1]:.0f}" if guest.away else ""
    session.tell(Announce(why, (chair.owner,), until, number=seat))
    _hand_over(session, seat, None)


def take(session: TableSession, caller: Caller, seat: Seat, limits: Limits) -> None:
    session.require(Status.PLAYING)
    table = session.table
    returning = owned_seat(table, caller.user_id) == seat
    if table.seat_of(caller.user_id) == seat:
        raise Denied(Reason.SEATED)
    if not returning:
        _check_substitute(session, caller, seat)
        check_room(session, caller, limits)
    number = guest_for(session, caller)
    chair, guest = table.chairs[seat], session.details.guests[number]
    news = News.RETURNED if chair.owner == number else News.SUBSTITUTED
    if chair.owner != number:
        chair.owner, chair.held_from, chair.notes = number, table.moves + 1, []
        guest.substitute |= guest.seat is None
    guest.seat, guest.resigned, guest.away = seat, False, None
    session.tell(Announce(news, (number,), number=seat))
    _hand_over(session, seat, number)


def _check_substitute(session: TableSession, caller: Caller, seat: Seat) -> None:
    number = session.table.guest_number(caller.user_id)
    guest = None if number is None else session.details.guests[number]
    if guest and guest.removed:
        raise Denied(Reason.REMOVED)
    barred = bar_of(session, caller.user_id) in session.details.barred
    if barred or (guest and guest.seat not in (None, seat)):
        raise Denied(Reason.OTHER_SEAT)
    if seat not in session.table.free_seats():
        raise Denied(Reason.SEAT_TAKEN)


def bar_of(session: TableSession, user_id: int) -> str:
    return session.secret("barred", user_id).hex()


def _hand_over(session: TableSession, seat: Seat, holder: GuestNumber | None) -> None:
    details, chair = session.details, session.table.chairs[seat]
    chair.holder, chair.level, chair.kept = holder, Level.NORMAL, chair.kept and holder is None
    chair.plan, chair.misses, chair.missed_turn, chair.last_typed = "", 0, "", ""
    chair.asked_at = None
    calls.withdraw(chair)
    clocks.reset(chair)
    step.renumber(chair)
    undo.close_for(session.table, [seat])
    session.request_advance()
    if session.table.people():
        details.deserted_at = None
    elif details.deserted_at is None:
        details.deserted_at = session.now
        back_at = min(returns(session.table).values(), default=None)
        session.tell(Announce(News.DESERTED, value=f"{back_at:.0f}" if back_at else ""))


def change_habits(session: TableSession, number: GuestNumber, habits: Availability) -> None:
    guest = session.details.guests[number]
    seat = owned_seat(session.table, guest.user_id)
    if seat is None or session.table.status is not Status.PLAYING:
        guest.habits = habits
        return
    clocks.settle(session.table, seat, session.now)
    before, guest.habits = guest.habits, habits
    if (before.away_until, before.stand_in) != (habits.away_until, habits.stand_in):
        review_absence(session, seat)


def returns(table: Table) -> dict[Seat, float]:
    """The seats whose owners count as away, and until when."""
    guests, chairs = table.details.guests, enumerate(table.chairs)
    aways = {seat: guests[chair.owner].away for seat, chair in chairs if chair.owner is not None}
    return {seat: away[1] for seat, away in aways.items() if away}


def review_absence(session: TableSession, seat: Seat) -> None:
    """Bring a seat in line with its owner's date of return, the pace and the server's limit."""
    chair = session.table.chairs[seat]
    assert chair.owner is not None
    guest = session.details.guests[chair.owner]
    was_away = guest.away is not None
    _end_absence(session, seat)
    if chair.kept:
        _hand_over(session, seat, chair.owner)
    _begin_absence(session, seat)
    if was_away and guest.away is None:
        session.tell(Announce(News.BACK, (chair.owner,)))
        calls.repeat(session, chair)


def _begin_absence(session: TableSession, seat: Seat) -> None:
    """Stop a seat's clock, or let the computer stand in, if its holder is marked as away."""
    details, now, holder = session.details, session.now, session.table.chairs[seat].holder
    if holder is None or details.pace is Pace.LIVE:
        return
    guest = details.guests[holder]
    until, allowance = guest.habits.away_until, details.away_days * DAY - guest.away_spent
    if until > now and guest.habits.stand_in:
        guest.away = (now, until)
        release(session, seat, News.STAND_IN)
    elif until > now and allowance >= MINUTE:
        guest.away = (now, min(until, now + allowance))
        session.tell(Announce(News.AWAY, (holder,), f"{guest.away[1]:.0f}"))


def _end_absence(session: TableSession, seat: Seat) -> None:
    """Only days with a stopped clock count towards the limit: a stand-in holds nobody up."""
    chair = session.table.chairs[seat]
    assert chair.owner is not None
    guest = session.details.guests[chair.owner]
    if guest.away and not chair.kept:
        clocks.settle(session.table, seat, session.now)
        guest.away_spent += min(session.now, guest.away[1]) - guest.away[0]
    guest.away = None
