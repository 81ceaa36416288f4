"""The `easy` computer player.

It takes what looks good among the next few stops, judges that roughly, and forgets its
calligraphies and amulets.
"""

from bot.engine import Chance, Decision, Move
from bot.games.tokaido.policy import ratings
from bot.games.tokaido.rules.public import Phase
from bot.games.tokaido.rules.view import View

_WHIM = 6.0
_WALKING_WHIM = 9.0
"""In points: a move may be chosen over one that promises up to this much more."""


def easy(view: View, decision: Decision, chance: Chance) -> Move:
    rated = ratings.without_amulets(ratings.rate(view.table, (), decision))
    if view.table.phase is Phase.MEAL:
        return ratings.best(rated, chance)  # even a beginner eats
    return ratings.best(rated, chance, _WALKING_WHIM if view.table.phase is Phase.GO else _WHIM)
