"""Queries on finished games and ratings."""

from msgspec.structs import asdict
from sqlalchemy import Connection, delete, exists, func, insert, or_, select

from bot.store.database import upsert
from bot.store.models import Outcome, Rating
from bot.store.schema import outcomes, people, ratings

SIGMAS = 3
"""A rating is shown and ranked as openskill's ordinal: its mean less this many deviations."""

_RATINGS = select(*(ratings.c[name] for name in Rating.__struct_fields__))


def add_outcome(db: Connection, outcome: Outcome) -> None:
    db.execute(insert(outcomes), asdict(outcome))


def outcomes_of(db: Connection, user_id: int, guild_id: int | None) -> list[Outcome]:
    """A person's finished games in one server, or in all."""
    found = select(*(outcomes.c[name] for name in Outcome.__struct_fields__))
    if guild_id is not None:
        found = found.where(outcomes.c.guild_id == guild_id)
    return [Outcome(*row) for row in db.execute(found.where(outcomes.c.user_id == user_id))]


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
    hidden = exists().where(people.c.user_id == ratings.c.user_id, ~people.c.ranked)
    best_first = (ratings.c.mu - SIGMAS * ratings.c.sigma).desc()
    board = (
        _RATINGS.add_columns(
            func.rank().over(order_by=best_first).label("place"),
            func.row_number().over(order_by=(best_first, ratings.c.user_id)).label("line"),
        )
        .where(ratings.c.guild_id == guild_id, ratings.c.game == game, ~hidden)
        .subquery()
    )
    found = select(board).where(or_(board.c.line <= most, board.c.user_id == also))
    return [(row.place, Rating(*row[:-2])) for row in db.execute(found.order_by(board.c.line))]
