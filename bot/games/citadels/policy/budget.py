"""The coins and cards that a plan's turns will have, so that its orders can all be met."""

from collections import Counter

from bot.games.citadels.policy import appraisal
from bot.games.citadels.policy.plan_parts import Plan, TurnPlan, turns_to_come
from bot.games.citadels.rules.components import (
    ACTION_COINS,
    MERCHANT_COINS,
    Character,
    District,
    destruction_price,
)
from bot.games.citadels.rules.view import View


def is_robbed(view: View, character: Character) -> bool:
    this = view.table.round
    return this.robbed is character and this.revealed.get(Character.THIEF) != view.seat


def likely_funds(plan: Plan, view: View, character: Character) -> int:
    """What a character will have before its action, after the viewer's earlier turn."""
    table = view.table
    is_acting = table.turn is not None and table.turn.seat == view.seat
    purse = table.funds() if is_acting else table.players[view.me].coins
    for earlier in _earlier(view, character):
        purse = _on_being_called(view, earlier, purse)
        if turn := plan.turn(earlier):
            purse = max(0, purse + ACTION_COINS * (turn.action == "coins") - turn.price)
    return _on_being_called(view, character, purse)


def most_funds(plan: Plan, view: View, character: Character) -> int:
    """As `likely_funds`, if an earlier turn whose action is still open takes coins."""
    turns = [plan.turn(earlier) for earlier in _earlier(view, character)]
    undecided = sum(turn is None or not turn.action for turn in turns)
    carried = 0 if is_robbed(view, character) else ACTION_COINS * undecided
    return likely_funds(plan, view, character) + carried


def _earlier(view: View, character: Character) -> list[Character]:
    killed = view.table.round.killed
    return [other for other in turns_to_come(view) if other < character and other is not killed]


def _on_being_called(view: View, character: Character, purse: int) -> int:
    kept = 0 if is_robbed(view, character) else purse
    income = view.table.players[view.me].income(character)
    return kept + income + MERCHANT_COINS * (character is Character.MERCHANT)


def later_turns(plan: Plan, view: View, turn: TurnPlan) -> list[TurnPlan]:
    killed = view.table.round.killed
    return [t for t in plan.turns if t.character > turn.character and t.character is not killed]


def set_aside(plan: Plan, view: View, turn: TurnPlan) -> tuple[int, list[District]]:
    """The coins and cards that "the costliest you can" must leave for orders that name a card."""
    target, later = turn.target, later_turns(plan, view, turn)
    coins = destruction_price(target[1]) if target and not view.table.acting.power_used else 0
    for other in later:
        if not is_robbed(view, other.character):
            own = _on_being_called(view, other.character, ACTION_COINS * (other.action == "coins"))
            coins += max(0, other.price - own)
    return coins, [other.card for other in later if other.card]


def clashes(plan: Plan, view: View) -> int:
    """How many of a plan's orders would lack their coins or their card."""
    hand = Counter(appraisal.usable(view.table, view.me, view.hand))
    count = 0
    for turn in plan.turns:
        funds = most_funds(plan, view, turn.character) + ACTION_COINS * (turn.action != "draw")
        count += turn.price > funds
        if turn.card:
            hand[turn.card] -= 1
            count += hand[turn.card] < 0
        if turn.swaps:
            hand.clear()
    return count
