"""What a person's client lets them enter, and the form in which it sends that to the bot."""

from collections.abc import Mapping, Sequence
from enum import IntEnum
from typing import Protocol, TypeAlias

from bot.sandbox.commands import command_data, find_command, is_entry_point
from bot.sandbox.components import SELECTS, Control, Kind, Modal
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


def typed(
    listed: list[Json], name: str, values: Mapping[str, Pick | float], focused: str | None
) -> Json:
    """A command out of those that are `listed`. `focused` is the option being completed."""
    path = find_command(listed, name)
    data = command_data(path, {key: as_sent(value) for key, value in values.items()}, focused)
    if "guild_id" in path[0]:
        data["guild_id"] = path[0]["guild_id"]
    return data


def clicked(message: Content, button: Control | str, force: bool) -> Json:
    custom_id = _id_of(button)
    if not force and not _offered_control(message, custom_id).is_button:
        raise Refused(f"{custom_id!r} is a menu, not a button.")
    return {"custom_id": custom_id, "component_type": Kind.BUTTON}


def selected(message: Content, menu: Control | str, values: Sequence[Pick], force: bool) -> Json:
    custom_id = _id_of(menu)
    if not force:
        menu = _offered_control(message, custom_id)
        _check_picks(menu, values)
    return {
        "custom_id": custom_id,
        "component_type": menu.kind if isinstance(menu, Control) else Kind.STRING_SELECT,
        "values": [as_sent(value) for value in values],
    }


def submitted(modal: Modal, values: Mapping[str, str | Sequence[Pick]]) -> Json:
    ids = {name: c.custom_id for c in modal.controls for name in (c.label, c.custom_id)}
    if unknown := values.keys() - ids.keys():
        raise Refused(f"The form has no field {min(unknown)!r}.")
    by_id = {ids[name]: value for name, value in values.items()}
    parts = [_filled(part, by_id) for part in modal.components]
    return {"custom_id": modal.custom_id, "components": parts}


def as_sent(value: Pick | float) -> str | float:
    return value if isinstance(value, str | int | float) else str(value.id)


def _id_of(control: Control | str) -> str:
    return control if isinstance(control, str) else control.custom_id


def _offered_control(message: Content, custom_id: str) -> Control:
    for control in message.controls:
        if custom_id and control.custom_id == custom_id and not control.disabled:
            return control
    raise Refused(f"{custom_id!r} is not offered by {message!r}.")


def _check_picks(menu: Control, values: Sequence[Pick]) -> None:
    if not menu.is_select:
        raise Refused(f"{menu.custom_id!r} is a button, not a menu.")
    if not menu.min_values <= len(set(values)) == len(values) <= menu.max_values:
        raise Refused(f"Choose {menu.min_values} to {menu.max_values} different values.")
    offered = {option.value for option in menu.options}
    for value in values:
        if value not in offered if offered else isinstance(value, str):
            raise Refused(f"The menu does not offer {value!r}.")


def _filled(part: Json, values: Mapping[str, str | Sequence[Pick]]) -> Json:
    kind = part["type"]
    if kind == Kind.ROW:
        return {"type": kind, "components": [_filled(each, values) for each in part["components"]]}
    if kind == Kind.LABEL:
        return {"type": kind, "component": _filled(part["component"], values)}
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
