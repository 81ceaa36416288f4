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

    async def run(self, sweep: Callable[[], Awaitable[None]], bell: Bell) -> None:
        while True:
            try:
                await sweep()
            except Unavailable as error:
                self.warn(error)
            except Exception as error:
                logger.error("%s failed: %s", self._name, describe(error))
            await bell.wait(POLL_SECONDS)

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
