"""A computer player for any rules. It knows only that a lead in points is good."""

from collections.abc import Sequence
from typing import Any

from bot.engine.chance import Chance, FastChance
from bot.engine.moves import Decision, Move, Seat
from bot.engine.policy import Advice, random_move
from bot.engine.rules import Rules

MOST_CANDIDATES = 16
WHIMS = 0.1
"""The share of random moves, without which a game of greedy players might never end."""
WIN = 1_000.0
"""What a finished game's first place is worth beside the points."""


class DefaultComputer:
    """A game's own functions replace these one by one, and the rest then use them."""

    PLAYOUTS = 200

    def __init__(self, rules: Rules[Any, Any]) -> None:
        self._rules = rules

    def normal(self, view: object, decision: Decision, chance: Chance) -> Move:
        """The move that looks best one step ahead."""
        if chance.fraction() < WHIMS:
            return random_move(decision, chance)
        imagined = self._rules.save(self._rules.imagine(view, chance))
        luck = chance.index("luck", range(1 << 30))

        def worth(move: Move) -> float:
            state = self._rules.load(imagined)
            self._rules.play(state, decision.seat, move, FastChance(luck))
            return self.evaluate(state, decision.seat)

        return max(_some_moves(decision, chance), key=worth)

    def advise(self, view: object, decision: Decision, chance: Chance) -> Advice:
        return Advice(self.normal(view, decision, chance), "best-ahead")

    def caretaker(self, view: object, decision: Decision, chance: Chance) -> Move:
        return self.normal(view, decision, chance)

    def candidates(self, view: object, decision: Decision, chance: Chance) -> Sequence[Move]:
        first = self.normal(view, decision, chance)
        return list(dict.fromkeys([first, *_some_moves(decision, chance)]))

    def playout(self, state: object, decision: Decision, chance: Chance) -> Move:
        return random_move(decision, chance)

    def stage(self, state: object) -> int:
        """Every playout runs to the end of the game."""
        return 0

    def evaluate(self, state: object, seat: Seat) -> float:
        scores = self._rules.result(state)
        rivals = [score.total for other, score in enumerate(scores) if other != seat]
        lead = scores[seat].total - max(rivals, default=0)
        if self._rules.decisions(state) or scores[seat].place > 1:
            return lead
        return lead + WIN / sum(score.place == 1 for score in scores)


def _some_moves(decision: Decision, chance: Chance) -> list[Move]:
    """In random order, so that a tie favours none."""
    moves = list(decision.moves)
    if decision.subset:
        moves += (random_move(decision, chance) for _ in range(MOST_CANDIDATES))
    moves = list(dict.fromkeys(moves))
    return chance.sample("move", moves, min(len(moves), MOST_CANDIDATES))
