"""The pieces that boards are put together from are kept, so that each is made once.

A piece's key is all the arguments that it is made from: a text and its font, or a shape's corners.
Nothing is kept by table, seat or view, so no board can get a piece that it did not ask for.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import _lru_cache_wrapper, lru_cache
from typing import TypeVar

T = TypeVar("T")

_clearers: list[Callable[[], None]] = []


def kept(most: int) -> Callable[[Callable[..., T]], _lru_cache_wrapper[T]]:
    """Keep the results of a function that depends on its arguments alone."""

    def keep(make: Callable[..., T]) -> _lru_cache_wrapper[T]:
        cached = lru_cache(most)(make)
        _clearers.append(cached.cache_clear)
        return cached

    return keep


def clear() -> None:
    for each in _clearers:
        each()
