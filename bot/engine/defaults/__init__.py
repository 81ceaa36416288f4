"""The least game: rules and a few lines of wording. All else has a default here."""

from bot.engine.defaults.assembly import make_game
from bot.engine.defaults.open_rules import OpenRules

__all__ = ["OpenRules", "make_game"]
