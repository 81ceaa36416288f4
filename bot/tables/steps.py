"""One step of a game: playing it, logging it, and noting who is asked next."""

import zlib
from collections.abc import Sequence

import msgspec

from bot.engine import Event, Move, Seat, SeededChance
from bot.store import log
from bot.store.records import Chair, LogRow, Mover
from bot.tables import clocks
from bot.tables.errors import game_code
from bot.tables.sitting import Sitting


def set_up(sitting: Sitting) -> None:
    details, chance = sitting.details, SeededChance(sitting.details.seed)
    with game_code(sitting.table.id):
        state, events = sitting.rules.start(len(details.chairs), details.options, chance)
    sitting.keep(state)
    details.draws = chance.counter
    _record(sitting, None, "", "", events)


def play(sitting: Sitting, seat: Seat, move: Move, mover: Mover) -> bool:
    """Make a move, and say whether it could be taken back."""
    details, chair = sitting.details, sitting.table.chairs[seat]
    chance = SeededChance(details.seed, details.draws)
    with game_code(sitting.table.id):
        step = sitting.rules.play(sitting.state, seat, move, chance)
        sitting.keep(sitting.state)
    drew, details.draws = chance.counter != details.draws, chance.counter
    details.undo = []
    sitting.table.moves += 1
    renumber(chair)
    handed_off = _record(sitting, seat, str(move), mover, step.events)
    return step.undoable and not drew and not handed_off


def renumber(chair: Chair) -> None:
    """Make every control that this seat has been shown stale."""
    chair.number += 1
    chair.plan_number += 1


def _record(
    sitting: Sitting, seat: Seat | None, move: str, mover: str, events: Sequence[Event]
) -> bool:
    rules, number = sitting.rules, sitting.table.moves
    saved = rules.save_events(events)
    sitting.rows.append(LogRow(number, seat, move, mover, saved, rules.version, sitting.now))
    handed_off = _ask(sitting)
    if handed_off:
        keep_snapshot(sitting)
    return handed_off


def _ask(sitting: Sitting) -> bool:
    """Bring the chairs in line with the game, and say whether any turn began or ended."""
    changed = False
    for seat, chair in enumerate(sitting.table.chairs):
        decision = sitting.decisions.get(seat)
        if decision is None:
            changed |= chair.asked
            chair.asked = False
        elif not chair.asked or chair.turn != decision.turn:
            if chair.turn != decision.turn:
                chair.turn, chair.asked_at = decision.turn, sitting.now
                clocks.reset(chair)
            chair.asked = changed = True
            renumber(chair)
    return changed


def keep_snapshot(sitting: Sitting) -> None:
    """Keep the game as it stands with the last log row, for the table message and for Replay."""
    table = sitting.table
    row = sitting.rows[-1] if sitting.rows else log.whole(sitting.db, table.id, table.moves)
    if row is None or row.snapshot is not None:
        return
    with game_code(table.id):
        totals = [score.total for score in sitting.rules.result(sitting.state)]
    row.snapshot = zlib.compress(table.snapshot or b"", 1)
    row.state_format = table.state_format
    row.scores = msgspec.json.encode(totals).decode()
    if not sitting.rows:
        log.keep_snapshot(sitting.db, table.id, row)
