"""The database as a whole: migrating, checking, backing up, copying and claiming it."""

import asyncio
import logging
import os
import sqlite3
from collections.abc import AsyncIterator, Callable, Collection
from contextlib import asynccontextmanager, closing, suppress
from importlib import resources
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import (
    URL,
    Connection,
    NullPool,
    Table,
    create_engine,
    func,
    insert,
    inspect,
    select,
    text,
)
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.database import Database, failures
from bot.store.errors import StoreError, Unavailable
from bot.store.schema import metadata

logger = logging.getLogger(__name__)

RETAKE_SECONDS = 10.0

# Keys of PostgreSQL's advisory locks. The first half spells "Turn".
_LOCK_SPACE = 0x5475726E
_MIGRATING = -1
_ALL_SHARDS = -2
_COPY_BATCH = 1000


def alembic_config(db: Connection | None = None) -> Config:
    config = Config(attributes={"connection": db})
    location = str(resources.files("migrations"))
    config.set_main_option("script_location", location.replace("%", "%%"))
    return config


def _behind(db: Connection) -> tuple[str | None, bool]:
    """The database's revision, and whether it needs migrating. A newer one is refused."""
    scripts = ScriptDirectory.from_config(alembic_config())
    revision = MigrationContext.configure(db).get_current_revision()
    if revision is None:
        if set(inspect(db).get_table_names()) & set(metadata.tables):
            raise StoreError("It holds another program's tables. Give Turnwise its own database.")
    elif revision not in {script.revision for script in scripts.walk_revisions()}:
        raise StoreError(
            f"It is from a newer Turnwise (revision {revision}), and was left untouched. "
            "Upgrade Turnwise, or restore the backup that was made before that upgrade."
        )
    return revision, revision != scripts.get_current_head()


async def revision(database: Database) -> tuple[str | None, bool]:
    """As `_behind`, without creating or changing anything."""
    if database.file and not database.file.exists():
        if not database.file.parent.is_dir():
            raise StoreError(f"The folder {database.file.parent} does not exist.")
        return None, True
    return await database.read(_behind)


def check_writable(database: Database) -> None:
    """SQLite writes to its file, and makes others beside it."""
    for path in (database.file, database.file.parent) if database.file else ():
        if path.exists() and not os.access(path, os.W_OK):
            raise StoreError(f"This user may not write to {path.resolve()}.")


async def migrate(database: Database) -> Path | None:
    """Bring the schema up to date. Returns the backup that was made first, if one was."""
    current, behind = await revision(database)
    check_writable(database)
    saved = None
    if database.file:
        if current and behind:
            saved = database.file.with_name(f"{database.file.name}.before-upgrade-{current}")
            await backup(database, saved, replace=True)
        with failures():
            await asyncio.to_thread(_upgrade_sqlite, database.file, behind)
    elif behind:
        await database.write(_upgrade_postgres)
    return saved


def _upgrade_sqlite(file: Path, behind: bool) -> None:
    file.touch(mode=0o600)
    with create_engine(_file_url(file), poolclass=NullPool).connect() as db:
        db.exec_driver_sql("PRAGMA journal_mode=WAL")
        if behind:
            # SQLite alters a table by dropping it, which would cascade to every row of every game.
            db.exec_driver_sql("PRAGMA foreign_keys=OFF")
            db.exec_driver_sql("BEGIN IMMEDIATE")
            command.upgrade(alembic_config(db), "head")
            db.commit()


def _upgrade_postgres(db: Connection) -> None:
    db.execute(text("SET LOCAL lock_timeout = 0"))
    db.execute(select(func.pg_advisory_xact_lock(_LOCK_SPACE, _MIGRATING)))
    if not db.scalar(select(func.has_schema_privilege(func.current_schema(), "CREATE"))):
        raise StoreError("This user may not create tables in it. Make the user its owner.")
    command.upgrade(alembic_config(db), "head")


def _file_url(file: Path) -> str:
    return URL.create("sqlite", database=str(file)).render_as_string()


def integrity(db: Connection) -> list[str]:
    """What SQLite finds wrong with its file."""
    if db.dialect.name != "sqlite":
        return []
    found = [line for (line,) in db.exec_driver_sql("PRAGMA integrity_check") if line != "ok"]
    orphans = db.exec_driver_sql("PRAGMA foreign_key_check")
    return found + [f"A row of {row[0]} belongs to no table" for row in orphans]


async def backup(database: Database, target: Path, *, replace: bool = False) -> None:
    """Write a consistent copy as a SQLite file, while games go on."""
    partial = await asyncio.to_thread(_prepare_backup, target, replace)
    try:
        if database.file:
            await asyncio.to_thread(_copy_file, database.file, partial)
        else:
            copy_of_it = Database(_file_url(partial))
            try:
                await copy(database, copy_of_it)
            finally:
                await copy_of_it.close()
        partial.replace(target)
    except (sqlite3.Error, OSError) as error:
        raise StoreError(f"Could not write {target}: {error}") from None
    finally:
        partial.unlink(missing_ok=True)


