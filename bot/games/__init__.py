"""The registry: the one place outside a game's folder and cog that names it."""

from functools import cache
from importlib import import_module

from bot.engine import Game

FOLDERS = {
    "citadels": "citadels",
    "colt": "colt_express",
    "tokaido": "tokaido",
}
"""Each game's key, and the name of both its folder here and its module in `cogs`."""


@cache
def get(key: str) -> Game:
    """The game with this key; `KeyError` if there is none."""
    game: Game = import_module(f"{__name__}.{FOLDERS[key]}").GAME
    return game


def every() -> list[Game]:
    return [get(key) for key in FOLDERS]
