"""Following a plan, and the plan that `normal` would make. `orders` says what a plan is."""

from enum import StrEnum

from bot.engine import Chance, Decision, Followed, Move, Options
from bot.games.citadels.policy import appraisal, orders, tactics
from bot.games.citadels.policy.orders import Plan, TurnPlan, Wish, amend
from bot.games.citadels.rules import moves, scoring
from bot.games.citadels.rules.components import ACTION_COINS, DISTRICT_BY_KEY, Character, District
from bot.games.citadels.rules.game import RULES, settings
from bot.games.citadels.rules.public import Phase
from bot.games.citadels.rules.view import View

__all__ = ["PLAN_TYPE", "Stop", "amend", "follow", "likely_days", "suggest"]

PLAN_TYPE = Plan

_NAMED_IN_RANKING = 2
"""How many characters a usual ranking names before it has the rest filled in."""
_DAYS_PER_DISTRICT = (2.3, 0.9)


class Stop(StrEnum):
    RANKING_GONE = "ranking-gone"
    ROBBED = "robbed"
    SWAPPED = "swapped"
    FINAL_ROUND = "final-round"
    CANNOT_BUILD = "cannot-build"
    DECK_EMPTY = "deck-empty"
    TARGET_GONE = "target-gone"
    SMALLER_HAND = "smaller-hand"


def likely_days(options: Options) -> tuple[int, int]:
    plain, planned = (days * settings(options).target_districts for days in _DAYS_PER_DISTRICT)
    return round(plain), round(planned)


def follow(plan: Plan, view: View, decision: Decision) -> Followed[Plan]:
    plan, table = orders.current(plan, view), view.table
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
    move = _next_step(turn, view)
    if move is None:
        return Followed(None, done)
    if not decision.allows(move):
        return Followed(None, done, _OBSTACLES.get(move.verb, Stop.TARGET_GONE))
    return Followed(move, done if RULES.ends_turn(view, view.me, move) else plan)


_OBSTACLES = {"build": Stop.CANNOT_BUILD, "draw": Stop.DECK_EMPTY}


def _follow_ranking(plan: Plan, view: View) -> Followed[Plan]:
    table, pack = view.table, view.offers[-1].pack
    if plan.draft != table.round.number:
        return Followed(None, plan.or_none())
    wanted = [character for character in plan.ranking if character in pack]
    done = plan.without_ranking().or_none()
    left = plan if orders.next_draft(view) == plan.draft else done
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


def _surprise(turn: TurnPlan, view: View) -> Stop | None:
    """What has changed under a plan. It is looked for before the action, while all is open."""
    table = view.table
    if table.acting.acted:
        return None
    if orders.is_robbed(view, turn.character) and table.round.stolen and not turn.robbed:
        return Stop.ROBBED
    if table.round.swapped == view.seat and not turn.swapped:
        return Stop.SWAPPED
    if table.final_round and not turn.final_round:
        return Stop.FINAL_ROUND
    if card := DISTRICT_BY_KEY.get(turn.build):
        funds = table.funds() + ACTION_COINS * (turn.action == "coins")
        if card not in view.hand or card.cost > funds or not table.may_add(view.me, card):
            return Stop.CANNOT_BUILD
    power = _power(turn, view)
    if power is not None and power.verb == "swap":
        partner = table.players[moves.seat_of(power.args[0])]
        return Stop.SMALLER_HAND if partner.cards < turn.partner_cards else None
    if power is not None and power.verb == "destroy":
        target = moves.seat_of(power.args[0]), moves.cards_of(power)[0]
        return None if target in table.targets(view.me, target[1].cost) else Stop.TARGET_GONE
    return None


def _next_step(turn: TurnPlan, view: View) -> Move | None:
    """The move that the plan calls for, legal or not; `None` where it has no order."""
    table = view.table
    if table.phase is Phase.KEEP:
        return _keep(view)
    power = _power(turn, view)
    if power is not None and not _power_waits(turn, power):
        return power
    if not turn.action or table.phase is Phase.TARGET:
        return None
    if not table.acting.acted:
        return Move(turn.action)
    if card := _build(turn, view):
        return moves.BUILD[card]
    return power or (None if turn.lacks_power else moves.END)


def _power_waits(turn: TurnPlan, power: Move) -> bool:
    """Building has first call on the coins, and on a card that a swap would give away."""
    return power.verb == "destroy" or (power.verb == "swap" and turn.build in DISTRICT_BY_KEY)


def _keep(view: View) -> Move:
    left, kept = list(view.drawn), list[District]()
    for _ in range(view.table.players[view.me].keeps):
        kept.append(max(left, key=lambda c: (_is_new(view, c) and c not in kept, c.points)))
        left.remove(kept[-1])
    return moves.keep(kept)


def _build(turn: TurnPlan, view: View) -> District | None:
    table = view.table
    if not table.acting.builds_left or turn.build == Wish.NOTHING:
        return None
    wish = "".join(turn.power) if table.acting.builds else turn.build
    cards = [c for c in appraisal.usable(table, view.me, view.hand) if c.cost <= table.funds()]
    if wish not in (Wish.DEAREST, Wish.CHEAPEST):
        return DISTRICT_BY_KEY.get(wish)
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


def suggest(plan: Plan | None, view: View, chance: Chance) -> Move | None:
    plan = orders.current(plan, view)
    if character := orders.unfinished_turn(plan, view):
        turn = plan.turn(character) or TurnPlan(character, view.table.round.number)
        if turn.lacks_power:
            return orders.power_order(character, *_suggested_power(view, character, chance))
        return _suggested_turn(turn, view)
    # A ranking waits for the viewer's own turns, which change what they will want.
    waits = set(orders.turns_to_come(view)) - {view.table.round.killed}
    this_draft = orders.next_draft(view) == view.table.round.number
    if (left := orders.unranked(plan, view)) and (this_draft or not waits):
        if len(orders.ranked(plan, view)) >= _NAMED_IN_RANKING and len(left) > 1:
            return orders.RANK_THE_REST
        return orders.rank(tactics.ranking(view, left, chance)[0])
    if not plan.graveyard and orders.graveyard_orders(plan, view):
        return orders.graveyard_order(Wish.NEW)
    return None


def _suggested_power(view: View, character: Character, chance: Chance) -> tuple[str, ...]:
    if character is Character.ARCHITECT:
        return (Wish.DEAREST,)
    if character is Character.WARLORD:
        return (Wish.FREE,)
    if character is Character.MAGICIAN:
        spell = tactics.magic(view)
        return spell.args if spell is not None and spell.verb == "swap" else (Wish.SPARES,)
    target = tactics.victim(view, character, chance).args
    return (Wish.NOTHING,) if target == (moves.NOBODY,) else target


def _suggested_turn(turn: TurnPlan, view: View) -> Move:
    character, funds = turn.character, orders.likely_funds(view, turn.character)
    new_cards = character is Character.ARCHITECT or turn.partner_cards > 0
    if not new_cards and tactics.wants_cards(view, funds):
        return orders.turn_order(character, "draw", Wish.DEAREST)
    card = tactics.next_build(view, funds + ACTION_COINS, 1)
    settled = card is not None and not new_cards and len(view.characters) == 1
    return orders.turn_order(character, "coins", card.key if card and settled else Wish.DEAREST)