def _prepare_backup(target: Path, replace: bool) -> Path:
    if target.exists() and not replace:
        raise StoreError(f"{target} exists already. Name a new file.")
    if not target.parent.is_dir():
        raise StoreError(f"The folder {target.parent} does not exist.")
    partial = target.with_name(f"{target.name}.partial")
    partial.unlink(missing_ok=True)
    return partial


def _copy_file(source: Path, target: Path) -> None:
    target.touch(mode=0o600)
    with closing(sqlite3.connect(source)) as live, closing(sqlite3.connect(target)) as copied:
        live.backup(copied)


def counts(db: Connection) -> dict[str, int]:
    return {
        table.name: db.scalar(select(func.count()).select_from(table)) or 0
        for table in metadata.sorted_tables
    }


async def copy(
    source: Database, target: Database, progress: Callable[[int, int], None] | None = None
) -> dict[str, int]:
    """Copy every row to an empty database in one transaction, and check the counts."""
    await migrate(target)
    if any((await target.read(counts)).values()):
        raise StoreError("It is not empty. Nothing was copied.")
    with failures():
        return await _copy_rows(source, target, progress)


async def _copy_rows(
    source: Database, target: Database, progress: Callable[[int, int], None] | None
) -> dict[str, int]:
    async with source.engine.connect() as reading, target.engine.begin() as writing:
        if not source.file:
            await reading.execution_options(isolation_level="REPEATABLE READ")
        expected = await reading.run_sync(counts)
        done = 0
        for table in metadata.sorted_tables:
            rows = await reading.stream(select(table))
            async for batch in rows.mappings().partitions(_COPY_BATCH):
                await writing.execute(insert(table), [dict(row) for row in batch])
                done += len(batch)
                if progress:
                    progress(done, sum(expected.values()))
            if "id" in table.c:
                await writing.run_sync(_count_on, table, await reading.run_sync(_last_id, table))
        if await writing.run_sync(counts) != expected:
            raise StoreError("The copy's row counts differ from the source's, so it was undone.")
    return expected


def _last_id(db: Connection, table: Table) -> int:
    """The highest id ever given out, which may belong to a row that is gone."""
    if db.dialect.name == "sqlite":
        query = "SELECT seq FROM sqlite_sequence WHERE name = :name"
    else:
        query = "SELECT pg_sequence_last_value(pg_get_serial_sequence(:name, 'id')::regclass)"
    return db.scalar(text(query), {"name": table.name}) or 0


def _count_on(db: Connection, table: Table, last_id: int) -> None:
    values: dict[str, Any] = {"name": table.name, "last": last_id}
    if db.dialect.name == "sqlite":
        db.execute(text("DELETE FROM sqlite_sequence WHERE name = :name"), values)
        db.execute(text("INSERT INTO sqlite_sequence VALUES (:name, :last)"), values)
    elif last_id:
        db.execute(text("SELECT setval(pg_get_serial_sequence(:name, 'id'), :last)"), values)


@asynccontextmanager
async def sole_use(database: Database, shard_ids: Collection[int] | None) -> AsyncIterator[None]:
    """Hold these shards, or all, of a database. The hold ends with the process, however it ends."""
    if database.file:
        with closing(_lock_beside(database.file)):
            yield
        return
    with failures():
        holder = await database.engine.connect()
    try:
        if not await _take_shards(holder, shard_ids):
            raise StoreError(
                "Another Turnwise is running on it with the same shards. Stop it first."
            )
        keeping = asyncio.create_task(_keep_shards(holder, shard_ids))
        try:
            yield
        finally:
            keeping.cancel()
            await asyncio.wait([keeping])
    finally:
        await holder.invalidate()
        await holder.close()


async def _take_shards(holder: AsyncConnection, shard_ids: Collection[int] | None) -> bool:
    share, own = func.pg_try_advisory_lock_shared, func.pg_try_advisory_lock
    locks = [own(_LOCK_SPACE, _ALL_SHARDS)]
    if shard_ids is not None:
        locks = [share(_LOCK_SPACE, _ALL_SHARDS), *(own(_LOCK_SPACE, id_) for id_ in shard_ids)]
    with failures():
        try:
            return all((await holder.execute(select(*locks))).one())
        finally:
            await holder.rollback()  # the locks stay, and a broken connection can be made anew


async def _keep_shards(holder: AsyncConnection, shard_ids: Collection[int] | None) -> None:
    """A restart of PostgreSQL drops the locks. Asking again for ones that we hold does no harm."""
    while True:
        await asyncio.sleep(RETAKE_SECONDS)
        with suppress(Unavailable):
            if not await _take_shards(holder, shard_ids):
                logger.warning("Another Turnwise took these shards while the database was away")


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
