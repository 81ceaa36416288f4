"""The `easy` computer player.

It follows its own cards through the round, but not the cards of others, and does not think of
the round's event or of what it will play next.
"""

from bot.engine import Chance, Decision, Move, random_move
from bot.games.colt_express.policy import advice, appraisal, tactics
from bot.games.colt_express.rules.components import RoundCard
from bot.games.colt_express.rules.view import View

_WHIM = 500
"""In dollars: a card may be chosen over one that promises up to this much more."""
_NO_EVENT = RoundCard.BRIDGE


def easy(view: View, decision: Decision, chance: Chance) -> Move:
    if decision.kind in ("slot", "cover"):
        return _card(view, decision, chance)
    if decision.kind == "marshal":
        return random_move(decision, chance)
    return advice.advise(view, decision, chance).move


def _card(view: View, decision: Decision, chance: Chance) -> Move:
    own = [queued for queued in view.pending if queued.seat == view.seat]
    train = tactics.foresee(view.train, own, _NO_EVENT)
    rated = appraisal.rate_slot(train, view.me, view.hand, 0, _NO_EVENT, chance)
    liked = [(rating + _WHIM * chance.fraction() * bool(held), held) for rating, held in rated]
    return appraisal.ranked_moves(liked, decision.moves)[0]
