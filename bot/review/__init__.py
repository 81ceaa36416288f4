"""Review: the few decisions of a finished game that cost a player most."""

from bot.review.analysis import SERIOUS, Position, TurningPoint, turning_points
from bot.review.positions import positions, states

__all__ = ["SERIOUS", "Position", "TurningPoint", "positions", "states", "turning_points"]
