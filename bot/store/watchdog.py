"""A time-out for each statement of a connection.

Cancelling a query would not do: the driver then waits for a silent server to confirm that.
"""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from sqlalchemy import Connection, Engine, event
from sqlalchemy.pool import ConnectionPoolEntry

from bot.store.errors import Unavailable

_ACTIVE_AT = "active_at"


def feed(db: Connection, *_: object) -> None:
    """Note that a connection is getting on. Every statement does this."""
    db.info[_ACTIVE_AT] = time.monotonic()


def no_answer(seconds: float) -> str:
    return f"It gave no answer for {seconds:.0f} seconds."


class Watchdog:
    def __init__(self, engine: Engine) -> None:
        self._on_sqlite = engine.dialect.name == "sqlite"
        self._idle: dict[ConnectionPoolEntry, Any] = {}
        event.listen(engine, "before_cursor_execute", feed)
        if not self._on_sqlite:
            event.listen(engine, "checkin", self._note_idle)
            event.listen(engine, "checkout", lambda _, entry, __: self._idle.pop(entry, None))

    @contextmanager
    def watching(self, db: Connection, seconds: float) -> Iterator[None]:
        """Break off what a connection does, once it has not been fed for so long."""
        loop, info, driver = asyncio.get_running_loop(), db.info, db.connection.driver_connection
        silent = False
        timer: asyncio.TimerHandle

        def look() -> None:
            nonlocal timer, silent
            if (left := info.get(_ACTIVE_AT, 0) + seconds - time.monotonic()) > 0:
                timer = loop.call_later(left, look)
            else:
                silent = True
                self._break_off(driver)

        feed(db)
        timer = loop.call_later(seconds, look)
        try:
            yield
        except Unavailable as error:
            if silent:
                raise type(error)(no_answer(seconds)) from None
            raise
        finally:
            timer.cancel()

    def _note_idle(self, connection: object, entry: ConnectionPoolEntry) -> None:
        if connection is not None:
            self._idle[entry] = entry.driver_connection

    def _break_off(self, driver: Any) -> None:
        if self._on_sqlite:
            asyncio.ensure_future(driver.interrupt())  # noqa: RUF006
            return
        # Connections go silent together, and trying each in turn would take minutes.
        driver.terminate()
        while self._idle:
            entry, idle = self._idle.popitem()
            idle.terminate()
            entry.invalidate(soft=True)
