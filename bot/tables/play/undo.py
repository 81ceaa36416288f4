"""The steps that can still be taken back. Only this module changes that list.

A step that others could see can be taken back until one of them looks or moves. A private step
might as well not have been made yet, so it lasts until its own seat's next final step: were
another's hidden move to close it, that would give the move away.
"""

from collections.abc import Collection

from bot.engine import Seat
from bot.store.models import Table, UndoPoint
from bot.tables.errors import Reason, game_code
from bot.tables.session import TableSession

MOST_POINTS = 10
"""For each seat."""


def points(table: Table) -> list[UndoPoint]:
    """Those of the seat that moved last come first, and each seat's are in order."""
    stored = table.details.undo
    # Release 0.1.0 kept no row, because its points were always the last steps.
    for back, point in enumerate(reversed(stored)):
        if not point.row:
            point.row, point.draws = table.moves - back, table.details.draws
    return stored


def close(table: Table) -> None:
    """Nothing that has been done so far can be taken back any more."""
    close_for(table, range(len(table.chairs)))


def close_for(table: Table, seats: Collection[Seat], *, seen: bool = False) -> None:
    reason = Reason.UNDO_SEEN if seen else Reason.UNDO_LATE
    for point in points(table):
        if point.seat in seats:
            table.chairs[point.seat].undo_lost = reason.name
    table.details.undo = [point for point in points(table) if point.seat not in seats]


def close_shown(table: Table) -> None:
    """The table is about to be shown to everyone."""
    close_for(table, _showing(table), seen=True)


def close_for_step(table: Table, seat: Seat) -> None:
    """A seat's step is about to be counted. If it can be taken back, `extend` follows."""
    close_for(table, {seat, *_showing(table)})


def extend(table: Table, earlier: list[UndoPoint], point: UndoPoint) -> None:
    """Let a step be taken back, and before it the same seat's `earlier` ones."""
    own = [each for each in earlier if each.seat == point.seat]
    table.details.undo = [*[*own, point][-MOST_POINTS:], *table.details.undo]
    table.chairs[point.seat].undo_lost = ""


def latest(table: Table, seat: Seat) -> UndoPoint | None:
    return next((point for point in reversed(points(table)) if point.seat == seat), None)


def remove(table: Table, point: UndoPoint) -> None:
    table.details.undo = [each for each in points(table) if each is not point]


def why_not(table: Table, seat: Seat) -> Reason:
    """Why a seat has no step to take back."""
    return Reason[table.chairs[seat].undo_lost or Reason.NO_UNDO.name]


def would_see(table: Table, user_id: int) -> bool:
    """Whether a look would show this person a step that another could still take back."""
    showing = _showing(table)
    return bool(showing) and showing != {table.seat_of(user_id)}


def close_if_seen(table: Table, user_id: int) -> bool:
    """Someone is about to look. What they see can no longer be taken back."""
    if seen := would_see(table, user_id):
        close_shown(table)
    return seen


def state_at(session: TableSession, point: UndoPoint) -> object:
    with game_code(session.table.id):
        return session.rules.load(point.snapshot.encode(), point.state_format)


def _showing(table: Table) -> set[Seat]:
    return {point.seat for point in table.details.undo if not point.private}
