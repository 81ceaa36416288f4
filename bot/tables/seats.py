"""Seats changing hands: resigning, absence, standing in, coming back and substituting."""

from bot.config import Limits
from bot.engine import Level, Seat
from bot.store import tables
from bot.store.notices import Announce, News
from bot.store.records import Guest, GuestNumber, Habits, Pace, Status, Table
from bot.tables import clocks, steps
from bot.tables.errors import Denied, Reason
from bot.tables.sitting import Caller, Sitting
from bot.tables.spans import DAY


def guest_for(sitting: Sitting, caller: Caller) -> GuestNumber:
    """The caller's place among a table's guests, made now if they have none."""
    guests, number = sitting.details.guests, sitting.table.guest_number(caller.user_id)
    if number is None:
        number = len(guests)
        guests.append(Guest(caller.user_id, caller.name))
    guest = guests[number]
    guest.habits, guest.active_at = caller.person.habits, sitting.now
    return number


def check_room(sitting: Sitting, caller: Caller, limits: Limits) -> None:
    if len(tables.seated_at(sitting.db, caller.user_id)) >= limits.tables_per_person:
        raise Denied(Reason.PERSON_LIMIT, most=limits.tables_per_person)


def resign(sitting: Sitting, caller: Caller) -> None:
    sitting.require(Status.PLAYING)
    seat = owned_seat(sitting.table, caller.user_id)
    if seat is None:
        raise Denied(Reason.NOT_SEATED)
    release(sitting, seat, News.RESIGNED)


def owned_seat(table: Table, user_id: int) -> Seat | None:
    """The seat that is someone's, whether they or a computer in their place play it."""
    number = table.guest_number(user_id)
    if number is None:
        return None
    guest = table.details.guests[number]
    if guest.seat is None or guest.resigned or guest.removed:
        return None
    return guest.seat if table.chairs[guest.seat].owner == number else None


def release(sitting: Sitting, seat: Seat, why: News) -> None:
    """Let the computer play a person's seat."""
    chair = sitting.table.chairs[seat]
    assert chair.owner is not None
    guest = sitting.details.guests[chair.owner]
    guest.resigned, guest.removed = why is News.RESIGNED, why is News.REPLACED
    chair.kept = why is News.STAND_IN
    if not chair.kept:
        guest.away = None
    until = f"{guest.away[1]:.0f}" if guest.away else ""
    sitting.tell(Announce(why, (chair.owner,), until, number=seat))
    _hand_over(sitting, seat, None)


def take(sitting: Sitting, caller: Caller, seat: Seat, limits: Limits) -> None:
    sitting.require(Status.PLAYING)
    table = sitting.table
    returning = owned_seat(table, caller.user_id) == seat
    if table.seat_of(caller.user_id) == seat:
        raise Denied(Reason.SEATED)
    if not returning:
        _check_substitute(sitting, caller, seat)
        check_room(sitting, caller, limits)
    number = guest_for(sitting, caller)
    chair, guest = table.chairs[seat], sitting.details.guests[number]
    news = News.RETURNED if chair.owner == number else News.SUBSTITUTED
    if chair.owner != number:
        chair.owner, chair.held_from, chair.notes = number, table.moves + 1, []
        guest.substitute = True
    guest.seat, guest.resigned, guest.away = seat, False, None
    sitting.tell(Announce(news, (number,), number=seat))
    _hand_over(sitting, seat, number)


def _check_substitute(sitting: Sitting, caller: Caller, seat: Seat) -> None:
    number = sitting.table.guest_number(caller.user_id)
    guest = None if number is None else sitting.details.guests[number]
    if guest and guest.removed:
        raise Denied(Reason.REMOVED)
    barred = bar_of(sitting, caller.user_id) in sitting.details.barred
    if barred or (guest and guest.seat not in (None, seat)):
        raise Denied(Reason.OTHER_SEAT)
    if seat not in sitting.table.free_seats():
        raise Denied(Reason.SEAT_TAKEN)


def bar_of(sitting: Sitting, user_id: int) -> str:
    return sitting.secret("barred", user_id).hex()


def _hand_over(sitting: Sitting, seat: Seat, holder: GuestNumber | None) -> None:
    details, chair = sitting.details, sitting.table.chairs[seat]
    chair.holder, chair.level, chair.kept = holder, Level.NORMAL, chair.kept and holder is None
    chair.plan, chair.misses, chair.missed_turn, chair.last_typed = "", 0, "", ""
    chair.called, chair.ping_owed, chair.asked_at = False, False, None
    clocks.reset(chair)
    steps.renumber(chair)
    details.undo = []
    sitting.stirred = True
    if sitting.table.people():
        details.deserted_at = None
    elif details.deserted_at is None:
        details.deserted_at = sitting.now
        sitting.tell(Announce(News.DESERTED))


def change_habits(sitting: Sitting, number: GuestNumber, habits: Habits) -> None:
    guest = sitting.details.guests[number]
    seat = owned_seat(sitting.table, guest.user_id)
    if seat is None or sitting.table.status is not Status.PLAYING:
        guest.habits = habits
        return
    clocks.settle(sitting, seat)
    before, guest.habits = guest.habits, habits
    if (before.away_until, before.stand_in) != (habits.away_until, habits.stand_in):
        if guest.away:
            come_back(sitting, seat)
        go_away(sitting, seat)


def go_away(sitting: Sitting, seat: Seat) -> None:
    """Stop a seat's clock, or let the computer stand in, if its holder is marked as away."""
    guest, details, now = sitting.table.holder(seat), sitting.details, sitting.now
    if guest is None or details.pace is Pace.LIVE or guest.habits.away_until <= now:
        return
    if guest.habits.stand_in:
        guest.away = (now, guest.habits.away_until)
        release(sitting, seat, News.STAND_IN)
    elif (allowance := details.away_days * DAY - guest.away_spent) > 0:
        guest.away = (now, min(guest.habits.away_until, now + allowance))
        holder = sitting.table.chairs[seat].holder
        assert holder is not None
        sitting.tell(Announce(News.AWAY, (holder,), f"{guest.away[1]:.0f}"))


def come_back(sitting: Sitting, seat: Seat) -> None:
    chair = sitting.table.chairs[seat]
    assert chair.owner is not None
    guest = sitting.details.guests[chair.owner]
    clocks.settle(sitting, seat)
    if chair.kept:
        _hand_over(sitting, seat, chair.owner)
    elif guest.away:
        guest.away_spent += min(sitting.now, guest.away[1]) - guest.away[0]
    guest.away = None
    sitting.tell(Announce(News.BACK, (chair.owner,)))
