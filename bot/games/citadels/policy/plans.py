"""Following a plan. `plan_parts` says what one is."""

from collections import Counter
from enum import StrEnum

from bot.engine import Decision, Followed, Move, Options, Seat
from bot.games.citadels.policy import appraisal, budget, plan_parts, tactics
from bot.games.citadels.policy.orders import amend
from bot.games.citadels.policy.plan_parts import Plan, TurnPlan, Wish
from bot.games.citadels.policy.suggestions import suggest
from bot.games.citadels.rules import moves, scoring
from bot.games.citadels.rules.components import (
    ACTION_COINS,
    DISTRICT_BY_KEY,
    Character,
    District,
    destruction_price,
)
from bot.games.citadels.rules.game import RULES, settings
from bot.games.citadels.rules.public import Phase
from bot.games.citadels.rules.view import View

__all__ = ["PLAN_TYPE", "Stop", "amend", "follow", "likely_days", "suggest"]

PLAN_TYPE = Plan

_DAYS_PER_DISTRICT = (2.3, 0.72)


class Stop(StrEnum):
    """Why a plan has stopped. The words of the order that failed may follow."""

    RANKING_GONE = "ranking-gone"
    ROBBED = "robbed"
    SWAPPED = "swapped"
    FINAL_ROUND = "final-round"
    CANNOT_BUILD = "cannot-build"
    """Only in notes that the first release stored."""
    DECK_EMPTY = "deck-empty"
    TARGET_GONE = "target-gone"
    SMALLER_HAND = "smaller-hand"
    NOT_IN_HAND = "not-in-hand"
    ALREADY_BUILT = "already-built"
    TOO_DEAR = "too-dear"
    PROTECTED = "protected"
    TARGET_TOO_DEAR = "target-too-dear"
    TARGET_KILLED = "target-killed"

    def about(self, *words: str) -> str:
        return " ".join((self, *words))


def likely_days(options: Options) -> tuple[int, int]:
    plain, planned = (days * settings(options).target_districts for days in _DAYS_PER_DISTRICT)
    return round(plain), round(planned)


def follow(plan: Plan, view: View, decision: Decision) -> Followed[Plan]:
    plan, table = plan_parts.current(plan, view), view.table
    if table.drafting:
        return _follow_ranking(plan, view)
    if table.phase is Phase.GRAVEYARD:
        return Followed(_graveyard_answer(plan, view), plan.or_none())
    turn = plan.turn(table.acting.character)
    if turn is None:
        return Followed(None, plan.or_none())
    done = plan.without_turn(turn.character).or_none()
    if stop := _surprise(turn, view):
        return Followed(None, done, stop)
    move = _next_step(plan, turn, view)
    if move is None:
        return Followed(None, done)
    if not decision.allows(move):
        return Followed(None, done, _obstacle(move, view))
    return Followed(move, done if RULES.ends_turn(view, view.me, move) else plan)


def _obstacle(move: Move, view: View) -> str:
    """Why a planned move is not legal."""
    if move.verb == "draw":
        return Stop.DECK_EMPTY
    if move.verb == "rob":
        return Stop.TARGET_KILLED.about(*move.args)
    card, funds = moves.cards_of(move)[0], view.table.funds()
    if move.verb == "build":
        return _against_building(view, card, funds)
    return _against_destroying(view, moves.seat_of(move.args[0]), card, funds)


def _against_building(view: View, card: District, funds: int) -> str:
    if card not in view.hand:
        return Stop.NOT_IN_HAND.about(card.key)
    if not view.table.may_add(view.me, card):
        return Stop.ALREADY_BUILT.about(card.key)
    return Stop.TOO_DEAR.about(card.key) if card.cost > funds else ""


def _against_destroying(view: View, owner: Seat, card: District, funds: int) -> str:
    table, words = view.table, moves.destroy(owner, card).args
    if card not in table.players[owner].city:
        return Stop.TARGET_GONE.about(*words)
    if owner not in table.exposed(view.me):
        return Stop.PROTECTED.about(*words)
    return Stop.TARGET_TOO_DEAR.about(*words) if destruction_price(card) > funds else ""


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


