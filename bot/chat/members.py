"""Who is still in a server, and who sees or moderates a channel.

With no privileged intent there is no member list and no event when someone leaves. So Discord is
asked about one person at a time, and its answers are kept for a minute.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable
from typing import Any, TypeVar, cast

import discord

from bot.chat import discord_internals
from bot.chat.refusals import NETWORK_ERRORS, Code
from bot.chat.ui import permissions
from bot.tables.session import UNKNOWN, Access

logger = logging.getLogger(__name__)

T = TypeVar("T")

KEPT_SECONDS = 60
REQUEST_SECONDS = 5
_NOT_THERE = (Code.UNKNOWN_MEMBER, Code.UNKNOWN_USER, Code.UNKNOWN_CHANNEL, Code.MISSING_ACCESS)


class _NoAnswer(Exception):
    pass


class Members:
    def __init__(self, client: discord.Client, clock: Callable[[], float]) -> None:
        self._client = client
        self._clock = clock
        self._kept: dict[Hashable, tuple[float, Any]] = {}

    async def is_gone(self, guild_id: int, user_id: int) -> bool:
        """Whether someone has left the server. Without an answer from Discord, they have not."""
        try:
            return await self._member(guild_id, user_id) is None
        except _NoAnswer:
            return False

    async def access(
        self, guild_id: int, channel_id: int, who: int | discord.Member | discord.User
    ) -> Access:
        """For a channel or thread. The member of an interaction in that server costs no request."""
        guild = self._client.get_guild(guild_id)
        try:
            if isinstance(who, discord.Member) and who.guild.id == guild_id:
                member = who
            elif data := await self._member(guild_id, who if isinstance(who, int) else who.id):
                if guild is None:
                    return UNKNOWN  # another process has that server's roles
                member = discord_internals.member_from(guild, data)
            else:
                return Access(gone=True)
            return await self._access(guild, channel_id, member) if guild else UNKNOWN
        except _NoAnswer:
            return UNKNOWN

    def shown_in(self, board_id: int, channel_id: int) -> bool:
        """Whether everyone who sees the first channel is sure to see the second."""
        if channel_id == board_id:
            return True
        board, channel = self._client.get_channel(board_id), self._client.get_channel(channel_id)
        if isinstance(channel, discord.Thread):
            channel = None if channel.is_private() else channel.parent
        if not isinstance(board, discord.abc.GuildChannel):
            return False
        if not isinstance(channel, discord.TextChannel | discord.ForumChannel):
            return False
        sight = _sight(channel)
        open_to_all = channel.guild.default_role.permissions.view_channel and all(sight.values())
        return open_to_all or sight == _sight(board)

    async def _access(
        self, guild: discord.Guild, channel_id: int, member: discord.Member
    ) -> Access:
        server_wide = permissions.moderates(member.guild_permissions)
        channel = guild.get_channel_or_thread(channel_id) or await self._ask(
            ("channel", channel_id), lambda: guild.fetch_channel(channel_id)
        )
        parent = channel.parent if isinstance(channel, discord.Thread) else channel
        if parent is None:
            return Access(moderates=server_wide)
        held = parent.permissions_for(member)
        sees = held.view_channel and (held.connect or not isinstance(parent, discord.VoiceChannel))
        if isinstance(channel, discord.Thread) and channel.is_private() and not held.manage_threads:
            key = "thread member", channel_id, member.id
            sees = (
                sees and await self._ask(key, lambda: channel.fetch_member(member.id)) is not None
            )
        return Access(sees, server_wide or (sees and permissions.moderates(held)))

    async def _member(self, guild_id: int, user_id: int) -> dict[str, Any] | None:
        def fetch() -> Awaitable[dict[str, Any]]:
            return discord_internals.member_data(self._client, guild_id, user_id)

        key = "member", guild_id, user_id
        return await self._ask(key, fetch, (Code.UNKNOWN_MEMBER, Code.UNKNOWN_USER))

    async def _ask(
        self,
        key: Hashable,
        request: Callable[[], Awaitable[T]],
        not_there: tuple[Code, ...] = _NOT_THERE,
    ) -> T | None:
        """`None` if Discord answers with one of the codes `not_there`."""
        now = self._clock()
        self._forget_old(now)
        if key in self._kept:
            return cast("T | None", self._kept[key][1])
        found: T | None
        try:
            async with asyncio.timeout(REQUEST_SECONDS):
                found = await request()
        except (discord.HTTPException, *NETWORK_ERRORS) as error:
            if not isinstance(error, discord.HTTPException) or error.code not in not_there:
                logger.info("Discord did not say who is where (%s)", type(error).__name__)
                raise _NoAnswer from None
            found = None
        self._kept[key] = now, found
        return found

    def _forget_old(self, now: float) -> None:
        while self._kept:
            key, (asked_at, _) = next(iter(self._kept.items()))
            if 0 <= now - asked_at < KEPT_SECONDS:
                return
            del self._kept[key]


def _sight(channel: discord.abc.GuildChannel) -> dict[int, bool]:
    """The roles and members whom a channel's own settings let see it, or keep out."""
    rules = channel.overwrites.items()
    return {who.id: rule.view_channel for who, rule in rules if rule.view_channel is not None}
