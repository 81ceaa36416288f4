"""The things in the stand-in Discord: servers, channels, messages and users.

Each of them refers to the others, so they share one module. What the bot is sent about them is
in `payloads` and `events`, what the bot may do to them in `routes`, and what a person can send to
the bot in `client`.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import IntEnum
from itertools import islice
from typing import Protocol, TypeAlias

from bot.sandbox import inputs
from bot.sandbox.backend import Backend
from bot.sandbox.client import Action, Client
from bot.sandbox.components import Modal, Option
from bot.sandbox.content import Content, File
from bot.sandbox.errors import Json, Refused
from bot.sandbox.permissions import EVERYTHING, Permission, overwritten

BOT_ID = 700_000_000_000_000_001
# Divisible by every shard count up to 16, so the nth server is on shard n % count.
_FIRST_SERVER = 720_720 * 200_000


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
    permissions: Permission = Permission.NONE


@dataclass(eq=False, repr=False)
class Server:
    """Every user is a member until they leave. AutoMod blocks `blocked_words`.

    With `commands_only`, the commands work although the bot is not a member.
    """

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
    commands_only: bool = False
    all_messages: bool = False
    system_channel: Channel | None = None
    bot_joined_at: float | None = None
    """`None` if that was long ago."""

    def __repr__(self) -> str:
        return f"<Server {self.name}>"

    @property
    def everyone(self) -> Role:
        """The role that all members have, to name in a channel's `allow` and `deny`."""
        return Role(self.id, "@everyone", [])

    def add_channel(self, name: str, kind: ChannelKind = ChannelKind.TEXT) -> Channel:
        channel = Channel(self.world, self.world.new_id(), name, kind, self)
        channel.register()
        channel.announce("CREATE")
        return channel

    def add_role(
        self,
        name: str,
        *members: User,
        mentionable: bool = True,
        permissions: Permission = Permission.NONE,
    ) -> Role:
        role = Role(self.world.new_id(), name, list(members), mentionable, permissions)
        self.roles.append(role)
        self._announce("GUILD_ROLE_CREATE", role)
        return role

    def set_locale(self, locale: str) -> None:
        self.locale = locale
        self._announce("GUILD_UPDATE", self)

    def notify_of_all_messages(self, on: bool = True) -> None:
        """Set the default notification level to All Messages, or back to Only @mentions."""
        self.all_messages = on
        self._announce("GUILD_UPDATE", self)

    def remove_bot(self, *, keep_commands: bool = False) -> None:
        self.world.tell_bot("GUILD_DELETE", self, self)
        self.has_bot, self.commands_only = False, keep_commands
        self.world.changed(self)

    def add_bot(self) -> None:
        if not self.has_bot:
            self.bot_joined_at = self.world.clock()
        self.has_bot, self.commands_only = True, False
        self._announce("GUILD_CREATE", self)

    def blocks(self, text: str) -> bool:
        return any(word.casefold() in text.casefold() for word in self.blocked_words)

    def _announce(self, event: str, subject: Server | Role) -> None:
        self.world.tell_bot(event, subject, self)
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
    # What is allowed and what denied, by the id of a user or a role.
    overwrites: dict[int, tuple[int, int]] = field(default_factory=dict)
    messages: dict[int, Message] = field(default_factory=dict)
    owner_id: int = BOT_ID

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
        roles = [role for role in self.server.roles if user in role.members]
        for role in roles:
            held |= role.permissions
        if Permission.ADMINISTRATOR in held:
            return EVERYTHING
        if self.kind is ChannelKind.VOICE:
            held |= Permission.CONNECT  # Everyone has it, unless the channel denies it.
        if overwrites := (self.parent or self).overwrites:
            held = overwritten(held, overwrites, [self.server.id], [r.id for r in roles], [user.id])
        return held if Permission.VIEW_CHANNEL in held else Permission.NONE

    def visible_to(self, user: User) -> bool:
        held = self.permissions(user)
        if self.kind is ChannelKind.PRIVATE_THREAD and user.id not in self.member_ids:
            return not self.deleted and Permission.MANAGE_THREADS in held
        needed = Permission.CONNECT if self.kind is ChannelKind.VOICE else Permission.VIEW_CHANNEL
        return not self.deleted and needed in held

    def lets_post(self, user: User) -> bool:
        needed = Permission.SEND_MESSAGES_IN_THREADS if self.parent else Permission.SEND_MESSAGES
        return needed in self.permissions(user)

    def locks_out(self, user: User) -> bool:
        return self.locked and Permission.MANAGE_THREADS not in self.permissions(user)

    def allow(self, permission: Permission, user: User | Role | None = None) -> None:
        """Give a permission here to a user, a role or, by default, the bot."""
        self._overwrite(user, permission.value, 0)

    def deny(self, permission: Permission, user: User | Role | None = None) -> None:
        """Take a permission here from a user, a role or, by default, the bot."""
        self._overwrite(user, 0, permission.value)

    def add_thread(
        self,
        name: str,
        *,
        private: bool = False,
        starter: Message | None = None,
        owner: User | None = None,
    ) -> Channel:
        """Start a thread. With an `owner` it is theirs, and they are its only member."""
        kind = ChannelKind.PRIVATE_THREAD if private else ChannelKind.PUBLIC_THREAD
        thread_id = starter.id if starter else self.world.new_id()
        thread = Channel(self.world, thread_id, name, kind, self.server, parent=self)
        if owner:
            thread.owner_id, thread.member_ids = owner.id, {owner.id}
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
            self.world.tell_bot(event, self, self.server)
        self.world.changed(self)

    def _siblings(self) -> list[Channel]:
        if self.parent:
            return self.parent.threads
        return self.server.channels if self.server else []

    def _overwrite(self, user: User | Role | None, allow: int, deny: int) -> None:
        channel, user_id = self.parent or self, (user or self.world.bot).id
        allowed, denied = channel.overwrites.get(user_id, (0, 0))
        channel.overwrites[user_id] = (allowed & ~deny | allow, denied & ~allow | deny)
        channel.announce("UPDATE")


