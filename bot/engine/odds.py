"""Turning scores into odds, for computer players."""

import math
from collections.abc import Sequence


def shares(scores: Sequence[float], spread: float) -> list[float]:
    """Shares of 1, where a score that is higher by `spread` gets e times as much.

    No score is too large, however many coins a player has hoarded.
    """
    top = max(scores)
    weights = [math.exp((score - top) / spread) for score in scores]
    total = sum(weights)
    return [weight / total for weight in weights]
