"""A computer's turn as work in the database: claimed, thought about elsewhere, then played once."""

from dataclasses import dataclass

from sqlalchemy import Connection

from bot.engine import Decision, Level, Move
from bot.store import outbox
from bot.store.notices import CHANNEL_LANE
from bot.store.records import Mover
from bot.tables import stalls, steps, tending, transaction
from bot.tables.sitting import Moment, Sitting

LEASE_SECONDS = 60


@dataclass(frozen=True)
class Question:
    """All that a computer player is given."""

    game: str
    level: Level
    view: object
    decision: Decision
    number: int
    seed: bytes


def do_due_work(
    db: Connection,
    table_id: int,
    moment: Moment,
    owner: str,
    answer: tuple[Question, Move] | None = None,
) -> tuple[Sitting, Question | None]:
    """Play a computer's answer, do what is due, and claim the next question if there is one."""
    sitting = Sitting.open(db, table_id, moment, lock=True)
    table = sitting.table
    if table.lease_until > moment.now and table.lease_owner != owner:
        return sitting, None
    if answer:
        _play(sitting, *answer)
        transaction.carry_on(sitting)
    if any(chair.running_since is not None for chair in table.chairs):
        stalls.excuse(sitting, outbox.waiting(db, outbox.Lane(table_id, CHANNEL_LANE)))
    not_before = tending.tend(sitting)
    transaction.carry_on(sitting)
    question = _question(sitting)
    lease = (moment.now + LEASE_SECONDS, owner) if question else (0, "")
    table.lease_until, table.lease_owner = lease
    transaction.close(sitting, not_before)
    return sitting, question


def _play(sitting: Sitting, question: Question, move: Move) -> None:
    """An answer is dropped if the seat has moved or changed hands since it was asked."""
    seat = question.decision.seat
    chair = sitting.table.chairs[seat]
    if sitting.table.moving and chair.asked and chair.number == question.number:
        steps.play(sitting, seat, move, Mover.COMPUTER)


def _question(sitting: Sitting) -> Question | None:
    table = sitting.table
    for seat, chair in enumerate(table.chairs):
        if table.moving and chair.asked and chair.holder is None:
            view, decision = sitting.view(seat), sitting.decisions[seat]
            seed = sitting.secret("computer", seat, chair.number)
            return Question(table.game, chair.level, view, decision, chair.number, seed)
    return None
