"""What happens to a server: the bot leaves it, comes back, or is allowed more in it."""

from collections.abc import Collection

from sqlalchemy import Connection

from bot.store import outbox, settings, tables
from bot.tables.sitting import Moment


def removed(db: Connection, moment: Moment, guild_id: int) -> None:
    settings.mark_removed(db, [guild_id], moment.now)


def joined(db: Connection, moment: Moment, guild_id: int) -> None:
    settings.mark_removed(db, [guild_id], None)
    rights_changed(db, moment, guild_id)


def take_stock(db: Connection, moment: Moment, shard_id: int, present: Collection[int]) -> None:
    """Catch up with the servers that removed the bot, or added it again, while it was down."""
    for guild_id, was_present in settings.servers_present(db).items():
        if moment.shard_of(guild_id) == shard_id and was_present != (guild_id in present):
            (removed if was_present else joined)(db, moment, guild_id)


def rights_changed(db: Connection, moment: Moment, guild_id: int) -> None:
    outbox.hurry_server(db, guild_id, moment.now)


def thread_opened(db: Connection, moment: Moment, thread_id: int) -> None:
    for table in tables.at_home(db, thread_id, tables.OPEN, most=100):
        outbox.hurry(db, table.id, moment.now)
