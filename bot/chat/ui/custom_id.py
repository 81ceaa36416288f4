"""Writing and reading a control's `custom_id`, `kind:table:…`. The kinds are in `ids`."""

from dataclasses import MISSING, dataclass, fields
from enum import Enum
from typing import Any, ClassVar, TypeVar, dataclass_transform, get_args

E = TypeVar("E", bound=Enum)


class BadPress(Exception):
    """No control of ours could have sent this."""


KINDS: dict[str, type["CustomId"]] = {}


@dataclass_transform(frozen_default=True)
@dataclass(frozen=True)
class CustomId:
    """A kind is a subclass with fields, which are written in order after its name.

    A field is a number, a text or an enum. Fields at the end that are `None` are left out. A text
    in the last field may hold colons. A control that belongs to no table has table 0.
    """

    kind: ClassVar[str]
    counted_in: ClassVar[str] = "tables"
    """The database's table whose id `table_id` is."""
    table_id: int

    def __init_subclass__(cls, kind: str) -> None:
        if kind in KINDS:
            raise TypeError(f"The kind {kind!r} belongs to {KINDS[kind].__name__} already")
        cls.kind = kind
        KINDS[kind] = dataclass(frozen=True)(cls)

    def __str__(self) -> str:
        values = [getattr(self, each.name) for each in fields(self)]
        while values[-1] is None:
            values.pop()
        return ":".join([self.kind, *map(str, values)])


def parse(text: str) -> CustomId:
    kind, _, rest = text.partition(":")
    if kind not in KINDS:
        raise BadPress
    wanted = fields(KINDS[kind])
    parts = rest.split(":", len(wanted) - 1)
    if any(each.default is MISSING for each in wanted[len(parts) :]):
        raise BadPress
    values = (_read(each.type, part) for each, part in zip(wanted, parts, strict=False))
    return KINDS[kind](*values)


def _read(annotation: Any, text: str) -> Any:
    kind = (get_args(annotation) or [annotation])[0]
    if kind is int:
        return whole_number(text)
    return text if kind is str else member(kind, text)


def whole_number(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 20 and int(text) < 2**63):
        raise BadPress
    return int(text)


def member(kind: type[E], text: str) -> E:
    try:
        return kind(text)
    except ValueError:
        raise BadPress from None
