"""The end of a table: its result, and the ratings that follow."""

import msgspec
from openskill.models import BradleyTerryFull

from bot.engine import Score
from bot.store import log, standings
from bot.store.models import GuestNumber, Outcome, Rating, Status
from bot.store.notices import Announce, News
from bot.tables.errors import game_code
from bot.tables.play import undo
from bot.tables.session import TableSession


def finish(session: TableSession) -> None:
    """Close a game that has been played out. The same transaction counts it, so only once."""
    with game_code(session.table.id):
        session.details.result = list(session.rules.result(session.state))
    _close(session, Status.FINISHED)
    places = {}
    for number, guest in enumerate(session.details.guests):
        if guest.seat is None or not guest.user_id:
            continue
        score = _score_of(session, number)
        if score or not guest.substitute:
            _count(session, number, guest.seat, score)
        if not guest.substitute:
            places[guest.user_id] = score.place if score else len(session.table.chairs) + 1
    if len(places) > 1:
        _rate(session, places)


def abandon(session: TableSession) -> None:
    _close(session, Status.ABANDONED)
    session.tell(Announce(News.ENDED))


def _close(session: TableSession, status: Status) -> None:
    details = session.details
    session.table.status = status
    details.votes, details.barred, details.paused = [], [], False
    undo.close(session.table)
    for chair in details.chairs:
        chair.asked, chair.plan, chair.notes = False, "", []


def _score_of(session: TableSession, number: GuestNumber) -> Score | None:
    """`None` for someone who resigned, or lost their seat by absence."""
    for chair, score in zip(session.table.chairs, session.details.result, strict=True):
        if chair.holder == number or (chair.kept and chair.owner == number):
            return score
    return None


def _count(session: TableSession, number: GuestNumber, seat: int, score: Score | None) -> None:
    table, seconds = session.table, []
    if score:
        seconds = log.move_seconds(session.db, table.id, seat, table.chairs[seat].held_from)
        seconds += [r.seconds for r in session.rows if r.seat == seat and r.seconds is not None]
    outcome = Outcome(
        table.id,
        session.details.guests[number].user_id,
        table.guild_id,
        table.game,
        won=score is not None and score.place == 1,
        score=score.total if score else None,
        move_seconds=msgspec.json.encode([round(each) for each in seconds]).decode(),
    )
    standings.add_outcome(session.db, outcome)


def _rate(session: TableSession, places: dict[int, int]) -> None:
    model, where = BradleyTerryFull(), (session.table.guild_id, session.table.game)
    before = [
        standings.lock_rating(session.db, *where, Rating(user_id, model.mu, model.sigma, 0))
        for user_id in sorted(places)  # one order of locking, so two tables cannot deadlock
    ]
    teams = [[model.rating(old.mu, old.sigma)] for old in before]
    rated = model.rate(teams, ranks=[places[old.user_id] for old in before])
    for old, (new,) in zip(before, rated, strict=True):
        rating = Rating(old.user_id, new.mu, new.sigma, old.games + 1)
        standings.save_rating(session.db, *where, rating)
