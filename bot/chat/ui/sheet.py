"""A message as we mean it, before `components` turns it into Discord's components."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from enum import IntEnum
from typing import TypeAlias

from bot.chat.ui.custom_id import CustomId
from bot.engine import Picture

MOST_TEXT = 4000
MOST_CONTENT = 2000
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


@dataclass(slots=True)
class Figure:
    """Pictures that stack, and the Markdown that takes their place until they are drawn."""

    paint: Callable[[], Sequence[Picture]] | None
    text: str
    pictures: Sequence[Picture] = ()


Part: TypeAlias = str | Row | Select | Figure | Document
"""A string is Markdown. An empty one is left out."""


@dataclass(slots=True)
class Sheet:
    parts: Sequence[Part]
    accent: Accent = Accent.CALM
    _: KW_ONLY
    pings: Sequence[int] = ()
    ping_role: int | None = None
    push: str = ""
    """What a locked phone shows. Anyone may read it there, so it holds nothing private."""
    classic: bool = False
    """Whether it fits a classic message, with `push` as its content and five rows at most."""
    stand_in: Sequence[Part] = ()
    """What goes with the push of a sheet that is not classic, until the rest is edited in."""

    def push_alone(self) -> "Sheet":
        return replace(self, parts=self.stand_in, classic=True)

    @property
    def has_body(self) -> bool:
        """Whether it has more than a push and controls."""
        texts = (part.text if isinstance(part, Figure) else part for part in self.parts)
        return self.has_pictures or any(isinstance(text, str) and text.strip() for text in texts)

    @property
    def has_pictures(self) -> bool:
        return any(isinstance(part, Figure) and part.pictures for part in self.parts)

    @property
    def has_files(self) -> bool:
        return self.has_pictures or any(isinstance(part, Document) for part in self.parts)

    def without_files(self, no_document: str = "") -> "Sheet":
        """The same with each figure as text, and this sentence in place of a document."""
        parts = [Figure(None, p.text) if isinstance(p, Figure) else p for p in self.parts]
        return replace(self, parts=[no_document if isinstance(p, Document) else p for p in parts])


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
