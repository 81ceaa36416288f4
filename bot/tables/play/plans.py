"""A seat's private orders: changing them, and following them when the seat is asked."""

import logging

import msgspec

from bot.engine import Move, Refusal, Seat
from bot.store.models import Mover, Note, NoteKind, SeatState, Status
from bot.tables import numbering
from bot.tables.errors import Denied, Reason, Stale, describe, game_code
from bot.tables.play import step
from bot.tables.session import Caller, TableSession

logger = logging.getLogger(__name__)

_ABOUT_A_PLAN = (NoteKind.PLAN_STOPPED, NoteKind.PLAN_FAILED)


def plan_of(session: TableSession, seat: Seat) -> object | None:
    """A seat's plan. One that cannot be read counts as none."""
    planner, saved = session.game.policy.planner, session.table.chairs[seat].plan
    if planner is None or not saved:
        return None
    try:
        plan: object = msgspec.json.decode(saved, type=planner.PLAN_TYPE)
    except ValueError:
        return None
    return plan


def give(
    session: TableSession, caller: Caller, seat: Seat, number: int, order: Move | None
) -> None:
    """Add an order to the caller's plan, or with `None` drop the plan."""
    session.require(Status.PLAYING)
    if session.seat_of(caller) != seat:
        raise Denied(Reason.NOT_YOUR_SEAT)
    chair, planner = session.table.chairs[seat], session.game.policy.planner
    if chair.plan_number != number or planner is None:
        raise Stale
    plan = None
    if order is not None:
        try:
            with game_code(session.table.id):
                plan = planner.amend(plan_of(session, seat), order, session.view(seat))
        except Refusal:
            raise Stale from None
    _store(chair, plan)
    chair.consulted, chair.misses = chair.number, 0
    chair.notes = [note for note in chair.notes if note.kind not in _ABOUT_A_PLAN]


def to_consult(chair: SeatState) -> bool:
    return chair.asked and bool(chair.plan) and chair.consulted != chair.number


def follow(session: TableSession, seat: Seat) -> None:
    """Let a seat's plan answer its decision, if it can. If it fails, the seat is asked."""
    table, chair, planner = session.table, session.table.chairs[seat], session.game.policy.planner
    chair.consulted = chair.number
    before, state_format, moves = table.snapshot or b"", table.state_format, table.moves
    try:
        plan = plan_of(session, seat)
        if planner is None or plan is None:
            raise ValueError("The plan cannot be read")
        answer = planner.follow(plan, session.view(seat), session.decisions[seat])
        _store(chair, answer.plan)
        if answer.move is not None:
            step.play(session, seat, answer.move, Mover.PLAN)
    except Exception as error:
        if table.moves != moves:
            raise
        logger.error("table %d: a plan failed: %s", table.id, describe(error))
        session.set_state(session.rules.load(before, state_format))
        _store(chair, None)
        chair.notes.append(Note(NoteKind.PLAN_FAILED))
        return
    if answer.stopped:
        chair.notes.append(Note(NoteKind.PLAN_STOPPED, answer.stopped))


def _store(chair: SeatState, plan: object | None) -> None:
    chair.plan = "" if plan is None else msgspec.json.encode(plan).decode()
    chair.plan_number = numbering.after(chair.plan_number)
