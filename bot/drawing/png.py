"""Packing a picture small enough to load at once on a phone."""

import io

from PIL import Image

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
