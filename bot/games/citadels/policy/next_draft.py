"""How a seat will stand at its next draft, for a ranking that is made before its turn."""

from msgspec.structs import replace

from bot.games.citadels.policy import budget, plan_parts, tactics
from bot.games.citadels.policy.plan_parts import Plan, TurnPlan, Wish
from bot.games.citadels.rules.components import Building, Character, District
from bot.games.citadels.rules.public import Round
from bot.games.citadels.rules.view import View

_USUAL_COST = 3
_EXTRA_CARDS = {Character.ARCHITECT: 2, Character.SCHOLAR: 1, Character.WIZARD: 1}


def likely_view(plan: Plan, view: View) -> View:
    """The view in a new round, with the planned turns played and the rivals as they are now."""
    table = view.table
    if plan_parts.next_draft(view) == table.round.number:
        return view
    after = View(table.copy(), view.seat, view.hand)
    spent_by_rule = 0
    for turn in plan.turns:
        if turn.action and turn.character is not table.round.killed:
            coins = budget.likely_funds(plan, view, turn.character) - spent_by_rule
            coins += budget.action_coins(view, turn.character, turn.action)
            after = _played(after, turn, coins - budget.attack_price(view, turn))
            spent_by_rule += 0 if turn.card else coins - after.table.players[view.me].coins
    after.table.round, after.table.turn = Round(table.round.number + 1, table.crown), None
    return after


def _played(view: View, turn: TurnPlan, coins: int) -> View:
    player, hand = view.table.players[view.me], list(view.hand)
    card = view.table.card(turn.card) if turn.card else None
    if turn.build == Wish.DEAREST:
        card = tactics.next_build(view, coins, 1)
    if card is not None and card in hand:
        hand.remove(card)
        coins -= player.price(card)
        player.add(Building(card))
    drawn = (turn.action == "draw") + _EXTRA_CARDS.get(turn.character, 0)
    hand += _stand_ins(view)[:drawn]
    player.coins, player.cards = max(0, coins), len(hand)
    return replace(view, hand=tuple(hand))


def _stand_ins(view: View) -> list[District]:
    """For cards that are not drawn yet."""
    new = [card for card in dict.fromkeys(view.table.all_cards) if tactics.is_new(view, card)]
    return sorted(new, key=lambda card: abs(card.cost - _USUAL_COST))
