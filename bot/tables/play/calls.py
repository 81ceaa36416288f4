"""Whether a seat has been told of its turn. Only this module sets `called` and `ping_owed`."""

from bot.store.models import SeatState
from bot.tables.session import TableSession


def call(chair: SeatState) -> bool:
    """Note that a seat's turn is announced, and say whether that is new."""
    new, chair.called = not chair.called, True
    return new


def answer(chair: SeatState) -> None:
    """The holder has just moved, so they know that the turn is theirs."""
    chair.called, chair.ping_owed = True, False


def withdraw(chair: SeatState) -> None:
    """The table no longer waits for this seat's holder."""
    chair.called = chair.ping_owed = False


def put_off_ping(chair: SeatState) -> None:
    """The holder is resting, and is pinged on waking."""
    chair.ping_owed = True


def settle_ping(chair: SeatState) -> None:
    chair.ping_owed = False


def repeat(session: TableSession, *chairs: SeatState) -> None:
    """Call these seats anew, or all seats, if the game waits for them."""
    for chair in chairs or session.table.chairs:
        chair.called = False
    session.request_advance()
