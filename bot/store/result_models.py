"""What is kept about finished games for `/stats`: outcomes and ratings."""

from typing import NamedTuple

from msgspec import Struct


class Outcome(Struct):
    """One person's finished game."""

    table_id: int
    user_id: int
    guild_id: int
    game: str
    won: bool
    score: int | None
    move_seconds: str
    place: int | None = None
    players: int | None = None
    """How many have a place, computers included."""
    finished_at: float | None = None
    mu_before: float | None = None
    mu_after: float | None = None
    rated_games: int | None = None
    """Their count of rated games with this one. All three are `None` if no change was noted."""
    roles: str | None = None
    """The keys of the roles that they took, with spaces between, once they have been asked for."""


class Rivalry(NamedTuple):
    """In how many games someone finished ahead of, level with and behind another person."""

    rival_id: int
    ahead: int
    level: int
    behind: int


class Rating(Struct):
    user_id: int
    mu: float
    sigma: float
    games: int
