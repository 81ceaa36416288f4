"""What each REST route does. Tokens, rate limits and faults are in `rest`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import Any, TypeAlias

from bot.sandbox import payloads, posting
from bot.sandbox.commands import check_commands, is_entry_point
from bot.sandbox.errors import ApiError, Json, check_text, require
from bot.sandbox.interactions import Interactions
from bot.sandbox.permissions import Permission
from bot.sandbox.posting import Draft
from bot.sandbox.world import Channel, ChannelKind, Message, Server, User, World

NONCE_SECONDS = 300
_ARCHIVE_MINUTES = (60, 1440, 4320, 10080)


@dataclass(slots=True)
class Call:
    """A request's parts, and the things that its path names as far as the bot may see them."""

    world: World
    interactions: Interactions
    path: Mapping[str, str]
    query: Mapping[str, str]
    body: Any
    uploads: dict[int, tuple[str, bytes]]

    @property
    def draft(self) -> Draft:
        return Draft(self.body, self.uploads)

    def server(self) -> Server:
        server = self.world.servers.get(int(self.path["server"]))
        if server is None or not server.has_bot:
            raise ApiError(10004)
        return server

    def channel(self) -> Channel:
        channel = self.world.channels.get(int(self.path["channel"]))
        if channel is None or channel.deleted:
            raise ApiError(10003)
        if not channel.visible_to(self.world.bot):
            raise ApiError(50001)
        return channel

    def message(self) -> Message:
        message = self.channel().messages.get(int(self.path["message"]))
        if message is None or message.ephemeral:
            raise ApiError(10008)
        return message

    def user(self, user_id: str | None = None) -> User:
        wanted = user_id or self.path["user"]
        if wanted in ("@me", str(self.world.bot.id)):
            return self.world.bot
        if int(wanted) not in self.world.users:
            raise ApiError(10013)
        return self.world.users[int(wanted)]


Handler: TypeAlias = Callable[[Call], Json | list[Json] | None]
ROUTES: list[tuple[str, str, Handler]] = []


def route(method: str, *patterns: str) -> Callable[[Handler], Handler]:
    def register(handler: Handler) -> Handler:
        ROUTES.extend((method, pattern, handler) for pattern in patterns)
        return handler

    return register


def _need(channel: Channel, permission: Permission) -> None:
    if permission not in channel.permissions(channel.world.bot):
        raise ApiError(50013)


def _need_active(channel: Channel) -> None:
    if channel.archived:
        raise ApiError(50083)
    _need_unlocked(channel)


def _need_unlocked(channel: Channel) -> None:
    if channel.locks_out(channel.world.bot):
        raise ApiError(160005)


def _need_to_post(channel: Channel) -> None:
    world, recipient = channel.world, channel.recipient
    if recipient:
        if not any(s.has_bot and recipient.id not in s.left for s in world.servers.values()):
            raise ApiError(50278)
        if not recipient.dms_open:
            raise ApiError(50007)
    if channel.kind is ChannelKind.FORUM:
        raise ApiError(50008)
    if not channel.lets_post(world.bot):
        raise ApiError(50013)
    _need_unlocked(channel)


def _permitted(channel: Channel, draft: Draft) -> Draft:
    """Without Embed Links, a message with content loses its embeds, and nobody is told."""
    if draft.uploads:
        _need(channel, Permission.ATTACH_FILES)
    held = channel.permissions(channel.world.bot)
    if not draft.body.get("embeds") or Permission.EMBED_LINKS in held:
        return draft
    if not draft.body.get("content"):
        raise ApiError(50013)
    return Draft(draft.body | {"embeds": []}, draft.uploads)


@route("POST", "/interactions/{interaction}/{token}/callback")
def respond(call: Call) -> Json:
    draft = Draft(call.body.get("data") or {}, call.uploads)
    # With uploads, discord.py lists the attachments beside the data instead of inside it.
    if "attachments" in call.body:
        draft.body.setdefault("attachments", call.body["attachments"])
    return call.interactions.respond(call.path["token"], call.body["type"], draft)


@route("POST", "/webhooks/{application}/{token}")
def follow_up(call: Call) -> Json:
    return payloads.message(call.interactions.follow_up(call.path["token"], call.draft))


@route("GET", "/webhooks/{application}/{token}/messages/{message}")
def get_answer(call: Call) -> Json:
    return payloads.message(call.interactions.message(call.path["token"], call.path["message"]))


