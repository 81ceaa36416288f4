"""The tasks of a courier: one for each queue that it is serving."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from typing import Generic, TypeVar

Key = TypeVar("Key")


class Tasks(Generic[Key]):
    """Runs `serve` for a key, which is in the collection until that returns."""

    def __init__(self, serve: Callable[[Key], Awaitable[None]]) -> None:
        self._serve = serve
        self._running: dict[Key, tuple[asyncio.Task[None], float]] = {}

    def __contains__(self, key: Key) -> bool:
        return key in self._running

    def __len__(self) -> int:
        return len(self._running)

    def started_within(self, seconds: float) -> int:
        now = time.monotonic()
        return sum(now - began < seconds for _, began in self._running.values())

    def start(self, key: Key) -> None:
        """Does nothing if the key is being served already."""
        if key not in self._running:
            self._running[key] = asyncio.create_task(self._run(key)), time.monotonic()

    async def cancel(self) -> None:
        tasks = [task for task, _ in self._running.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _run(self, key: Key) -> None:
        try:
            await self._serve(key)
        finally:
            del self._running[key]
