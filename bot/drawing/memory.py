"""Keeping down the memory that drawing takes."""

import ctypes
import sys

from bot.drawing import caches, fonts

_M_ARENA_MAX = -8  # from glibc's malloc.h


def share_one_heap() -> None:
    """Call it before threads start. glibc would give each a heap that holds on to freed room."""
    _ask_glibc("mallopt", _M_ARENA_MAX, 1)


def give_back() -> None:
    """For a pause in drawing. What is given back is taken again as it is needed."""
    fonts.close_all()
    caches.clear()
    # glibc keeps the room of freed canvases, tens of megabytes, until it is asked.
    _ask_glibc("malloc_trim", 0)


def _ask_glibc(name: str, *arguments: int) -> None:
    if sys.platform == "linux" and (function := getattr(ctypes.CDLL(None), name, None)):
        function(*arguments)
