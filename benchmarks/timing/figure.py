"""A measurement beside its baseline."""

from typing import NamedTuple


class Figure(NamedTuple):
    what: str
    ours: float
    baseline: float
    unit: str
    judged: bool = True
    """Whether the goal is about this figure. The others explain it."""

    @property
    def ratio(self) -> float:
        return self.ours / self.baseline


def of_cpu(what: str, ours: float, baseline: float, *, judged: bool = True) -> Figure:
    return Figure(what, ours * 1000, baseline * 1000, "ms", judged)
