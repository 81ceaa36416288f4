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
        self._swept_at = time.monotonic()

    async def run(self, sweep: Callable[[], Awaitable[None]], bell: Bell) -> None:
        self._swept_at = time.monotonic()
        _running.add(self)
        watching = asyncio.create_task(self._watch())
        try:
            while True:
                await self._sweep(sweep)
                await bell.wait(POLL_SECONDS)
        finally:
            watching.cancel()
            _running.remove(self)

    async def _sweep(self, sweep: Callable[[], Awaitable[None]]) -> None:
        try:
            async with asyncio.timeout(GIVE_UP_SECONDS):
                await sweep()
        except Unavailable as error:
            self.warn(error)
        except Exception as error:
            logger.error("%s failed: %s", self._name, describe(error))
        else:
            self._swept_at = time.monotonic()

    def complaint(self) -> str:
        seconds = time.monotonic() - self._swept_at
        if seconds <= STALLED_SECONDS:
            return ""
        return f"{self._name} has made no progress for {seconds:.0f} seconds"

    async def _watch(self) -> None:
        """Log once when the loop stalls, and once when it goes on."""
        before = ""
        while True:
            await asyncio.sleep(STALLED_SECONDS / 6)
            if (complaint := self.complaint()) and not before:
                logger.warning("%s", complaint)
            elif before and not complaint:
                logger.info("%s goes on", self._name)
            before = complaint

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
