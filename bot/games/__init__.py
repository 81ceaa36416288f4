"""The registry: the bundled games, which nothing else names, and those that packages add."""

from collections.abc import Collection, Sequence
from functools import cache
from importlib import import_module

from bot import packaged
from bot.engine import Game

FOLDERS = {
    "citadels": "citadels",
    "colt": "colt_express",
    "tokaido": "tokaido",
}
"""Each bundled game's key, and the name of both its folder here and its module in `cogs`."""

_host_choice: set[str] = set()


@cache
def get(key: str) -> Game:
    """The game with this key; `KeyError` if there is none."""
    if key not in FOLDERS:
        return _packages().games[key]
    game: Game = import_module(f"{__name__}.{FOLDERS[key]}").GAME
    return game


def installed() -> list[str]:
    """Every game's key, the bundled ones first."""
    return list(dict.fromkeys([*FOLDERS, *_packages().games]))


def every() -> list[Game]:
    return [get(key) for key in installed()]


def offered(off: Collection[str] = ()) -> list[Game]:
    """The games that the host offers for new tables, less a server's `games_off`."""
    chosen = (key for key in installed() if not _host_choice or key in _host_choice)
    return [get(key) for key in chosen if key not in off]


def offer(keys: Collection[str]) -> None:
    """Make the host's choice, for this process. No keys mean every game."""
    _host_choice.clear()
    _host_choice.update(keys)


def rejected() -> Sequence[packaged.Rejected]:
    """The packaged games that cannot be used, each with the reason."""
    return _packages().rejected


def faults() -> list[str]:
    """What the host should mend, a sentence each."""
    unknown = sorted(_host_choice.difference(installed()))
    there = f"There are: {', '.join(installed())}."
    named = (f"games.offered names {key!r}, which is no installed game. {there}" for key in unknown)
    return [*map(str, rejected()), *named]


def rescan() -> None:
    """Look for packages anew, as a restart does."""
    _packages.cache_clear()
    get.cache_clear()


@cache
def _packages() -> packaged.Packages:
    return packaged.load(lambda: [get(key) for key in FOLDERS])
