"""Taking one step out of a game, and leaving all that other seats have done since."""

from bot.engine import Move, Refusal, SeededChance
from bot.store import log
from bot.store.models import LogRow, UndoPoint
from bot.tables.errors import game_code
from bot.tables.play import step, undo
from bot.tables.session import TableSession


def without(session: TableSession, point: UndoPoint) -> bool:
    """Make the game as if this step had never been made, unless a later one depends on it."""
    table, db, rules = session.table, session.db, session.rules
    own, *later = (_row(session, number) for number in range(point.row, table.moves + 1))
    with game_code(table.id):
        states = _played_again(session, point, later)
    if states is None:
        return False
    undo.remove(table, point)
    before = {row.number: state for row, state in zip(later, states, strict=False)}
    for other in undo.points(table):
        if other.row in before:
            other.snapshot = rules.save(before[other.row]).decode()
            other.state_format = rules.state_format
    for row, state in zip((own, *later), states, strict=True):
        if row.snapshot is not None:
            step.put_snapshot(session, row, state)
            log.keep_snapshot(db, table.id, row)
    if later or own.snapshot is not None:
        # Recaps and table messages name rows by their numbers, so the row keeps its place.
        log.empty(db, table.id, own.number, rules.save_events([]))
    else:
        log.take_back(db, table.id, own.number)
        table.moves -= 1
    session.set_state(states[-1])
    return True


def _row(session: TableSession, number: int) -> LogRow:
    row = log.whole(session.db, session.table.id, number)
    assert row
    return row


def _played_again(
    session: TableSession, point: UndoPoint, later: list[LogRow]
) -> list[object] | None:
    """The game before the step, and after each later row. `None` if one comes out otherwise.

    The step drew nothing, so the others get the very cards that they got before.
    """
    rules, details = session.rules, session.details
    chance, states = SeededChance(details.seed, point.draws), [undo.state_at(session, point)]
    for row in later:
        states.append(rules.copy(states[-1]))
        if row.seat is None:
            continue
        try:
            events = rules.play(states[-1], row.seat, Move.parse(row.move), chance).events
        except Refusal:
            return None
        if rules.load_events(rules.save_events(events)) != rules.load_events(row.events):
            return None
    asked = {decision.seat: decision for decision in rules.decisions(states[-1])}
    turns = [{seat: each[seat].turn for seat in each} for each in (asked, session.decisions)]
    return states if chance.counter == details.draws and turns[0] == turns[1] else None