@route("PATCH", "/webhooks/{application}/{token}/messages/{message}")
def edit_answer(call: Call) -> Json:
    token, which = call.path["token"], call.path["message"]
    return payloads.message(call.interactions.edit(token, which, call.draft))


@route("DELETE", "/webhooks/{application}/{token}/messages/{message}")
def delete_answer(call: Call) -> None:
    call.interactions.delete(call.path["token"], call.path["message"])


@route("POST", "/channels/{channel}/messages")
def send_message(call: Call) -> Json:
    channel, world = call.channel(), call.world
    _need_to_post(channel)
    draft = _permitted(channel, call.draft)
    nonce = str(call.body.get("nonce") or "")
    check_text(nonce, "nonce", 25)
    message = world.nonces.get(nonce) if call.body.get("enforce_nonce") else None
    if message is None or world.clock() - message.sent_at > NONCE_SECONDS:
        message = posting.post(channel, draft)
        if nonce:
            world.nonces[nonce] = message
    if message.deleted:
        raise ApiError(10008)
    return payloads.message(message) | {"nonce": call.body.get("nonce")}


@route("GET", "/channels/{channel}/messages")
def list_messages(call: Call) -> list[Json]:
    channel, query = call.channel(), call.query
    if Permission.READ_MESSAGE_HISTORY not in channel.permissions(call.world.bot):
        return []
    after, before = int(query.get("after", 0)), int(query.get("before", 2**63))
    stored = channel.messages.values()
    public = (m for m in (stored if "after" in query else reversed(stored)) if not m.ephemeral)
    page = islice((m for m in public if after < m.id < before), int(query.get("limit", 50)))
    return [payloads.message(m) for m in sorted(page, key=lambda m: -m.id)]


@route("GET", "/channels/{channel}/messages/{message}")
def get_message(call: Call) -> Json:
    _need(call.channel(), Permission.READ_MESSAGE_HISTORY)
    return payloads.message(call.message())


@route("PATCH", "/channels/{channel}/messages/{message}")
def edit_message(call: Call) -> Json:
    message = call.message()
    if message.author is not call.world.bot:
        raise ApiError(50005)
    _need_active(message.channel)
    return payloads.message(posting.edit(message, _permitted(message.channel, call.draft)))


@route("DELETE", "/channels/{channel}/messages/{message}")
def delete_message(call: Call) -> None:
    message = call.message()
    if message.author is not call.world.bot:
        _need(message.channel, Permission.MANAGE_MESSAGES)
    message.delete()


@route("PUT", "/channels/{channel}/messages/pins/{message}")
def pin(call: Call) -> None:
    if sum(message.pinned for message in call.channel().messages.values()) >= 250:
        raise ApiError(30003)
    _set_pinned(call.message(), True)


@route("DELETE", "/channels/{channel}/messages/pins/{message}")
def unpin(call: Call) -> None:
    _set_pinned(call.message(), False)


def _set_pinned(message: Message, pinned: bool) -> None:
    _need(message.channel, Permission.PIN_MESSAGES)
    _need_active(message.channel)
    message.pinned = pinned
    message.channel.world.changed(message)


@route("POST", "/channels/{channel}/threads", "/channels/{channel}/messages/{message}/threads")
def start_thread(call: Call) -> Json:
    channel = call.channel()
    if channel.kind not in (ChannelKind.TEXT, ChannelKind.ANNOUNCEMENT):
        raise ApiError(50024)
    starter = call.message() if "message" in call.path else None
    private = starter is None and call.body.get("type") != ChannelKind.PUBLIC_THREAD
    _need(
        channel, Permission.CREATE_PRIVATE_THREADS if private else Permission.CREATE_PUBLIC_THREADS
    )
    if starter and starter.id in call.world.channels:
        raise ApiError(160004)
    name, minutes = _thread_settings(channel, {"name": ""} | call.body)
    thread = channel.add_thread(name, private=private, starter=starter)
    thread.auto_archive_minutes = minutes
    thread.member_ids.add(call.world.bot.id)
    return payloads.channel(thread)


def _thread_settings(channel: Channel, body: Json) -> tuple[str, int]:
    name = body.get("name", channel.name)
    minutes = body.get("auto_archive_duration") or channel.auto_archive_minutes
    check_text(name, "a thread's name", 100, 1)
    require(minutes in _ARCHIVE_MINUTES, f"auto_archive_duration must be in {_ARCHIVE_MINUTES}")
    if "name" in body and channel.server and channel.server.blocks(name):
        raise ApiError(200001)
    return name, minutes


