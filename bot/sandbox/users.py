"""A person at their Discord client: what it lets them do, and what it then sends."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeAlias

from bot.sandbox import payloads
from bot.sandbox.commands import command_data, find_command
from bot.sandbox.components import SELECTS, Control, Kind, Modal
from bot.sandbox.errors import Json, Refused
from bot.sandbox.interactions import Answer, Trigger
from bot.sandbox.messages import Message
from bot.sandbox.permissions import Permission
from bot.sandbox.places import Channel, ChannelKind, Role, Server

if TYPE_CHECKING:
    from bot.sandbox.world import World

Picked: TypeAlias = "str | User | Role | Channel"
Value: TypeAlias = "Picked | int | float | bool"

_IN_SERVER, _IN_BOT_DM = 0, 1


@dataclass(eq=False, repr=False)
class User:
    """`permissions` hold in every server; a channel can allow or deny more."""

    world: World
    id: int
    name: str
    locale: str = "en-US"
    permissions: Permission = Permission.MEMBER
    dms_open: bool = True
    dm_id: int | None = None

    def __repr__(self) -> str:
        return f"<User {self.name}>"

    @property
    def mention(self) -> str:
        return f"<@{self.id}>"

    @property
    def dm(self) -> Channel:
        """Their direct messages with the bot."""
        if self.dm_id is None:
            self.dm_id = self.world.new_id()
            channel = Channel(self.world, self.dm_id, self.name, ChannelKind.DM, recipient=self)
            channel.register()
            channel.announce("CREATE")
        return self.world.channels[self.dm_id]

    def leave(self, server: Server) -> None:
        server.left.add(self.id)
        self.world.changed(server)

    def join(self, server: Server) -> None:
        server.left.discard(self.id)
        self.world.changed(server)

    def commands(self, channel: Channel) -> list[Json]:
        """The slash commands that their client lists in this channel."""
        held, server = channel.permissions(self), channel.server
        if Permission.USE_APPLICATION_COMMANDS not in held or (server and not server.has_bot):
            return []
        listed = self.world.commands[None] + (
            self.world.commands.get(server.id, []) if server else []
        )
        return [command for command in listed if _is_offered(command, held if server else None)]

    def say(self, channel: Channel, text: str) -> Message:
        """Write an ordinary message, which a bot without the message intents never hears."""
        self._enter(channel, to_write=True)
        if not text.strip() or len(text) > 2000:
            raise Refused("A message has 1 to 2000 characters.")
        channel.unarchive()
        message = Message(self.world.new_id(), channel, self, self.world.clock(), text)
        message.register()
        self.world.changed(message)
        return message

    async def slash(self, channel: Channel, command: str, /, **options: Value) -> Answer:
        """Run a command, such as "dice roll", by its default names."""
        data = self._command(channel, command, options, None)
        return await self.world.interactions.run(
            Trigger.COMMAND, self, channel, data, command=command
        )

    async def autocomplete(
        self, channel: Channel, command: str, option: str, typed: str = "", /, **others: Value
    ) -> Answer:
        """Type into one option of a command, with the others filled in as given."""
        data = self._command(channel, command, {**others, option: typed}, option)
        return await self.world.interactions.run(Trigger.AUTOCOMPLETE, self, channel, data)

    async def click(
        self, message: Message, button: Control | str, *, force: bool = False
    ) -> Answer:
        """Press a button. With `force` the message need not show it."""
        custom_id = _custom_id(button)
        if not force and not _offered(message, custom_id).is_button:
            raise Refused(f"{custom_id!r} is a menu, not a button.")
        data = {"custom_id": custom_id, "component_type": Kind.BUTTON}
        return await self._press(message, data, force)

    async def select(
        self,
        message: Message,
        menu: Control | str,
        values: Sequence[Picked],
        *,
        force: bool = False,
    ) -> Answer:
        """Choose options' values, users, roles or channels. With `force` anything goes."""
        custom_id = _custom_id(menu)
        values = [values] if isinstance(values, str) else values
        if not force:
            menu = _offered(message, custom_id)
            _check_picks(menu, values)
        data = {
            "custom_id": custom_id,
            "component_type": menu.kind if isinstance(menu, Control) else Kind.STRING_SELECT,
            "values": [_wire(value) for value in values],
            "resolved": self._resolved(values, message.channel),
        }
        return await self._press(message, data, force)

    async def submit(self, modal: Modal, values: Mapping[str, str | Sequence[Picked]]) -> Answer:
        """Send a form, with values by custom_id or label. A field left out keeps its default."""
        ids = {name: c.custom_id for c in modal.controls for name in (c.label, c.custom_id)}
        if unknown := values.keys() - ids.keys():
            raise Refused(f"The form has no field {min(unknown)!r}.")
        by_id = {ids[name]: value for name, value in values.items()}
        channel = self.world.channels[modal.channel_id]
        picks = [pick for value in values.values() if not isinstance(value, str) for pick in value]
        data = {
            "custom_id": modal.custom_id,
            "components": [_filled(part, by_id) for part in modal.components],
            "resolved": self._resolved(picks, channel),
        }
        message = self.world.messages.get(modal.message_id or 0)
        return await self.world.interactions.run(Trigger.SUBMIT, self, channel, data, message)

    def _enter(self, channel: Channel, *, to_write: bool) -> None:
        if not channel.visible_to(self):
            raise Refused(f"{self.name} cannot see {channel.name}.")
        if channel.locks_out(self):
            raise Refused(f"The thread {channel.name} is locked.")
        if to_write and not channel.lets_post(self):
            raise Refused(f"{self.name} may not write in {channel.name}.")

    def _command(
        self, channel: Channel, name: str, values: Mapping[str, Value], focused: str | None
    ) -> Json:
        self._enter(channel, to_write=True)
        if channel.archived:
            raise Refused("Commands cannot be used in an archived thread.")
        path = find_command(self.commands(channel), name)
        data = command_data(path, {key: _wire(value) for key, value in values.items()}, focused)
        if "guild_id" in path[0]:
            data["guild_id"] = path[0]["guild_id"]
        return data | {"resolved": self._resolved(values.values(), channel)}

    async def _press(self, message: Message, data: Json, force: bool) -> Answer:
        channel = message.channel
        self._enter(channel, to_write=channel.archived)
        if not force and not message.visible_to(self):
            raise Refused(f"{self.name} cannot see that message.")
        channel.unarchive()
        return await self.world.interactions.run(Trigger.COMPONENT, self, channel, data, message)

    def _resolved(self, values: Iterable[Value], here: Channel) -> Json:
        resolved: Json = {}
        for value in values:
            found: Json = {}
            if isinstance(value, User):
                found["users"] = payloads.user(value)
                if here.server:
                    held = {"permissions": str(here.permissions(value).value)}
                    found["members"] = payloads.member(value, here.server) | held
            elif isinstance(value, Role):
                found["roles"] = payloads.role(value)
            elif isinstance(value, Channel):
                held = {"permissions": str(value.permissions(self).value)}
                found["channels"] = payloads.channel(value) | held
            for kind, data in found.items():
                resolved.setdefault(kind, {})[_wire(value)] = data
        return resolved


