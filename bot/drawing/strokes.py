"""What shapes come down to: colours and images, pasted through masks. Lengths are in pixels.

Each curved part is drawn oversize and reduced once, which makes it smooth.
"""

import math
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from PIL import Image, ImageDraw

from bot.drawing.caches import kept
from bot.drawing.geometry import SCALE, Point, pixels
from bot.drawing.palette import Colour, Rgb, rgb

_FINE = 4
_FINE_WHEN_LARGE = 2
_LARGE = 128 * 128
_LARGEST_KEPT = 4 * _LARGE  # which bounds the caches' memory
_SHADOW, _SHADOW_OPACITY = (60, 36, 12), 20


class Stroke(NamedTuple):
    """One paste. Its images are Pillow's inner ones."""

    ink: Any
    """A colour, or an image."""
    left: int
    top: int
    right: int
    bottom: int
    mask: Any = None

    def moved(self, x: int, y: int) -> "Stroke":
        ink, left, top, right, bottom, mask = self
        return Stroke(ink, left + x, top + y, right + x, bottom + y, mask)


def masked(colour: Rgb, left: int, top: int, mask: Image.Image) -> Stroke:
    return Stroke(colour, left, top, left + mask.width, top + mask.height, mask.im)


def overlay(image: Image.Image, left: int = 0, top: int = 0) -> Stroke:
    """An RGBA image, over what is there."""
    return Stroke(image.im, left, top, left + image.width, top + image.height, image.im)


def pen_of(stroke: float) -> int:
    return max(1, pixels(stroke))


@kept(512)
def rectangle(
    width: int,
    height: int,
    radius: float,
    fill: Colour | None,
    outline: Colour | None,
    stroke: float,
) -> tuple[Stroke, ...]:
    """From its top left corner. `radius` and `stroke` are in board units."""
    bend = min(pixels(radius), width // 2, height // 2)
    inside = _filled(width, height, bend, rgb(fill)) if fill is not None else ()
    edge = _framed(width, height, bend, pen_of(stroke), rgb(outline)) if outline is not None else ()
    return (*inside, *edge)


def _filled(width: int, height: int, bend: int, colour: Rgb) -> Iterator[Stroke]:
    yield Stroke(colour, 0, bend, width, height - bend)
    if bend:
        yield Stroke(colour, bend, 0, width - bend, bend)
        yield Stroke(colour, bend, height - bend, width - bend, height)
        yield from _bent(width, height, bend, bend, colour)


def _framed(width: int, height: int, bend: int, pen: int, colour: Rgb) -> Iterator[Stroke]:
    yield Stroke(colour, bend, 0, width - bend, pen)
    yield Stroke(colour, bend, height - pen, width - bend, height)
    yield Stroke(colour, 0, bend, pen, height - bend)
    yield Stroke(colour, width - pen, bend, width, height - bend)
    if bend:
        yield from _bent(width, height, bend, pen, colour)


def _bent(width: int, height: int, bend: int, pen: int, colour: Rgb) -> Iterator[Stroke]:
    places = ((x, y) for y in (0, height - bend) for x in (0, width - bend))
    for (x, y), corner in zip(places, _corners(bend, pen), strict=True):
        yield masked(colour, x, y, corner)


@kept(256)
def disc(
    radius: int, fill: Colour | None, outline: Colour | None, stroke: float
) -> tuple[Stroke, ...]:
    """Around its centre."""
    layers = ((fill, radius), (outline, pen_of(stroke)))
    return tuple(
        masked(rgb(colour), -radius, -radius, _ring(radius, pen))
        for colour, pen in layers
        if colour is not None
    )


def shade(size: tuple[int, int], radius: int) -> Stroke:
    """One faint layer of a shadow."""
    mask = Image.new("L", size)
    ImageDraw.Draw(mask).rounded_rectangle(
        (0, 0, size[0] - 1, size[1] - 1), radius, _SHADOW_OPACITY
    )
    return masked(_SHADOW, 0, 0, mask)


def path(points: Sequence[Point], pen: int, colour: Colour) -> Stroke:
    """A line through points of the board, or with no pen a filled polygon."""
    left, top, size, local = _placed(tuple(points), pen)
    if (area := size[0] * size[1]) <= _LARGE:
        mask = _small_path(local, size, pen, _FINE)
    else:
        make = _large_path if area <= _LARGEST_KEPT else _path
        mask = make(local, size, pen, _FINE_WHEN_LARGE)
    return masked(rgb(colour), left, top, mask)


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
