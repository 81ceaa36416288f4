"""One step of a game: playing it, logging it, and noting who is asked next."""

import zlib
from collections.abc import Sequence

import msgspec

from bot.engine import Event, Move, Seat, SeededChance
from bot.store import log
from bot.store.models import LogRow, Mover, SeatState
from bot.tables import clocks, numbering
from bot.tables.errors import game_code
from bot.tables.play import undo
from bot.tables.session import TableSession


def set_up(session: TableSession) -> None:
    details, chance = session.details, SeededChance(session.details.seed)
    with game_code(session.table.id):
        state, events = session.rules.start(len(details.chairs), details.options, chance)
    session.set_state(state)
    details.draws = chance.counter
    for chair in details.chairs:  # one that is not asked yet can plan already
        chair.plan_number = numbering.after(chair.plan_number)
    _record(session, None, "", "", events)


def play(session: TableSession, seat: Seat, move: Move, mover: Mover) -> bool:
    """Make a move, and say whether it could be taken back."""
    details, chair = session.details, session.table.chairs[seat]
    chance = SeededChance(details.seed, details.draws)
    with game_code(session.table.id):
        step = session.rules.play(session.state, seat, move, chance)
        session.set_state(session.state)
    undo.close_for_step(session.table, seat)
    drew, details.draws = chance.counter != details.draws, chance.counter
    session.table.moves += 1
    renumber(chair)
    handed_off = _record(session, seat, str(move), mover, step.events)
    return step.undoable and not drew and not handed_off


def renumber(chair: SeatState) -> None:
    """Make every control that this seat has been shown stale."""
    chair.number = numbering.after(chair.number)
    chair.plan_number = numbering.after(chair.plan_number)


def _record(
    session: TableSession, seat: Seat | None, move: str, mover: str, events: Sequence[Event]
) -> bool:
    rules, number = session.rules, session.table.moves
    saved = rules.save_events(events)
    session.rows.append(LogRow(number, seat, move, mover, saved, rules.version, session.now))
    handed_off = _ask(session)
    if handed_off:
        keep_snapshot(session)
    return handed_off


def _ask(session: TableSession) -> bool:
    """Bring the chairs in line with the game, and say whether any turn began or ended."""
    changed = False
    for seat, chair in enumerate(session.table.chairs):
        decision = session.decisions.get(seat)
        if decision is None:
            changed |= chair.asked
            if chair.asked:
                undo.close_for(session.table, [seat])
            chair.asked = False
        elif not chair.asked or chair.turn != decision.turn:
            if chair.turn != decision.turn:
                chair.turn, chair.asked_at = decision.turn, session.now
                chair.paused = 0
                clocks.reset(chair)
            chair.asked = changed = True
            renumber(chair)
            undo.close_for(session.table, [seat])
    return changed


def keep_snapshot(session: TableSession) -> None:
    """Keep the game as it stands with the last log row, for the table message and for Replay."""
    table = session.table
    row = session.rows[-1] if session.rows else log.whole(session.db, table.id, table.moves)
    if row is None or row.snapshot is not None:
        return
    put_snapshot(session, row, session.state)
    if not session.rows:
        log.keep_snapshot(session.db, table.id, row)


def put_snapshot(session: TableSession, row: LogRow, state: object) -> None:
    rules = session.rules
    with game_code(session.table.id):
        totals = [score.total for score in rules.result(state)]
        row.snapshot, row.state_format = zlib.compress(rules.save(state), 1), rules.state_format
    row.scores = msgspec.json.encode(totals).decode()
