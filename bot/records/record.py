"""What an export holds."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from bot.engine import OptionValue, Seat

FORMAT = "turnwise-game"
VERSION = 1
"""Raised when an older Turnwise could no longer read what this one writes."""


class Played(Struct, frozen=True):
    """One step of a game, with its events as `Rules.save_events` wrote them.

    The first step is the set-up, which has no seat and an empty move.
    """

    seat: Seat | None
    move: str
    events: bytes


class RecordedMove(Struct, forbid_unknown_fields=True):
    seat: Seat
    move: str
    events: list[dict[str, Any]]


class RecordedScore(Struct, forbid_unknown_fields=True):
    place: int
    total: int
    parts: dict[str, int]


class Record(Struct, forbid_unknown_fields=True):
    format: str
    version: Annotated[int, Meta(ge=1)]
    game: str
    rules_version: Annotated[int, Meta(ge=1)]
    seats: Annotated[int, Meta(ge=1, le=100)]
    options: dict[str, OptionValue]
    seed: Annotated[str, Meta(pattern=r"\A([0-9a-fA-F]{2}){1,64}\Z")]
    setup: list[dict[str, Any]]
    moves: list[RecordedMove]
    result: list[RecordedScore]


class BadRecord(Exception):
    """A file is not a true export. The text names the cause and, where there is one, the move."""


def quoted(text: str) -> str:
    """Text from a file, made short and harmless enough for a message."""
    return repr(text if len(text) <= 60 else f"{text[:60]}…")
