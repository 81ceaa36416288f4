"""Plans: the next cards of the round, an aim for each card, and standing orders.

The orders, where R is the round and S a slot: `next R S play fire`, `back R S play`,
`aim R S fire doc`, `usual R`, `usual always`, `usual never`, `keeping always`, `keeping never`.
"""

from msgspec.structs import replace

from bot.engine import Chance, Decision, Followed, Move, Options, Refusal
from bot.games.colt_express.policy import aims, appraisal, orders, tactics
from bot.games.colt_express.policy.aims import Stop
from bot.games.colt_express.policy.orders import Aim, Plan, Play
from bot.games.colt_express.rules import moves
from bot.games.colt_express.rules.components import ROUNDS
from bot.games.colt_express.rules.moves import Reason
from bot.games.colt_express.rules.public import Phase
from bot.games.colt_express.rules.view import SeenCard, View

PLAN_TYPE = Plan

_USUAL_CARDS = 3
"""How many cards a usual plan lines up at a time."""

ALWAYS_USUAL, NEVER_USUAL = Move("usual", ("always",)), Move("usual", ("never",))
ALWAYS_KEEP, NEVER_KEEP = Move("keeping", ("always",)), Move("keeping", ("never",))


def likely_days(options: Options) -> tuple[int, int]:
    return (8, 2) if options.get("sealed_rounds") else (26, 6)


def play_order(plan: Plan, slot: int, move: Move) -> Move:
    return Move("next", (str(plan.round), str(slot), move.verb, *move.args))


def back_order(plan: Plan) -> Move:
    return Move("back", (str(plan.round), str(plan.plays[-1].slot), plan.plays[-1].move.verb))


def aim_order(plan: Plan, seen: SeenCard, *aim: str) -> Move:
    """An order to aim a card; with no aim, the part that asks for one."""
    assert seen.card
    return Move("aim", (str(plan.round), str(seen.slot), *seen.card.words, *aim))


def standing_orders(plan: Plan, view: View) -> dict[Move, Plan]:
    """The orders that are about no single card, each with the plan that it leaves."""
    if not view.rounds or view.phase is Phase.OVER:
        return {}
    offered = {}
    if not plan.usual_always:
        offered[ALWAYS_USUAL] = replace(plan, usual_always=True, usual_this_round=False)
    if plan.usual:
        offered[NEVER_USUAL] = replace(plan, usual_always=False, usual_this_round=False)
    elif len(view.rounds) < ROUNDS:
        offered[Move("usual", (str(plan.round),))] = replace(plan, usual_this_round=True)
    if view.keeps_cards:
        keeping = NEVER_KEEP if plan.keeps_actions else ALWAYS_KEEP
        offered[keeping] = replace(plan, keeps_actions=not plan.keeps_actions)
    return offered


def amend(plan: Plan | None, order: Move, view: View) -> Plan | None:
    amended = _amended(orders.current(plan, view), order, view)
    if amended is None:
        raise Refusal(Reason.STALE_ORDER)
    return orders.current(amended, view).or_none()


def _amended(plan: Plan, order: Move, view: View) -> Plan | None:
    match order.verb:
        case "next":
            return _with_play(plan, order, view)
        case "aim":
            return _with_aim(plan, order, view)
        case "back" if plan.plays and order == back_order(plan):
            return replace(plan, plays=plan.plays[:-1])
    return standing_orders(plan, view).get(order)


def _with_play(plan: Plan, order: Move, view: View) -> Plan | None:
    if opening := orders.next_opening(plan, view):
        slot, offered = opening
        for move in offered:
            if order == play_order(plan, slot.number, move):
                premise = orders.premise(moves.CARD_NAMED.get(move.args), view, plan.plays)
                return replace(plan, plays=(*plan.plays, Play(slot.number, move, premise)))
    return None


def _with_aim(plan: Plan, order: Move, view: View) -> Plan | None:
    for seen in orders.aimable(plan, view):
        assert seen.card
        for word in aims.possible(view, seen.card):
            if order == aim_order(plan, seen, word):
                others = [a for a in plan.aims if (a.slot, a.card) != (seen.slot, seen.card)]
                return replace(plan, aims=(*others, Aim(seen.slot, seen.card, word)))
    return None


def follow(plan: Plan, view: View, decision: Decision) -> Followed[Plan]:
    plan = orders.current(plan, view)
    if decision.kind in ("slot", "cover"):
        return _follow_plays(plan, view, decision)
    answer: Move | Stop | None = None
    if decision.kind == "keep" and plan.keeps_actions:
        answer = moves.keep_actions(view.hand)
    elif decision.kind == "pickpocket" and plan.usual:
        answer = tactics.usual_purse(view.train, view.actor)
    elif view.phase is Phase.ROBBERY and (aim := plan.aim_for(view.pending[0])) != aims.ASK:
        answer = aims.carry_out(aim, view)
    if isinstance(answer, Stop):
        return Followed(None, plan.or_none(), f"{answer} {aim}")
    return Followed(answer, plan.or_none())


def _follow_plays(plan: Plan, view: View, decision: Decision) -> Followed[Plan]:
    if not plan.plays or plan.plays[0].slot != view.slot:
        return Followed(None, plan.or_none())
    play = plan.plays[0]
    if not (stop := _reason_to_stop(play, view, decision)):
        return Followed(play.move, replace(plan, plays=plan.plays[1:]).or_none())
    # The later cards were chosen to follow this one, so they go with it.
    rest = orders.current(replace(plan, plays=()), view).or_none()
    return Followed(None, rest, " ".join((stop, *play.move.args)))


def _reason_to_stop(play: Play, view: View, decision: Decision) -> Stop | None:
    if not decision.allows(play.move):
        return Stop.CARD_GONE
    then, now = play.premise, orders.premise(play.card, view)
    if then is None or now is None:
        return None
    if then.effective and not now.effective:
        return Stop.WASTED
    return Stop.DISPLACED if then.spot != now.spot else None


def suggest(plan: Plan | None, view: View, chance: Chance) -> Move | None:
    plan = orders.current(plan, view)
    for order in standing_orders(plan, view):
        if order in (ALWAYS_USUAL, ALWAYS_KEEP):
            return order
    opening = orders.next_opening(plan, view)
    if opening is None or len(plan.plays) >= _USUAL_CARDS:
        return None
    slot, offered = opening
    train, hand = orders.expected_train(view, plan.plays), orders.spare_hand(plan, view)
    rated = appraisal.rate_slot(train, view.me, hand, slot.later, view.rounds[-1], chance)
    best = appraisal.ranked_moves(rated, offered)[0]
    if plan.plays and plan.plays[-1].move == moves.DRAW:
        return None  # the next choice is better made with the new cards in hand
    return play_order(plan, slot.number, best)
