"""How `normal` chooses, and which part of the chosen move's rating decided it."""

from collections.abc import Sequence

from bot.engine import Advice, Chance, Decision, Move, random_move
from bot.games.colt_express.policy import appraisal, tactics
from bot.games.colt_express.policy.why import Why
from bot.games.colt_express.rules import actions, moves
from bot.games.colt_express.rules.components import BULLET, Action, Card, RoundCard
from bot.games.colt_express.rules.public import Phase
from bot.games.colt_express.rules.train import Figure, Spot, Train, inside
from bot.games.colt_express.rules.view import View

_SPOT_PARTS = (Why.AVOID_MARSHAL, Why.TO_LOOT, Why.TO_SHOT, Why.FOR_EVENT)
"""In the order of `appraisal.rate_spot`."""


def advise(view: View, decision: Decision, chance: Chance) -> Advice:
    match decision.kind:
        case "slot" | "cover":
            train = expected_train(view)
            move = ranked_cards(view, train, decision, chance)[0]
            return Advice(move, _card_reason(view, train, move))
        case "pickpocket":
            return Advice(tactics.usual_purse(view.train, view.actor), Why.BEST_LOOT)
        case "keep":
            return Advice(moves.keep_actions(view.hand), Why.KEEP_ACTIONS)
        case "pick":
            return Advice(moves.PICK[_best_pick(view, decision.moves, chance)], Why.BEST_FIRST)
    if view.phase is Phase.ROBBERY:
        return _carry_out(view)
    return Advice(random_move(decision, chance), Why.ANY)


def expected_train(view: View) -> Train:
    return tactics.foresee(view.train, view.pending, view.rounds[-1])


def ranked_cards(view: View, train: Train, decision: Decision, chance: Chance) -> list[Move]:
    """The moves for a slot or a cover, the best first."""
    rated = appraisal.rate_slot(train, view.me, view.hand, _later(view), view.rounds[-1], chance)
    return appraisal.ranked_moves(rated, decision.moves)


def _later(view: View) -> int:
    assert view.current_slot is not None
    return view.current_slot.later


def _best_pick(view: View, offered: Sequence[Move], chance: Chance) -> Card:
    """A team's card that would be best to play first, whatever the event."""
    deck = [moves.CARD_NAMED[move.args] for move in offered]
    rated = appraisal.rate_slot(view.train, view.me, deck, 1, RoundCard.BRIDGE, chance)
    return max([(rating, held) for rating, held in rated if held], key=lambda its: its[0])[1]


def _card_reason(view: View, train: Train, move: Move) -> Why:
    playable, later, card = [c for c in view.hand if c != BULLET], _later(view), view.rounds[-1]
    if move == moves.PASS:
        return Why.NO_GOOD_CARD
    if move == moves.DRAW:
        return appraisal.rate_draw(playable, later)[1]
    held = moves.CARD_NAMED[move.args]
    figure, then = train.actor(view.me, held), appraisal.follow_ups(playable, held, later)
    _, why = appraisal.rate_card(train, figure, held.action, then, later, card)
    if why is not Why.BETTER_SPOT:
        return why
    here, *reachable = (
        appraisal.rate_spot(train, figure, spot, then, later, card)
        for spot in (figure.spot, *appraisal.reach(train, figure, held.action))
    )
    gains = [new - old for old, new in zip(here, max(reachable, key=sum), strict=True)]
    return _greatest(dict(zip(_SPOT_PARTS, gains, strict=True)), Why.BETTER_SPOT)


def _greatest(gains: dict[Why, float], otherwise: Why) -> Why:
    why = max(gains, key=gains.__getitem__)
    return why if gains[why] > 0 else otherwise


def _carry_out(view: View) -> Advice:
    train, figure, action = view.train, view.actor, view.current_card.action
    move = tactics.usual_move(train, figure, action, view.pending[1:], view.rounds[-1])
    match action:
        case Action.MOVE:
            return Advice(move, _walk_reason(view, figure))
        case Action.ROB:
            return Advice(move, Why.BEST_LOOT)
        case Action.MARSHAL:
            hits = tactics.marshal_worth(train, view.me, int(move.args[0])) > 0
            return Advice(move, Why.MARSHAL_HITS if hits else Why.MARSHAL_AWAY)
    target = train.figure(move.args[0])
    if target.seat == view.me:
        return Advice(move, Why.ANY)
    if action is Action.FIRE:
        why = Why.RICHEST
    elif tactics.best_blow(train, figure, target)[1] == inside(train.marshal):
        why = Why.INTO_MARSHAL
    else:
        why = Why.BEST_BLOW if target.loot else Why.AWAY_FROM_LOOT
    return Advice(move, why, {"bandit": target.bandit.value})


def _walk_reason(view: View, figure: Figure) -> Why:
    """What puts the best spot ahead of the next best, found by leaving out one thing at a time."""
    train, card, quiet = view.train, view.rounds[-1], RoundCard.BRIDGE
    to_do = tactics.own_actions(figure, view.pending[1:])

    def worth(spot: Spot, cards: Sequence[Action], event: RoundCard) -> float:
        return tactics.prospects(train, figure, spot, cards, event)

    spots = actions.destinations(figure.spot, train.last_car)
    best, *others = sorted(spots, key=lambda spot: -worth(spot, to_do, card))
    if not others:
        return Why.ANY
    whole, without_event, bare = (
        worth(best, *given) - worth(others[0], *given)
        for given in ((to_do, card), (to_do, quiet), ((), quiet))
    )
    place = Why.AVOID_MARSHAL if others[0] == inside(train.marshal) else Why.TO_LOOT
    gains = {
        Why.FOR_EVENT: whole - without_event,
        Why.FOR_LATER_CARDS: without_event - bare,
        place: bare,
    }
    return _greatest(gains, Why.ANY) if whole else Why.ANY
