"""The record of what the bot asked for, and of each limit that it broke."""

from collections import deque
from dataclasses import dataclass, field
from typing import Any


@dataclass(slots=True)
class Request:
    """One REST request. `route` is its pattern, such as "/channels/{channel}/messages".

    `counted` says whether it counts against the 50 a second. `at` is real, monotonic time.
    `status` is 0 if no answer was sent, `code` is Discord's error code, `fault` an injected one.
    """

    method: str
    route: str
    path: str
    at: float
    counted: bool
    body: Any = field(default=None, repr=False)
    status: int = 0
    code: int = 0
    fault: str = ""


@dataclass(frozen=True, slots=True)
class Violation:
    where: str
    code: int
    detail: str


class Traffic:
    def __init__(self) -> None:
        self.requests: list[Request] = []
        self.violations: list[Violation] = []
        self.peak_rate = 0
        self._last_second: deque[float] = deque()

    def record(self, request: Request) -> int:
        """Note a request, and return how many counted ones the last second has seen."""
        self.requests.append(request)
        if not request.counted:
            return 0
        self._last_second.append(request.at)
        while self._last_second[0] <= request.at - 1:
            self._last_second.popleft()
        self.peak_rate = max(self.peak_rate, len(self._last_second))
        return len(self._last_second)

    def violate(self, where: str, code: int, detail: str) -> None:
        self.violations.append(Violation(where, code, detail))
