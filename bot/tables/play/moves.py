"""A person's own moves: making one, and taking it back."""

from enum import Enum, auto
from typing import NamedTuple

from bot.engine import Advice, Decision, FastChance, Move, Refusal, Seat, SeededChance, Subset
from bot.store.models import Mover, NoteKind, SeatState, Status, UndoPoint
from bot.tables import numbering
from bot.tables.errors import Denied, Reason, Stale, game_code
from bot.tables.play import calls, coaching, coming_back, rewind, step, undo
from bot.tables.session import Caller, TableSession

REPEAT_SECONDS = 8


class Manner(Enum):
    """How a move was given, which decides whether it has to be confirmed."""

    BUTTON = auto()
    MENU = auto()
    TYPED = auto()
    UNASKED = auto()
    """By a control that has just appeared in the place of another."""


class Ticked(NamedTuple):
    """Items of a decision's subset, with one bit for each."""

    mask: int

    def move(self, subset: Subset | None) -> Move:
        if subset is None:
            raise Refusal(Refusal.NOT_OFFERED)
        items = (item for at, item in enumerate(subset.items) if self.mask >> at & 1)
        return Move(subset.verb, tuple(items))


def make(
    session: TableSession,
    caller: Caller,
    seat: Seat,
    number: int,
    chosen: Move | Ticked,
    manner: Manner = Manner.BUTTON,
) -> Move | None:
    """Answer decision `number`. A move that has to be confirmed first is returned unmade."""
    chair = _own_chair(session, caller, seat, number)
    decision = session.decisions[seat]
    move = chosen.move(decision.subset) if isinstance(chosen, Ticked) else chosen
    if decision.allows(move):
        if coming_back.ask_first(session, caller):
            return move
        if manner is Manner.TYPED and _repeats(chair, move, session.now):
            return move
        careful = manner is Manner.UNASKED or (manner is Manner.MENU and caller.person.confirm)
        if careful and _is_final(session, decision, move):
            return move
    # Whoever types the first move of a turn may not have opened their panel.
    unseen = manner is Manner.TYPED and chair.asked_at is not None
    topics = [] if unseen else coaching.on_panel(session, caller)
    table, earlier = session.table, session.details.undo
    snapshot = (table.snapshot or b"").decode()
    point = UndoPoint(
        seat, str(move), snapshot, table.state_format, chair.recap_from, chair.asked_at
    )
    point.row, point.draws = table.moves + 1, table.details.draws
    chair.asked_at = None
    if step.play(session, seat, move, Mover.PERSON):
        events = session.rules.load_events(session.rows[-1].events)
        point.private = all(event.seen_by == (seat,) for event in events)
        undo.extend(table, earlier, point)
    if point.asked_at is not None:
        session.rows[-1].seconds = session.now - point.asked_at
    chair.recap_from, chair.misses = table.moves, 0
    # Why a plan stopped matters for every choice of the turn.
    turn_goes_on = chair.asked and chair.turn == decision.turn
    chair.notes = [n for n in chair.notes if turn_goes_on and n.kind is NoteKind.PLAN_STOPPED]
    calls.answer(chair)
    coaching.remember(session, caller, topics)
    chair.last_typed = str(move) if manner is Manner.TYPED else ""
    chair.last_typed_at = session.now if manner is Manner.TYPED else 0
    return None


def take_back(session: TableSession, caller: Caller, seat: Seat, number: int) -> Reason | None:
    """A refusal is returned, not raised, so that the panel can be redrawn without its Undo."""
    chair, table = _own_chair(session, caller, seat, number), session.table
    point = undo.latest(table, seat)
    if point is None or not rewind.without(session, point):
        undo.close_for(table, [seat])
        return undo.why_not(table, seat)
    step.renumber(chair)
    chair.consulted, chair.last_typed = chair.number, ""
    chair.recap_from, chair.asked_at = point.recap_from, point.asked_at
    return None


def hint(session: TableSession, caller: Caller) -> Advice:
    """What the `normal` computer would do in the caller's place, and why."""
    session.require(Status.PLAYING)
    seat = session.seat_of(caller)
    if not session.details.hints:
        raise Denied(Reason.NO_HINTS)
    if seat not in session.decisions:
        raise Stale
    count = numbering.count(session.table.chairs[seat].number)
    chance = FastChance(session.secret("hint", seat, count))
    with game_code(session.table.id):
        return session.game.advise(session.view(seat), session.decisions[seat], chance)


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
    """Whether the same move was typed just before. It is asked about once, and then taken."""
    repeated = chair.last_typed == str(move) and now - chair.last_typed_at < REPEAT_SECONDS
    if repeated:
        chair.last_typed = ""
    return repeated


def _is_final(session: TableSession, decision: Decision, move: Move) -> bool:
    """Try the move in an imagined game: in the real one, the answer could give a secret away."""
    rules, chance = session.rules, SeededChance(b"trial")
    with game_code(session.table.id):
        state = rules.imagine(session.view(decision.seat), FastChance(0))
        tried = rules.play(state, decision.seat, move, chance)
        after = rules.decision(state, decision.seat)
    return not (tried.undoable and chance.counter == 0 and after and after.turn == decision.turn)
