"""A whole game, as the registry hands it out."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from bot.engine.chance import Chance, SteadyChance
from bot.engine.coach import Coach
from bot.engine.commands import MoveCommand
from bot.engine.moves import Decision, Move
from bot.engine.policy import Advice, Policy, random_move
from bot.engine.presenter import Presenter
from bot.engine.roles import Roles
from bot.engine.rules import Rules
from bot.engine.search import search
from bot.engine.voice import Voice

_SLIPS = 0.5
"""How often `easy` takes any candidate, in a game that has no `Novice`."""


class Level(StrEnum):
    RANDOM = "random"
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


@dataclass(frozen=True)
class Game:
    key: str
    """Its slash command, and its name on the command line and in the database."""
    package: str
    """The package that holds its `locales` folder."""
    rules: Rules[Any, Any]
    policy: Policy
    presenter: Presenter
    summary: str = ""
    """The description of a packaged game's slash command, as a message of its catalogue."""
    commands: Sequence[MoveCommand] = ()
    """A packaged game's subcommands for its moves. Without any, `do` still takes them all."""
    coach: Coach[Any] | None = None
    """Without one, `learn` is a game of the usual length that explains nothing."""
    roles: Roles | None = None

    def voice(self, language: str = "en", names: Sequence[str] = ()) -> Voice:
        return Voice(language, self.package, names)

    def choose(self, level: Level, view: object, decision: Decision, chance: Chance) -> Move:
        """A computer player's move, from that seat's view."""
        match level:
            case Level.RANDOM:
                return random_move(decision, chance)
            case Level.EASY:
                return self._easy(view, decision, chance)
            case Level.NORMAL:
                return self.policy.computer.normal(view, decision, chance)
            case Level.HARD:
                return search(self.rules, self.policy.computer, view, decision, chance)

    def advise(self, view: object, decision: Decision, chance: Chance) -> Advice:
        """A hint: what `normal` thinks best, without the whims that make it hard to read."""
        if self.policy.adviser is None:
            return Advice(self.policy.computer.normal(view, decision, chance))
        return self.policy.adviser.advise(view, decision, SteadyChance(chance))

    def _easy(self, view: object, decision: Decision, chance: Chance) -> Move:
        if self.policy.novice is not None:
            return self.policy.novice.easy(view, decision, chance)
        candidates = self.policy.computer.candidates(view, decision, chance)
        return chance.draw("move", candidates) if chance.fraction() < _SLIPS else candidates[0]
