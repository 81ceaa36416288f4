"""Failures of Discord's API, which a test asks for one by one or at seeded random."""

import random
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum

from bot.sandbox.buckets import Countdown
from bot.sandbox.errors import ApiError
from bot.sandbox.traffic import Request


class Fault(Enum):
    """How a request fails. Under the last three, Discord still carries it out."""

    RATE_LIMIT = "429"
    SERVER_ERROR = "500"
    BAD_GATEWAY = "502"
    UNAVAILABLE = "503"
    RESET = "reset"
    TIMEOUT = "timeout"
    LOST_REPLY = "lost reply"
    LATE_BAD_GATEWAY = "502 after the write"
    GATEWAY_DROP = "gateway drop"


@dataclass(slots=True)
class _Planned:
    fault: Fault | int
    method: str
    path: str
    times: int


class Faults:
    """The failures that are switched on.

    A 429 asks for a wait of `retry_after`. A time-out hangs for `hang_seconds`, then resets.
    A request with files takes `upload_seconds` of real time to arrive, and is refused with the
    code in `refuse_uploads`, if that is set: 400001 or 20009, say.
    """

    def __init__(self, clock: Callable[[], float] = time.time) -> None:
        self.upload_seconds = 0.0
        self.refuse_uploads = 0
        self._clock = clock
        self._ban = Countdown(clock, 0)
        self.retry_after = 0.05
        self.hang_seconds = 5.0
        self._planned: list[_Planned] = []
        self._rates: dict[Fault, float] = {}
        self._random = random.Random(0)

    def once(self, fault: Fault, method: str = "", path: str = "", *, times: int = 1) -> None:
        """Strike the next request with this method, whose path holds this text."""
        self._planned.append(_Planned(fault, method, path, times))

    def refuse(self, code: int, method: str = "", path: str = "", *, times: int = 1) -> None:
        """Answer the next such request with one of Discord's error codes."""
        self._planned.append(_Planned(ApiError(code).code, method, path, times))

    def at_random(self, rates: Mapping[Fault, float], seed: int = 0) -> None:
        """Strike each request from now on with these chances."""
        self._rates = dict(rates)
        self._random = random.Random(seed)

    def ban(self, seconds: float) -> None:
        """Have Cloudflare answer every request for so long: a 429 in HTML, without `Via`."""
        self._ban = Countdown(self._clock, seconds)

    @property
    def banned_for(self) -> float:
        return self._ban.left

    def clear(self) -> None:
        self.upload_seconds, self.refuse_uploads = 0.0, 0
        self.ban(0)
        self._planned.clear()
        self._rates.clear()

    def draw(self, request: Request) -> Fault | int | None:
        """The fault or the error code that strikes this request, if any does."""
        for planned in self._planned:
            if planned.method in ("", request.method) and planned.path in request.path:
                planned.times -= 1
                if planned.times <= 0:
                    self._planned.remove(planned)
                return planned.fault
        roll = self._random.random()
        for fault, rate in self._rates.items():
            roll -= rate
            if roll < 0:
                return fault
        return None
