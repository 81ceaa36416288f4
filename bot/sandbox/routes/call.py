"""A request as a route sees it, the list of routes, and the checks that they share."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

from bot.sandbox.errors import ApiError, Json
from bot.sandbox.interactions import Interactions
from bot.sandbox.permissions import Permission
from bot.sandbox.posting import Draft
from bot.sandbox.world import Channel, ChannelKind, Message, Server, User, World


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


def need(channel: Channel, permission: Permission) -> None:
    if permission not in channel.permissions(channel.world.bot):
        raise ApiError(50013)


def need_active(channel: Channel) -> None:
    if channel.archived:
        raise ApiError(50083)
    need_unlocked(channel)


def need_unlocked(channel: Channel) -> None:
    if channel.locks_out(channel.world.bot):
        raise ApiError(160005)


def need_to_post(channel: Channel) -> None:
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
    need_unlocked(channel)
