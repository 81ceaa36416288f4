"""The connections that read a SQLite file, and their threads."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from sqlalchemy import URL, Connection, create_engine, event

from bot.store import watchdog
from bot.store.errors import Unavailable
from bot.store.sqlite_writer import prepare

T = TypeVar("T")

MOST_AT_ONCE = 4
_STEPS_BETWEEN_CHECKS = 100_000


class SqliteReaders:
    """As with `SqliteWriter`, a whole transaction is one call to a thread."""

    def __init__(self, url: URL) -> None:
        self._engine = create_engine(
            url.set(drivername="sqlite"), hide_parameters=True, pool_size=MOST_AT_ONCE
        )
        event.listen(self._engine, "connect", prepare)
        self._threads = ThreadPoolExecutor(MOST_AT_ONCE, thread_name_prefix="sqlite-reader")
        self._closed = False

    async def run(self, work: Callable[[Connection], T], seconds: float) -> T:
        if self._closed:
            raise Unavailable("the bot is stopping")
        given_up = threading.Event()
        try:
            async with asyncio.timeout(seconds):
                return await asyncio.wrap_future(self._threads.submit(self._run, work, given_up))
        except TimeoutError:
            raise Unavailable(watchdog.no_answer(seconds)) from None
        finally:
            given_up.set()

    def _run(self, work: Callable[[Connection], T], given_up: threading.Event) -> T:
        with self._engine.connect() as db:
            driver: Any = db.connection.driver_connection
            driver.set_progress_handler(given_up.is_set, _STEPS_BETWEEN_CHECKS)
            driver.execute("BEGIN")
            try:
                return work(db)
            except StopIteration as error:  # asyncio cannot pass it on, and would wait for ever
                raise RuntimeError("The work raised StopIteration") from error

    async def close(self) -> None:
        self._closed = True
        await asyncio.to_thread(self._threads.shutdown)
        self._engine.dispose()
