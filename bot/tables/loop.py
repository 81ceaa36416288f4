"""A background loop: it looks for work for ever, and waits while the database is unavailable."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from math import inf
from typing import TypeVar

from bot.store.errors import Unavailable
from bot.tables.errors import describe

logger = logging.getLogger(__name__)

T = TypeVar("T")

POLL_SECONDS = 1.0
QUIET_SECONDS = 60
STALLED_SECONDS = 30.0
GIVE_UP_SECONDS = 120.0
"""A sweep that hangs for this long is dropped, and the next one begins."""
_STALLED = "%s has made no progress for %.0f seconds"

_running: set["Loop"] = set()


def stalled() -> list[str]:
    """A sentence for each loop of this process that has got nowhere for a while."""
    return sorted(filter(None, (loop.complaint() for loop in _running)))


class Bell:
    """Wakes a loop that otherwise looks for work once in a while."""

    def __init__(self) -> None:
        self._rung = asyncio.Event()

    def ring(self) -> None:
        self._rung.set()

    async def wait(self, seconds: float) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._rung.wait()
        self._rung.clear()


class Loop:
    def __init__(self, name: str) -> None:
        self._name = name
        self._warned_at = -inf
        self._trying_since: float | None = None
        """When the first sweep began that has not been followed by one that went through."""
        self._alarm: asyncio.TimerHandle | None = None

    async def run(self, sweep: Callable[[], Awaitable[None]], bell: Bell) -> None:
        _running.add(self)
        try:
            while True:
                await self._sweep(sweep)
                await bell.wait(POLL_SECONDS)
        finally:
            self._stop_trying()
            _running.remove(self)

    async def _sweep(self, sweep: Callable[[], Awaitable[None]]) -> None:
        if self._trying_since is None:
            self._trying_since = time.monotonic()
            self._alarm = asyncio.get_running_loop().call_later(STALLED_SECONDS, self._log_stall)
        try:
            async with asyncio.timeout(GIVE_UP_SECONDS):
                await sweep()
        except Unavailable as error:
            self.warn(error)
        except Exception as error:
            logger.error("%s failed: %s", self._name, describe(error))
        else:
            if self.complaint():
                logger.info("%s goes on", self._name)
            self._stop_trying()

    def _stop_trying(self) -> None:
        self._trying_since = None
        if self._alarm:
            self._alarm.cancel()

    def _log_stall(self) -> None:
        logger.warning(_STALLED, self._name, STALLED_SECONDS)

    def complaint(self) -> str:
        seconds = 0 if self._trying_since is None else time.monotonic() - self._trying_since
        return _STALLED % (self._name, seconds) if seconds > STALLED_SECONDS else ""

    async def insist(self, write: Callable[[], Awaitable[T]]) -> T:
        """Record something that has happened, as soon as the database takes it."""
        while True:
            try:
                return await write()
            except Unavailable as error:
                self.warn(error)
                await asyncio.sleep(POLL_SECONDS)

    def warn(self, error: Unavailable) -> None:
        """Only now and then, since the log may be on the disk that is full."""
        if (now := time.monotonic()) >= self._warned_at + QUIET_SECONDS:
            self._warned_at = now
            logger.warning("%s waits for the database: %s", self._name, error)
