"""The end of a table, and the places that are both announced and rated."""

from dataclasses import dataclass
from enum import Enum, auto

import msgspec

from bot.engine import Score, Seat
from bot.store import log, standings
from bot.store.models import Guest, GuestNumber, Status, Table
from bot.store.notices import Announce, News
from bot.store.result_models import Outcome
from bot.tables.errors import game_code
from bot.tables.play import pings, ratings, undo
from bot.tables.session import TableSession


class Left(Enum):
    """How someone who began a game came not to finish it."""

    RESIGNED = auto()
    GONE = auto()
    DELETED = auto()
    REPLACED = auto()
    ABSENT = auto()


@dataclass(frozen=True)
class Standing:
    place: int
    seat: Seat
    guest: GuestNumber | None
    """`None` for a computer that played from the start."""
    score: Score | None
    """`None` for someone who left."""
    left: Left | None = None


def places(table: Table) -> list[Standing]:
    """A finished game's places, the best first. Equals share a place.

    Everyone who began has one, and so has a substitute who stayed to the end. A claimed win comes
    first. Those who left share the last place, whatever the computer made of their seats.
    """
    details, players = table.details, table.players()
    stayed = [
        (seat, chair.owner, score)
        for seat, (chair, score) in enumerate(zip(table.chairs, details.result, strict=True))
        if chair.owner is None or chair.owner in players
    ]
    claimant = details.claimed_by
    ranks = [0 if n is not None and n == claimant else score.place for _, n, score in stayed]
    found = [
        Standing(1 + sum(other < rank for other in ranks), *each)
        for rank, each in zip(ranks, stayed, strict=True)
    ]
    for number, guest in enumerate(details.guests):
        if guest.seat is not None and guest.began and number not in players:
            found.append(Standing(len(stayed) + 1, guest.seat, number, None, _how(guest)))
    return sorted(found, key=lambda each: each.place)


def _how(guest: Guest) -> Left:
    causes = {
        Left.DELETED: not guest.user_id,
        Left.GONE: guest.gone,
        Left.RESIGNED: guest.resigned,
        Left.REPLACED: guest.removed,
    }
    return next((cause for cause, holds in causes.items() if holds), Left.ABSENT)


def finish(session: TableSession) -> None:
    """Close a game that has been played out. The same transaction counts it, so only once."""
    with game_code(session.table.id):
        session.details.result = list(session.rules.result(session.state))
    _close(session, Status.FINISHED)
    if session.table.in_dm:  # results belong to a server
        return
    guests = session.details.guests
    placed = places(session.table)
    people = [(guests[s.guest], s) for s in placed if s.guest is not None]
    for guest, standing in people:
        if guest.user_id:
            _count(session, guest.user_id, standing, len(placed))
    if session.details.rated:
        ratings.rate(session, [(guest, each.place) for guest, each in people if guest.began])


def abandon(session: TableSession, by: GuestNumber | None = None) -> None:
    """End a game with no result. `by` is the moderator who decided it."""
    _close(session, Status.ABANDONED)
    named = () if by is None else (by,)
    session.tell(Announce(News.ENDED, named, to=pings.still_in(session.table)))


def _close(session: TableSession, status: Status) -> None:
    details = session.details
    session.table.status = status
    details.votes, details.barred, details.repeats, details.ready = [], [], {}, None
    details.paused, details.paused_until = False, None
    undo.close(session.table)
    for chair in details.chairs:
        chair.asked, chair.plan, chair.notes = False, "", []


def _count(session: TableSession, user_id: int, standing: Standing, players: int) -> None:
    table, seat, score, seconds = session.table, standing.seat, standing.score, []
    if score:
        seconds = log.move_seconds(session.db, table.id, seat, table.chairs[seat].held_from)
        seconds += [r.seconds for r in session.rows if r.seat == seat and r.seconds is not None]
    outcome = Outcome(
        table.id,
        user_id,
        table.guild_id,
        table.game,
        won=standing.place == 1,
        score=score.total if score else None,
        move_seconds=msgspec.json.encode([round(each) for each in seconds]).decode(),
        place=standing.place,
        players=players,
        finished_at=session.now,
    )
    standings.add_outcome(session.db, outcome)
