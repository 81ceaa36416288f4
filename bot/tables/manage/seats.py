"""Seats changing hands: resigning, absence, standing in, coming back and substituting."""

from msgspec.structs import replace

from bot.config import Limits
from bot.engine import Level, Seat
from bot.store import settings, tables
from bot.store.models import Availability, Guest, GuestNumber, Pace, Status, Table
from bot.store.notices import Announce, News
from bot.store.settings_models import Person
from bot.tables import clocks, rights
from bot.tables.errors import Denied, Reason
from bot.tables.play import calls, pings, step, undo
from bot.tables.rights import Act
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
    guests[number].habits = caller.person.habits
    note_press(session, caller, number)
    return number


def note_press(session: TableSession, caller: Caller, number: GuestNumber) -> None:
    """Whoever presses something is ready, and has not been silent."""
    table, guest = session.table, session.details.guests[number]
    guest.active_at = session.now
    if caller.guild_id == table.guild_id:
        guest.moderator |= caller.may_expel or caller.moderator
    _not_silent(table, number)


def _not_silent(table: Table, number: GuestNumber) -> None:
    for vote in table.details.votes:
        vote.pinged.pop(number, None)


def note_moderator(session: TableSession, caller: Caller) -> GuestNumber:
    """Whoever frees a seat, or brings a table into their own sight, cannot sit down there."""
    number = guest_for(session, caller)
    session.details.guests[number].intervened = True
    return number


def check_room(session: TableSession, caller: Caller, limits: Limits) -> None:
    if len(tables.seated_at(session.db, caller.user_id)) >= limits.tables_per_person:
        raise Denied(Reason.PERSON_LIMIT, most=limits.tables_per_person)


def resign(session: TableSession, caller: Caller) -> None:
    session.require(Status.PLAYING)
    seat = session.table.owned_seat(caller.user_id)
    if seat is None:
        raise Denied(Reason.NOT_SEATED)
    if session.details.claimed_by is not None:
        raise Denied(Reason.CLAIMED)
    rights.confirm(caller)
    release(session, seat, News.RESIGNED)


def release(session: TableSession, seat: Seat, why: News, by: GuestNumber | None = None) -> None:
    """Let the computer play a person's seat. `by` is the moderator who decided it."""
    table, chair = session.table, session.table.chairs[seat]
    assert chair.owner is not None
    guest = session.details.guests[chair.owner]
    if session.details.claimed_by is not None:
        return
    guest.resigned, guest.removed = why is News.RESIGNED, why is News.REPLACED
    guest.gone = why is News.GONE
    if chair.owner in table.players():
        guest.left_at = session.now
    if chair.kept:
        session.details.deserted_at = None  # an empty table's 30 days begin only now
    if why is not News.STAND_IN:
        _end_absence(session, seat)
    chair.kept = why is News.STAND_IN
    until = f"{guest.away[1]:.0f}" if guest.away else ""
    named = (chair.owner,) if by is None else (chair.owner, by)
    session.tell(Announce(why, named, until, number=seat, to=_to_tell(session, chair.owner, why)))
    hand_over(session, seat, None)
    if why in (News.ABSENT, News.CARED):
        clocks.reset(chair)


def _to_tell(session: TableSession, owner: GuestNumber, why: News) -> tuple[GuestNumber, ...]:
    if why is News.RESIGNED and pings.allow(session, f"resign {owner}", 1):
        return tuple(number for number in session.table.players() if number != owner)
    return (owner,) if why in (News.ABSENT, News.REPLACED, News.CARED) else ()


def take(session: TableSession, caller: Caller, seat: Seat, limits: Limits) -> None:
    session.require(Status.PLAYING)
    table = session.table
    if session.details.claimed_by is not None:
        raise Denied(Reason.CLAIMED)
    if table.seat_of(caller.user_id) == seat:
        raise Denied(Reason.SEATED)
    if table.owned_seat(caller.user_id) != seat:
        _check_newcomer(session, caller, seat)
        check_room(session, caller, limits)
    number = guest_for(session, caller)
    chair, guest = table.chairs[seat], session.details.guests[number]
    if chair.owner == number:
        session.tell(Announce(News.RETURNED, (number,), number=seat))
    else:
        ousted = tuple(each for each in pings.still_in(table) if each == chair.owner)
        session.tell(Announce(News.SUBSTITUTED, (number,), number=seat, to=ousted))
        chair.owner, chair.held_from, chair.notes = number, table.moves + 1, []
        guest.substitute |= guest.seat is None
        clocks.reset(chair)
    guest.seat, guest.away, guest.resigned, guest.gone = seat, None, False, False
    hand_over(session, seat, number)


def _check_newcomer(session: TableSession, caller: Caller, seat: Seat) -> None:
    """Refuse a substitute, or someone who resigned or left the server, who may not sit here."""
    table = session.table
    number = table.guest_number(caller.user_id)
    guest = None if number is None else session.details.guests[number]
    if guest and guest.removed:
        raise Denied(Reason.REMOVED)
    if guest and guest.intervened:
        raise Denied(Reason.INTERVENED)
    if table.bar_of(caller.user_id) in session.details.barred:
        raise Denied(Reason.OTHER_SEAT)
    if guest and guest.seat not in (None, seat):
        raise Denied(Reason.OTHER_SEAT)
    if seat not in table.free_seats():
        raise Denied(Reason.SEAT_TAKEN)
    if table.chairs[seat].owner == number:
        rights.require_sight(table, caller)
    else:
        rights.require(session, caller, Act.TAKE)


def hand_over(session: TableSession, seat: Seat, holder: GuestNumber | None) -> None:
    """Give a seat to a person, or with `None` to the computer.

    The clock keeps its time, so stepping out and in again gains none while others wait.
    """
    details, chair = session.details, session.table.chairs[seat]
    clocks.settle(session.table, seat, session.now)
    if details.deserted_at is not None:
        clocks.reset(chair)
    chair.holder, chair.level, chair.kept = holder, Level.NORMAL, chair.kept and holder is None
    chair.plan, chair.misses, chair.missed_turn, chair.last_typed = "", 0, "", ""
    chair.asked_at = None
    calls.withdraw(chair)
    step.renumber(chair)
    undo.close_for(session.table, [seat])
    session.request_advance()
    if session.table.people() or details.claimed_by is not None:
        details.deserted_at = None
    elif details.deserted_at is None:
        details.deserted_at = session.now
        back_at = min(returns(session.table).values(), default=None)
        session.tell(Announce(News.DESERTED, value=f"{back_at:.0f}" if back_at else ""))


def change_habits(session: TableSession, number: GuestNumber, habits: Availability) -> None:
    guest = session.details.guests[number]
    seat = session.table.owned_seat(guest.user_id)
    if replace(habits, dms=guest.habits.dms) != guest.habits:
        _not_silent(session.table, number)
    over = session.table.status is not Status.PLAYING or session.details.claimed_by is not None
    if seat is None or over:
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
        hand_over(session, seat, chair.owner)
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
