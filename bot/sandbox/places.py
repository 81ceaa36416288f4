"""A released import path. New code imports these names from `bot.sandbox`."""

from bot.sandbox.world import Channel, ChannelKind, Role, Server

__all__ = ["Channel", "ChannelKind", "Role", "Server"]
