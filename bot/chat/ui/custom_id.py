"""A control's address, `kind:table:…`, and what comes back when it is used.

Messages keep their buttons for ever, so a released address keeps its meaning.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from typing import Any, TypeVar

E = TypeVar("E", bound=Enum)


class BadPress(Exception):
    """No control of ours could have sent this."""


def address(kind: str, table_id: int = 0, *rest: object) -> str:
    """A control that belongs to no table has table 0."""
    return ":".join(map(str, (kind, table_id, *rest)))


def whole_number(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 20 and int(text) < 2**63):
        raise BadPress
    return int(text)


def member(kind: type[E], text: str) -> E:
    try:
        return kind(text)
    except ValueError:
        raise BadPress from None


@dataclass(slots=True)
class Press:
    kind: str
    table_id: int
    args: Sequence[str] = ()
    values: Sequence[str] = ()
    """What was chosen in a menu."""
    fields: Mapping[str, str] = field(default_factory=dict)
    """What was typed in a form."""

    @classmethod
    def read(cls, data: Mapping[str, Any]) -> "Press":
        kind, table_id, *args = [*str(data.get("custom_id", "")).split(":"), ""]
        values = [str(value) for value in data.get("values", ())]
        fields = dict(_typed(data.get("components", ())))
        return cls(kind, whole_number(table_id), args[:-1], values, fields)

    def text(self, at: int) -> str:
        return self.args[at] if at < len(self.args) else ""

    def number(self, at: int) -> int:
        return whole_number(self.text(at))

    @property
    def value(self) -> str:
        if len(self.values) != 1:
            raise BadPress
        return self.values[0]


def _typed(components: Sequence[Mapping[str, Any]]) -> Iterator[tuple[str, str]]:
    for component in components:
        if "value" in component:
            yield component["custom_id"], component["value"] or ""
        inner = component.get("component")
        yield from _typed([inner] if inner else component.get("components", ()))
