"""Failures of Discord's API, which a test asks for one by one or at seeded random."""

import random
from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum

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
    """A 429 asks for a wait of `retry_after`; a time-out hangs for `hang_seconds`, then resets."""

    def __init__(self) -> None:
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

    def clear(self) -> None:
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
