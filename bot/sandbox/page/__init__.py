"""A chat client for the sandbox, in a browser. It shows what any bot sends, and knows no game."""

from bot.sandbox.page.server import Page
from bot.sandbox.page.stage import Language, Offer, Stage

__all__ = ["Language", "Offer", "Page", "Stage"]
