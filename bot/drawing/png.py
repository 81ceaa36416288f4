"""Packing a picture small enough to load at once on a phone."""

import io
import struct
import zlib
from collections.abc import Iterator, Sequence

from isal import isal_zlib
from PIL import Image

from bot.drawing import indexing
from bot.engine import Picture

MAX_BYTES = 150_000

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_EIGHT_BIT_PALETTE = bytes((8, 3, 0, 0, 0))


def encode(image: Image.Image) -> bytes:
    """A palette PNG of at most `MAX_BYTES`; `ValueError` if the picture is too busy for that."""
    for packed in _tries(image):
        if len(packed) <= MAX_BYTES:
            return packed
    raise ValueError(f"The picture takes {len(packed)} bytes, and the limit is {MAX_BYTES}.")


def _tries(image: Image.Image) -> Iterator[bytes]:
    """From the quickest to the smallest."""
    if indexing.suits(indexing.common(), image):
        yield _quickly(indexing.common().apply(image))
    yield _quickly(indexing.with_own_palette(image, 256))
    for colours, effort in ((256, 7), (96, 9), (32, 9)):
        packed = io.BytesIO()
        indexing.with_own_palette(image, colours).save(packed, "PNG", compress_level=effort)
        yield packed.getvalue()


def _quickly(indexed: Image.Image) -> bytes:
    """ISA-L packs a board as small as Pillow's quick settings do, in a fraction of the time."""
    width, height = indexed.size
    rows = indexed.crop((-1, 0, width, height)).tobytes()  # a 0 before each row means "no filter"
    chunks = (
        _chunk(b"IHDR", struct.pack(">II", width, height) + _EIGHT_BIT_PALETTE),
        _chunk(b"PLTE", bytes(indexed.getpalette() or ())),
        _chunk(b"IDAT", isal_zlib.compress(rows, 1)),
        _chunk(b"IEND", b""),
    )
    return b"".join((_SIGNATURE, *chunks))


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def stacked(bands: Sequence[Picture]) -> Picture:
    """Bands as one tall picture, for an `Artist`. It has the first band's description."""
    images = [Image.open(io.BytesIO(band.png)) for band in bands]
    whole, top = Image.new("RGB", (images[0].width, sum(image.height for image in images))), 0
    for image in images:
        whole.paste(image, (0, top))
        top += image.height
    return Picture(encode(whole), bands[0].alt)
