"""Giving back the memory that drawing took."""

import ctypes
import sys

from bot.drawing import caches, fonts


def give_back() -> None:
    """For a pause in drawing. What is given back is taken again as it is needed."""
    fonts.close_all()
    caches.clear()
    # glibc keeps the room of freed canvases, tens of megabytes, until it is asked.
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
