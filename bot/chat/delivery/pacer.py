"""Keeping the courier under Discord's limit on requests a second."""

import asyncio
import time
from collections import deque

HEADROOM = 0.9


class Pacer:
    def __init__(self, per_second: float) -> None:
        self._allowed = max(1, int(per_second * HEADROOM))
        self._recent: deque[float] = deque(maxlen=self._allowed)
        self._queue = asyncio.Lock()

    async def wait(self) -> None:
        async with self._queue:
            if len(self._recent) == self._allowed:
                await asyncio.sleep(max(0, self._recent[0] + 1 / HEADROOM - time.monotonic()))
            self._recent.append(time.monotonic())
