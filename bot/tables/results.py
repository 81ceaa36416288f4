"""The end of a table: its result, the ratings that follow, and its export."""

import msgspec
from openskill.models import BradleyTerryFull
from sqlalchemy import Connection

from bot import records
from bot.engine import Score
from bot.store import log, standings
from bot.store.notices import Announce, News
from bot.store.records import GuestNumber, Outcome, Rating, Status
from bot.tables.errors import game_code
from bot.tables.sitting import Moment, Sitting


def finish(sitting: Sitting) -> None:
    """Close a game that has been played out. The same transaction counts it, so only once."""
    with game_code(sitting.table.id):
        sitting.details.result = list(sitting.rules.result(sitting.state))
    _close(sitting, Status.FINISHED)
    places = {}
    for number, guest in enumerate(sitting.details.guests):
        if guest.seat is None or not guest.user_id:
            continue
        score = _score_of(sitting, number)
        if score or not guest.substitute:
            _count(sitting, number, guest.seat, score)
        if not guest.substitute:
            places[guest.user_id] = score.place if score else len(sitting.table.chairs) + 1
    if len(places) > 1:
        _rate(sitting, places)


def abandon(sitting: Sitting) -> None:
    _close(sitting, Status.ABANDONED)
    sitting.tell(Announce(News.ENDED))


def _close(sitting: Sitting, status: Status) -> None:
    details = sitting.details
    sitting.table.status = status
    details.votes, details.undo, details.barred, details.paused = [], [], [], False
    for chair in details.chairs:
        chair.asked, chair.plan, chair.notes = False, "", []


def _score_of(sitting: Sitting, number: GuestNumber) -> Score | None:
    """`None` for someone who resigned, or lost their seat by absence."""
    for chair, score in zip(sitting.table.chairs, sitting.details.result, strict=True):
        if chair.holder == number or (chair.kept and chair.owner == number):
            return score
    return None


def _count(sitting: Sitting, number: GuestNumber, seat: int, score: Score | None) -> None:
    table, seconds = sitting.table, []
    if score:
        seconds = log.move_seconds(sitting.db, table.id, seat, table.chairs[seat].held_from)
        seconds += [r.seconds for r in sitting.rows if r.seat == seat and r.seconds is not None]
    outcome = Outcome(
        table.id,
        sitting.details.guests[number].user_id,
        table.guild_id,
        table.game,
        won=score is not None and score.place == 1,
        score=score.total if score else None,
        move_seconds=msgspec.json.encode([round(each) for each in seconds]).decode(),
    )
    standings.add_outcome(sitting.db, outcome)


def _rate(sitting: Sitting, places: dict[int, int]) -> None:
    model, where = BradleyTerryFull(), (sitting.table.guild_id, sitting.table.game)
    before = [
        standings.lock_rating(sitting.db, *where, Rating(user_id, model.mu, model.sigma, 0))
        for user_id in sorted(places)  # one order of locking, so two tables cannot deadlock
    ]
    teams = [[model.rating(old.mu, old.sigma)] for old in before]
    rated = model.rate(teams, ranks=[places[old.user_id] for old in before])
    for old, (new,) in zip(before, rated, strict=True):
        rating = Rating(old.user_id, new.mu, new.sigma, old.games + 1)
        standings.save_rating(sitting.db, *where, rating)


def export(db: Connection, table_id: int) -> str:
    return exported(Sitting.open(db, table_id, Moment(0), lock=False))


def exported(sitting: Sitting) -> str:
    sitting.require(Status.FINISHED)
    table, details = sitting.table, sitting.details
    rows = log.between(sitting.db, table.id, 0, table.moves)
    return records.export(
        sitting.game,
        seats=len(table.chairs),
        options=details.options,
        seed=details.seed,
        # A game that began under older rules cannot be checked by the newer.
        rules_version=min(row.rules_version for row in rows),
        steps=[records.Played(row.seat, row.move, row.events) for row in rows],
        result=details.result,
    )
