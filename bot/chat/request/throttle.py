"""The limit on how fast one person may press."""

import time

WINDOW_SECONDS = 30


class Throttle:
    def __init__(self, per_second: int) -> None:
        self._allowed = per_second * WINDOW_SECONDS
        self._counts: dict[int, int] = {}
        self._window_ends = 0.0

    def allows(self, user_id: int) -> bool:
        if (now := time.monotonic()) >= self._window_ends:
            self._counts.clear()
            self._window_ends = now + WINDOW_SECONDS
        self._counts[user_id] = count = self._counts.get(user_id, 0) + 1
        return count <= self._allowed
