"""What one browser tab sees, as JSON. Ids are text, because JavaScript's numbers are too short."""

import time

import msgspec

from bot.sandbox.content import File
from bot.sandbox.errors import Json
from bot.sandbox.page.stage import Stage
from bot.sandbox.permissions import Permission
from bot.sandbox.world import Channel, Message, Push, User

_PUSHES_EACH = 3


class Focus(msgspec.Struct):
    """Who is looking, and at how much of which channel. With no channel, at the opening screen."""

    user: str = ""
    channel: str = ""
    limit: int = 20
    message: str = ""
    """One that must be among those shown, however old."""


def view(stage: Stage, focus: Focus, opened_at: int) -> Json:
    """The whole screen in parts, so that only those that changed need be sent.

    `opened_at` is the last id from before the tab was opened. Older pushes get no banner.
    """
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
        "clock": {"ahead": round(world.clock() - time.time()), "skips": stage.skip is not None},
        "online": world.has_bot_ready,
        "users": [_user(stage, each) for each in users],
        "channels": [_channel(stage, each, user) for each in channels],
        "commands": user.commands(channel) if channel else [],
        "history": {"ids": [str(m.id) for m in shown], "more": len(shown) < len(history)},
        "pushes": _pushes(stage, opened_at),
        **{f"message:{message.id}": _message(message, user) for message in shown},
    }


def _window(history: list[Message], focus: Focus) -> list[Message]:
    start = max(0, len(history) - focus.limit)
    wanted = (n for n, message in enumerate(history[:start]) if str(message.id) == focus.message)
    return history[next(wanted, start) :]


def _pushes(stage: Stage, after: int) -> list[Json]:
    """The latest, oldest first, each once with all whom it reached."""
    reached: dict[Push, list[str]] = {}
    for user in stage.world.users.values():
        for push in user.pushes[-_PUSHES_EACH:]:
            if push.message.id > after:
                reached.setdefault(push, []).append(str(user.id))
    return [
        {
            "message": str(push.message.id),
            "channel": str(push.message.channel.id),
            "users": reached[push],
            "title": _origin(push.message),
            "text": push.text,
        }
        for push in sorted(reached, key=lambda push: push.message.id)
    ]


def _origin(message: Message) -> str:
    author, channel = message.author.name, message.channel
    return f"{author} (#{channel.name}, {channel.server.name})" if channel.server else author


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
    if file.pixels:
        described["width"], described["height"] = file.pixels
    return described
