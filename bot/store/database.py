"""Connections and transactions, on SQLite or PostgreSQL.

Queries are plain functions of a `Connection`, so that one transaction is one function call.
There are two ways in: `write` for whatever may lead to a change, and `read` for what only shows.
"""

import asyncio
import re
import sqlite3
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import URL, Connection, Insert, Table, event, exc, make_url
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from bot.store import watchdog
from bot.store.errors import StoreError, Unavailable, Uncertain
from bot.store.failures import failures
from bot.store.sqlite_readers import SqliteReaders
from bot.store.sqlite_writer import SqliteWriter, prepare

P = ParamSpec("P")
T = TypeVar("T")

ANSWER_SECONDS = 12.0
"""For a connection, and for each statement. PostgreSQL gives up on a lock a little sooner."""
SLOW_WORK_SECONDS = 3600.0
"""For one step of a migration, a check or a copy."""
CLOSE_SECONDS = 2.0
_POSTGRES_OPTIONS = {"ssl", "host", "port", "user", "password", "passfile", "target_session_attrs"}

_LOCK_TIMED_OUT = "55P03"
# A connection that went silent in the middle of a statement counts as active, so no time-out of
# the server's ever frees the rows that it has locked.
_END_ABANDONED = """
SELECT pg_terminate_backend(pid) FROM pg_stat_activity
WHERE datname = current_database() AND usename = current_user AND backend_xid IS NOT NULL
AND state = 'active' AND wait_event = 'ClientRead' AND query !~* '^copy'
AND state_change < now() - interval '9 seconds'
"""


def parse_url(text: str) -> URL:
    """A database's URL, with the driver that we use for its kind."""
    try:
        url = make_url(re.sub(r"^\w+", lambda scheme: scheme[0].lower(), text.strip()))
    except (exc.ArgumentError, ValueError):
        raise StoreError(
            "That is not a database URL. Write sqlite:///turnwise.db or postgresql://user@host/name"
        ) from None
    kind = url.get_backend_name()
    if kind == "sqlite":
        if url.database in (None, "", ":memory:"):
            raise StoreError("A SQLite URL must name a file, as in sqlite:///turnwise.db")
        return url.set(drivername="sqlite+aiosqlite", database=str(expanded(url.database or "")))
    if kind in ("postgresql", "postgres"):
        # Hosted databases hand out URLs with libpq's name for asyncpg's `ssl`.
        query = {"ssl" if key == "sslmode" else key: value for key, value in url.query.items()}
        if unknown := query.keys() - _POSTGRES_OPTIONS:
            raise StoreError(f"Take the option {min(unknown)} out of the URL: it is not supported")
        return url.set(drivername="postgresql+asyncpg", query=query)
    raise StoreError(f"Turnwise runs on SQLite or PostgreSQL, not on {kind}")


def expanded(path: str) -> Path:
    try:
        return Path(path).expanduser()
    except RuntimeError:
        raise StoreError(
            "A path that starts with ~ names a user's home, and there is no such user. "
            "For your own, write ~/ and then the name."
        ) from None


def describe(url: URL) -> str:
    """A database's name for messages, without its password."""
    if url.get_backend_name() == "sqlite":
        return url.database or ""
    return url.set(drivername="postgresql", query={}).render_as_string()


