"""Packing a picture small enough to load at once on a phone."""

import io
from collections.abc import Sequence

from PIL import Image

from bot.engine import Picture

MAX_BYTES = 150_000

# Colours and zlib effort. Nearly every board fits at the first try, which is the quickest.
_TRIES = ((256, 3), (256, 7), (96, 9), (32, 9))


def encode(image: Image.Image) -> bytes:
    """A palette PNG of at most `MAX_BYTES`; `ValueError` if the picture is too busy for that."""
    for colours, effort in _TRIES:
        packed = io.BytesIO()
        indexed = image.quantize(colours, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
        indexed.save(packed, "PNG", compress_level=effort)
        if packed.tell() <= MAX_BYTES:
            return packed.getvalue()
    raise ValueError(f"The picture takes {packed.tell()} bytes, and the limit is {MAX_BYTES}.")


def stacked(bands: Sequence[Picture]) -> Picture:
    """Bands as one tall picture, for an `Artist`. It has the first band's description."""
    images = [Image.open(io.BytesIO(band.png)) for band in bands]
    whole, top = Image.new("RGB", (images[0].width, sum(image.height for image in images))), 0
    for image in images:
        whole.paste(image, (0, top))
        top += image.height
    return Picture(encode(whole), bands[0].alt)
