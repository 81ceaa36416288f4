"""Finding the checks, and giving each what its parameters ask for.

A check is a function named `test_...` in `bot.testing.topics`, and its docstring tells an author
how to mend a failure. It runs once for each `table` (a player count), `setup` or `language` that
it names, and may also name the `game` and a seeded `rng`.
"""

import inspect
import pkgutil
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from importlib import import_module
from random import Random

from bot.engine import Game
from bot.testing import topics
from bot.testing.playing import table_of
from bot.testing.setups import LANGUAGES, Setup, setups

_FIRST = ("rules", "refusals", "secrecy")
"""A fault in these causes others."""


@dataclass(frozen=True)
class Check:
    """One check of one game, for one player count, set-up or language."""

    function: Callable[..., None]
    game: Game
    seats: int | None = None
    setup: Setup | None = None
    language: str | None = None

    @property
    def topic(self) -> str:
        return self.function.__module__.rpartition(".")[2]

    @property
    def claim(self) -> str:
        """What holds if it passes."""
        return self.function.__name__.removeprefix("test_").replace("_", " ")

    @property
    def advice(self) -> str:
        return " ".join((self.function.__doc__ or "").split())

    def run(self) -> None:
        """Raises if the game fails it, or `unittest.SkipTest` if it lacks the part concerned."""
        given = {"game": self.game, "setup": self.setup, "language": self.language}
        wanted = inspect.signature(self.function).parameters
        arguments: dict[str, object] = {name: given[name] for name in wanted if name in given}
        if self.seats:
            arguments["table"] = table_of(self.game, self.seats)
        if "rng" in wanted:
            arguments["rng"] = Random(str(self))
        self.function(**arguments)

    def __str__(self) -> str:
        case = (self.setup,) if self.setup else (self.game.key, self.seats, self.language)
        return f"{self.function.__name__}[{'-'.join(map(str, filter(None, case)))}]"


def checks(game: Game) -> list[Check]:
    """Every check of a game, the rules first. Nothing is played until one is run."""
    return [check for function in _functions() for check in _cases(function, game)]


def _functions() -> Iterator[Callable[..., None]]:
    found = (module.name for module in pkgutil.iter_modules(topics.__path__))
    for topic in dict.fromkeys([*_FIRST, *found]):
        module = import_module(f"{topics.__name__}.{topic}")
        yield from (each for name, each in vars(module).items() if name.startswith("test_"))


def _cases(function: Callable[..., None], game: Game) -> list[Check]:
    wanted, counts = inspect.signature(function).parameters, game.rules.players
    if "table" in wanted:
        return [Check(function, game, seats=seats) for seats in counts]
    if "setup" in wanted:
        return [Check(function, game, setup=one) for n in counts for one in setups(game, n)]
    if "language" in wanted:
        return [Check(function, game, language=language) for language in LANGUAGES]
    return [Check(function, game)]
