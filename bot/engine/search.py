"""The `hard` computer player: one search for every game."""

import math
from collections.abc import Callable, Sequence
from typing import Generic

from bot.engine.chance import Chance, FastChance
from bot.engine.moves import Decision, Move, Seat
from bot.engine.policy import Computer
from bot.engine.rules import Rules, State, View

MOST_STEPS = 9000
"""Without a clock, a search ends after playing this many moves, which is under half a second."""
_STEPS_AROUND_A_PLAYOUT = 3
"""Imagining, loading and judging a state take about as long as so many moves."""


class Trials(Generic[State, View]):
    """Tries moves for one decision in imagined states.

    Moves that are tried together get the same state and the same luck, so that a difference
    between two of them comes from the move and not from the deal.
    """

    def __init__(
        self,
        rules: Rules[State, View],
        computer: Computer[State, View],
        view: View,
        decision: Decision,
        chance: Chance,
    ) -> None:
        self._rules, self._computer, self._chance = rules, computer, chance
        self._view, self._seat = view, decision.seat
        self.steps = 0

    def once(
        self,
        moves: Sequence[Move],
        judge: Callable[[State, Seat], float],
        *,
        to_the_end: bool = False,
    ) -> list[float]:
        """What `judge` makes of each move at the end of the stage, in one more imagined state."""
        rules = self._rules
        imagined = rules.save(rules.imagine(self._view, self._chance))
        luck = self._chance.index("luck", range(1 << 30))
        ends = (self._play_out(rules.load(imagined), move, luck, to_the_end) for move in moves)
        return [judge(state, self._seat) for state in ends]

    def _play_out(self, state: State, move: Move, luck: int, to_the_end: bool) -> State:
        rules, computer = self._rules, self._computer
        # Two streams, so that one more whim of a player does not change every later card.
        cards, whims = FastChance(luck), FastChance(~luck << 1)
        stage = computer.stage(state)
        rules.play(state, self._seat, move, cards)
        self.steps += _STEPS_AROUND_A_PLAYOUT
        while (to_the_end or computer.stage(state) == stage) and (asked := rules.decisions(state)):
            rules.play(state, asked[0].seat, computer.playout(state, asked[0], whims), cards)
            self.steps += 1
        return state


def search(
    rules: Rules[State, View],
    computer: Computer[State, View],
    view: View,
    decision: Decision,
    chance: Chance,
    playouts: int | None = None,
    time_used: Callable[[], float] | None = None,
) -> Move:
    """Find the best candidate by sequential halving over imagined states.

    `time_used` gives the share of its time that has gone, and takes the place of `MOST_STEPS`.
    """
    totals = dict.fromkeys(computer.candidates(view, decision, chance), 0.0)
    alive, trials = list(totals), Trials(rules, computer, view, decision, chance)
    budget = computer.PLAYOUTS if playouts is None else playouts
    used = time_used or (lambda: trials.steps / MOST_STEPS)
    halvings = math.ceil(math.log2(len(alive)))
    for halving in range(1, halvings + 1):
        for _ in range(max(1, budget // (halvings * len(alive)))):
            for move, worth in zip(alive, trials.once(alive, computer.evaluate), strict=True):
                totals[move] += worth
            if used() >= halving / halvings:
                break
        alive.sort(key=totals.__getitem__, reverse=True)
        del alive[math.ceil(len(alive) / 2) :]
    return alive[0]
