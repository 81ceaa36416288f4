"""A computer's turn as work in the database: claimed, thought about elsewhere, then played once."""

from dataclasses import dataclass

from sqlalchemy import Connection

from bot.engine import Decision, Level, Move
from bot.store import outbox
from bot.store.models import Mover
from bot.store.notices import CHANNEL_LANE, Lane
from bot.tables import numbering, timers, transaction
from bot.tables.delivery import stuck
from bot.tables.manage import upgrade
from bot.tables.play import step
from bot.tables.session import Moment, TableSession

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
) -> tuple[TableSession, Question | None]:
    """Play a computer's answer, do what is due, and claim the next question if there is one."""
    session = TableSession.open(db, table_id, moment, lock=True)
    table = session.table
    if table.lease_until > moment.now and table.lease_owner != owner:
        return session, None
    upgrade.apply(session)
    if answer:
        _play(session, *answer)
        transaction.carry_on(session)
    if any(chair.running_since is not None for chair in table.chairs):
        stuck.excuse(session, outbox.waiting(db, Lane(table_id, CHANNEL_LANE)))
    not_before = timers.run_due(session)
    transaction.carry_on(session)
    question = _question(session)
    lease = (moment.now + LEASE_SECONDS, owner) if question else (0, "")
    table.lease_until, table.lease_owner = lease
    transaction.close(session, not_before)
    return session, question


def _play(session: TableSession, question: Question, move: Move) -> None:
    """An answer is dropped if the seat has moved or changed hands since it was asked."""
    seat = question.decision.seat
    chair = session.table.chairs[seat]
    if session.table.moving and chair.asked and chair.number == question.number:
        step.play(session, seat, move, Mover.COMPUTER)


def _question(session: TableSession) -> Question | None:
    table = session.table
    for seat, chair in enumerate(table.chairs):
        if table.moving and chair.asked and chair.holder is None:
            view, decision = session.view(seat), session.decisions[seat]
            seed = session.secret("computer", seat, numbering.count(chair.number))
            return Question(table.game, chair.level, view, decision, chair.number, seed)
    return None
