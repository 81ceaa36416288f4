"""A player's own review of a finished game: asking for it, and what the worker is given."""

from dataclasses import dataclass

from bot.engine import Seat
from bot.store import reviews
from bot.store.models import Mover, Status
from bot.store.reviews import Findings, Mistake, Trouble
from bot.tables.errors import Denied, Reason
from bot.tables.play.history import History
from bot.tables.session import Caller, TableSession
from bot.tables.waking_hours import HOUR

__all__ = ["Findings", "Job", "Mistake", "SeatReview", "Trouble", "ask", "job", "look"]

RETRY_SECONDS = HOUR


@dataclass
class SeatReview:
    seat: Seat
    found: Findings | None
    """Nothing while it is being worked on."""
    queued_behind: int
    shared: bool
    """Whether someone else also played this seat."""


@dataclass(frozen=True)
class Job:
    """All that the worker is given. Moves are numbered as in the export."""

    export: bytes
    seat: Seat
    own_moves: frozenset[int]
    planned_moves: frozenset[int]


def look(session: TableSession, caller: Caller) -> SeatReview | None:
    """The caller's review, or nothing if it has to be asked for."""
    seat = _own_seat(session, caller)
    stored = reviews.load(session.db, session.table.id, seat)
    if stored is None:
        return None
    failed = stored.found is not None and stored.found.trouble is Trouble.FAILED
    if failed and abs(session.now - stored.asked_at) >= RETRY_SECONDS:
        return None
    behind = 0 if stored.found else reviews.waiting_before(session.db, stored.asked_at)
    shared = sum(guest.seat == seat for guest in session.details.guests) > 1
    return SeatReview(seat, stored.found, behind, shared)


def ask(session: TableSession, caller: Caller) -> None:
    if look(session, caller) is None:
        seat = _own_seat(session, caller)
        reviews.remove(session.db, session.table.id, seat)
        reviews.ask(session.db, session.table.id, seat, session.now)


def _own_seat(session: TableSession, caller: Caller) -> Seat:
    """The caller's seat in a finished game, even if they resigned or lost it."""
    session.require(Status.FINISHED)
    number = session.table.guest_number(caller.user_id)
    seat = None if number is None else session.details.guests[number].seat
    if seat is None:
        raise Denied(Reason.NOT_SEATED)
    return seat


def job(past: History, seat: Seat) -> Job:
    """What the worker needs to review a seat. Moves that a computer made for it are left out."""
    movers = [row.mover for row in past.rows if row.seat is not None]
    by_plan, by_hand = (
        frozenset(number for number, its in enumerate(movers, 1) if its == mover)
        for mover in (Mover.PLAN, Mover.PERSON)
    )
    return Job(past.export().encode(), seat, by_plan | by_hand, by_plan)
