"""The database as a whole: migrating, checking, backing up and copying it."""

import asyncio
import os
from collections.abc import Callable
from importlib import resources
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import (
    URL,
    Connection,
    NullPool,
    create_engine,
    func,
    insert,
    inspect,
    select,
    text,
)

from bot.store import backup_file, erasing, serials, sqlite_copy, watchdog
from bot.store.database import SLOW_WORK_SECONDS, Database
from bot.store.errors import Damaged, StoreError
from bot.store.failures import failures
from bot.store.schema import metadata
from bot.store.shards import LOCK_SPACE, MIGRATING

MOST_FAULTS_SHOWN = 10
COPY_SECONDS = 300.0
"""For one batch of rows, or for counting them all."""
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
    return (None, True) if has_no_bytes(database) else await database.read(_behind)


def has_no_bytes(database: Database) -> bool:
    """SQLite takes such a file for a new database, but it is often a copy that failed."""
    return bool(database.file and database.file.is_file() and not database.file.stat().st_size)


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
            await backup(database, saved, replace=True, gently=False)
        with failures():
            await asyncio.to_thread(_upgrade_sqlite, database.file, behind)
        await asyncio.to_thread(erasing.at_start, database.file)
    elif behind:
        async with database.connect(SLOW_WORK_SECONDS) as connection:
            await connection.run_sync(_upgrade_postgres)
            await connection.commit()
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
    _take_time(db)
    db.execute(select(func.pg_advisory_xact_lock(LOCK_SPACE, MIGRATING)))
    if not db.scalar(select(func.has_schema_privilege(func.current_schema(), "CREATE"))):
        raise StoreError("This user may not create tables in it. Make the user its owner.")
    command.upgrade(alembic_config(db), "head")


def _take_time(db: Connection) -> None:
    """Lift PostgreSQL's own time-outs for one transaction."""
    if db.dialect.name != "sqlite":
        db.execute(text("SET LOCAL lock_timeout = 0"))
        db.execute(text("SET LOCAL idle_in_transaction_session_timeout = 0"))


def _file_url(file: Path) -> str:
    return URL.create("sqlite", database=str(file)).render_as_string()


def integrity(db: Connection) -> list[str]:
    """What SQLite finds wrong with its file."""
    if db.dialect.name != "sqlite":
        return []
    return sqlite_copy.faults(db.exec_driver_sql)


async def check(database: Database) -> None:
    """Refuse a damaged database."""
    async with database.connect(SLOW_WORK_SECONDS) as connection:
        if found := await connection.run_sync(integrity):
            raise Damaged("\n".join(found[:MOST_FAULTS_SHOWN]))


async def backup(
    database: Database, target: Path, *, replace: bool = False, gently: bool = True
) -> None:
    """Write a checked copy of one moment as a SQLite file, while games go on.

    It holds nothing that was deleted, and a start from it counts as a restore.
    """
    with backup_file.writing(target, replace=replace) as partial:
        if not database.file:
            await _copy_to_file(database, partial)
        await backup_file.fill(partial, database.file, gently=gently)


async def _copy_to_file(database: Database, file: Path) -> None:
    target = Database(_file_url(file))
    try:
        await copy(database, target)
    finally:
        await target.close()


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
    return await _copy_rows(source, target, progress)


async def _copy_rows(
    source: Database, target: Database, progress: Callable[[int, int], None] | None
) -> dict[str, int]:
    async with source.connect(COPY_SECONDS) as reading, target.connect(COPY_SECONDS) as writing:
        if not source.file:
            await reading.execution_options(isolation_level="REPEATABLE READ")
        await reading.run_sync(_take_time)
        await writing.run_sync(_take_time)
        expected = await reading.run_sync(counts)
        done = 0
        for table in metadata.sorted_tables:
            rows = await reading.stream(select(table))
            async for batch in rows.mappings().partitions(_COPY_BATCH):
                await writing.execute(insert(table), [dict(row) for row in batch])
                for connection in (reading, writing):
                    await connection.run_sync(watchdog.feed)
                done += len(batch)
                if progress:
                    progress(done, sum(expected.values()))
        for table in serials.counted():
            last_id = await reading.run_sync(serials.last, table)
            await writing.run_sync(serials.count_on, table, last_id)
        if await writing.run_sync(counts) != expected:
            raise StoreError("The copy's row counts differ from the source's, so it was undone.")
        await writing.commit()
    return expected
