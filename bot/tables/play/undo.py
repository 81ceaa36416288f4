"""The steps that can still be taken back. Only this module changes that list."""

from bot.engine import Seat
from bot.store.models import Table, UndoPoint
from bot.tables.errors import Denied, Reason, game_code
from bot.tables.session import TableSession

MOST_POINTS = 10


def close(table: Table) -> None:
    """Nothing that has been done so far can be taken back any more."""
    table.details.undo = []


def extend(table: Table, earlier: list[UndoPoint], point: UndoPoint) -> None:
    """Let a step be taken back, and before it the same seat's `earlier` ones."""
    own = [each for each in earlier if each.seat == point.seat]
    table.details.undo = [*own, point][-MOST_POINTS:]


def latest(table: Table, seat: Seat) -> UndoPoint | None:
    points = table.details.undo
    return points[-1] if points and points[-1].seat == seat else None


def pop(table: Table, seat: Seat) -> UndoPoint:
    if latest(table, seat) is None:
        raise Denied(Reason.NO_UNDO)
    return table.details.undo.pop()


def would_see(table: Table, user_id: int) -> bool:
    """Whether a look would show this person a step that another could still take back."""
    shown = [point for point in table.details.undo if not point.private]
    return bool(shown) and shown[-1].seat != table.seat_of(user_id)


def close_if_seen(table: Table, user_id: int) -> bool:
    """Someone is about to look. What they see can no longer be taken back."""
    if seen := would_see(table, user_id):
        close(table)
    return seen


def state_at(session: TableSession, point: UndoPoint) -> object:
    with game_code(session.table.id):
        return session.rules.load(point.snapshot.encode(), point.state_format)