def _is_offered(command: Json, held_in_server: Permission | None) -> bool:
    contexts = command.get("contexts") or (_IN_SERVER, _IN_BOT_DM)
    if held_in_server is None:
        return _IN_BOT_DM in contexts and command.get("dm_permission") is not False
    needed = command.get("default_member_permissions")
    mask = 0 if needed is None else int(needed) or Permission.ADMINISTRATOR.value
    return _IN_SERVER in contexts and held_in_server.value & mask == mask


def _wire(value: Value) -> str | float:
    return str(value.id) if isinstance(value, User | Role | Channel) else value


def _custom_id(control: Control | str) -> str:
    return control if isinstance(control, str) else control.custom_id


def _offered(message: Message, custom_id: str) -> Control:
    for control in message.controls:
        if custom_id and control.custom_id == custom_id and not control.disabled:
            return control
    raise Refused(f"{custom_id!r} is not offered by {message!r}.")


def _check_picks(menu: Control, values: Sequence[Picked]) -> None:
    if not menu.is_select:
        raise Refused(f"{menu.custom_id!r} is a button, not a menu.")
    if not menu.min_values <= len(set(values)) == len(values) <= menu.max_values:
        raise Refused(f"Choose {menu.min_values} to {menu.max_values} different values.")
    offered = {option.value for option in menu.options}
    for value in values:
        if value not in offered if offered else isinstance(value, str):
            raise Refused(f"The menu does not offer {value!r}.")


def _filled(part: Json, values: Mapping[str, str | Sequence[Picked]]) -> Json:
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
        return field | {"values": [picks] if isinstance(picks, str) else list(map(_wire, picks))}
    text = values.get(part["custom_id"], part.get("value") or "")
    least, most = part.get("min_length") or 1, part.get("max_length") or 4000
    if (text or part.get("required", True)) and not least <= len(text) <= most:
        raise Refused(f"The field {part['custom_id']!r} takes {least} to {most} characters.")
    return field | {"value": text}
