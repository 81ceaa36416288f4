"""The games under test, their kits, and the set-ups that each is played with."""

import inspect
import os
import random
import sys
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from types import SimpleNamespace

from bot import games, locales
from bot.engine import Options, Refusal
from tests.example_game import GAME as EXAMPLE

KEYS = (EXAMPLE.key, *games.FOLDERS)
LANGUAGES = tuple(dict.fromkeys(("en", "ja", "zh-TW", *locales.languages())))
EFFORT = int(os.environ.get("SUITE_EFFORT", "1"))
MIXES = 2 * EFFORT


def game_of(key):
    return EXAMPLE if key == EXAMPLE.key else games.get(key)


def kit_of(key):
    if key == EXAMPLE.key:
        return import_module("tests.example_game.kit")
    return import_module(f"tests.games.{games.FOLDERS[key]}.kit")


def register(monkeypatch, game):
    """Put a game into the registry for the length of one test."""
    monkeypatch.setitem(games.FOLDERS, game.key, game.key)
    monkeypatch.setitem(sys.modules, f"bot.games.{game.key}", SimpleNamespace(GAME=game))
    monkeypatch.setattr(games, "get", inspect.unwrap(games.get))  # without its cache


@dataclass(frozen=True, eq=False)
class Setup:
    key: str
    seats: int
    name: str
    options: Options

    def __str__(self):
        return f"{self.key}-{self.seats}-{self.name}"


@cache
def setups(key, seats):
    """The defaults, each option value alone, each preset and some mixes, where they settle."""
    rules = game_of(key).rules
    wanted = {"defaults": {}, **rules.presets}
    for option in rules.options:
        others = (value for value in option.values if value != option.default)
        wanted.update({f"{option.key}={value}": {option.key: value} for value in others})
    found = [(name, _settled(rules, seats, chosen)) for name, chosen in wanted.items()]
    rng = random.Random(f"{key} {seats}")
    for number in range(1, MIXES + 1):
        mixes = (_settled(rules, seats, _mix(rules, rng)) for _ in range(100))
        found.append((f"mix{number}", next((mix for mix in mixes if mix is not None), None)))
    return [Setup(key, seats, name, options) for name, options in found if options is not None]


def _mix(rules, rng):
    return {option.key: rng.choice(option.values) for option in rules.options}


def _settled(rules, seats, chosen):
    try:
        return rules.settle(seats, chosen)
    except Refusal:
        return None
