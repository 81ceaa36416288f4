"""Rate limits by route, and the headers that announce them.

Discord publishes no figures. These are the ones that other bots report.
"""

import time
import zlib
from collections.abc import Callable
from dataclasses import dataclass

_MESSAGES = "/channels/{channel}/messages"
_THREADS = "POST /channels/{channel}/threads"
_WEBHOOK = "POST /webhooks/{application}/{token}"
_SHARED = {
    f"POST {_MESSAGES}/{{message}}/threads": _THREADS,
    "PATCH /webhooks/{application}/{token}/messages/{message}": _WEBHOOK,
}
_LIMITS: dict[str, tuple[int, float]] = {
    f"POST {_MESSAGES}": (5, 5),
    f"PATCH {_MESSAGES}/{{message}}": (5, 5),
    _THREADS: (50, 300),
    _WEBHOOK: (5, 2),
    "PUT /applications/{application}/commands": (2, 60),
}
_OTHER_ROUTES = (5, 1.0)
_ROOM_FOR_FAST_TESTS = 10_000
_SWEEP_ABOVE = 5_000


class Countdown:
    """Runs out by real time or by the sandbox's clock, whichever gets there first.

    The bot sleeps in real time, even while a test holds the clock still.
    """

    def __init__(self, clock: Callable[[], float], seconds: float) -> None:
        self._clock = clock
        self._ends = clock() + seconds
        self._really_ends = time.monotonic() + seconds

    @property
    def left(self) -> float:
        return max(0, min(self._ends - self._clock(), self._really_ends - time.monotonic()))


@dataclass(slots=True)
class _Window:
    countdown: Countdown
    used: int = 0


class Buckets:
    """Each route has a bucket for each channel, server or interaction.

    Windows always have their real length. Until `enforced` is set, they hold so many requests
    that a test can play at full speed.
    """

    def __init__(self, clock: Callable[[], float]) -> None:
        self.enforced = False
        self._clock = clock
        self._limits = dict(_LIMITS)
        self._windows: dict[tuple[str, str], _Window] = {}
        self._sweep_above = _SWEEP_ABOVE

    def set(self, method: str, route: str, requests: int, seconds: float) -> None:
        """Change a route's limit. `route` is a pattern, as in `Request.route`."""
        self._limits[_bucket(method, route)] = (requests, seconds)

    def take(self, method: str, route: str, major: str) -> tuple[dict[str, str], float]:
        """Count a request. Return its headers, and the seconds to wait if it is one too many."""
        if route.endswith("/callback"):
            return {}, 0
        bucket = _bucket(method, route)
        limit, seconds = self._limits.get(bucket, _OTHER_ROUTES)
        limit *= 1 if self.enforced else _ROOM_FOR_FAST_TESTS
        window = self._windows.get((bucket, major))
        if window is None or not window.countdown.left:
            self._sweep()
            window = self._windows[bucket, major] = _Window(Countdown(self._clock, seconds))
        window.used += 1
        left = round(window.countdown.left + 0.001, 3)
        headers = {
            "X-RateLimit-Bucket": f"{zlib.crc32(bucket.encode()):08x}",
            "X-RateLimit-Limit": str(limit),
            "X-RateLimit-Remaining": str(max(0, limit - window.used)),
            "X-RateLimit-Reset": f"{self._clock() + left:.3f}",
            "X-RateLimit-Reset-After": str(left),
        }
        return headers, left if window.used > limit else 0

    def _sweep(self) -> None:
        if len(self._windows) > self._sweep_above:
            self._windows = {key: w for key, w in self._windows.items() if w.countdown.left}
            self._sweep_above = _SWEEP_ABOVE + len(self._windows)


def _bucket(method: str, route: str) -> str:
    name = f"{method} {route}"
    return _SHARED.get(name, name)
