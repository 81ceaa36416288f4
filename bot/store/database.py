"""Connections and transactions, on SQLite or PostgreSQL.

Queries are plain functions of a `Connection`, so that one transaction is one function call.
There are two ways in: `write` for whatever may lead to a change, and `read` for what only shows.
"""

import asyncio
import re
import sqlite3
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import URL, Connection, Insert, Table, create_engine, event, exc, make_url
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from bot.store.errors import StoreError, Unavailable, Uncertain

P = ParamSpec("P")
T = TypeVar("T")

LOCK_WAIT_SECONDS = 2.0
_POSTGRES_OPTIONS = {"ssl", "host", "port", "user", "password", "passfile", "target_session_attrs"}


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
        return url.set(
            drivername="sqlite+aiosqlite", database=str(Path(url.database or "").expanduser())
        )
    if kind in ("postgresql", "postgres"):
        # Hosted databases hand out URLs with libpq's name for asyncpg's `ssl`.
        query = {"ssl" if key == "sslmode" else key: value for key, value in url.query.items()}
        if unknown := query.keys() - _POSTGRES_OPTIONS:
            raise StoreError(f"Take the option {min(unknown)} out of the URL: it is not supported")
        return url.set(drivername="postgresql+asyncpg", query=query)
    raise StoreError(f"Turnwise runs on SQLite or PostgreSQL, not on {kind}")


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
        self.engine = _sqlite_readers(self.url) if on_sqlite else _postgres(self.url)
        self._writer = _SqliteWriter(self.url) if on_sqlite else None

    def __str__(self) -> str:
        return describe(self.url)

    async def write(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run `work` in one transaction, which is on disk when this returns."""
        with failures():
            if self._writer:
                return await self._writer.run(work, *args, **kwargs)
            async with self.engine.connect() as connection:
                result = await connection.run_sync(work, *args, **kwargs)
                with failures(Uncertain):
                    await connection.commit()
                return result

    async def read(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run `work` on one consistent state of the database, without waiting for writers."""
        with failures():
            async with self.engine.connect() as connection:
                if not self._writer:
                    await connection.execution_options(isolation_level="REPEATABLE READ")
                return await connection.run_sync(work, *args, **kwargs)

    async def close(self) -> None:
        await self.engine.dispose()
        if self._writer:
            await self._writer.close()


class _SqliteWriter:
    """SQLite has one writer at a time, so every write queues for this one connection.

    It has a thread of its own, where a whole transaction is one call. aiosqlite would change
    threads several times for each query.
    """

    def __init__(self, url: URL) -> None:
        self._engine = create_engine(url.set(drivername="sqlite"), hide_parameters=True)
        event.listen(self._engine, "connect", _prepare_sqlite)
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="sqlite")
        self._connection: Connection | None = None
        self._closed = False
        self._locked_out = False

    def run(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> asyncio.Future[T]:
        if self._closed:  # a press or a gateway event can outlive the bot by a moment
            raise Unavailable("the bot is stopping")
        return asyncio.get_running_loop().run_in_executor(
            self._thread, self._run, work, args, kwargs
        )

    def _run(self, work: Callable[..., T], args: tuple[Any, ...], kwargs: dict[str, Any]) -> T:
        if self._connection is None:
            self._connection = self._engine.connect()
        with self._connection.begin():
            self._begin(self._connection.connection.driver_connection)
            try:
                return work(self._connection, *args, **kwargs)
            except StopIteration as error:  # asyncio cannot pass it on, and would wait for ever
                raise RuntimeError("The work raised StopIteration") from error

    def _begin(self, driver: Any) -> None:
        """Wait for another program's lock once; those queued behind are then refused at once."""
        try:
            driver.execute("BEGIN IMMEDIATE")
        except sqlite3.OperationalError:
            self._locked_out = True
            driver.execute("PRAGMA busy_timeout=20")
            raise
        if self._locked_out:
            self._locked_out = False
            driver.execute(f"PRAGMA busy_timeout={LOCK_WAIT_SECONDS * 1000:.0f}")

    async def close(self) -> None:
        if not self._closed:
            self._closed = True
            await asyncio.get_running_loop().run_in_executor(self._thread, self._disconnect)
            self._thread.shutdown()

    def _disconnect(self) -> None:
        if self._connection is not None:
            self._connection.close()
        self._engine.dispose()


def _prepare_sqlite(connection: Any, _record: object) -> None:
    connection.isolation_level = None  # we say when a transaction begins, not the driver
    cursor = connection.cursor()
    cursor.execute(f"PRAGMA busy_timeout={LOCK_WAIT_SECONDS * 1000:.0f}")
    for pragma in ("synchronous=FULL", "foreign_keys=ON", "secure_delete=FAST"):
        cursor.execute(f"PRAGMA {pragma}")
    cursor.close()


def _sqlite_readers(url: URL) -> AsyncEngine:
    engine = create_async_engine(url, hide_parameters=True, pool_size=4, max_overflow=0)
    event.listen(engine.sync_engine, "connect", _prepare_sqlite)
    event.listen(engine.sync_engine, "begin", lambda db: db.exec_driver_sql("BEGIN"))
    return engine


def _postgres(url: URL) -> AsyncEngine:
    try:
        engine = create_async_engine(
            url, hide_parameters=True, pool_size=10, max_overflow=0, connect_args={"timeout": 10}
        )
    except ImportError:
        raise StoreError('PostgreSQL needs an extra: pip install ".[postgres]"') from None
    event.listen(engine.sync_engine, "connect", _prepare_postgres)
    return engine


def _prepare_postgres(connection: Any, _record: object) -> None:
    """PgBouncer refuses these as start-up parameters, and in a transaction they could be undone."""
    limits = "SET lock_timeout = '10s'; SET idle_in_transaction_session_timeout = '60s'"
    connection.run_async(lambda driver: driver.execute(limits, timeout=10))


@contextmanager
def failures(kind: type[Unavailable] = Unavailable) -> Iterator[None]:
    """Turn what the drivers raise into our own errors. Faults of our own SQL pass through."""
    try:
        yield
    except (exc.IntegrityError, exc.ProgrammingError):
        raise
    except exc.DBAPIError as error:
        raise kind(str(error.orig)) from None
    except (sqlite3.Error, exc.TimeoutError, OSError) as error:
        raise kind(str(error) or type(error).__name__) from None
    except Exception as error:
        # asyncpg's errors while connecting reach us unwrapped, and it is an optional import.
        if type(error).__module__.startswith("asyncpg"):
            raise kind(str(error)) from None
        raise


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
