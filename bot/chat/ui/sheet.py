"""A message as we mean it, before `components` turns it into Discord's components."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from typing import TypeAlias

from bot.chat.ui.custom_id import CustomId
from bot.engine import Picture

MOST_TEXT = 4000
MOST_ITEMS = 25
ROW_WIDTH = 5


class Style(IntEnum):
    PRIMARY = 1
    PLAIN = 2
    GOOD = 3
    DANGER = 4


class Source(IntEnum):
    """What a menu lists: our items, or something that Discord fills in."""

    ITEMS = 3
    USERS = 5
    ROLES = 6
    CHANNELS = 8


class Accent(IntEnum):
    CALM = 0x8A93A6
    CALL = 0xE8A33D
    OPEN = 0x3D9970
    DONE = 0x7B5EA7


@dataclass(slots=True)
class Button:
    label: str
    custom_id: CustomId
    sign: str = ""
    style: Style = Style.PLAIN
    disabled: bool = False


@dataclass(slots=True)
class Row:
    """Buttons side by side. Past five they go on in another row, and none make no row."""

    buttons: Sequence[Button]


@dataclass(slots=True)
class Item:
    label: str
    value: str
    detail: str = ""
    sign: str = ""
    chosen: bool = False


@dataclass(slots=True)
class Select:
    prompt: str
    custom_id: CustomId
    items: Sequence[Item] = ()
    least: int = 1
    most: int = 1
    source: Source = Source.ITEMS
    chosen_ids: Sequence[int] = ()


@dataclass(slots=True)
class Document:
    name: str
    content: bytes


Part: TypeAlias = str | Row | Select | Picture | Document
"""A string is Markdown. An empty one is left out."""


@dataclass(slots=True)
class Sheet:
    parts: Sequence[Part]
    accent: Accent = Accent.CALM
    pings: Sequence[int] = field(default=(), kw_only=True)
    ping_role: int | None = field(default=None, kw_only=True)


@dataclass(slots=True)
class Field:
    key: str
    label: str
    text: str = ""
    hint: str = ""
    most: int = 100
    long: bool = False


@dataclass(slots=True)
class Form:
    title: str
    custom_id: CustomId
    fields: Sequence[Field]
