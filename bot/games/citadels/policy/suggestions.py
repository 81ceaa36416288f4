"""The orders that someone who plays like `normal` would give."""

from bot.engine import Chance, Move
from bot.games.citadels.policy import budget, orders, plan_parts, tactics
from bot.games.citadels.policy.plan_parts import Plan, TurnPlan, Wish
from bot.games.citadels.rules import moves
from bot.games.citadels.rules.components import ACTION_COINS, Character
from bot.games.citadels.rules.view import View

_NAMED_IN_RANKING = 2
"""How many characters a usual ranking names before it has the rest filled in."""


def suggest(plan: Plan | None, view: View, chance: Chance) -> Move | None:
    plan = plan_parts.current(plan, view)
    if character := plan_parts.unfinished_turn(plan, view):
        turn = plan.turn(character) or TurnPlan(character, view.table.round.number)
        if turn.lacks_power:
            wanted = orders.power_order(character, *_suggested_power(view, character, chance))
            modest = orders.power_order(character, Wish.NOTHING)
        else:
            wanted = _suggested_turn(plan, turn, view)
            modest = orders.turn_order(character, "coins", Wish.DEAREST)
        return wanted if orders.fits(plan, wanted, view) else modest
    if left := plan_parts.unranked(plan, view):
        if len(plan_parts.ranked(plan, view)) >= _NAMED_IN_RANKING and len(left) > 1:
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


def _suggested_turn(plan: Plan, turn: TurnPlan, view: View) -> Move:
    character, funds = turn.character, budget.likely_funds(plan, view, turn.character)
    new_cards = character is Character.ARCHITECT or turn.partner_cards > 0
    if not new_cards and tactics.wants_cards(view, funds):
        return orders.turn_order(character, "draw", Wish.DEAREST)
    card = tactics.next_build(view, funds + ACTION_COINS, 1)
    settled = card is not None and not new_cards and len(view.characters) == 1
    return orders.turn_order(character, "coins", card.key if card and settled else Wish.DEAREST)
