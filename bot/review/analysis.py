"""Finding turning points with `hard`'s playouts, from what the player could know at the time.

Every decision is screened in a few imagined games, and the suspects in some more. The worst are
then measured afresh, since the largest of many noisy figures is always too large.
"""

import math
from collections.abc import Callable, Sequence
from statistics import fmean, stdev
from typing import Any

from msgspec import Struct

from bot.engine import Decision, FastChance, Game, Move, Seat
from bot.engine.search import Trials

MOST_POINTS = 3
SERIOUS = 0.06
"""A mistake is serious if it cost this much of the chance of winning."""
NOTICEABLE = 0.02
"""A smaller loss is not worth a page."""
CERTAINTY = 3.0
"""A loss counts only if it is this many standard errors above nothing."""

_SCREENING, _SECOND_LOOK, _MEASURING = 8, 24, 120
"""How many games are imagined for a decision at each stage."""
_SUSPECTS, _FINALISTS = 12, 5
_RIVAL_MOVES = 3


class Position(Struct, frozen=True):
    """One decision, with no more than its player knew. Moves are numbered from 1."""

    move_number: int
    view: object
    decision: Decision
    played: Move


class TurningPoint(Struct, frozen=True):
    move_number: int
    seat: Seat
    played: str
    better: str
    loss: float
    """How much of the chance of winning was lost, from 0 to 1."""

    @property
    def serious(self) -> bool:
        return self.loss >= SERIOUS


class _Comparison:
    """What each other move gained over the played one, in each game imagined so far."""

    def __init__(self, game: Game, position: Position) -> None:
        self.game, self.position = game, position
        chance, computer = FastChance(position.move_number), game.policy.computer
        asked = position.view, position.decision, chance
        others = (move for move in computer.candidates(*asked) if move != position.played)
        self.gains: dict[Move, list[float]] = {move: [] for move in others}
        self._trials = Trials(game.rules, computer, *asked)

    def imagine(self, games: int) -> None:
        judge, moves = self.game.policy.judge, [self.position.played, *self.gains]
        for _ in range(games):
            played, *others = self._trials.once(
                moves, judge.winning_chance if judge else self._won, to_the_end=judge is None
            )
            for gains, other in zip(self.gains.values(), others, strict=True):
                gains.append(other - played)

    def _won(self, state: Any, seat: Seat) -> float:
        return float(self.game.rules.result(state)[seat].place == 1)

    def suspicion(self) -> float:
        """The loss that there may well be."""
        return max(fmean(gains) + _error(gains) for gains in self.gains.values())

    def keep_best(self, count: int) -> None:
        best = sorted(self.gains, key=lambda move: -fmean(self.gains[move]))[:count]
        self.gains = {move: self.gains[move] for move in best}

    def measure(self) -> TurningPoint | None:
        self.keep_best(1)
        ((better, gains),) = self.gains.items()
        gains.clear()
        self.imagine(_SECOND_LOOK)
        if self.suspicion() < NOTICEABLE:
            return None
        self.imagine(_MEASURING - _SECOND_LOOK)
        loss, position = fmean(gains), self.position
        if loss < max(NOTICEABLE, CERTAINTY * _error(gains)):
            return None
        seat, played = position.decision.seat, str(position.played)
        return TurningPoint(position.move_number, seat, played, str(better), round(loss, 4))


def _error(gains: Sequence[float]) -> float:
    return stdev(gains) / math.sqrt(len(gains))


def _worst(compared: Sequence[_Comparison], count: int) -> list[_Comparison]:
    suspects = [each for each in compared if each.suspicion() >= NOTICEABLE]
    return sorted(suspects, key=_Comparison.suspicion, reverse=True)[:count]


def turning_points(
    game: Game, positions: Sequence[Position], progress: Callable[[float], None] = lambda _: None
) -> list[TurningPoint]:
    """One seat's costliest decisions, worst first. `progress` is told the share that is done."""
    compared = [each for each in (_Comparison(game, it) for it in positions) if each.gains]
    for done, each in enumerate(compared, 1):
        each.imagine(_SCREENING)
        progress(done / len(compared) / 3)
    suspects = _worst(compared, _SUSPECTS)
    for done, each in enumerate(suspects, 1):
        each.keep_best(_RIVAL_MOVES)
        each.imagine(_SECOND_LOOK)
        progress((1 + done / len(suspects)) / 3)
    finalists = _worst(suspects, _FINALISTS)
    points = []
    for done, each in enumerate(finalists, 1):
        if point := each.measure():
            points.append(point)
        progress((2 + done / len(finalists)) / 3)
    return sorted(points, key=lambda point: -point.loss)[:MOST_POINTS]
