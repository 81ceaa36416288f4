"""A released import path. New code imports these names from `bot.sandbox`."""

from bot.sandbox.content import COMPONENTS_V2, EPHEMERAL, LOADING, SILENT, File
from bot.sandbox.world import Message

__all__ = ["COMPONENTS_V2", "EPHEMERAL", "LOADING", "SILENT", "File", "Message"]
