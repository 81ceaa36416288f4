"""Reading a message's or a modal's components."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum

from bot.sandbox.errors import Json


class Kind(IntEnum):
    ROW = 1
    BUTTON = 2
    STRING_SELECT = 3
    TEXT_INPUT = 4
    USER_SELECT = 5
    ROLE_SELECT = 6
    MENTIONABLE_SELECT = 7
    CHANNEL_SELECT = 8
    SECTION = 9
    TEXT = 10
    THUMBNAIL = 11
    GALLERY = 12
    FILE = 13
    SEPARATOR = 14
    CONTAINER = 17
    LABEL = 18


SELECTS = frozenset(
    {
        Kind.STRING_SELECT,
        Kind.USER_SELECT,
        Kind.ROLE_SELECT,
        Kind.MENTIONABLE_SELECT,
        Kind.CHANNEL_SELECT,
    }
)


@dataclass(frozen=True, slots=True)
class Option:
    """An entry of a menu, or a suggestion of autocomplete."""

    label: str
    value: str
    description: str = ""
    emoji: str = ""
    default: bool = False


@dataclass(frozen=True, slots=True)
class Control:
    """A button, a menu or a text input. A menu's label is its placeholder; a link has no id."""

    kind: Kind
    custom_id: str
    label: str
    emoji: str = ""
    url: str = ""
    disabled: bool = False
    style: int = 0
    options: tuple[Option, ...] = ()
    min_values: int = 1
    max_values: int = 1

    @property
    def is_button(self) -> bool:
        return self.kind is Kind.BUTTON

    @property
    def is_select(self) -> bool:
        return self.kind in SELECTS


def walk(components: Sequence[Json]) -> Iterator[Json]:
    """Every component, nested ones included, in reading order."""
    for component in components:
        yield component
        if children := component.get("components"):
            yield from walk(children)
        if child := component.get("accessory") or component.get("component"):
            yield child


def media(component: Json) -> list[Json]:
    """The pictures and files that this one component shows, each with its `url`."""
    match component["type"]:
        case Kind.GALLERY:
            return [item["media"] for item in component["items"]]
        case Kind.THUMBNAIL:
            return [component["media"]]
        case Kind.FILE:
            return [component["file"]]
    return []


def controls(components: Sequence[Json]) -> list[Control]:
    found = []
    caption = ""
    for component in walk(components):
        if component["type"] == Kind.LABEL:
            caption = component["label"]
        elif Kind.BUTTON <= component["type"] <= Kind.CHANNEL_SELECT:
            found.append(_control(component, caption))
            caption = ""
    return found


def _control(data: Json, caption: str) -> Control:
    return Control(
        kind=Kind(data["type"]),
        custom_id=data.get("custom_id") or "",
        label=caption or data.get("label") or data.get("placeholder") or "",
        emoji=_emoji(data),
        url=data.get("url") or "",
        disabled=bool(data.get("disabled")),
        style=data.get("style", 0),
        options=tuple(
            Option(
                o["label"],
                o["value"],
                o.get("description") or "",
                _emoji(o),
                bool(o.get("default")),
            )
            for o in data.get("options", ())
        ),
        min_values=data.get("min_values", 1),
        max_values=data.get("max_values", 1),
    )


def _emoji(data: Json) -> str:
    return str((data.get("emoji") or {}).get("name") or "")


@dataclass(frozen=True, slots=True)
class Modal:
    """A form that the bot opened, with the channel and message that it was opened from."""

    custom_id: str
    title: str
    components: list[Json]
    channel_id: int
    message_id: int | None

    @property
    def controls(self) -> list[Control]:
        return controls(self.components)