@dataclass(eq=False, repr=False, slots=True)
class Message(Content):
    """`pinged` is whom it mentioned when it was sent; `mentioned` is who is highlighted now."""

    id: int
    channel: Channel
    author: User
    sent_at: float
    content: str = ""
    embeds: list[Json] = field(default_factory=list)
    components: list[Json] = field(default_factory=list)
    files: list[File] = field(default_factory=list)
    flags: int = 0
    only_for: User | None = None
    pinged: tuple[User, ...] = ()
    mentioned: tuple[User, ...] = ()
    # Who ran which command to get this answer, as Discord shows above it.
    invoker: User | None = None
    command: str = ""
    edited_at: float | None = None
    pinned: bool = False
    deleted: bool = False

    def __repr__(self) -> str:
        ids = [control.custom_id or control.url for control in self.controls]
        return f"<Message in {self.channel.name}: {self.text!r} {ids}>"

    @property
    def ephemeral(self) -> bool:
        return self.only_for is not None

    @property
    def thread(self) -> Channel | None:
        """The thread that was started from it."""
        thread = self.channel.world.channels.get(self.id)
        return thread if thread and not thread.deleted else None

    def visible_to(self, user: User) -> bool:
        return not self.deleted and self.only_for in (None, user) and self.channel.visible_to(user)

    def register(self) -> None:
        world = self.channel.world
        world.messages[self.id] = self.channel.messages[self.id] = self
        world.files.update((file.id, file) for file in self.files)

    def delete(self) -> None:
        self.deleted = True
        self.channel.messages.pop(self.id, None)
        self.channel.world.changed(self)


@dataclass(frozen=True, slots=True)
class Push:
    """A notification. `text` is all that it shows: the message's `content` when it was sent."""

    message: Message
    text: str


@dataclass(slots=True)
class Answer:
    """What came of an action. `seconds` is the real time to the first response, if one came."""

    reply: Message | None = None
    modal: Modal | None = None
    choices: list[Option] = field(default_factory=list)
    followups: list[Message] = field(default_factory=list)
    seconds: float | None = None
    deferred: bool = False

    @property
    def message(self) -> Message:
        """The message that was sent or updated. Unlike `reply`, it raises if there is none."""
        if self.reply is None:
            raise LookupError(f"The bot answered with no message: {self!r}")
        return self.reply

    @property
    def unanswered(self) -> bool:
        """Whether the person saw "This interaction failed", or "thinking" without end."""
        return self.seconds is None or (self.reply is not None and self.reply.loading)


