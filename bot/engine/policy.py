"""Choosing moves for a seat from its view alone: computer players and plans.

A game meets each protocol with a module of plain functions.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

from msgspec import Struct

from bot.engine.chance import Chance
from bot.engine.moves import Decision, Move, Seat
from bot.engine.rules import Options

State_contra = TypeVar("State_contra", contravariant=True)
View_contra = TypeVar("View_contra", contravariant=True)
Plan = TypeVar("Plan")


def random_move(decision: Decision, chance: Chance) -> Move:
    """Any legal move. All the moves of a subset together count as one."""
    moves, subset = decision.moves, decision.subset
    if subset is None:
        return chance.draw("move", moves)
    choice = chance.index("move", range(len(moves) + 1))
    if choice < len(moves):
        return moves[choice]
    count = chance.draw("move", range(subset.least, min(subset.most, len(subset.items)) + 1))
    positions = sorted(chance.sample("move", range(len(subset.items)), count))
    return Move(subset.verb, tuple(subset.items[position] for position in positions))


class Computer(Protocol[State_contra, View_contra]):
    """The `normal` player, and what the shared search needs to be the `hard` one."""

    PLAYOUTS: int
    """The most that the search plays for one decision. It stops sooner if its time is up."""

    def normal(self, view: View_contra, decision: Decision, chance: Chance) -> Move:
        """A sensible move, by quick rules of thumb."""

    def caretaker(self, view: View_contra, decision: Decision, chance: Chance) -> Move:
        """As `normal`, for a player whose time ran out, but never giving a secret away."""

    def candidates(self, view: View_contra, decision: Decision, chance: Chance) -> Sequence[Move]:
        """The moves worth searching, `normal`'s choice first. A single one is played at once."""

    def playout(self, state: State_contra, decision: Decision, chance: Chance) -> Move:
        """A very quick move for any seat of an imagined state."""

    def stage(self, state: State_contra) -> int:
        """A count that rises where a playout should stop: the round, or the inns passed."""

    def evaluate(self, state: State_contra, seat: Seat) -> float:
        """How good a state is for a seat, where a playout stopped or the game is over."""


class Advice(Struct, frozen=True):
    """A move, and the reason that decided for it.

    `reason` is a member of the game's own `StrEnum`, or empty where the game gives none.
    `facts` holds what its sentence needs.
    """

    move: Move
    reason: str = ""
    facts: Mapping[str, int | str] = {}


class Adviser(Protocol[View_contra]):
    def advise(self, view: View_contra, decision: Decision, chance: Chance) -> Advice:
        """`normal`'s move with the same chance, and the rule of thumb that chose it."""


class Novice(Protocol[View_contra]):
    def easy(self, view: View_contra, decision: Decision, chance: Chance) -> Move:
        """A move that a beginner might make: plausible, but blind to some of the game."""


class Judge(Protocol[State_contra]):
    def winning_chance(self, state: State_contra, seat: Seat) -> float:
        """From 0 to 1, where a playout stopped. Review measures a mistake by it."""


class Followed(Struct, Generic[Plan], frozen=True):
    """A plan's answer: a move or `None` for "ask me", and what is left of the plan.

    `stopped` names the reason when something that the plan relied on has changed. It stays
    empty when the plan merely has nothing to say about this decision.
    """

    move: Move | None
    plan: Plan | None
    stopped: str = ""


class Planner(Protocol[View_contra, Plan]):
    """Plans: a seat's private orders for decisions that are still to come.

    A plan is a `Struct`, stored as JSON, so a released one only gains fields with defaults.
    It is consulted whenever its seat is asked anew, never at the moment of changing it.
    """

    PLAN_TYPE: type[Plan]

    def amend(self, plan: Plan | None, order: Move, view: View_contra) -> Plan | None:
        """The plan after one tap on the plan screen. A stale or made-up order is a `Refusal`."""

    def follow(self, plan: Plan, view: View_contra, decision: Decision) -> Followed[Plan]:
        """Answer a decision with a legal move, or not at all. It never guesses."""

    def suggest(self, plan: Plan | None, view: View_contra, chance: Chance) -> Move | None:
        """The next order that someone who plays like `normal` would give; `None` when done."""

    def likely_days(self, options: Options) -> tuple[int, int]:
        """Median days for four people without plans and with them, by `benchmarks/pace.py`."""


@dataclass(frozen=True)
class Policy:
    computer: Computer[Any, Any]
    planner: Planner[Any, Any] | None = None
    adviser: Adviser[Any] | None = None
    novice: Novice[Any] | None = None
    judge: Judge[Any] | None = None