def _graveyard_answer(plan: Plan, view: View) -> Move | None:
    card = view.table.rubble
    if not plan.graveyard or card is None:
        return None
    return moves.RECOVER if plan.graveyard == Wish.NEW and _is_new(view, card) else moves.DECLINE


def _is_new(view: View, card: District) -> bool:
    return card not in view.hand and view.table.may_add(view.me, card)


def _surprise(turn: TurnPlan, view: View) -> str:
    """What has changed under a plan. It is looked for before the action, while all is open."""
    table = view.table
    if table.acting.acted:
        return ""
    if budget.is_robbed(view, turn.character) and table.round.stolen and not turn.robbed:
        return Stop.ROBBED
    if table.round.swapped == view.seat and not turn.swapped:
        return Stop.SWAPPED
    if table.final_round and not turn.final_round:
        return Stop.FINAL_ROUND
    funds = table.funds() + ACTION_COINS * (turn.action != "draw")
    if turn.card:
        if stop := _against_building(view, turn.card, funds):
            return stop
        funds -= turn.card.cost
    power = _power(turn, view)
    if power is not None and power.verb == "swap":
        partner = table.players[moves.seat_of(power.args[0])]
        return Stop.SMALLER_HAND.about(*power.args) if partner.cards < turn.partner_cards else ""
    return _against_destroying(view, *turn.target, funds) if power and turn.target else ""


def _next_step(plan: Plan, turn: TurnPlan, view: View) -> Move | None:
    """The move that the plan calls for, legal or not; `None` where it has no order."""
    table = view.table
    if table.phase is Phase.KEEP:
        return _keep(view)
    power = _power(turn, view)
    if power is not None and not turn.power_waits:
        return power
    if not turn.action or table.phase is Phase.TARGET:
        return None
    if not table.acting.acted:
        return Move(turn.action)
    if card := _build(plan, turn, view):
        return moves.BUILD[card]
    return power or (None if turn.lacks_power else moves.END)


def _keep(view: View) -> Move:
    left, kept = list(view.drawn), list[District]()
    for _ in range(view.table.players[view.me].keeps):
        kept.append(max(left, key=lambda c: (_is_new(view, c) and c not in kept, c.points)))
        left.remove(kept[-1])
    return moves.keep(kept)


def _build(plan: Plan, turn: TurnPlan, view: View) -> District | None:
    table = view.table
    if not table.acting.builds_left or turn.build == Wish.NOTHING:
        return None
    wish = "".join(turn.power) if table.acting.builds else turn.build
    if wish not in (Wish.DEAREST, Wish.CHEAPEST):
        return DISTRICT_BY_KEY.get(wish)
    coins, named = budget.set_aside(plan, view, turn)
    spare = Counter(appraisal.usable(table, view.me, view.hand)) - Counter(named)
    cards = [card for card in spare if card.cost <= table.funds() - coins]
    colours = {card.colour for card in table.players[view.me].city}
    sign = 1 if wish == Wish.DEAREST else -1
    return max(cards, key=lambda c: (sign * c.points, c.colour not in colours), default=None)


def _power(turn: TurnPlan, view: View) -> Move | None:
    if not turn.power or view.table.acting.power_used:
        return None
    declined = turn.power == (Wish.NOTHING,)
    match turn.character:
        case Character.ASSASSIN:
            return moves.KILL_NOBODY if declined else Move("kill", turn.power)
        case Character.THIEF:
            return moves.ROB_NOBODY if declined else Move("rob", turn.power)
        case Character.MAGICIAN if turn.power == (Wish.SPARES,):
            spare = tactics.spare_cards(view)
            return moves.exchange(spare) if spare else None
        case Character.MAGICIAN if not declined:
            return Move("swap", turn.power)
        case Character.WARLORD if turn.power == (Wish.FREE,):
            return _free_demolition(view)
        case Character.WARLORD if not declined:
            return Move("destroy", turn.power)
    return None


def _free_demolition(view: View) -> Move | None:
    table = view.table
    targets = [target for target in table.targets(view.me, 0) if target[0] != view.seat]
    if not targets:
        return None
    return moves.destroy(*max(targets, key=lambda target: scoring.total(table, target[0])))
