"""Someone who is marked as away, so that tables stand for them, and yet moves at one."""

from bot.store import tables
from bot.store.models import Status, Table
from bot.store.settings_models import Person
from bot.tables.session import Caller, TableSession


def ask_first(session: TableSession, caller: Caller) -> bool:
    """Whether to ask if they are back before making their move. They are asked once."""
    habits = caller.person.habits
    if habits.away_until <= session.now or habits.stand_in:
        return False
    guest = session.details.guests[session.holder_number(caller)]
    seated = (each for each, _ in tables.seated_at(session.db, caller.user_id))
    others = any(each.id != session.table.id and each.status == Status.PLAYING for each in seated)
    if not others or guest.asked_if_back == habits.away_until:
        return False
    guest.asked_if_back = habits.away_until
    return True


def was_asked(table: Table, person: Person, now: float) -> bool:
    """Whether a move here ends their absence."""
    number, until = table.guest_number(person.user_id), person.habits.away_until
    return number is not None and now < until == table.details.guests[number].asked_if_back