@dataclass(eq=False, repr=False)
class User(Client[Channel, Message, Answer]):
    """A person at their client. `permissions` hold in every server, unless a channel differs."""

    world: World
    id: int
    name: str
    locale: str = "en-US"
    permissions: Permission = Permission.MEMBER
    dms_open: bool = True
    dm_id: int | None = None
    pushes: list[Push] = field(default_factory=list)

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
        if Permission.USE_APPLICATION_COMMANDS not in held:
            return []
        if server and not (server.has_bot or server.commands_only):
            return []
        listed = self.world.commands[None] + (
            self.world.commands.get(server.id, []) if server else []
        )
        return [
            command for command in listed if inputs.is_offered(command, held if server else None)
        ]

    def say(self, channel: Channel, text: str) -> Message:
        """Write an ordinary message, which a bot without the message intents never hears."""
        self._enter(channel, to_write=True)
        if not text.strip() or len(text) > 2000:
            raise Refused("A message has 1 to 2000 characters.")
        channel.unarchive()
        if channel.parent:
            named = [
                u.id for u in (self.world.bot, *self.world.users.values()) if u.mention in text
            ]
            channel.member_ids.update([self.id, *named])
        message = Message(self.world.new_id(), channel, self, self.world.clock(), text)
        message.register()
        self.world.changed(message)
        return message

    def _enter(self, channel: Channel, *, to_write: bool) -> None:
        if not channel.visible_to(self):
            raise Refused(f"{self.name} cannot see {channel.name}.")
        if channel.locks_out(self):
            raise Refused(f"The thread {channel.name} is locked.")
        if to_write and not channel.lets_post(self):
            raise Refused(f"{self.name} may not write in {channel.name}.")

    def _usable_commands(self, channel: Channel) -> list[Json]:
        self._enter(channel, to_write=True)
        if channel.archived:
            raise Refused("Commands cannot be used in an archived thread.")
        return self.commands(channel)

    def _reach(self, message: Message, force: bool) -> Channel:
        channel = message.channel
        self._enter(channel, to_write=channel.archived)
        if not force and not message.visible_to(self):
            raise Refused(f"{self.name} cannot see that message.")
        channel.unarchive()
        return channel

    def _opened_from(self, modal: Modal) -> tuple[Channel, Message | None]:
        return self.world.channels[modal.channel_id], self.world.messages.get(modal.message_id or 0)

    async def _send(self, action: Action[Channel, Message]) -> Answer:
        return await self.world.interactions.run(self, action)


Thing: TypeAlias = Message | Channel | Server | User
Picked: TypeAlias = str | User | Role | Channel
Value: TypeAlias = Picked | int | float | bool


class Interactions(Protocol):
    """Takes a person's action to the bot, and waits for the answer."""

    answer_within: float
    patience: float

    async def run(self, user: User, action: Action[Channel, Message]) -> Answer: ...


class World(Backend):
    """Holds every thing by its id, and tells those who watch or wait of each change."""

    # The sandbox sets these two, which need the modules that import this one.
    interactions: Interactions
    tell_bot: Callable[[str, Server | Role | Channel, Server], None]

    def __init__(self, clock: Callable[[], float], bot_name: str, token: str) -> None:
        super().__init__(clock, token)
        self.keep_files = True
        self.bot = User(self, BOT_ID, bot_name, permissions=Permission.BOT)
        self.users: dict[int, User] = {}
        self.servers: dict[int, Server] = {}
        self.channels: dict[int, Channel] = {}
        self.messages: dict[int, Message] = {}
        self.files: dict[int, File] = {}
        self.nonces: dict[str, Message] = {}
        self.watchers: list[Callable[[Thing], None]] = []

    def new_server_id(self) -> int:
        return (_FIRST_SERVER + len(self.servers)) << 22

    def changed(self, thing: Thing) -> None:
        for watcher in self.watchers:
            watcher(thing)
        place = thing.channel if isinstance(thing, Message) else thing
        if isinstance(place, Channel):
            self.wake(place)
            self.wake(place.parent)
        self.wake()
