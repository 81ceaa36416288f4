"""A released import path. New code imports these names from `bot.sandbox`."""

from bot.sandbox.world import Picked, User, Value

__all__ = ["Picked", "User", "Value"]
