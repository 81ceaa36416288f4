"""Stacking blocks into bands. A block knows its height before anything is drawn."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from bot.drawing import BAND_HEIGHT, WIDTH, Box, Canvas
from bot.engine import Voice

MARGIN = 4
INNER_WIDTH = WIDTH - 2 * MARGIN
GAP = 3


class Block(NamedTuple):
    """A part of a band, as wide as the band. `paint` is given the box that it may fill."""

    height: float
    paint: Callable[[Canvas, Box], None]


def height_of(blocks: Iterable[Block]) -> float:
    return GAP + sum(block.height + GAP for block in blocks)


def into_bands(blocks: Iterable[Block]) -> list[list[Block]]:
    bands: list[list[Block]] = [[]]
    for block in blocks:
        if height_of([*bands[-1], block]) > BAND_HEIGHT:
            bands.append([])
        bands[-1].append(block)
    return bands


def paint(blocks: Sequence[Block], voice: Voice) -> Canvas:
    canvas = Canvas(height_of(blocks), voice.language, names=voice.names)
    top: float = GAP
    for block in blocks:
        block.paint(canvas, Box(MARGIN, top, INNER_WIDTH, block.height))
        top += block.height + GAP
    return canvas


def flow(widths: Iterable[float], height: float, room: float, gap: float = GAP) -> list[Box]:
    """Boxes of these widths from left to right, starting at (0, 0) and wrapping as words do."""
    boxes: list[Box] = []
    x = y = 0.0
    for width in widths:
        if x and x + width > room + 0.01:
            x, y = 0, y + height + 2
        boxes.append(Box(x, y, width, height))
        x += width + gap
    return boxes


def depth(boxes: Sequence[Box]) -> float:
    """How far down the boxes of a `flow` reach."""
    return boxes[-1].bottom if boxes else 0


def moved(boxes: Iterable[Box], x: float, y: float) -> list[Box]:
    return [box._replace(x=box.x + x, y=box.y + y) for box in boxes]
