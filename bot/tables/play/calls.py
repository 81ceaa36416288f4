"""Whether a seat has been told of its turn. Only this module sets the fields that say so."""

from bot.store.models import SeatState, Table
from bot.tables.session import TableSession
from bot.tables.waking_hours import MINUTE

HOLD_SECONDS = 2 * MINUTE


def call(chair: SeatState) -> bool:
    """Note that a seat's turn is announced, and say whether that is new."""
    new, chair.called = not chair.called, True
    return new


def answer(chair: SeatState) -> None:
    """The holder has just moved, so they know that the turn is theirs."""
    chair.called, chair.ping_owed, chair.call_due_at = True, False, None


def withdraw(chair: SeatState) -> None:
    """The table no longer waits for this seat's holder."""
    chair.called, chair.ping_owed, chair.call_due_at = False, False, None


def put_off_ping(chair: SeatState) -> None:
    """The holder is resting, and is pinged on waking."""
    chair.ping_owed = True


def settle_ping(chair: SeatState) -> None:
    chair.ping_owed = False


def repeat(session: TableSession, *chairs: SeatState) -> None:
    """Call these seats anew, or all seats, if the game waits for them."""
    for chair in chairs or session.table.chairs:
        chair.called, chair.call_due_at = False, None
    session.request_advance()


def hold(chair: SeatState, now: float) -> None:
    """The holder's open panel shows the turn. Their clock waits for a press, or for the call."""
    chair.ping_owed, chair.call_due_at = False, now + HOLD_SECONDS
    chair.running_since = None


def held_for(table: Table, user_id: int) -> SeatState | None:
    seat = table.seat_of(user_id)
    return None if seat is None or table.chairs[seat].call_due_at is None else table.chairs[seat]


def note_press(table: Table, user_id: int) -> None:
    """Whoever presses something has seen their redrawn panel, and needs no call."""
    if chair := held_for(table, user_id):
        answer(chair)


def release_held(session: TableSession) -> None:
    """Send each held call whose time has come, with the story that it would have told."""
    for chair in session.table.chairs:
        if chair.call_due_at is not None and chair.call_due_at <= session.now:
            session.details.untold = session.details.last_told
            repeat(session, chair)
