"""The set-ups and languages that a game is played with."""

import os
import random
from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from random import Random
from typing import Any, TypeVar

from bot import locales
from bot.engine import Game, Options, Refusal, Rules

LANGUAGES = tuple(dict.fromkeys(("en", "ja", "zh-TW", *locales.languages())))
EFFORT = int(os.environ.get("SUITE_EFFORT", "1"))
MIXES = 2 * EFFORT
MANY_NAMES = 6
"""An option with this many named values plays each at every third count, unless `EFFORT` is up."""

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class Setup:
    game: Game
    seats: int
    name: str
    options: Options

    def __str__(self) -> str:
        return f"{self.game.key}-{self.seats}-{self.name}"


def once_per_count(work: Callable[[Game, int], T]) -> Callable[[Game, int], T]:
    """A cache that goes by a game's identity, since its parts need not be hashable."""
    done: dict[tuple[int, int], tuple[Game, T]] = {}

    @wraps(work)
    def cached(game: Game, seats: int) -> T:
        if (id(game), seats) not in done:
            done[id(game), seats] = game, work(game, seats)
        return done[id(game), seats][1]

    return cached


@once_per_count
def setups(game: Game, seats: int) -> list[Setup]:
    """The defaults, each option value alone, each preset and some mixes, where they settle."""
    rules = game.rules
    wanted: dict[str, Options] = {"defaults": {}, **rules.presets}
    for option in rules.options:
        others = [value for value in option.values if value != option.default]
        if isinstance(option.default, str) and len(option.values) >= MANY_NAMES and EFFORT == 1:
            others = others[rules.players.index(seats) % 3 :: min(3, len(rules.players))]
        wanted.update({f"{option.key}={value}": {option.key: value} for value in others})
    found = [(name, _settled(rules, seats, chosen)) for name, chosen in wanted.items()]
    rng = random.Random(f"{game.key} {seats}")
    for number in range(1, MIXES + 1):
        mixes = (_settled(rules, seats, _mix(rules, rng)) for _ in range(100))
        found.append((f"mix{number}", next((mix for mix in mixes if mix is not None), None)))
    return [Setup(game, seats, name, options) for name, options in found if options is not None]


def _mix(rules: Rules[Any, Any], rng: Random) -> Options:
    return {option.key: rng.choice(option.values) for option in rules.options}


def _settled(rules: Rules[Any, Any], seats: int, chosen: Options) -> Options | None:
    try:
        return rules.settle(seats, chosen)
    except Refusal:
        return None
