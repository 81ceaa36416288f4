"""Packing a picture small enough to load at once on a phone."""

import io
from collections.abc import Iterator, Sequence

from PIL import Image

from bot.drawing import indexing
from bot.engine import Picture

MAX_BYTES = 150_000

_QUICK = 2
"""The effort of zlib at which nearly every board fits."""


def encode(image: Image.Image) -> bytes:
    """A palette PNG of at most `MAX_BYTES`; `ValueError` if the picture is too busy for that."""
    for indexed, effort in _tries(image):
        packed = io.BytesIO()
        indexed.save(packed, "PNG", compress_level=effort)
        if packed.tell() <= MAX_BYTES:
            return packed.getvalue()
    raise ValueError(f"The picture takes {packed.tell()} bytes, and the limit is {MAX_BYTES}.")


def _tries(image: Image.Image) -> Iterator[tuple[Image.Image, int]]:
    """From the quickest to the smallest."""
    if indexing.suits(indexing.common(), image):
        yield indexing.common().apply(image), _QUICK
    for colours, effort in ((256, _QUICK), (256, 7), (96, 9), (32, 9)):
        yield indexing.with_own_palette(image, colours), effort


def stacked(bands: Sequence[Picture]) -> Picture:
    """Bands as one tall picture, for an `Artist`. It has the first band's description."""
    images = [Image.open(io.BytesIO(band.png)) for band in bands]
    whole, top = Image.new("RGB", (images[0].width, sum(image.height for image in images))), 0
    for image in images:
        whole.paste(image, (0, top))
        top += image.height
    return Picture(encode(whole), bands[0].alt)
