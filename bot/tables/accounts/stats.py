"""How a person has fared in one server, and its leaderboards."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import median

import msgspec
from sqlalchemy import Connection

from bot.store import activities, settings, standings, tables
from bot.store.activity_models import League
from bot.store.result_models import Outcome, Rating
from bot.tables.play.ratings import points


@dataclass
class Record:
    """One person's finished games of one kind."""

    games: int
    wins: int
    best_score: int | None
    median_seconds: float | None
    rating: Rating | None
    course: list[int]
    """The rating's points before the first game whose change was noted, and after each."""


@dataclass
class Stats:
    records: dict[str, Record] | None
    """By game; `None` if the person does not show them to others."""
    leaders: dict[str, list[tuple[int, Rating]]]
    names: dict[int, str]
    leagues_won: Sequence[str] = ()


def is_hidden(db: Connection, user_id: int, viewer_id: int) -> bool:
    person = settings.person(db, user_id)
    return person is not None and not person.ranked and viewer_id != user_id


def names_of(db: Connection, guild_id: int, user_ids: Iterable[int]) -> dict[int, str]:
    """Each person's name, as it was at their latest table in this server."""
    return {each: name for each in user_ids if (name := _latest_name(db, guild_id, each))}


def gather(
    db: Connection, guild_id: int, viewer_id: int, user_id: int, games: Sequence[str], most: int
) -> Stats:
    leaders = {game: standings.leaders(db, guild_id, game, most, user_id) for game in games}
    listed = {user_id, *(rating.user_id for ranks in leaders.values() for _, rating in ranks)}
    names = names_of(db, guild_id, listed)
    if is_hidden(db, user_id, viewer_id):
        return Stats(None, leaders, names)
    outcomes = standings.outcomes_of(db, user_id, guild_id)
    ratings, records = standings.ratings_of(db, user_id), {}
    for game in games:
        if played := [outcome for outcome in outcomes if outcome.game == game]:
            records[game] = _record(played, ratings.get((guild_id, game)))
    won = (each.details for each in activities.won_by(db, guild_id, user_id))
    titles = [each.name for each in won if isinstance(each, League) and each.game in games]
    return Stats(records, leaders, names, titles)


def _latest_name(db: Connection, guild_id: int, user_id: int) -> str:
    table_id = tables.latest_of(db, guild_id, user_id)
    try:
        table = None if table_id is None else tables.load(db, table_id)
    except tables.Unreadable:
        return ""
    guests = table.details.guests if table else []
    return next((guest.name for guest in guests if guest.user_id == user_id), "")


def _record(played: Sequence[Outcome], rating: Rating | None) -> Record:
    seconds = [each for outcome in played for each in msgspec.json.decode(outcome.move_seconds)]
    changes = [(o.mu_before, o.mu_after) for o in played if o.mu_after is not None]
    course = [*(before for before, _ in changes[:1]), *(after for _, after in changes)]
    return Record(
        games=len(played),
        wins=sum(outcome.won for outcome in played),
        best_score=max((o.score for o in played if o.score is not None), default=None),
        median_seconds=median(seconds) if seconds else None,
        rating=rating,
        course=[points(mu) for mu in course if mu is not None],
    )
