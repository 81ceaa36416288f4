"""A person's own moves: making one, and taking it back."""

from collections.abc import Callable
from enum import Enum, auto

from bot.engine import Decision, FastChance, Move, Seat, SeededChance
from bot.store import log
from bot.store.models import Mover, SeatState, Status, UndoPoint
from bot.tables.errors import Denied, Reason, Stale, game_code
from bot.tables.play import step as steps
from bot.tables.session import Caller, TableSession

REPEAT_SECONDS = 8
MOST_UNDO_POINTS = 10


class Manner(Enum):
    BUTTON = auto()
    MENU = auto()
    TYPED = auto()


def make(
    session: TableSession,
    caller: Caller,
    seat: Seat,
    number: int,
    choose: Callable[[Decision], Move],
    manner: Manner = Manner.BUTTON,
) -> Move | None:
    """Answer decision `number`. A move that has to be confirmed first is returned unmade."""
    chair = _own_chair(session, caller, seat, number)
    decision = session.decisions[seat]
    move = choose(decision)
    if decision.allows(move):
        if manner is Manner.TYPED and _repeats(chair, move, session.now):
            return move
        if manner is Manner.MENU and caller.person.confirm and _is_final(session, decision, move):
            return move
    table, earlier = session.table, session.details.undo
    snapshot = (table.snapshot or b"").decode()
    point = UndoPoint(
        seat, str(move), snapshot, table.state_format, chair.recap_from, chair.asked_at
    )
    chair.asked_at = None
    if steps.play(session, seat, move, Mover.PERSON):
        events = session.rules.load_events(session.rows[-1].events)
        point.private = all(event.seen_by == (seat,) for event in events)
        own = [each for each in earlier if each.seat == seat]
        session.details.undo = [*own, point][-MOST_UNDO_POINTS:]
    if point.asked_at is not None:
        session.rows[-1].seconds = session.now - point.asked_at
    chair.recap_from, chair.notes, chair.misses, chair.ping_owed = table.moves, [], 0, False
    chair.called = True
    chair.last_typed = str(move) if manner is Manner.TYPED else ""
    chair.last_typed_at = session.now if manner is Manner.TYPED else 0
    return None


def undo(session: TableSession, caller: Caller, seat: Seat, number: int) -> None:
    chair = _own_chair(session, caller, seat, number)
    table, points = session.table, session.details.undo
    if not points or points[-1].seat != seat:
        raise Denied(Reason.NO_UNDO)
    point = points.pop()
    session.keep(state_at(session, point))
    log.take_back(session.db, table.id, table.moves)
    table.moves -= 1
    steps.renumber(chair)
    chair.consulted, chair.last_typed = chair.number, ""
    chair.recap_from, chair.asked_at = point.recap_from, point.asked_at


def state_at(session: TableSession, point: UndoPoint) -> object:
    with game_code(session.table.id):
        return session.rules.load(point.snapshot.encode(), point.state_format)


def hint(session: TableSession, caller: Caller) -> Move:
    """What the `normal` computer would do in the caller's place."""
    session.require(Status.PLAYING)
    seat = session.seat_of(caller)
    if not session.details.hints:
        raise Denied(Reason.NO_HINTS)
    if seat not in session.decisions:
        raise Stale
    chance = FastChance(session.secret("hint", seat, session.table.chairs[seat].number))
    with game_code(session.table.id):
        computer = session.game.policy.computer
        return computer.normal(session.view(seat), session.decisions[seat], chance)


def _own_chair(session: TableSession, caller: Caller, seat: Seat, number: int) -> SeatState:
    session.require(Status.PLAYING)
    if session.seat_of(caller) != seat:
        raise Denied(Reason.NOT_YOUR_SEAT)
    if not session.table.moving:
        raise Denied(Reason.PAUSED)
    chair = session.table.chairs[seat]
    if chair.number != number or seat not in session.decisions:
        raise Stale
    return chair


def _repeats(chair: SeatState, move: Move, now: float) -> bool:
    """Ask once. Whoever then types it yet again means it."""
    repeated = chair.last_typed == str(move) and now - chair.last_typed_at < REPEAT_SECONDS
    if repeated:
        chair.last_typed = ""
    return repeated


def _is_final(session: TableSession, decision: Decision, move: Move) -> bool:
    """Try the move in an imagined game: in the real one, the answer could give a secret away."""
    rules, chance = session.rules, SeededChance(b"trial")
    with game_code(session.table.id):
        state = rules.imagine(session.view(decision.seat), FastChance(0))
        step = rules.play(state, decision.seat, move, chance)
        after = rules.decision(state, decision.seat)
    return not (step.undoable and chance.counter == 0 and after and after.turn == decision.turn)
