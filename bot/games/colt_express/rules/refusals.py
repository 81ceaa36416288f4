"""Why a move is not among those offered."""

from bot.engine import Decision, Move, Refusal
from bot.games.colt_express.rules import moves
from bot.games.colt_express.rules.components import BULLET, Bandit, Card
from bot.games.colt_express.rules.moves import Reason
from bot.games.colt_express.rules.state import State
from bot.games.colt_express.rules.train import car_of


def explain(state: State, decision: Decision, move: Move) -> Refusal:
    """The game's own reasons come with the fact `offered`: the legal moves, joined by commas."""
    offered = ",".join(map(str, decision.moves))
    if (decision.kind, move.verb) in (("slot", "play"), ("cover", "cover")):
        reason = _card_reason(state, decision, move)
    elif not move.args or all(legal.verb != move.verb for legal in decision.moves):
        reason = None
    elif move.verb in ("fire", "punch") and move.args[0] in list(Bandit):
        bandit = move.args[0]
        if not any(legal.args[0] == bandit for legal in decision.moves):
            return Refusal(Reason.NOT_A_TARGET, bandit=bandit, offered=offered)
        if move.verb == "punch":
            return Refusal(Reason.NO_SUCH_BLOW, bandit=bandit)
        reason = None
    elif move in moves.WALK or move in moves.MARSHAL:
        actor = state.train.actor(decision.seat, state.queue[state.resolved].card)
        here = state.train.marshal if move.verb == "marshal" else car_of(actor.spot)
        reason = Reason.MUST_MOVE if int(move.args[0]) == here else Reason.OUT_OF_REACH
    else:
        reason = Reason.NO_SUCH_LOOT if move.verb == "rob" else None
    return Refusal(reason, offered=offered) if reason else Refusal(Refusal.NOT_OFFERED)


def _card_reason(state: State, decision: Decision, move: Move) -> Reason | None:
    hand, card = state.players[decision.seat].hand, moves.CARD_NAMED.get(move.args)
    if card is None:
        return None
    if card == BULLET:
        return Reason.BULLET
    if card in hand:
        return Reason.NO_COVER
    if state.teams and not card.bandit and any(held.action is card.action for held in hand):
        return Reason.WHOSE_CARD
    if card.bandit and Card(card.action) in hand:
        return Reason.AIMED_TOO_SOON
    return Reason.NOT_IN_HAND
