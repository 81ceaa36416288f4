"""Giving a picture a palette.

Choosing one takes as long as drawing the board. So there is one that suits the usual boards, and
only a picture that it would spoil gets its own.
"""

import math
import threading
from functools import cache
from pathlib import Path

from PIL import Image, ImageChops

COMMON_COLOURS = Path(__file__).with_name("common_colours.txt")
"""Made by `scripts/choose_colours.py`."""

_SAMPLE_STEP = 7
_TOLERATED = {8: 0.025, 32: 0.0003}
"""The share of a picture's levels of red, green and blue that may be off by so much or more."""


class Palette:
    """Pillow remembers each colour's nearest entry, so a palette gets quicker with use."""

    def __init__(self, levels: bytes) -> None:
        self._levels = levels
        self._lock = threading.Lock()
        # Pillow matches a pixel by its upper six bits. Against entries cut alike, flats stay true.
        self._matcher = Image.new("P", (1, 1))
        self._matcher.putpalette(bytes(level & ~3 for level in levels))

    def apply(self, image: Image.Image) -> Image.Image:
        with self._lock:
            indexed = image.quantize(palette=self._matcher, dither=Image.Dither.NONE)
        indexed.putpalette(self._levels)
        return indexed


@cache
def common() -> Palette:
    return Palette(bytes.fromhex(COMMON_COLOURS.read_text()))


def suits(palette: Palette, image: Image.Image) -> bool:
    """Whether the eye would see no change, as far as a sample of the pixels tells."""
    size = math.ceil(image.width / _SAMPLE_STEP), math.ceil(image.height / _SAMPLE_STEP)
    sample = image.resize(size, Image.Resampling.NEAREST)
    errors = ImageChops.difference(sample, palette.apply(sample).convert("RGB"))
    counts = Image.frombytes("L", (3 * size[0], size[1]), errors.tobytes()).histogram()
    return all(sum(counts[off:]) <= share * sum(counts) for off, share in _TOLERATED.items())


def with_own_palette(image: Image.Image, colours: int) -> Image.Image:
    return image.quantize(colours, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
