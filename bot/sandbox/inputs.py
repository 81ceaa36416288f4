"""What a person's client lets them enter, and the form in which it sends that to the bot."""

from collections.abc import Mapping, Sequence
from enum import IntEnum
from typing import Protocol, TypeAlias

from bot.sandbox.commands import is_entry_point
from bot.sandbox.components import SELECTS, Control, Kind
from bot.sandbox.content import Content
from bot.sandbox.errors import Json, Refused
from bot.sandbox.permissions import Permission

_IN_SERVER, _IN_BOT_DM = 0, 1


class Trigger(IntEnum):
    COMMAND = 2
    COMPONENT = 3
    AUTOCOMPLETE = 4
    SUBMIT = 5


class HasId(Protocol):
    """A user, a role or a channel."""

    id: int


Pick: TypeAlias = str | HasId


def is_offered(command: Json, held_in_server: Permission | None) -> bool:
    if is_entry_point(command):
        return False
    contexts = command.get("contexts") or (_IN_SERVER, _IN_BOT_DM)
    if held_in_server is None:
        return _IN_BOT_DM in contexts and command.get("dm_permission") is not False
    needed = command.get("default_member_permissions")
    mask = 0 if needed is None else int(needed) or Permission.ADMINISTRATOR.value
    return _IN_SERVER in contexts and held_in_server.value & mask == mask


def as_sent(value: Pick | float) -> str | float:
    return value if isinstance(value, str | int | float) else str(value.id)


def id_of(control: Control | str) -> str:
    return control if isinstance(control, str) else control.custom_id


def offered_control(message: Content, custom_id: str) -> Control:
    for control in message.controls:
        if custom_id and control.custom_id == custom_id and not control.disabled:
            return control
    raise Refused(f"{custom_id!r} is not offered by {message!r}.")


def check_picks(menu: Control, values: Sequence[Pick]) -> None:
    if not menu.is_select:
        raise Refused(f"{menu.custom_id!r} is a button, not a menu.")
    if not menu.min_values <= len(set(values)) == len(values) <= menu.max_values:
        raise Refused(f"Choose {menu.min_values} to {menu.max_values} different values.")
    offered = {option.value for option in menu.options}
    for value in values:
        if value not in offered if offered else isinstance(value, str):
            raise Refused(f"The menu does not offer {value!r}.")


def filled(part: Json, values: Mapping[str, str | Sequence[Pick]]) -> Json:
    kind = part["type"]
    if kind == Kind.ROW:
        return {"type": kind, "components": [filled(each, values) for each in part["components"]]}
    if kind == Kind.LABEL:
        return {"type": kind, "component": filled(part["component"], values)}
    if kind == Kind.TEXT:
        return {"type": kind}
    field = {"type": kind, "custom_id": part["custom_id"]}
    if kind in SELECTS:
        defaults = [option["value"] for option in part.get("options", ()) if option.get("default")]
        picks = values.get(part["custom_id"], defaults)
        return field | {"values": [picks] if isinstance(picks, str) else list(map(as_sent, picks))}
    text = values.get(part["custom_id"], part.get("value") or "")
    least, most = part.get("min_length") or 1, part.get("max_length") or 4000
    if (text or part.get("required", True)) and not least <= len(text) <= most:
        raise Refused(f"The field {part['custom_id']!r} takes {least} to {most} characters.")
    return field | {"value": text}
