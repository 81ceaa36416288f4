"""What one person may know of a table now, and of its past."""

import zlib
from dataclasses import dataclass, field
from itertools import groupby

import msgspec

from bot.engine import Decision, Event, Game, Move, Seat, visible
from bot.store import log, tables
from bot.store.records import Chair, LogRow, Mover, Status, Table
from bot.store.tables import Listing
from bot.tables import clocks, moves, plans
from bot.tables.errors import Denied, Reason, game_code
from bot.tables.sitting import Sitting
from bot.tables.spans import MINUTE

RECAP_ROWS = 120


@dataclass
class Run:
    """Events in a row. `mover` is set where a plan or a caretaker moved for the viewer."""

    mover: Mover | None
    events: list[Event]


@dataclass
class Glance:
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
    def chair(self) -> Chair:
        assert self.seat is not None
        return self.table.chairs[self.seat]

    @property
    def recent(self) -> list[Event]:
        return [event for run in self.recap for event in run.events]


def glance(sitting: Sitting, user_id: int) -> Glance:
    table = sitting.table
    seen = Glance(table, sitting.game, sitting.now, user_id, table.seat_of(user_id))
    if table.snapshot is None:
        return seen
    seat = seen.seat
    seen.view = sitting.view(seat)
    seen.recap = _recap(sitting, seat)
    if seat is None or table.status is not Status.PLAYING:
        return seen
    seen.plan = plans.plan_of(sitting, seat)
    seen.decision = sitting.decisions.get(seat) if table.moving else None
    if sitting.now - (seen.chair.running_since or sitting.now) > MINUTE:
        clocks.credit_outages(sitting)  # the panel names the deadline
    if seen.decision is None:
        seen.elsewhere = tables.waiting_for(sitting.db, user_id, but=table.id)
    elif (points := table.details.undo) and points[-1].seat == seat:
        before = sitting.rules.view(moves.state_at(sitting, points[-1]), seat)
        seen.undo = before, Move.parse(points[-1].move)
    return seen


def overhears(table: Table, user_id: int) -> bool:
    """Whether a look would show this person a step that another could still take back."""
    shown = [point for point in table.details.undo if not point.private]
    return bool(shown) and shown[-1].seat != table.seat_of(user_id)


def _recap(sitting: Sitting, seat: Seat | None) -> list[Run]:
    table = sitting.table
    first = table.details.last_told if seat is None else table.chairs[seat].recap_from
    first = max(first, table.moves - RECAP_ROWS)
    if sitting.rows and sitting.rows[0].number <= first:
        rows = [row for row in sitting.rows if row.number >= first]
    else:
        rows = log.between(sitting.db, table.id, first, table.moves)

    def for_viewer(row: LogRow) -> Mover | None:
        unasked = row.seat == seat and row.mover in (Mover.PLAN, Mover.CARETAKER)
        return Mover(row.mover) if unasked else None

    return [
        Run(mover, visible(_events(sitting, list(run)), seat))
        for mover, run in groupby(rows, for_viewer)
    ]


def _events(sitting: Sitting, rows: list[LogRow]) -> list[Event]:
    with game_code(sitting.table.id):
        return [event for row in rows for event in sitting.rules.load_events(row.events)]


def events_between(sitting: Sitting, first: int, last: int, viewer: Seat | None) -> list[Event]:
    rows = log.between(sitting.db, sitting.table.id, first, last)
    return visible(_events(sitting, rows), viewer)


def history(sitting: Sitting, user_id: int) -> list[Event]:
    if sitting.table.snapshot is None:
        raise Denied(Reason.NOT_STARTED)
    return events_between(sitting, 0, sitting.table.moves, sitting.table.seat_of(user_id))


@dataclass
class Scene:
    """The table after a hand-off, from its stored snapshot, and the events that led there."""

    view: object
    events: list[Event]
    waited_for: list[Seat]


def scene(sitting: Sitting, first: int, last: int, viewer: Seat | None = None) -> Scene:
    row, rules = log.whole(sitting.db, sitting.table.id, last), sitting.rules
    events = events_between(sitting, first, last, viewer)
    with game_code(sitting.table.id):
        assert row and row.snapshot
        state = rules.load(zlib.decompress(row.snapshot), row.state_format)
        waited_for = [decision.seat for decision in rules.decisions(state)]
        return Scene(rules.view(state, viewer), events, waited_for)


@dataclass
class Review:
    """A finished game: all of its events, and the scores at each hand-off by log number."""

    events: list[Event]
    scores: dict[int, list[int]]


def review(sitting: Sitting) -> Review:
    sitting.require(Status.FINISHED)
    table = sitting.table
    events = _events(sitting, log.between(sitting.db, table.id, 0, table.moves))
    kept = log.hand_offs(sitting.db, table.id)
    return Review(events, {number: msgspec.json.decode(scores) for number, scores in kept})


def replay(sitting: Sitting, step: int, user_id: int) -> tuple[Scene, int, int]:
    """One turn of a finished game, its position, and how many there are."""
    sitting.require(Status.FINISHED)
    numbers = [number for number, _ in log.hand_offs(sitting.db, sitting.table.id)]
    step = max(0, min(step, len(numbers) - 1))
    first = numbers[step - 1] + 1 if step else 0
    return scene(sitting, first, numbers[step], sitting.table.seat_of(user_id)), step, len(numbers)
