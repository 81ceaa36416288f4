"""What the suite must be told of a game's secrets."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields
from importlib import import_module
from importlib.util import find_spec
from random import Random
from typing import Any

from bot.engine import Game, Move, Seat


def _no_secrets(state: Any, viewer: Seat | None, rng: Random) -> None:
    pass


@dataclass(frozen=True)
class Kit:
    """The functions of a game's `kit` module. A game with secrets needs `redeal`."""

    redeal: Callable[[Any, Seat | None, Random], None] = _no_secrets
    """Deal anew, in place, all that a viewer cannot know. `view` or `imagine` would copy a leak."""
    disguises: Callable[[Any, Seat, Move, Seat | None], Sequence[Move]] | None = None
    """Given a state, a mover, their move and a viewer: other moves that must look the same.

    Without it, they are the moves that lead to another state and to the same view.
    """
    check_conserved: Callable[[Any], None] = lambda state: None
    """Assert that no piece was lost or doubled."""
    secret: Callable[[Any, Seat | None], object] = lambda state, viewer: repr(state)
    """Something of a state that `redeal` changes for this viewer."""

    @property
    def redeals(self) -> bool:
        return self.redeal is not _no_secrets


def kit_of(game: Game) -> Kit:
    """From the module `kit` beside the game's rules, or from the rules' own module."""
    module = import_module(type(game.rules).__module__)
    if module.__package__ and find_spec(f"{module.__package__}.kit"):
        module = import_module(f"{module.__package__}.kit")
    names = (field.name for field in fields(Kit))
    return Kit(**{name: getattr(module, name) for name in names if hasattr(module, name)})
