"""Queries on finished games and ratings."""

from collections.abc import Collection, Mapping

from msgspec.structs import asdict
from sqlalchemy import ColumnElement, Connection, delete, exists, func, insert, or_, select, update

from bot.store.database import upsert
from bot.store.result_models import Outcome, Rating, Rivalry
from bot.store.schema import outcomes, people, ratings

SETTLED_GAMES = 5
"""With fewer rated games a rating is provisional, and ranks below those that are not."""

_RATINGS = select(*(ratings.c[name] for name in Rating.__struct_fields__))
_OUTCOMES = select(*(outcomes.c[name] for name in Outcome.__struct_fields__))


def _hidden(user_id: ColumnElement[int]) -> ColumnElement[bool]:
    """Whether that person stays off the leaderboard."""
    return exists().where(people.c.user_id == user_id, ~people.c.ranked)


def add_outcome(db: Connection, outcome: Outcome) -> None:
    db.execute(insert(outcomes), asdict(outcome))


def outcomes_of(db: Connection, user_id: int, guild_id: int | None) -> list[Outcome]:
    """A person's finished games in one server, or in all, the oldest first."""
    found = _OUTCOMES.order_by(func.coalesce(outcomes.c.finished_at, 0), outcomes.c.table_id)
    if guild_id is not None:
        found = found.where(outcomes.c.guild_id == guild_id)
    return [Outcome(*row) for row in db.execute(found.where(outcomes.c.user_id == user_id))]


def outcomes_at(db: Connection, table_id: int, viewer_id: int | None) -> list[Outcome]:
    """Those of one table that a person, or with `None` everyone, may see."""
    shown = or_(~_hidden(outcomes.c.user_id), outcomes.c.user_id == viewer_id)
    found = _OUTCOMES.where(outcomes.c.table_id == table_id, shown)
    return [Outcome(*row) for row in db.execute(found)]


def note_rating(db: Connection, table_id: int, before: Rating, after: Rating) -> None:
    change = {"mu_before": before.mu, "mu_after": after.mu, "rated_games": after.games}
    _amend(db, table_id, after.user_id, change)


def note_roles(db: Connection, table_id: int, user_id: int, roles: str) -> None:
    _amend(db, table_id, user_id, {"roles": roles})


def _amend(db: Connection, table_id: int, user_id: int, values: Mapping[str, object]) -> None:
    own = outcomes.c.table_id == table_id, outcomes.c.user_id == user_id
    db.execute(update(outcomes).where(*own).values(values))


def rivalries(
    db: Connection, guild_id: int, user_id: int, games: Collection[str], viewer_id: int, most: int
) -> list[Rivalry]:
    """Against those whom a person has met most, apart from any that the viewer may not see."""
    own, other = outcomes, outcomes.alias("other")
    tests = own.c.place < other.c.place, own.c.place == other.c.place, own.c.place > other.c.place
    found = (
        select(other.c.user_id, *(func.count().filter(test) for test in tests))
        .join_from(own, other, own.c.table_id == other.c.table_id)
        .where(own.c.user_id == user_id, own.c.guild_id == guild_id, own.c.game.in_(games))
        .where(other.c.user_id != user_id, own.c.place.is_not(None))
        .where(or_(~_hidden(other.c.user_id), other.c.user_id == viewer_id))
        .group_by(other.c.user_id)
        .order_by(func.count().desc(), other.c.user_id)
    )
    return [Rivalry(*row) for row in db.execute(found.limit(most))]


def lock_rating(db: Connection, guild_id: int, game: str, first: Rating) -> Rating:
    """A person's rating for changing, which starts as `first`."""
    upsert(db, ratings, asdict(first) | {"guild_id": guild_id, "game": game}, replace=False)
    key = (
        ratings.c.guild_id == guild_id,
        ratings.c.game == game,
        ratings.c.user_id == first.user_id,
    )
    return Rating(*db.execute(_RATINGS.where(*key).with_for_update()).one())


def save_rating(db: Connection, guild_id: int, game: str, rating: Rating) -> None:
    upsert(db, ratings, asdict(rating) | {"guild_id": guild_id, "game": game})


def drop_if_unplayed(db: Connection, guild_id: int, game: str, user_id: int) -> None:
    """Remove a rating that `lock_rating` made and no game has counted for."""
    own = (ratings.c.guild_id == guild_id, ratings.c.game == game, ratings.c.user_id == user_id)
    db.execute(delete(ratings).where(*own, ratings.c.games == 0))


def ratings_of(db: Connection, user_id: int) -> dict[tuple[int, str], Rating]:
    """A person's ratings, by server and game."""
    found = _RATINGS.add_columns(ratings.c.guild_id, ratings.c.game)
    rows = db.execute(found.where(ratings.c.user_id == user_id))
    return {(row.guild_id, row.game): Rating(*row[:-2]) for row in rows}


def leaders(
    db: Connection, guild_id: int, game: str, most: int, also: int
) -> list[tuple[int, Rating]]:
    """The first places of a leaderboard, and that of the person `also`. Equals share a place."""
    hidden = _hidden(ratings.c.user_id)
    best_first = ratings.c.games < SETTLED_GAMES, ratings.c.mu.desc()
    board = (
        _RATINGS.add_columns(
            func.rank().over(order_by=best_first).label("place"),
            func.row_number().over(order_by=(*best_first, ratings.c.user_id)).label("line"),
        )
        .where(ratings.c.guild_id == guild_id, ratings.c.game == game, ~hidden)
        .subquery()
    )
    found = select(board).where(or_(board.c.line <= most, board.c.user_id == also))
    return [(row.place, Rating(*row[:-2])) for row in db.execute(found.order_by(board.c.line))]
