"""The orders that someone who plays like `normal` would give."""

from bot.engine import Chance, Move
from bot.games.citadels.policy import answers, budget, orders, plan_parts, power_orders, tactics
from bot.games.citadels.policy.next_draft import likely_view
from bot.games.citadels.policy.plan_parts import RESUME, Plan, TurnPlan, Wish
from bot.games.citadels.rules.components import Character
from bot.games.citadels.rules.view import View

_NAMED_IN_RANKING = 2
"""How many characters a usual ranking names before it has the rest filled in."""
_BRING_CARDS = (Character.ARCHITECT, Character.WIZARD, Character.SCHOLAR, Character.NAVIGATOR)


def suggest(plan: Plan | None, view: View, chance: Chance) -> Move | None:
    plan = plan_parts.current(plan, view)
    if character := plan_parts.unfinished_turn(plan, view):
        turn = plan.turn(character) or TurnPlan(character, view.table.round.number)
        if turn.lacks_power and not plan_parts.is_cut_short(view, character):
            wanted = orders.power_order(character, *power_orders.suggested(view, character, chance))
            modest = orders.power_orders(view, character)[-1]
        else:
            wanted = _suggested_turn(plan, turn, view)
            action = "coins" if character in view.characters else RESUME
            build = Wish.NOTHING if wanted.args[-1] == Wish.NOTHING else Wish.DEAREST
            modest = orders.turn_order(character, action, build)
        return wanted if orders.fits(plan, wanted, view) else modest
    if left := plan_parts.unranked(plan, view):
        if len(plan_parts.ranked(plan, view)) >= _NAMED_IN_RANKING and len(left) > 1:
            return orders.RANK_THE_REST
        return orders.rank(tactics.ranking(likely_view(plan, view), left, chance)[0])
    topic = next(iter(answers.unanswered(plan, view)), None)
    return answers.orders(plan, view, topic)[0] if topic else None


def _suggested_turn(plan: Plan, turn: TurnPlan, view: View) -> Move:
    character, funds = turn.character, budget.likely_funds(plan, view, turn.character)
    if character not in view.characters:
        return orders.turn_order(
            character, RESUME, Wish.DEAREST if character.limit else Wish.NOTHING
        )
    new_cards = character in _BRING_CARDS or turn.partner_cards > 0
    action = "draw" if not new_cards and tactics.wants_cards(view, funds) else "coins"
    if not character.limit or plan_parts.is_cut_short(view, character):
        return orders.turn_order(character, action, Wish.NOTHING)
    card = tactics.next_build(view, funds + budget.action_coins(view, character), 1)
    # In 2016 so many powers touch a hand or a purse that a named card would often stop the plan.
    settled = (
        action == "coins" and not (new_cards or view.table.revised) and len(view.characters) == 1
    )
    return orders.turn_order(character, action, card.key if card and settled else Wish.DEAREST)
