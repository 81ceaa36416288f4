"""The `normal` player, and what the shared search needs to be the `hard` one."""

from collections.abc import Sequence

from bot.engine import Chance, Decision, Move, Seat, shares
from bot.games.tokaido.policy import ratings
from bot.games.tokaido.policy.appraisal import Outlook
from bot.games.tokaido.rules import scoring
from bot.games.tokaido.rules.components import (
    ACHIEVEMENT_POINTS,
)
from bot.games.tokaido.rules.public import Phase, Public
from bot.games.tokaido.rules.road import END
from bot.games.tokaido.rules.state import State
from bot.games.tokaido.rules.view import View

PLAYOUTS = 1500

_CANDIDATES = 3
_HOPELESS = 4.0
"""A move that seems this much worse than the best is not searched."""
_WIN = 15
"""What winning is worth in points of lead."""
_LAST_DOUBT, _FIRST_DOUBT = 1.5, 9.0
"""A lead of so many points makes a win e times as likely: at the end, and more at the start."""


def normal(view: View, decision: Decision, chance: Chance) -> Move:
    return ratings.best(ratings.rate(view.table, view.calligraphies, decision), chance)


def caretaker(view: View, decision: Decision, chance: Chance) -> Move:
    """Using an amulet would show it, so that is left to its owner."""
    rated = ratings.rate(view.table, view.calligraphies, decision)
    return ratings.best(ratings.without_amulets(rated), chance)


def candidates(view: View, decision: Decision, chance: Chance) -> Sequence[Move]:
    rated = ratings.rate(view.table, view.calligraphies, decision)
    ranked = sorted(rated, key=rated.__getitem__, reverse=True)
    if view.table.phase is Phase.PICK:
        return ranked[:1]
    return [move for move in ranked[:_CANDIDATES] if rated[move] > rated[ranked[0]] - _HOPELESS]


def playout(state: State, decision: Decision, chance: Chance) -> Move:
    return ratings.best(
        ratings.rate(state.table, state.hands[decision.seat].calligraphies, decision), chance
    )


def stage(state: State) -> int:
    return state.table.leg


def evaluate(state: State, seat: Seat) -> float:
    """The lead over the others, of whom the best counts most. At the end, winning counts too."""
    worths = _worths(state)
    own = worths.pop(seat)
    won = _WIN * winning_chance(state, seat) if state.table.phase is Phase.OVER else 0
    return own - 0.4 * max(worths) - 0.6 * sum(worths) / len(worths) + won


def winning_chance(state: State, seat: Seat) -> float:
    table = state.table
    if table.phase is Phase.OVER:
        return float(scoring.result(state)[seat].place == 1)
    return shares(_worths(state), _LAST_DOUBT + _FIRST_DOUBT * _ahead(table))[seat]


def _worths(state: State) -> list[float]:
    """The score that each traveller is heading for, less what all of them will still gain."""
    table = state.table
    if table.phase is Phase.OVER:
        return [float(player.points) for player in table.players]
    worths = [
        Outlook(table, seat, hand.calligraphies).prospects()
        for seat, hand in enumerate(state.hands)
    ]
    # Each achievement is shared out by how near the lead everybody is, and how much road is left.
    for counts in scoring.races(table).values():
        for seat, share in enumerate(shares(counts, 0.4 + 1.2 * _ahead(table))):
            worths[seat] += 1.3 * ACHIEVEMENT_POINTS * share
    return worths


def _ahead(table: Public) -> float:
    return 1 - table.positions[0] / END
