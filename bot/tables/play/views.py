"""What one person may know of a table now."""

from dataclasses import dataclass, field
from itertools import groupby

from bot.engine import Decision, Event, Game, Move, Seat
from bot.store import log, tables
from bot.store.models import Listing, LogRow, Mover, SeatState, Status, Table
from bot.tables.errors import game_code
from bot.tables.play import history, plans, undo
from bot.tables.session import Caller, TableSession

RECAP_ROWS = 120


@dataclass
class Run:
    """Events in a row. `mover` is set where a plan or a caretaker moved for the viewer."""

    mover: Mover | None
    events: list[Event]


@dataclass
class TableView:
    table: Table
    game: Game
    now: float
    user_id: int
    seat: Seat | None = None
    view: object = None
    """`None` until the game has started."""
    decision: Decision | None = None
    recap: list[Run] = field(default_factory=list)
    plan: object = None
    undo: tuple[object, Move] | None = None
    """The step that Undo would take back, and the view in which it was made."""
    elsewhere: Listing | None = None
    """Another table that waits for this person."""

    @property
    def chair(self) -> SeatState:
        assert self.seat is not None
        return self.table.chairs[self.seat]

    @property
    def recent(self) -> list[Event]:
        return [event for run in self.recap for event in run.events]


def table_view(session: TableSession, user_id: int) -> TableView:
    table = session.table
    seen = TableView(table, session.game, session.now, user_id, table.seat_of(user_id))
    if table.snapshot is None:
        return seen
    seat = seen.seat
    seen.view = session.view(seat)
    seen.recap = _recap(session, seat)
    if seat is None or table.status is not Status.PLAYING:
        return seen
    seen.plan = plans.plan_of(session, seat)
    seen.decision = session.decisions.get(seat) if table.moving else None
    if seen.decision is None:
        seen.elsewhere = tables.waiting_for(session.db, user_id, but=table.id)
    elif point := undo.latest(table, seat):
        before = session.rules.view(undo.state_at(session, point), seat)
        seen.undo = before, Move.parse(point.move)
    return seen


def _recap(session: TableSession, seat: Seat | None) -> list[Run]:
    table = session.table
    first = table.details.last_told if seat is None else table.chairs[seat].recap_from
    first = max(first, table.moves - RECAP_ROWS)
    if session.rows and session.rows[0].number <= first:
        rows = [row for row in session.rows if row.number >= first]
    else:
        rows = log.between(session.db, table.id, first, table.moves)

    def for_viewer(row: LogRow) -> Mover | None:
        unasked = row.seat == seat and row.mover in (Mover.PLAN, Mover.CARETAKER)
        return Mover(row.mover) if unasked else None

    return [
        Run(mover, history.events_seen(session.game, table.id, run, seat))
        for mover, run in groupby(rows, for_viewer)
    ]


def rules_page(session: TableSession, caller: Caller) -> str:
    """The key of the help on what is being decided; empty where nothing is.

    Others get the page from before any step that can be taken back, so that it still can.
    """
    table = session.table
    if table.status is not Status.PLAYING:
        return ""
    hidden = undo.would_see(table, caller.user_id)
    state = undo.state_at(session, table.details.undo[0]) if hidden else session.state
    with game_code(table.id):
        view = session.rules.view(state, table.seat_of(caller.user_id))
        return session.game.presenter.rulebook.page_for(view)
