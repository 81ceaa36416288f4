"""The games under test: the bundled ones, and Bids as it was written against the first release."""

import inspect
import sys
from types import SimpleNamespace

from bot import games
from tests.example_game import GAME as EXAMPLE

KEYS = (EXAMPLE.key, *games.FOLDERS)


def game_of(key):
    return EXAMPLE if key == EXAMPLE.key else games.get(key)


def register(monkeypatch, game):
    """Put a game into the registry for the length of one test."""
    monkeypatch.setitem(games.FOLDERS, game.key, game.key)
    monkeypatch.setitem(sys.modules, f"bot.games.{game.key}", SimpleNamespace(GAME=game))
    monkeypatch.setattr(games, "get", inspect.unwrap(games.get))  # without its cache