@route("GET", "/channels/{channel}")
def get_channel(call: Call) -> Json:
    return payloads.channel(call.channel())


@route("PATCH", "/channels/{channel}")
def edit_thread(call: Call) -> Json:
    thread, body = call.channel(), call.body
    if thread.parent is None:
        raise ApiError(50013)
    _need_unlocked(thread)
    # Anyone may reopen a thread. All else is for its owner, and locking is for moderators.
    only_reopens = body == {"archived": False}
    foreign = thread.owner_id != call.world.bot.id and not only_reopens
    if foreign or body.get("locked", thread.locked) != thread.locked:
        _need(thread, Permission.MANAGE_THREADS)
    if thread.archived and body.get("archived") is not False:
        raise ApiError(50083)
    thread.name, thread.auto_archive_minutes = _thread_settings(thread, body)
    thread.archived, thread.locked = body.get("archived", False), body.get("locked", thread.locked)
    thread.announce("UPDATE")
    return payloads.channel(thread)


@route("DELETE", "/channels/{channel}")
def delete_channel(call: Call) -> Json:
    channel = call.channel()
    _need(channel, Permission.MANAGE_THREADS if channel.parent else Permission.MANAGE_CHANNELS)
    channel.delete()
    return payloads.channel(channel)


@route("PUT", "/channels/{channel}/thread-members/{user}")
@route("POST", "/channels/{channel}/thread-members/{user}")
def add_thread_member(call: Call) -> None:
    thread, user = call.channel(), call.user()
    if thread.parent is None:
        raise ApiError(50024)
    _need_active(thread)
    _need_to_post(thread)
    if not thread.parent.visible_to(user):
        raise ApiError(50001)
    thread.member_ids.add(user.id)
    call.world.changed(thread)


@route("POST", "/users/@me/channels")
def open_dm(call: Call) -> Json:
    return payloads.channel(call.user(str(call.body["recipient_id"])).dm)


@route("GET", "/users/{user}")
def get_user(call: Call) -> Json:
    return payloads.user(call.user())


@route("GET", "/guilds/{server}")
def get_server(call: Call) -> Json:
    return payloads.server(call.server())


@route("GET", "/guilds/{server}/roles")
def get_roles(call: Call) -> list[Json]:
    return payloads.roles(call.server())


@route("GET", "/guilds/{server}/channels")
def get_channels(call: Call) -> list[Json]:
    return [payloads.channel(channel) for channel in call.server().channels]


@route("GET", "/guilds/{server}/members/{user}")
def get_member(call: Call) -> Json:
    server, user = call.server(), call.user()
    if user.id in server.left:
        raise ApiError(10007)
    return payloads.member(user, server)


@route("GET", "/oauth2/applications/@me", "/applications/@me")
def get_application(call: Call) -> Json:
    return payloads.application(call.world)


@route("GET", "/gateway", "/gateway/bot")
def get_gateway(call: Call) -> Json:
    gateway = call.world.gateway
    left = max(0, 1000 - gateway.identifies)
    logins = {"total": 1000, "remaining": left, "reset_after": 0, "max_concurrency": 1}
    return {"url": gateway.url, "shards": gateway.recommended_shards, "session_start_limit": logins}


_COMMANDS = (
    "/applications/{application}/commands",
    "/applications/{application}/guilds/{server}/commands",
)


@route("GET", *_COMMANDS)
def get_commands(call: Call) -> list[Json]:
    return call.world.commands.get(call.server().id if "server" in call.path else None, [])


@route("PUT", *_COMMANDS)
def set_commands(call: Call) -> list[Json]:
    check_commands(call.body)
    world = call.world
    scope = call.server().id if "server" in call.path else None
    if any(map(is_entry_point, world.commands.get(scope, ()))) > any(
        map(is_entry_point, call.body)
    ):
        raise ApiError(50240)
    ids = {command["name"]: command["id"] for command in world.commands.get(scope, ())}
    shared = {"application_id": str(world.bot.id), "version": "1"}
    shared |= {"guild_id": str(scope)} if scope else {}
    world.commands[scope] = [
        {
            "description": "",
            **command,
            **shared,
            "id": ids.get(command["name"], str(world.new_id())),
        }
        for command in call.body
    ]
    world.changed(world.bot)
    return world.commands[scope]
