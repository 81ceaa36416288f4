"""Servers, roles, channels and threads, and who may do what in them."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import IntEnum
from itertools import islice
from typing import TYPE_CHECKING

from bot.sandbox import payloads
from bot.sandbox.permissions import EVERYTHING, Permission

if TYPE_CHECKING:
    from bot.sandbox.messages import Message
    from bot.sandbox.users import User
    from bot.sandbox.world import World


class ChannelKind(IntEnum):
    TEXT = 0
    DM = 1
    VOICE = 2
    ANNOUNCEMENT = 5
    PUBLIC_THREAD = 11
    PRIVATE_THREAD = 12
    FORUM = 15


@dataclass(eq=False)
class Role:
    id: int
    name: str
    members: list[User]
    mentionable: bool = True


@dataclass(eq=False, repr=False)
class Server:
    """Every user is a member until they leave. AutoMod blocks `blocked_words`."""

    world: World
    id: int
    name: str
    locale: str = "en-US"
    bot_permissions: Permission = Permission.BOT
    has_bot: bool = True
    blocked_words: list[str] = field(default_factory=list)
    channels: list[Channel] = field(default_factory=list)
    roles: list[Role] = field(default_factory=list)
    left: set[int] = field(default_factory=set)

    def __repr__(self) -> str:
        return f"<Server {self.name}>"

    def add_channel(self, name: str, kind: ChannelKind = ChannelKind.TEXT) -> Channel:
        channel = Channel(self.world, self.world.new_id(), name, kind, self)
        channel.register()
        channel.announce("CREATE")
        return channel

    def add_role(self, name: str, *members: User, mentionable: bool = True) -> Role:
        role = Role(self.world.new_id(), name, list(members), mentionable)
        self.roles.append(role)
        self._announce("GUILD_ROLE_CREATE", {"guild_id": str(self.id), "role": payloads.role(role)})
        return role

    def set_locale(self, locale: str) -> None:
        self.locale = locale
        self._announce("GUILD_UPDATE", payloads.server(self))

    def remove_bot(self) -> None:
        self._announce("GUILD_DELETE", {"id": str(self.id)})
        self.has_bot = False

    def add_bot(self) -> None:
        self.has_bot = True
        self._announce("GUILD_CREATE", payloads.server(self))

    def blocks(self, text: str) -> bool:
        return any(word.casefold() in text.casefold() for word in self.blocked_words)

    def _announce(self, event: str, data: dict[str, object]) -> None:
        self.world.gateway.dispatch(event, data, self)
        self.world.changed(self)


@dataclass(eq=False, repr=False)
class Channel:
    """A channel, a thread (which has a `parent`) or a DM (which has a `recipient`)."""

    world: World
    id: int
    name: str
    kind: ChannelKind
    server: Server | None = None
    parent: Channel | None = None
    recipient: User | None = None
    archived: bool = False
    locked: bool = False
    deleted: bool = False
    auto_archive_minutes: int = 1440
    threads: list[Channel] = field(default_factory=list)
    member_ids: set[int] = field(default_factory=set)
    # What is allowed and what denied, by user id.
    overwrites: dict[int, tuple[int, int]] = field(default_factory=dict)
    messages: dict[int, Message] = field(default_factory=dict)

    def __repr__(self) -> str:
        return f"<Channel {self.name}>"

    def history(self, viewer: User | None = None, limit: int | None = None) -> list[Message]:
        """The last messages that the viewer sees, oldest first; with no viewer, the public ones."""
        if viewer and not self.visible_to(viewer):
            return []
        seen = (m for m in reversed(self.messages.values()) if m.only_for in (None, viewer))
        return list(islice(seen, limit))[::-1]

    def last(self, viewer: User | None = None) -> Message | None:
        return next(iter(self.history(viewer, 1)), None)

    def permissions(self, user: User) -> Permission:
        """What a user, or the bot, may do here. A thread goes by its parent."""
        if self.server is None:
            return (
                Permission.MEMBER if user in (self.recipient, self.world.bot) else Permission.NONE
            )
        is_bot = user is self.world.bot
        if user.id in self.server.left or (is_bot and not self.server.has_bot):
            return Permission.NONE
        held = self.server.bot_permissions if is_bot else user.permissions
        if Permission.ADMINISTRATOR in held:
            return EVERYTHING
        if overwrite := (self.parent or self).overwrites.get(user.id):
            held = Permission(held.value & ~overwrite[1] | overwrite[0])
        return held if Permission.VIEW_CHANNEL in held else Permission.NONE

    def visible_to(self, user: User) -> bool:
        held = self.permissions(user)
        if self.kind is ChannelKind.PRIVATE_THREAD and user.id not in self.member_ids:
            return not self.deleted and Permission.MANAGE_THREADS in held
        return not self.deleted and Permission.VIEW_CHANNEL in held

    def lets_post(self, user: User) -> bool:
        needed = Permission.SEND_MESSAGES_IN_THREADS if self.parent else Permission.SEND_MESSAGES
        return needed in self.permissions(user)

    def locks_out(self, user: User) -> bool:
        return self.locked and Permission.MANAGE_THREADS not in self.permissions(user)

    def allow(self, permission: Permission, user: User | None = None) -> None:
        """Give a permission here to a user, or to the bot."""
        self._overwrite(user, permission.value, 0)

    def deny(self, permission: Permission, user: User | None = None) -> None:
        """Take a permission here from a user, or from the bot."""
        self._overwrite(user, 0, permission.value)

    def add_thread(
        self, name: str, *, private: bool = False, starter: Message | None = None
    ) -> Channel:
        kind = ChannelKind.PRIVATE_THREAD if private else ChannelKind.PUBLIC_THREAD
        thread_id = starter.id if starter else self.world.new_id()
        thread = Channel(self.world, thread_id, name, kind, self.server, parent=self)
        thread.register()
        thread.announce("CREATE")
        return thread

    def archive(self) -> None:
        self.archived = True
        self.announce("UPDATE")

    def unarchive(self) -> None:
        if self.archived:
            self.archived = False
            self.announce("UPDATE")

    def lock(self) -> None:
        self.locked = True
        self.archive()

    def unlock(self) -> None:
        self.locked = False
        self.announce("UPDATE")

    def delete(self) -> None:
        for thread in list(self.threads):
            thread.delete()
        self.deleted = True
        self._siblings().remove(self)
        self.announce("DELETE")

    def register(self) -> None:
        self.world.channels[self.id] = self
        if not self.deleted:
            self._siblings().append(self)

    def announce(self, change: str) -> None:
        """Tell the bot, and whoever watches, of a CREATE, UPDATE or DELETE."""
        if self.server:
            event = f"{'THREAD' if self.parent else 'CHANNEL'}_{change}"
            data = payloads.channel(self) | {"newly_created": change == "CREATE"}
            self.world.gateway.dispatch(event, data, self.server)
        self.world.changed(self)

    def _siblings(self) -> list[Channel]:
        if self.parent:
            return self.parent.threads
        return self.server.channels if self.server else []

    def _overwrite(self, user: User | None, allow: int, deny: int) -> None:
        channel, user_id = self.parent or self, (user or self.world.bot).id
        allowed, denied = channel.overwrites.get(user_id, (0, 0))
        channel.overwrites[user_id] = (allowed & ~deny | allow, denied & ~allow | deny)
        channel.announce("UPDATE")
