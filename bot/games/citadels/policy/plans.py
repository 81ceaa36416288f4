"""Following a plan. `plan_parts` says what one is."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from bot.engine import Decision, Followed, Move, Options
from bot.games.citadels.policy import (
    answers,
    appraisal,
    budget,
    plan_parts,
    power_orders,
    stops,
    tactics,
)
from bot.games.citadels.policy.orders import amend
from bot.games.citadels.policy.plan_parts import Plan, TurnPlan, Wish
from bot.games.citadels.policy.stops import Stop
from bot.games.citadels.policy.suggestions import suggest
from bot.games.citadels.rules import building, moves
from bot.games.citadels.rules.components import Character, District
from bot.games.citadels.rules.game import RULES
from bot.games.citadels.rules.options import settings
from bot.games.citadels.rules.public import Phase
from bot.games.citadels.rules.view import View

__all__ = ["PLAN_TYPE", "Stop", "amend", "follow", "likely_days", "suggest"]

PLAN_TYPE = Plan

_DAYS_PER_DISTRICT = (2.3, 0.72)


def likely_days(options: Options) -> tuple[int, int]:
    plain, planned = (days * settings(options).target_districts for days in _DAYS_PER_DISTRICT)
    return round(plain), round(planned)


def follow(plan: Plan, view: View, decision: Decision) -> Followed[Plan]:
    plan, table = plan_parts.current(plan, view), view.table
    if table.drafting:
        return _follow_ranking(plan, view)
    if table.turn is None or table.turn.seat != view.seat:
        used_up = table.phase is Phase.THEATER and plan.theater != Wish.NOTHING
        left = replace(plan, theater="") if used_up else plan
        return Followed(answers.answer(plan, view, decision), left.or_none())
    turn = plan.turn(table.turn.character)
    if turn is None:
        return Followed(None, plan.or_none())
    done = plan.without_turn(turn.character).or_none()
    if table.phase is Phase.TURN and (stop := stops.surprise(turn, view)):
        return Followed(None, done, stop)
    move = _next_step(plan, turn, view, decision)
    if move is None:
        return Followed(None, done)
    if not decision.allows(move):
        return Followed(None, done, stops.obstacle(move, view))
    if stop := stops.losing_finish(move, view):
        return Followed(None, done, stop)
    if move.verb == "build" and table.phase is Phase.TURN:
        plan = plan.with_turn(replace(turn, built=True))
    resumes = turn.character is plan_parts.borrowed(plan, view) and not table.turn.resumed
    return Followed(move, done if not resumes and RULES.ends_turn(view, view.me, move) else plan)


def _follow_ranking(plan: Plan, view: View) -> Followed[Plan]:
    table, pack = view.table, view.offers[-1].pack
    if plan.draft != table.round.number:
        return Followed(None, plan.or_none())
    wanted = [character for character in plan.ranking if character in pack]
    done = plan.without_ranking().or_none()
    left = plan if plan_parts.next_draft(view) == plan.draft else done
    if table.phase is Phase.DISCARD:
        return Followed(moves.DISCARD[wanted[-1]] if len(wanted) == len(pack) else None, left)
    if not wanted:
        return Followed(None, done, Stop.RANKING_GONE)
    return Followed(moves.PICK[wanted[0]], left)


def _next_step(plan: Plan, turn: TurnPlan, view: View, decision: Decision) -> Move | None:
    """The move that the plan calls for, legal or not; `None` where it has no order."""
    table, acting = view.table, view.table.acting
    if table.phase not in (Phase.TURN, Phase.TARGET):
        return _answer(plan, turn, view, decision)
    if acting.held_by is not None:
        return Move(turn.action) if turn.action else None
    spare_funds = table.funds() - budget.set_aside(plan, view, turn)[0]
    power = power_orders.step(view, turn, spare_funds)
    if turn.character is Character.EMPEROR and not acting.power_used:
        power = answers.crowning(plan, view)
    needs_coins = turn.character is Character.WIZARD and not acting.acted
    if power is not None and not turn.power_waits and not needs_coins:
        return power
    if not turn.action or table.phase is Phase.TARGET:
        return None
    if not acting.acted:
        return Move(turn.action)
    return _build(plan, turn, view, decision) or power or (None if turn.lacks_power else moves.END)


def _answer(plan: Plan, turn: TurnPlan, view: View, decision: Decision) -> Move | None:
    """The answer to a question that a planned step has led to."""
    table = view.table
    coins, named = budget.set_aside(plan, view, turn)
    unwanted = tactics.least_wanted(view, [*named, *([table.card(turn.card)] if turn.card else [])])
    match table.phase:
        case Phase.KEEP:
            return moves.keep(_dearest_new(view, view.drawn, table.players[view.me].keeps))
        case Phase.STUDY:
            return moves.keep(_dearest_new(view, view.drawn))
        case Phase.BEWITCH:
            return Move("bewitch", turn.power) if turn.power else None
        case Phase.TAKE:
            (card,) = _dearest_new(view, view.open_hand)
            spare = table.funds() - coins - budget.card_price(view, turn)
            builds = turn.build != Wish.NOTHING and table.players[view.me].price(card) <= spare
            return (
                moves.BUILD[card]
                if builds and moves.BUILD[card] in decision.moves
                else moves.TAKE[card]
            )
        case Phase.GIVE:
            return moves.towards("give", table.acting.others[0], unwanted[0].key)
        case Phase.PAY if decision.subset is not None:
            return moves.pay(unwanted[: decision.subset.least])
    return answers.answer(plan, view, decision)


def _dearest_new(view: View, cards: Sequence[District], count: int = 1) -> list[District]:
    def merit(card: District) -> tuple[bool, int]:
        new = card not in view.hand and card not in kept and view.table.may_add(view.me, card)
        return new, card.points

    left, kept = list(cards), list[District]()
    for _ in range(count):
        kept.append(max(left, key=merit))
        left.remove(kept[-1])
    return kept


def _build(plan: Plan, turn: TurnPlan, view: View, decision: Decision) -> Move | None:
    table, acting = view.table, view.table.acting
    wish = turn.build
    if (acting.builds or turn.built) and wish != Wish.NOTHING and not turn.builds_on:
        wish = "".join(turn.power) if turn.character is Character.ARCHITECT else ""
    if wish not in (Wish.DEAREST, Wish.CHEAPEST):
        return Move("build", (wish,)) if wish and wish == turn.card else None
    coins, named = budget.set_aside(plan, view, turn)
    player = table.players[view.me]
    spare = Counter(appraisal.usable(table, view.me, view.hand)) - Counter(named)
    ways = {
        card: moves.BUILD[card]
        for card in spare
        if building.within_limit(acting, card) and player.price(card) <= table.funds() - coins
    }
    if turn.character is Character.CARDINAL and turn.power == (Wish.USE,) and not (coins or named):
        ways |= _purchases(view, decision)
    colours = {card.colour for card in player.city}
    sign = 1 if wish == Wish.DEAREST else -1
    best = max(ways, key=lambda c: (sign * c.points, c.colour not in colours), default=None)
    return ways[best] if best else None


def _purchases(view: View, decision: Decision) -> dict[District, Move]:
    """For each card that the Cardinal can buy the coins for, the build that asks the richest."""
    table = view.table
    buying = [m for m in decision.moves if m.verb == "build" and moves.way_of(m) == moves.FROM]
    buying.sort(key=lambda move: table.players[moves.seat_of(move.args[-1])].coins)
    return {table.card(move.args[0]): move for move in buying}
