"""Smooth shapes. Each curved part is drawn oversize and reduced once, then stamped as a mask."""

import math
from collections.abc import Sequence
from itertools import pairwise

from PIL import Image, ImageDraw

from bot.drawing import palette
from bot.drawing.caches import kept
from bot.drawing.geometry import SCALE, WIDTH, Box, Point, pixels
from bot.drawing.palette import Colour, Rgb, rgb

_FINE = 4
_FINE_WHEN_LARGE = 2
_LARGE = 128 * 128  # pixels
_LARGEST_KEPT = 4 * _LARGE  # which bounds the caches' memory
_LARGEST_DISC = 32  # the radius, in pixels, up to which a circle is one mask
_SHADOW = (60, 36, 12, 20)


class Surface:
    """Plain shapes, in board coordinates. `stroke` is an outline's width."""

    def __init__(self, height: float, background: Colour = palette.PAPER) -> None:
        self.height = height
        self._image = Image.new("RGB", (pixels(WIDTH), pixels(height)), rgb(background))
        # A board is a thousand small pastes, and `Image.paste`'s checks take longer than they do.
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
        edges = left, top, right, bottom = pixels(x), pixels(y), pixels(x + w), pixels(y + h)
        bend = min(pixels(radius), (right - left) // 2, (bottom - top) // 2) if radius else 0
        if fill is not None:
            self._fill(edges, bend, rgb(fill))
        if outline is not None:
            self._frame(edges, bend, max(1, pixels(stroke)), rgb(outline))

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
        left, top = pixels(x) - reach, pixels(y) - reach
        if fill is not None:
            self._put(rgb(fill), left, top, _ring(reach, reach))
        if outline is not None:
            self._put(rgb(outline), left, top, _ring(reach, max(1, pixels(stroke))))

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
            self._stamp(points, 0, fill)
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
                self._stamp(part, max(1, pixels(stroke)), colour)

    def shadow(self, box: Box, radius: float = 6) -> None:
        """A soft shadow under a box: draw it first, and the box over it."""
        x, y, w, h = box
        if w < 1 or h < 1:
            return
        # The box will hide all but the shadow's foot, so only that is drawn.
        top = max(y, y + h - 2 * radius - 4)
        draw = ImageDraw.Draw(self._image, "RGBA")
        for drop in (1, 2, 3):
            edges = pixels(x), pixels(top + drop), pixels(x + w) - 1, pixels(y + h + drop) - 1
            draw.rounded_rectangle(edges, pixels(radius), _SHADOW)

    def _put(self, colour: Rgb, left: int, top: int, mask: Image.Image) -> None:
        """Paint a colour through a mask."""
        width, height = (ink := mask.im).size
        self._paste(colour, (left, top, left + width, top + height), ink)

    def _put_image(self, image: Image.Image, left: int, top: int) -> None:
        """Lay an RGBA image over what is there."""
        width, height = (ink := image.im).size
        self._paste(ink, (left, top, left + width, top + height), ink)

    def _fill(self, edges: tuple[int, int, int, int], bend: int, colour: Rgb) -> None:
        left, top, right, bottom = edges
        self._paste(colour, (left, top + bend, right, bottom - bend))
        if bend:
            self._paste(colour, (left + bend, top, right - bend, top + bend))
            self._paste(colour, (left + bend, bottom - bend, right - bend, bottom))
            self._bend(edges, bend, bend, colour)

    def _frame(self, edges: tuple[int, int, int, int], bend: int, pen: int, colour: Rgb) -> None:
        left, top, right, bottom = edges
        self._paste(colour, (left + bend, top, right - bend, top + pen))
        self._paste(colour, (left + bend, bottom - pen, right - bend, bottom))
        self._paste(colour, (left, top + bend, left + pen, bottom - bend))
        self._paste(colour, (right - pen, top + bend, right, bottom - bend))
        if bend:
            self._bend(edges, bend, pen, colour)

    def _bend(self, edges: tuple[int, int, int, int], bend: int, pen: int, colour: Rgb) -> None:
        left, top, right, bottom = edges
        make = _corners if bend * bend <= _LARGE else _corners.__wrapped__
        top_left, top_right, bottom_left, bottom_right = make(bend, pen)
        self._put(colour, left, top, top_left)
        self._put(colour, right - bend, top, top_right)
        self._put(colour, left, bottom - bend, bottom_left)
        self._put(colour, right - bend, bottom - bend, bottom_right)

    def _stamp(self, points: Sequence[Point], pen: int, colour: Colour) -> None:
        left, top, size, local = _placed(tuple(points), pen)
        if (area := size[0] * size[1]) <= _LARGE:
            mask = _small_path(local, size, pen, _FINE)
        else:
            make = _large_path if area <= _LARGEST_KEPT else _path
            mask = make(local, size, pen, _FINE_WHEN_LARGE)
        self._put(rgb(colour), left, top, mask)


@kept(256)
def _placed(
    points: tuple[Point, ...], pen: int
) -> tuple[int, int, tuple[int, int], tuple[Point, ...]]:
    """The corner and the size of a path's mask, and its points within that."""
    xs, ys = [x * SCALE for x, _ in points], [y * SCALE for _, y in points]
    left, top = math.floor(min(xs)) - pen, math.floor(min(ys)) - pen
    size = math.ceil(max(xs)) + pen + 1 - left, math.ceil(max(ys)) + pen + 1 - top
    local = tuple((_snap(x - left), _snap(y - top)) for x, y in zip(xs, ys, strict=True))
    return left, top, size, local


def _snap(length: float) -> float:
    """The nearest oversize pixel, so that one mask serves a shape wherever it stands."""
    return round(length * _FINE) / _FINE


@kept(128)
def _ring(radius: int, pen: int) -> Image.Image:
    """A pen as wide as the radius makes a disc."""
    side = 2 * radius * _FINE
    ring = Image.new("L", (side, side))
    fill = 255 if pen >= radius else None
    ImageDraw.Draw(ring).ellipse((0, 0, side - 1, side - 1), fill, 255, pen * _FINE)
    return ring.reduce(_FINE)


@kept(128)
def _corners(radius: int, pen: int) -> tuple[Image.Image, ...]:
    """The quarters of a ring, in reading order."""
    ring = _ring.__wrapped__(radius, pen)
    return tuple(
        ring.crop((x, y, x + radius, y + radius)) for y in (0, radius) for x in (0, radius)
    )


def _path(points: tuple[Point, ...], size: tuple[int, int], pen: int, fine: int) -> Image.Image:
    """The mask of a line, or with no pen of a filled polygon."""
    mask = Image.new("L", (size[0] * fine, size[1] * fine))
    draw = ImageDraw.Draw(mask)
    enlarged = [(x * fine, y * fine) for x, y in points]
    if pen:
        draw.line(enlarged, 255, pen * fine)
        reach = pen * fine / 2
        for x, y in enlarged:
            draw.ellipse((x - reach + 1, y - reach + 1, x + reach, y + reach), 255)
    else:
        draw.polygon(enlarged, 255)
    return mask.reduce(fine)


_small_path = kept(384)(_path)
_large_path = kept(24)(_path)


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
