"""Carrying a game on as far as it goes unasked, and then calling whoever it waits for."""

import logging

from bot.engine import FastChance, Seat, random_move
from bot.store.models import Mover, SeatState, Table
from bot.store.notices import DirectPanel, Turn
from bot.tables import numbering
from bot.tables.errors import describe
from bot.tables.play import calls, plans, results, step, undo
from bot.tables.session import TableSession

logger = logging.getLogger(__name__)

LONGEST_CHAIN = 50
"""Steps in one transaction. What is left goes on as due work, so other tables get their turn."""


def advance(session: TableSession) -> None:
    table = session.table
    for _ in range(LONGEST_CHAIN):
        seat = next((seat for seat, chair in enumerate(table.chairs) if _automatic(chair)), None)
        if seat is None:
            break
        if _in_care(table.chairs[seat]):
            _take_care(session, seat)
        else:
            plans.follow(session, seat)
    if session.decisions:
        _call(session)
    else:
        results.finish(session)
        tell_table(session, ())


def has_work(table: Table) -> bool:
    """Whether a plan or a caretaker has a move to make, or someone is to be asked for one.

    While the table is claimed, a computer has been asked already.
    """
    return table.moving and any(
        not table.lease_owner if chair.holder is None else _automatic(chair) or not chair.called
        for chair in table.chairs
        if chair.asked
    )


def _in_care(chair: SeatState) -> bool:
    return chair.asked and chair.holder is not None and chair.missed_turn == chair.turn


def _automatic(chair: SeatState) -> bool:
    return _in_care(chair) or plans.to_consult(chair)


def _take_care(session: TableSession, seat: Seat) -> None:
    count = numbering.count(session.table.chairs[seat].number)
    chance = FastChance(session.secret("caretaker", seat, count))
    view, decision = session.view(seat), session.decisions[seat]
    try:
        move = session.game.policy.computer.caretaker(view, decision, chance)
        if not decision.allows(move):
            raise ValueError("An illegal move")
    except Exception as error:
        logger.error("table %d: the caretaker failed: %s", session.table.id, describe(error))
        move = random_move(decision, chance)
    step.play(session, seat, move, Mover.CARETAKER)


def _call(session: TableSession) -> None:
    """Someone who is still, or again, asked right after their own move needs no new call."""
    called = []
    for seat, chair in enumerate(session.table.chairs):
        if not chair.asked or chair.holder is None or _automatic(chair):
            calls.withdraw(chair)
        elif calls.call(chair):
            called.append(seat)
    if called:
        tell_table(session, tuple(called))
        send_panels(session, called)


def tell_table(session: TableSession, seats: tuple[Seat, ...]) -> None:
    details = session.details
    step.keep_snapshot(session)
    session.tell(Turn(details.untold, session.table.moves, seats))
    if details.untold <= session.table.moves:
        details.last_told, details.untold = details.untold, session.table.moves + 1
    undo.close_shown(session.table)


def send_panels(session: TableSession, seats: list[Seat]) -> None:
    for seat in [] if session.table.in_dm else seats:  # there the table's own message is a DM
        holder = session.table.chairs[seat].holder
        wanted = holder is not None and session.details.guests[holder].habits.dms
        if holder is not None and wanted and DirectPanel(holder) not in session.notices:
            session.tell(DirectPanel(holder))
