"""A person's own moves: making one, and taking it back."""

from collections.abc import Callable
from enum import Enum, auto

from bot.engine import Decision, FastChance, Move, Seat, SeededChance
from bot.store import log
from bot.store.records import Chair, Mover, Status, UndoPoint
from bot.tables import steps
from bot.tables.errors import Denied, Reason, Stale, game_code
from bot.tables.sitting import Caller, Sitting

REPEAT_SECONDS = 8
MOST_UNDO_POINTS = 10


class Manner(Enum):
    BUTTON = auto()
    MENU = auto()
    TYPED = auto()


def make(
    sitting: Sitting,
    caller: Caller,
    seat: Seat,
    number: int,
    choose: Callable[[Decision], Move],
    manner: Manner = Manner.BUTTON,
) -> Move | None:
    """Answer decision `number`. A move that has to be confirmed first is returned unmade."""
    chair = _own_chair(sitting, caller, seat, number)
    decision = sitting.decisions[seat]
    move = choose(decision)
    if decision.allows(move):
        if manner is Manner.TYPED and _repeats(chair, move, sitting.now):
            return move
        if manner is Manner.MENU and caller.person.confirm and _is_final(sitting, decision, move):
            return move
    table, earlier = sitting.table, sitting.details.undo
    snapshot = (table.snapshot or b"").decode()
    point = UndoPoint(
        seat, str(move), snapshot, table.state_format, chair.recap_from, chair.asked_at
    )
    chair.asked_at = None
    if steps.play(sitting, seat, move, Mover.PERSON):
        events = sitting.rules.load_events(sitting.rows[-1].events)
        point.private = all(event.seen_by == (seat,) for event in events)
        own = [each for each in earlier if each.seat == seat]
        sitting.details.undo = [*own, point][-MOST_UNDO_POINTS:]
    if point.asked_at is not None:
        sitting.rows[-1].seconds = sitting.now - point.asked_at
    chair.recap_from, chair.notes, chair.misses, chair.ping_owed = table.moves, [], 0, False
    chair.called = True
    chair.last_typed = str(move) if manner is Manner.TYPED else ""
    chair.last_typed_at = sitting.now if manner is Manner.TYPED else 0
    return None


def undo(sitting: Sitting, caller: Caller, seat: Seat, number: int) -> None:
    chair = _own_chair(sitting, caller, seat, number)
    table, points = sitting.table, sitting.details.undo
    if not points or points[-1].seat != seat:
        raise Denied(Reason.NO_UNDO)
    point = points.pop()
    sitting.keep(state_at(sitting, point))
    log.take_back(sitting.db, table.id, table.moves)
    table.moves -= 1
    steps.renumber(chair)
    chair.consulted, chair.last_typed = chair.number, ""
    chair.recap_from, chair.asked_at = point.recap_from, point.asked_at


def state_at(sitting: Sitting, point: UndoPoint) -> object:
    with game_code(sitting.table.id):
        return sitting.rules.load(point.snapshot.encode(), point.state_format)


def hint(sitting: Sitting, caller: Caller) -> Move:
    """What the `normal` computer would do in the caller's place."""
    sitting.require(Status.PLAYING)
    seat = sitting.seat_of(caller)
    if not sitting.details.hints:
        raise Denied(Reason.NO_HINTS)
    if seat not in sitting.decisions:
        raise Stale
    chance = FastChance(sitting.secret("hint", seat, sitting.table.chairs[seat].number))
    with game_code(sitting.table.id):
        computer = sitting.game.policy.computer
        return computer.normal(sitting.view(seat), sitting.decisions[seat], chance)


def _own_chair(sitting: Sitting, caller: Caller, seat: Seat, number: int) -> Chair:
    sitting.require(Status.PLAYING)
    if sitting.seat_of(caller) != seat:
        raise Denied(Reason.NOT_YOUR_SEAT)
    if not sitting.table.moving:
        raise Denied(Reason.PAUSED)
    chair = sitting.table.chairs[seat]
    if chair.number != number or seat not in sitting.decisions:
        raise Stale
    return chair


def _repeats(chair: Chair, move: Move, now: float) -> bool:
    """Ask once. Whoever then types it yet again means it."""
    repeated = chair.last_typed == str(move) and now - chair.last_typed_at < REPEAT_SECONDS
    if repeated:
        chair.last_typed = ""
    return repeated


def _is_final(sitting: Sitting, decision: Decision, move: Move) -> bool:
    """Try the move in an imagined game: in the real one, the answer could give a secret away."""
    rules, chance = sitting.rules, SeededChance(b"trial")
    with game_code(sitting.table.id):
        state = rules.imagine(sitting.view(decision.seat), FastChance(0))
        step = rules.play(state, decision.seat, move, chance)
        after = rules.decision(state, decision.seat)
    return not (step.undoable and chance.counter == 0 and after and after.turn == decision.turn)
