"""What one browser tab sees, as JSON. Ids are text, because JavaScript's numbers are too short."""

import struct

import msgspec

from bot.sandbox.errors import Json
from bot.sandbox.messages import File, Message
from bot.sandbox.page.stage import Stage
from bot.sandbox.permissions import Permission
from bot.sandbox.places import Channel
from bot.sandbox.users import User

PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"


class Focus(msgspec.Struct):
    """Who is looking, and at how much of which channel. With no channel, at the opening screen."""

    user: str = ""
    channel: str = ""
    limit: int = 20
    message: str = ""
    """One that must be among those shown, however old."""


def view(stage: Stage, focus: Focus) -> Json:
    """The whole screen in parts, so that only those that changed need be sent."""
    world = stage.world
    users = list(world.users.values())
    user = next((user for user in users if str(user.id) == focus.user), users[0])
    channels = stage.channels(user)
    channel = next((channel for channel in channels if str(channel.id) == focus.channel), None)
    history = channel.history(user) if channel else []
    shown = _window(history, focus)
    if channel:
        stage.mark_read(user, channel)
    return {
        "here": {"user": str(user.id), "channel": str(channel.id) if channel else ""},
        "version": stage.version,
        "setting": _setting(stage, user.locale),
        "online": world.has_bot_ready,
        "users": [_user(stage, each) for each in users],
        "channels": [_channel(stage, each, user) for each in channels],
        "commands": user.commands(channel) if channel else [],
        "history": {"ids": [str(m.id) for m in shown], "more": len(shown) < len(history)},
        "picture": _latest_picture(history),
        **{f"message:{message.id}": _message(message, user) for message in shown},
    }


def _window(history: list[Message], focus: Focus) -> list[Message]:
    start = max(0, len(history) - focus.limit)
    wanted = (n for n, message in enumerate(history[:start]) if str(message.id) == focus.message)
    return history[next(wanted, start) :]


def _latest_picture(history: list[Message]) -> Json | None:
    files = (
        _file(f) for message in reversed(history) if not message.ephemeral for f in message.files
    )
    return next((file for file in files if "width" in file), None)


def _setting(stage: Stage, locale: str) -> Json:
    bot = stage.world.bot
    return {
        "server": stage.server.name,
        "bot": {"id": str(bot.id), "name": bot.name},
        "roles": [{"id": str(role.id), "name": role.name} for role in stage.server.roles],
        "locale": locale,
        "languages": stage.languages,
        "offers": [
            {"title": offer.title(locale), "blurb": offer.blurb(locale), "command": offer.command}
            for offer in stage.offers
        ],
    }


def _user(stage: Stage, user: User) -> Json:
    return {
        "id": str(user.id),
        "name": user.name,
        "moderator": Permission.MANAGE_GUILD in user.permissions,
        "pings": sum(_pings(stage, channel, user) for channel in stage.channels(user)),
    }


def _channel(stage: Stage, channel: Channel, user: User) -> Json:
    return {
        "id": str(channel.id),
        "name": stage.world.bot.name if channel.recipient else channel.name,
        "type": channel.kind,
        "kind": "dm" if channel.recipient else "thread" if channel.parent else "text",
        "archived": channel.archived,
        "unread": bool(stage.unread(user, channel)),
        "pings": _pings(stage, channel, user),
    }


def _pings(stage: Stage, channel: Channel, user: User) -> int:
    unread = stage.unread(user, channel)
    return len(unread) if channel.recipient else sum(user in message.pinged for message in unread)


def _message(message: Message, user: User) -> Json:
    return {
        "id": str(message.id),
        "author": str(message.author.id),
        "sentAt": message.sent_at,
        "edited": message.edited_at is not None,
        "content": message.content,
        "embeds": message.embeds,
        "components": message.components,
        "files": [_file(file) for file in message.files],
        "flags": message.flags,
        "mentionsMe": user in message.mentioned,
        "invoker": str(message.invoker.id) if message.invoker else "",
        "command": message.command,
        "thread": str(message.thread.id) if message.thread else "",
    }


def _file(file: File) -> Json:
    url = f"/attachments/{file.id}/{file.name}"
    described: Json = {"name": file.name, "size": file.size, "alt": file.alt, "url": url}
    # With its size known, a picture does not push the chat about as it loads.
    if file.data.startswith(PNG_SIGNATURE) and len(file.data) >= 24:
        described["width"], described["height"] = struct.unpack(">II", file.data[16:24])
    return described
