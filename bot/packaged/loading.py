"""Importing the games that packages declare. One that fails never stops the others."""

import sys
import traceback
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import redirect_stdout
from dataclasses import dataclass, field
from importlib.metadata import EntryPoint, entry_points

from bot.engine import Game
from bot.packaged import vetting
from bot.packaged.vetting import Unfit

GROUP = "turnwise.games"
MOST_GAMES = 25
"""What one of Discord's menus holds."""


@dataclass(frozen=True)
class Rejected:
    key: str
    package: str
    """Its name as pip knows it, and its version."""
    reason: str

    def __str__(self) -> str:
        return f"The game {self.key} of the package {self.package} is left out: {self.reason}"


@dataclass
class Packages:
    games: dict[str, Game] = field(default_factory=dict)
    rejected: list[Rejected] = field(default_factory=list)


def load(bundled: Callable[[], Sequence[Game]]) -> Packages:
    """Every packaged game that can run beside the bundled ones, in the order of their keys."""
    entries = sorted(entry_points(group=GROUP), key=lambda entry: (entry.name, _package(entry)))
    claims, found = Counter(entry.name for entry in entries), Packages()
    for entry in entries:
        others = [*bundled(), *found.games.values()]
        try:
            vetting.check_key(entry.name, others)
            # Neither may have the key, or one could get the other's stored tables.
            if claims[entry.name] > 1:
                raise Unfit("another package takes the same key. Uninstall one of them.")
            if len(others) >= MOST_GAMES:
                raise Unfit(f"there is room for {MOST_GAMES} games.")
            with redirect_stdout(sys.stderr):  # standard output may be carrying JSON
                found.games[entry.name] = vetting.checked(entry.name, entry.load(), others)
        except (Exception, SystemExit) as error:
            found.rejected.append(Rejected(entry.name, _package(entry), _reason(error)))
    return found


def _package(entry: EntryPoint) -> str:
    return f"{entry.dist.name} {entry.dist.version}" if entry.dist else entry.module


def _reason(error: BaseException) -> str:
    """No game is under way yet, so the error's text cannot name a card."""
    if isinstance(error, Unfit):
        return str(error)
    frames = traceback.extract_tb(error.__traceback__)
    ours = ("/importlib", "<frozen", "/bot/packaged/", "/bot/engine/")
    places = [each for each in frames if not any(part in each.filename for part in ours)]
    place = f" ({places[-1].filename}, line {places[-1].lineno})" if places else ""
    return f"it failed to load with {type(error).__name__}: {error}{place}"
