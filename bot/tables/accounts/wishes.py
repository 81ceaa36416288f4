"""The games and paces of which a member wants to hear when they need players."""

from collections.abc import Collection

from sqlalchemy import Connection

from bot.store import alerts, settings
from bot.store.models import Pace


def load(db: Connection, guild_id: int, user_id: int) -> list[tuple[str, Pace]]:
    return alerts.wishes_of(db, user_id).get(guild_id, [])


def choose(
    db: Connection,
    guild_id: int,
    user_id: int,
    games: Collection[str],
    chosen: Collection[tuple[str, Pace]],
) -> None:
    """Replace what they had chosen for these games."""
    settings.hold_settings(db, user_id)
    # The server's row is what has the wishes deleted after the bot has left.
    settings.note_server(db, guild_id)
    settings.lock_person(db, user_id)
    alerts.remove(db, guild_id, user_id, games)
    alerts.add(db, guild_id, user_id, chosen)


def stop(db: Connection, guild_id: int, user_id: int) -> None:
    alerts.remove(db, guild_id, user_id)