class Database:
    def __init__(self, url: str) -> None:
        self.url = parse_url(url)
        on_sqlite = self.url.get_backend_name() == "sqlite"
        self.file = Path(self.url.database or "") if on_sqlite else None
        self.engine = _sqlite(self.url) if on_sqlite else _postgres(self.url)
        self._writer = SqliteWriter(self.url) if on_sqlite else None
        self._readers = SqliteReaders(self.url) if on_sqlite else None
        self.watchdog = watchdog.Watchdog(self.engine.sync_engine)

    def __str__(self) -> str:
        return describe(self.url)

    async def write(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run `work` in one transaction, which is on disk when this returns."""
        if self._writer:
            with failures():
                return await self._writer.run(work, *args, **kwargs)
        async with self.connect(ANSWER_SECONDS) as connection:
            try:
                result = await connection.run_sync(work, *args, **kwargs)
            except DBAPIError as error:
                if getattr(error.orig, "sqlstate", None) == _LOCK_TIMED_OUT:
                    await connection.rollback()
                    await connection.exec_driver_sql(_END_ABANDONED)
                raise
            with failures(Uncertain):
                await connection.commit()
            return result

    async def read(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run `work` on one consistent state of the database, without waiting for writers."""
        if self._readers:
            with failures():
                return await self._readers.run(lambda db: work(db, *args, **kwargs), ANSWER_SECONDS)
        async with self.connect(ANSWER_SECONDS) as connection:
            await connection.execution_options(isolation_level="REPEATABLE READ")
            return await connection.run_sync(work, *args, **kwargs)

    @asynccontextmanager
    async def connect(self, seconds: float) -> AsyncIterator[AsyncConnection]:
        """A connection on which no statement is waited for longer than this."""
        connection = await self.check_out()
        assert connection.sync_connection
        with self.watchdog.watching(connection.sync_connection, seconds), failures():
            try:
                yield connection
            finally:
                await asyncio.shield(connection.close())

    async def check_out(self) -> AsyncConnection:
        """A connection that the caller has to watch and to close."""
        with failures():
            try:
                async with asyncio.timeout(ANSWER_SECONDS):
                    return await self.engine.connect()
            except TimeoutError:
                raise Unavailable(watchdog.no_answer(ANSWER_SECONDS)) from None

    async def maintain(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Run `work` on SQLite's writing connection, between two transactions."""
        assert self._writer
        with failures():
            return await self._writer.run_bare(work)

    async def close(self) -> None:
        with suppress(TimeoutError):  # a silent server does not say goodbye
            async with asyncio.timeout(None if self.file else CLOSE_SECONDS):
                await self.engine.dispose()
        if self._readers and self._writer:
            await self._readers.close()
            await self._writer.close()


def _sqlite(url: URL) -> AsyncEngine:
    engine = create_async_engine(url, hide_parameters=True, pool_size=4, max_overflow=0)
    event.listen(engine.sync_engine, "do_connect", _try_opening)
    event.listen(engine.sync_engine, "connect", _prepare_or_close)
    event.listen(engine.sync_engine, "begin", lambda db: db.exec_driver_sql("BEGIN"))
    return engine


def _try_opening(_dialect: object, _record: object, args: list[Any], options: Any) -> None:
    """Fail before aiosqlite starts a thread. It would not wait for that thread to end, which then
    prints a traceback if the event loop has closed first."""
    sqlite3.connect(args[0], uri=options.get("uri", False)).close()


def _prepare_or_close(connection: Any, record: object) -> None:
    try:
        prepare(connection, record)
    except Exception:
        connection.close()  # or its thread would be left running
        raise


def _postgres(url: URL) -> AsyncEngine:
    try:
        engine = create_async_engine(url, hide_parameters=True, pool_size=10, max_overflow=0)
    except ImportError:
        raise StoreError('PostgreSQL needs an extra: pip install ".[postgres]"') from None
    event.listen(engine.sync_engine, "connect", _prepare_postgres)
    return engine


def _prepare_postgres(connection: Any, _record: object) -> None:
    """PgBouncer refuses these as start-up parameters, and in a transaction they could be undone."""
    # The second frees the rows that were locked on a connection which has gone silent.
    limits = "SET lock_timeout = '10s'; SET idle_in_transaction_session_timeout = '15s'"
    connection.run_async(lambda driver: driver.execute(limits))


def upsert(db: Connection, table: Table, row: dict[str, Any], *, replace: bool = True) -> None:
    """Insert a row; where its key is taken, replace these columns or leave the row alone."""
    db.execute(_upsert(db.dialect.name, table, tuple(row) if replace else ()), row)


@cache
def _upsert(dialect: str, table: Table, replaced: tuple[str, ...]) -> Insert:
    insert = (sqlite if dialect == "sqlite" else postgresql).insert(table)
    key = list(table.primary_key)
    changes = {name: insert.excluded[name] for name in replaced}
    statement: Insert = (
        insert.on_conflict_do_update(index_elements=key, set_=changes)
        if changes
        else insert.on_conflict_do_nothing(index_elements=key)
    )
    return statement
