"""What happens to a server: the bot leaves it, comes back, loses a channel or is allowed more."""

from collections.abc import Collection
from contextlib import suppress

from sqlalchemy import Connection

from bot.store import activity_outbox, outbox, settings, tables
from bot.store.models import Status
from bot.tables import transaction
from bot.tables.delivery import stuck
from bot.tables.errors import Broken, Denied
from bot.tables.session import Moment, TableSession


def removed(db: Connection, moment: Moment, guild_id: int) -> None:
    settings.mark_removed(db, [guild_id], moment.now)
    _probe(db, moment, _playing_in(db, guild_id))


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
    activity_outbox.hurry_server(db, guild_id, moment.now)


def thread_opened(db: Connection, moment: Moment, thread_id: int) -> None:
    for table_id in _open_in(db, thread_id):
        outbox.hurry(db, table_id, moment.now)


def thread_lost(db: Connection, moment: Moment, thread_id: int) -> None:
    """A thread was locked or deleted: try a message there, so that its table notices."""
    _probe(db, moment, _open_in(db, thread_id))


def channel_lost(db: Connection, moment: Moment, guild_id: int, channel_id: int) -> None:
    """As `thread_lost`, for a deleted channel and its threads, which Discord does not name."""
    lost = []
    for table_id in _playing_in(db, guild_id):
        with suppress(Broken, Denied):
            place = TableSession.open(db, table_id, moment, lock=False).details.place
            if place.channel_id == channel_id:
                lost.append(table_id)
    _probe(db, moment, lost)


def _open_in(db: Connection, channel_id: int) -> list[int]:
    return [table.id for table in tables.at_home(db, channel_id, tables.OPEN, most=100)]


def _playing_in(db: Connection, guild_id: int) -> list[int]:
    most = tables.count_open(db, guild_id)
    return [
        table.id
        for seeking in (False, True)
        for table in tables.in_server(db, guild_id, Status.PLAYING, seeking=seeking, most=most)
    ]


def _probe(db: Connection, moment: Moment, table_ids: list[int]) -> None:
    for table_id in sorted(table_ids):  # one order of locking
        with suppress(Broken, Denied), transaction.changing(db, table_id, moment) as session:
            stuck.probe(session)
