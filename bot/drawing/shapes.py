"""Plain shapes on a board. Each is put together from the kept strokes of `strokes`."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise

from PIL import Image

from bot.drawing import palette, strokes
from bot.drawing.geometry import SCALE, WIDTH, Box, Point, pixels
from bot.drawing.palette import Colour, rgb
from bot.drawing.strokes import Stroke

_LARGEST_DISC = 32  # the radius, in pixels, up to which a circle is one mask


class Surface:
    """Plain shapes, in board coordinates. `stroke` is an outline's width."""

    def __init__(self, height: float, background: Colour = palette.PAPER) -> None:
        self.height = height
        self._image = Image.new("RGB", (pixels(WIDTH), pixels(height)), rgb(background))
        # A board is hundreds of small pastes, and `Image.paste`'s checks take longer than they do.
        self._paste = self._image.im.paste

    def rect(
        self,
        box: Box,
        fill: Colour | None = None,
        *,
        radius: float = 0,
        outline: Colour | None = None,
        stroke: float = 1,
    ) -> None:
        """A rectangle, with round corners if it has a radius. The outline lies inside the box."""
        x, y, w, h = box
        if w <= 0 or h <= 0:
            return
        left, top = pixels(x), pixels(y)
        size = pixels(x + w) - left, pixels(y + h) - top
        self._paint(strokes.rectangle(*size, radius, fill, outline, stroke), left, top)

    def circle(
        self,
        x: float,
        y: float,
        radius: float,
        fill: Colour | None = None,
        *,
        outline: Colour | None = None,
        stroke: float = 1,
    ) -> None:
        """A circle by its centre."""
        reach = pixels(radius)
        if not 0 < reach <= _LARGEST_DISC:
            side = 2 * reach / SCALE
            box = Box(x - side / 2, y - side / 2, side, side)
            self.rect(box, fill, radius=side, outline=outline, stroke=stroke)
            return
        self._paint(strokes.disc(reach, fill, outline, stroke), pixels(x), pixels(y))

    def ellipse(
        self,
        box: Box,
        fill: Colour | None = None,
        *,
        outline: Colour | None = None,
        stroke: float = 1,
    ) -> None:
        x, y, w, h = box
        angles = (math.tau * step / 48 for step in range(48))
        points = [(x + w * (1 + math.cos(a)) / 2, y + h * (1 + math.sin(a)) / 2) for a in angles]
        self.polygon(points, fill, outline=outline, stroke=stroke)

    def polygon(
        self,
        points: Sequence[Point],
        fill: Colour | None = None,
        *,
        outline: Colour | None = None,
        stroke: float = 1,
    ) -> None:
        """A closed shape; `geometry.regular` and `geometry.star` make corners for it."""
        if fill is not None and len(points) > 2:
            self._paint([strokes.path(points, 0, fill)])
        if outline is not None:
            self.line([*points, *points[:1]], outline, stroke)

    def line(
        self,
        points: Sequence[Point],
        colour: Colour = palette.INK,
        stroke: float = 1,
        *,
        dash: Sequence[float] = (),
    ) -> None:
        """A line through the points, with round ends. `dash` is lengths on and off: `(4, 3)`."""
        for part in _dashes(points, dash) if dash else [points]:
            if len(part) > 1:
                self._paint([strokes.path(part, strokes.pen_of(stroke), colour)])

    def shadow(self, box: Box, radius: float = 6) -> None:
        """A soft shadow under a box: draw it first, and the box over it."""
        x, y, w, h = box
        if w < 1 or h < 1:
            return
        # The box will hide all but the shadow's foot, so only that is drawn.
        top = max(y, y + h - 2 * radius - 4)
        size = pixels(x + w) - pixels(x), pixels(y + h) - pixels(top)
        for drop in (1, 2, 3):
            self._paint([strokes.shade(size, pixels(radius))], pixels(x), pixels(top + drop))

    def _paint(self, painted: Iterable[Stroke], x: int = 0, y: int = 0) -> None:
        """Paint strokes, moved by so many pixels."""
        paste = self._paste
        for ink, left, top, right, bottom, mask in painted:
            if mask is None:
                paste(ink, (x + left, y + top, x + right, y + bottom))
            else:
                paste(ink, (x + left, y + top, x + right, y + bottom), mask)


def _dashes(points: Sequence[Point], pattern: Sequence[float]) -> list[list[Point]]:
    if min(pattern) <= 0:
        raise ValueError(f"Dashes and gaps must be longer than 0, not {tuple(pattern)}.")
    parts, left = [list(points[:1])], pattern[0]
    for (x, y), end in pairwise(points):
        while (length := math.dist((x, y), end)) > left:
            x, y = x + (end[0] - x) * left / length, y + (end[1] - y) * left / length
            parts[-1].append((x, y))
            left = pattern[len(parts) % len(pattern)]
            parts.append([(x, y)])
        parts[-1].append(end)
        left -= length
    return parts[::2]
