"""The journal's entries: each thing as plain data, with ids in place of other things."""

from collections.abc import Sequence
from pathlib import Path
from typing import TypeAlias

from msgspec import Struct

from bot.sandbox.content import File
from bot.sandbox.errors import Json
from bot.sandbox.permissions import Permission
from bot.sandbox.world import (
    BOT_ID,
    Channel,
    ChannelKind,
    Message,
    Role,
    Server,
    Thing,
    User,
    World,
)


class BotEntry(Struct, tag="bot"):
    id: int
    commands: list[tuple[int | None, list[Json]]]

    def restore(self, world: World) -> None:
        world.commands.update(self.commands)


class UserEntry(Struct, tag="user"):
    id: int
    name: str
    locale: str
    permissions: int
    dms_open: bool

    def restore(self, world: World) -> None:
        held = Permission(self.permissions)
        world.users[self.id] = User(world, self.id, self.name, self.locale, held, self.dms_open)


class RoleEntry(Struct):
    id: int
    name: str
    members: list[int]
    mentionable: bool
    permissions: int = 0


class ServerEntry(Struct, tag="server"):
    id: int
    name: str
    locale: str
    bot_permissions: int
    has_bot: bool
    blocked_words: list[str]
    roles: list[RoleEntry]
    left: set[int]
    commands_only: bool = False
    all_messages: bool = False

    def restore(self, world: World) -> None:
        world.servers[self.id] = Server(
            world,
            self.id,
            self.name,
            self.locale,
            Permission(self.bot_permissions),
            self.has_bot,
            self.blocked_words,
            roles=[
                Role(
                    role.id,
                    role.name,
                    [world.users[m] for m in role.members],
                    role.mentionable,
                    Permission(role.permissions),
                )
                for role in self.roles
            ],
            left=self.left,
            commands_only=self.commands_only,
            all_messages=self.all_messages,
        )


class ChannelEntry(Struct, tag="channel"):
    id: int
    name: str
    kind: ChannelKind
    server: int | None
    parent: int | None
    recipient: int | None
    archived: bool
    locked: bool
    deleted: bool
    auto_archive_minutes: int
    member_ids: set[int]
    overwrites: dict[int, tuple[int, int]]
    owner_id: int = BOT_ID

    def restore(self, world: World) -> None:
        if self.recipient:
            world.users[self.recipient].dm_id = self.id
        Channel(
            world,
            self.id,
            self.name,
            self.kind,
            world.servers[self.server] if self.server else None,
            world.channels[self.parent] if self.parent else None,
            world.users[self.recipient] if self.recipient else None,
            self.archived,
            self.locked,
            self.deleted,
            self.auto_archive_minutes,
            member_ids=self.member_ids,
            overwrites=self.overwrites,
            owner_id=self.owner_id,
        ).register()


class FileEntry(Struct):
    id: int
    name: str
    size: int
    alt: str

    def read(self, files: Path) -> File:
        path = files / str(self.id)
        data = path.read_bytes() if path.exists() else b""
        return File(self.id, self.name, self.size, data, self.alt)


class MessageEntry(Struct, tag="message"):
    id: int
    channel: int
    author: int
    sent_at: float
    content: str
    embeds: list[Json]
    components: list[Json]
    files: list[FileEntry]
    flags: int
    only_for: int | None
    pinged: list[int]
    mentioned: list[int]
    invoker: int | None
    command: str
    edited_at: float | None
    pinned: bool
    deleted: bool

    def restore(self, world: World, files: Path) -> None:
        message = Message(
            self.id,
            world.channels[self.channel],
            world.bot if self.author == world.bot.id else world.users[self.author],
            self.sent_at,
            self.content,
            self.embeds,
            self.components,
            [file.read(files) for file in self.files],
            self.flags,
            world.users[self.only_for] if self.only_for else None,
            tuple(world.users[user] for user in self.pinged),
            tuple(world.users[user] for user in self.mentioned),
            world.users[self.invoker] if self.invoker else None,
            self.command,
            self.edited_at,
            self.pinned,
        )
        # Nobody can finish an answer that was still "thinking": its token is gone.
        if not (self.deleted or message.loading):
            message.register()


Entry: TypeAlias = BotEntry | UserEntry | ServerEntry | ChannelEntry | MessageEntry
_NEEDED_FIRST = (BotEntry, UserEntry, ServerEntry, ChannelEntry, MessageEntry)


def restore(world: World, entries: Sequence[Entry], files: Path) -> None:
    for entry in sorted(entries, key=lambda entry: (_NEEDED_FIRST.index(type(entry)), entry.id)):
        if isinstance(entry, MessageEntry):
            entry.restore(world, files)
        else:
            entry.restore(world)
    world.last_id = max([0, *world.users, *world.channels, *world.messages, *world.files])


def describe(thing: Thing) -> Entry:
    match thing:
        case User() if thing is thing.world.bot:
            return BotEntry(thing.id, list(thing.world.commands.items()))
        case User():
            held = thing.permissions.value
            return UserEntry(thing.id, thing.name, thing.locale, held, thing.dms_open)
        case Server():
            return _server(thing)
        case Channel():
            return _channel(thing)
        case Message():
            return _message(thing)


def _server(server: Server) -> ServerEntry:
    return ServerEntry(
        server.id,
        server.name,
        server.locale,
        server.bot_permissions.value,
        server.has_bot,
        server.blocked_words,
        [
            RoleEntry(r.id, r.name, [m.id for m in r.members], r.mentionable, r.permissions.value)
            for r in server.roles
        ],
        server.left,
        server.commands_only,
        server.all_messages,
    )


def _channel(channel: Channel) -> ChannelEntry:
    return ChannelEntry(
        channel.id,
        channel.name,
        channel.kind,
        _id(channel.server),
        _id(channel.parent),
        _id(channel.recipient),
        channel.archived,
        channel.locked,
        channel.deleted,
        channel.auto_archive_minutes,
        channel.member_ids,
        channel.overwrites,
        channel.owner_id,
    )


def _message(message: Message) -> MessageEntry:
    return MessageEntry(
        message.id,
        message.channel.id,
        message.author.id,
        message.sent_at,
        message.content,
        message.embeds,
        message.components,
        [FileEntry(file.id, file.name, file.size, file.alt) for file in message.files],
        message.flags,
        _id(message.only_for),
        [user.id for user in message.pinged],
        [user.id for user in message.mentioned],
        _id(message.invoker),
        message.command,
        message.edited_at,
        message.pinned,
        message.deleted,
    )


def _id(thing: Thing | None) -> int | None:
    return thing.id if thing else None
