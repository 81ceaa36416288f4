"""Places on a board, in the pixels of an upright phone."""

import math
from typing import NamedTuple

WIDTH = 390
"""The width of every board."""
BAND_HEIGHT = 360
"""The tallest band. A desktop fits it into 300 pixels, where text of size 12 is 10 high."""
PANEL_HEIGHT = 292
"""The tallest band for a panel: 4:3, which leaves a phone room for the controls."""
SCALE = 2
"""Pixels of the PNG to one pixel of the board."""

Point = tuple[float, float]


def pixels(length: float) -> int:
    return math.floor(length * SCALE + 0.5)


class Box(NamedTuple):
    """A rectangle by its top left corner and its size."""

    x: float
    y: float
    w: float
    h: float

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def cx(self) -> float:
        return self.x + self.w / 2

    @property
    def cy(self) -> float:
        return self.y + self.h / 2

    def inset(self, by: float) -> "Box":
        """This box made smaller on each side, or larger if `by` is negative."""
        return Box(self.x + by, self.y + by, self.w - 2 * by, self.h - 2 * by)

    def columns(self, count: int, gap: float = 0) -> list["Box"]:
        """This box cut into equal boxes from left to right."""
        width = (self.w - gap * (count - 1)) / max(count, 1)
        return [Box(self.x + i * (width + gap), self.y, width, self.h) for i in range(count)]


def regular(x: float, y: float, radius: float, corners: int, turn: float = 0) -> list[Point]:
    """The corners of a regular polygon; the first is on top, or `turn` degrees clockwise."""
    angles = (math.radians(turn + 360 * i / corners) for i in range(corners))
    return [(x + radius * math.sin(angle), y - radius * math.cos(angle)) for angle in angles]


def star(x: float, y: float, radius: float, tips: int = 5, waist: float = 0.5) -> list[Point]:
    outer = regular(x, y, radius, tips)
    inner = regular(x, y, radius * waist, tips, 180 / tips)
    return [corner for pair in zip(outer, inner, strict=True) for corner in pair]
