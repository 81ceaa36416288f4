"""The gateway's transport compression: one stream for a whole connection."""

import importlib
import zlib
from collections.abc import Callable


def compressor(name: str) -> Callable[[bytes], bytes] | None:
    """What compresses each frame under this `compress` parameter, or None if it is unknown."""
    if name == "zlib-stream":
        stream = zlib.compressobj(1)
        return lambda frame: stream.compress(frame) + stream.flush(zlib.Z_SYNC_FLUSH)
    return _zstd() if name == "zstd-stream" else None


def _zstd() -> Callable[[bytes], bytes] | None:
    """discord.py asks for zstd where it finds Python 3.14's module, or the zstandard package."""
    try:
        standard = importlib.import_module("compression.zstd").ZstdCompressor()
    except ImportError:
        pass
    else:
        return lambda frame: standard.compress(frame, standard.FLUSH_BLOCK)
    try:
        package = importlib.import_module("zstandard")
    except ImportError:
        return None
    stream = package.ZstdCompressor().compressobj()
    return lambda frame: stream.compress(frame) + stream.flush(package.COMPRESSOBJ_FLUSH_BLOCK)
