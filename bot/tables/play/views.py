"""What one person may know of a table now, and of its past."""

import zlib
from dataclasses import dataclass, field
from itertools import groupby

import msgspec

from bot.engine import Decision, Event, Game, Move, Seat, visible
from bot.store import log, tables
from bot.store.models import LogRow, Mover, SeatState, Status, Table
from bot.store.tables import Listing
from bot.tables import clocks
from bot.tables.errors import Denied, Reason, game_code
from bot.tables.play import moves, plans
from bot.tables.session import TableSession
from bot.tables.waking_hours import MINUTE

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
    if session.now - (seen.chair.running_since or session.now) > MINUTE:
        clocks.credit_outages(session)  # the panel names the deadline
    if seen.decision is None:
        seen.elsewhere = tables.waiting_for(session.db, user_id, but=table.id)
    elif (points := table.details.undo) and points[-1].seat == seat:
        before = session.rules.view(moves.state_at(session, points[-1]), seat)
        seen.undo = before, Move.parse(points[-1].move)
    return seen


def overhears(table: Table, user_id: int) -> bool:
    """Whether a look would show this person a step that another could still take back."""
    shown = [point for point in table.details.undo if not point.private]
    return bool(shown) and shown[-1].seat != table.seat_of(user_id)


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
        Run(mover, visible(_events(session, list(run)), seat))
        for mover, run in groupby(rows, for_viewer)
    ]


def _events(session: TableSession, rows: list[LogRow]) -> list[Event]:
    with game_code(session.table.id):
        return [event for row in rows for event in session.rules.load_events(row.events)]


def events_between(
    session: TableSession, first: int, last: int, viewer: Seat | None
) -> list[Event]:
    rows = log.between(session.db, session.table.id, first, last)
    return visible(_events(session, rows), viewer)


def history(session: TableSession, user_id: int) -> list[Event]:
    if session.table.snapshot is None:
        raise Denied(Reason.NOT_STARTED)
    return events_between(session, 0, session.table.moves, session.table.seat_of(user_id))


@dataclass
class Scene:
    """The table after a hand-off, from its stored snapshot, and the events that led there."""

    view: object
    events: list[Event]
    waited_for: list[Seat]


def scene(session: TableSession, first: int, last: int, viewer: Seat | None = None) -> Scene:
    row, rules = log.whole(session.db, session.table.id, last), session.rules
    events = events_between(session, first, last, viewer)
    with game_code(session.table.id):
        assert row and row.snapshot
        state = rules.load(zlib.decompress(row.snapshot), row.state_format)
        waited_for = [decision.seat for decision in rules.decisions(state)]
        return Scene(rules.view(state, viewer), events, waited_for)


@dataclass
class Review:
    """A finished game: all of its events, and the scores at each hand-off by log number."""

    events: list[Event]
    scores: dict[int, list[int]]


def review(session: TableSession) -> Review:
    session.require(Status.FINISHED)
    table = session.table
    events = _events(session, log.between(session.db, table.id, 0, table.moves))
    kept = log.hand_offs(session.db, table.id)
    return Review(events, {number: msgspec.json.decode(scores) for number, scores in kept})


def replay(session: TableSession, step: int, user_id: int) -> tuple[Scene, int, int]:
    """One turn of a finished game, its position, and how many there are."""
    session.require(Status.FINISHED)
    numbers = [number for number, _ in log.hand_offs(session.db, session.table.id)]
    step = max(0, min(step, len(numbers) - 1))
    first = numbers[step - 1] + 1 if step else 0
    return scene(session, first, numbers[step], session.table.seat_of(user_id)), step, len(numbers)
