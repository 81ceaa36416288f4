"""Putting a game together from what its author wrote and the defaults."""

from collections.abc import Sequence
from typing import Any, TypeVar

from bot.engine.coach import Coach
from bot.engine.commands import MoveCommand
from bot.engine.defaults.computer import DefaultComputer
from bot.engine.defaults.words import DefaultWords
from bot.engine.game import Game
from bot.engine.policy import Planner, Policy
from bot.engine.presenter import Presenter
from bot.engine.roles import Roles
from bot.engine.rules import Rules

T = TypeVar("T")


def make_game(
    key: str,
    package: str,
    rules: Rules[Any, Any],
    words: object,
    *,
    computer: object = None,
    planner: Planner[Any, Any] | None = None,
    summary: str = "",
    commands: Sequence[MoveCommand] = (),
    coach: Coach[Any] | None = None,
    roles: Roles | None = None,
    **parts: Any,
) -> Game:
    """A game with defaults for all that it leaves out.

    `words` and `computer` are modules or objects. `words` has `lines`, and `tell` or `story`, and
    any other function of `DefaultWords`; `computer` has any of `DefaultComputer`'s, or of the
    optional protocols of `Policy`. `parts` are the optional fields of `Presenter`, such as `bands`.
    """
    if isinstance(rules, type):
        raise TypeError(f"make_game needs an instance of the rules: write {rules.__name__}()")
    if not hasattr(words, "lines"):
        raise TypeError("The words need lines(view, voice), which gives the table as text")
    if not (hasattr(words, "tell") or hasattr(words, "story")):
        raise TypeError("The words need tell(event, voice), which gives an event as a sentence")
    if (planner is None) != (parts.get("plan_panel") is None):
        raise TypeError("A planner and a plan_panel go together")
    if hasattr(computer, "advise") != hasattr(words, "reason"):
        raise TypeError("The computer's advise and the words' reason go together")
    said: Any = _overlaid(DefaultWords(key, rules), words)
    played: Any = _overlaid(DefaultComputer(rules), computer)
    # The default reason is true of the default `normal` only.
    explains = hasattr(computer, "advise") or not hasattr(computer, "normal")
    policy = Policy(
        played,
        planner,
        adviser=played if explains else None,
        novice=played if hasattr(computer, "easy") else None,
        judge=played if hasattr(computer, "winning_chance") else None,
    )
    worded = dict.fromkeys(("wording", "narrator", "board", "panel", "rulebook"), said)
    worded["reasons"] = said if explains else None
    presenter = Presenter(**worded | parts)
    return Game(key, package, rules, policy, presenter, summary, commands, coach, roles)


def _overlaid(defaults: T, own: object) -> T:
    for name in dir(own):
        if not name.startswith("_"):
            setattr(defaults, name, getattr(own, name))
    return defaults
