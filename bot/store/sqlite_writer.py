"""The one connection that writes to a SQLite file, and its thread."""

import asyncio
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import URL, Connection, create_engine, event

from bot.store import watchdog
from bot.store.errors import Unavailable, Uncertain

P = ParamSpec("P")
T = TypeVar("T")

LOCK_WAIT_SECONDS = 2.0
WRITE_SECONDS = 30.0
"""For a whole transaction, with its time in the queue."""


class SqliteWriter:
    """SQLite has one writer at a time, so every write queues for this one connection.

    It has a thread of its own, where a whole transaction is one call. aiosqlite would change
    threads several times for each query.
    """

    def __init__(self, url: URL) -> None:
        self._engine = create_engine(url.set(drivername="sqlite"), hide_parameters=True)
        event.listen(self._engine, "connect", prepare)
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="sqlite")
        self._connection: Connection | None = None
        self._closed = False
        self._locked_out = False

    async def run(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        return await self._on_thread(self._run, work, args, kwargs)

    async def run_bare(self, work: Callable[[Any], T]) -> T:
        return await self._on_thread(lambda: work(self._connected().connection.driver_connection))

    async def _on_thread(self, call: Callable[..., T], *args: object) -> T:
        if self._closed:  # a press or a gateway event can outlive the bot by a moment
            raise Unavailable("the bot is stopping")
        queued = self._thread.submit(call, *args)
        try:
            async with asyncio.timeout(WRITE_SECONDS):
                return await asyncio.wrap_future(queued)
        except TimeoutError:
            kind = Unavailable if queued.cancel() else Uncertain
            raise kind(watchdog.no_answer(WRITE_SECONDS)) from None

    def _connected(self) -> Connection:
        if self._connection is None:
            self._connection = self._engine.connect()
        return self._connection

    def _run(self, work: Callable[..., T], args: tuple[Any, ...], kwargs: dict[str, Any]) -> T:
        db = self._connected()
        with db.begin():
            self._begin(db.connection.driver_connection)
            try:
                return work(db, *args, **kwargs)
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


def prepare(connection: Any, _record: object) -> None:
    connection.isolation_level = None  # we say when a transaction begins, not the driver
    cursor = connection.cursor()
    cursor.execute(f"PRAGMA busy_timeout={LOCK_WAIT_SECONDS * 1000:.0f}")
    for pragma in ("synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
        cursor.execute(f"PRAGMA {pragma}")
    cursor.close()
