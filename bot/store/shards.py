"""Holding a database's shards, so that no second process serves them."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager, closing
from pathlib import Path

from sqlalchemy import Connection, func, select, text
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.database import ANSWER_SECONDS, Database
from bot.store.errors import StoreError, Unavailable
from bot.store.failures import failures

logger = logging.getLogger(__name__)

RETAKE_SECONDS = 5.0

# Keys of PostgreSQL's advisory locks. The first half spells "Turn".
LOCK_SPACE = 0x5475726E
MIGRATING = -1
_ALL_SHARDS = -2


@asynccontextmanager
async def sole_use(database: Database, shard_ids: Collection[int] | None) -> AsyncIterator[None]:
    """Hold these shards, or all, of a database. The hold ends with the process, however it ends."""
    if database.file:
        with closing(_lock_beside(database.file)):
            yield
        return
    hold = _Hold(database, shard_ids)
    try:
        if not await hold.take():
            raise StoreError(
                "Another Turnwise is running on it with the same shards. Stop it first."
            )
        keeping = asyncio.create_task(hold.keep())
        try:
            yield
        finally:
            keeping.cancel()
            await asyncio.wait([keeping])
    finally:
        await hold.drop()


class _Hold:
    """PostgreSQL's locks on the shards, which last as long as one connection."""

    def __init__(self, database: Database, shard_ids: Collection[int] | None) -> None:
        self._database = database
        self._shard_ids = shard_ids
        self._connection: AsyncConnection | None = None

    async def take(self) -> bool:
        connection = self._connection = self._connection or await self._database.check_out()
        assert connection.sync_connection
        watchdog = self._database.watchdog
        with watchdog.watching(connection.sync_connection, ANSWER_SECONDS), failures():
            return await connection.run_sync(_lock, self._shard_ids)

    async def keep(self) -> None:
        """A lost connection drops the locks. Asking again for ones that we hold does no harm."""
        held = True
        while True:
            await asyncio.sleep(RETAKE_SECONDS)
            try:
                held_before, held = held, await self.take()
            except Unavailable:
                await self.drop()
                continue
            if not held and not held_before:  # the first time, it may be our own lost connection
                logger.warning("Another Turnwise took these shards while the database was away")

    async def drop(self) -> None:
        if connection := self._connection:
            self._connection = None
            await connection.invalidate()
            await connection.close()


def _lock(db: Connection, shard_ids: Collection[int] | None) -> bool:
    share, own = func.pg_try_advisory_lock_shared, func.pg_try_advisory_lock
    locks = [own(LOCK_SPACE, _ALL_SHARDS)]
    if shard_ids is not None:
        locks = [share(LOCK_SPACE, _ALL_SHARDS), *(own(LOCK_SPACE, id_) for id_ in shard_ids)]
    if (db.dialect.server_version_info or ()) >= (14,):
        # Or a connection that has gone silent would keep the shards for hours.
        db.execute(text("SET idle_session_timeout = '20s'"))
    taken = all(db.execute(select(*locks)).one())
    db.commit()
    return taken


def _lock_beside(file: Path) -> sqlite3.Connection:
    """A SQLite lock on a file of its own, which works the same on every system."""
    file = file.resolve()
    if not file.parent.is_dir():
        raise StoreError(f"The folder {file.parent} does not exist.")
    try:
        lock = sqlite3.connect(f"{file}.lock", timeout=0)
        try:
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error:
            lock.close()
            raise
    except sqlite3.Error as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise StoreError("Another Turnwise is running on it. Stop it first.") from None
        raise StoreError(f"Cannot write {file}.lock: {error}") from None
    return lock
