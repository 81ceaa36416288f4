"""Queries on who wants to be told when a game needs players."""

from collections.abc import Collection
from typing import TypeAlias

import msgspec
from sqlalchemy import Connection, delete, select

from bot.store.database import upsert
from bot.store.models import Pace
from bot.store.schema import alerts, people
from bot.store.settings_models import Person

Wish: TypeAlias = tuple[str, Pace]
"""A game's key and a pace."""

_PERSON = msgspec.json.Decoder(Person)


def wishes_of(db: Connection, user_id: int) -> dict[int, list[Wish]]:
    """By server."""
    found: dict[int, list[Wish]] = {}
    for row in db.execute(select(alerts).where(alerts.c.user_id == user_id).order_by(*alerts.c)):
        found.setdefault(row.guild_id, []).append((row.game, Pace(row.pace)))
    return found


def add(db: Connection, guild_id: int, user_id: int, wishes: Collection[Wish]) -> None:
    for game, pace in wishes:
        row = {"guild_id": guild_id, "game": game, "pace": pace.value, "user_id": user_id}
        upsert(db, alerts, row, replace=False)


def remove(
    db: Connection, guild_id: int, user_id: int, games: Collection[str] | None = None
) -> None:
    """For these games, or for all."""
    own = delete(alerts).where(alerts.c.guild_id == guild_id, alerts.c.user_id == user_id)
    db.execute(own if games is None else own.where(alerts.c.game.in_(games)))


def wishing(db: Connection, guild_id: int, wish: Wish, most: int | None = None) -> list[Person]:
    game, pace = wish
    found = (
        select(people.c.settings)
        .join_from(alerts, people, alerts.c.user_id == people.c.user_id)
        .where(alerts.c.guild_id == guild_id, alerts.c.game == game, alerts.c.pace == pace.value)
    )
    return [_PERSON.decode(saved) for saved in db.scalars(found.limit(most))]
