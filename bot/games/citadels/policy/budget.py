"""The coins and cards that a plan's turns will have, so that its orders can all be met."""

from collections import Counter

from bot.engine import Move
from bot.games.citadels.policy import appraisal
from bot.games.citadels.policy.plan_parts import Plan, TurnPlan, is_cut_short, turns_to_come
from bot.games.citadels.rules.components import MERCHANT_COINS, Character, District
from bot.games.citadels.rules.powers import POWERS, rank_8
from bot.games.citadels.rules.view import View


def is_robbed(view: View, character: Character) -> bool:
    return view.table.round.robbed is character and view.table.playing(Character.THIEF) != view.seat


def action_coins(view: View, character: Character, action: str = "coins") -> int:
    """What an action brings, supposing coins while it is open. The Witch's second turn has none."""
    takes_coins = action in ("coins", "") and character in view.characters
    return view.table.players[view.me].action_coins if takes_coins else 0


def card_price(view: View, turn: TurnPlan) -> int:
    return view.table.players[view.me].price(view.table.card(turn.card)) if turn.card else 0


def attack_price(view: View, turn: TurnPlan) -> int:
    if not turn.attacks:
        return 0
    return rank_8.price(view.table, Move(POWERS[turn.character].verbs[0], turn.power))


def price(view: View, turn: TurnPlan) -> int:
    """What the orders that name a district cost."""
    return card_price(view, turn) + attack_price(view, turn)


def likely_funds(plan: Plan, view: View, character: Character) -> int:
    """What a character will have before its action, after the viewer's earlier turn."""
    table = view.table
    is_acting = table.turn is not None and table.turn.seat == view.seat
    purse = table.funds() if is_acting else table.players[view.me].coins
    for earlier in _earlier(plan, view, character):
        purse = _on_being_called(view, earlier, purse)
        if (turn := plan.turn(earlier)) and turn.action:
            purse += action_coins(view, earlier, turn.action)
        if turn and earlier is not Character.ALCHEMIST and not is_cut_short(view, earlier):
            purse = max(0, purse - price(view, turn))
    return _on_being_called(view, character, purse)


def most_funds(plan: Plan, view: View, character: Character) -> int:
    """As `likely_funds`, if an earlier turn whose action is still open takes coins."""
    turns = {earlier: plan.turn(earlier) for earlier in _earlier(plan, view, character)}
    undecided = [who for who, turn in turns.items() if turn is None or not turn.action]
    carried = 0 if is_robbed(view, character) else sum(action_coins(view, who) for who in undecided)
    return likely_funds(plan, view, character) + carried


def _earlier(plan: Plan, view: View, character: Character) -> list[Character]:
    killed = view.table.round.killed
    return [c for c in turns_to_come(plan, view) if c.rank < character.rank and c is not killed]


def _on_being_called(view: View, character: Character, purse: int) -> int:
    if is_cut_short(view, character):
        return purse
    kept = 0 if is_robbed(view, character) else purse
    income = 0 if character.earns_cards else view.table.players[view.me].income(character)
    extra = {Character.MERCHANT: MERCHANT_COINS, Character.TAX_COLLECTOR: view.table.pot}
    return kept + income + extra.get(character, 0)


def later_turns(plan: Plan, view: View, turn: TurnPlan) -> list[TurnPlan]:
    later = (t for t in plan.turns if t.character.rank > turn.character.rank)
    killed = view.table.round.killed
    return [t for t in later if t.character is not killed and not is_cut_short(view, t.character)]


def set_aside(plan: Plan, view: View, turn: TurnPlan) -> tuple[int, list[District]]:
    """The coins and cards that an order by rule must leave for orders that name a card."""
    later = later_turns(plan, view, turn)
    coins = 0 if view.table.acting.power_used else attack_price(view, turn)
    for other in later:
        if not is_robbed(view, other.character):
            taken = action_coins(view, other.character, other.action) if other.action else 0
            coins += max(0, price(view, other) - _on_being_called(view, other.character, taken))
    return coins, [view.table.card(other.card) for other in later if other.card]


def clashes(plan: Plan, view: View) -> int:
    """How many of a plan's orders would lack their coins or their card."""
    hand = Counter(card.key for card in appraisal.usable(view.table, view.me, view.hand))
    count = 0
    for turn in plan.turns:
        funds = most_funds(plan, view, turn.character)
        count += price(view, turn) > funds + action_coins(view, turn.character, turn.action)
        if turn.card:
            hand[turn.card] -= 1
            count += hand[turn.card] < 0
        if turn.swaps:
            hand.clear()
    return count
