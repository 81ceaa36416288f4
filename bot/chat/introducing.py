"""Whether and where the bot introduces itself to a server."""

import discord

from bot.chat.ui import permissions
from bot.store.models import PlaceKind
from bot.tables.waking_hours import DAY


def channel_for(guild: discord.Guild, now: float) -> discord.TextChannel | None:
    """The server's system channel, or else the first in which everyone writes.

    The time of joining tells a new server from an old one, also if the bot was down then.
    """
    me = guild.me
    if me is None or me.joined_at is None or me.joined_at.timestamp() < now - DAY:
        return None
    needed = permissions.to_post(PlaceKind.TEXT)
    usable = [
        channel
        for channel in guild.text_channels
        if not channel.is_news() and not permissions.missing(channel.permissions_for(me), needed)
    ]
    if guild.system_channel in usable:
        return guild.system_channel
    everyone = guild.default_role
    common = (c for c in usable if not permissions.missing(c.permissions_for(everyone), needed))
    return next(common, None)
