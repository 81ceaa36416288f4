"""The orders that a seat can add to its plan."""

from msgspec.structs import replace

from bot.engine import Move, Refusal
from bot.games.citadels.policy import answers, appraisal, bluffing, budget
from bot.games.citadels.policy import power_orders as powers
from bot.games.citadels.policy.answers import Topic
from bot.games.citadels.policy.next_draft import likely_view
from bot.games.citadels.policy.plan_parts import (
    RESUME,
    Plan,
    TurnPlan,
    Wish,
    current,
    is_cut_short,
    next_draft,
    ranked,
    turns_to_come,
    unranked,
)
from bot.games.citadels.rules import moves
from bot.games.citadels.rules.components import CHARACTER_BY_KEY, Character, District
from bot.games.citadels.rules.refusals import Reason
from bot.games.citadels.rules.view import View

RANK_THE_REST = Move("rank", ("rest",))
FORGET_RANKING = Move("forget", ("ranking",))


def rank(character: Character) -> Move:
    return Move("rank", (character.key,))


def turn_order(character: Character, action: str, build: str) -> Move:
    return Move("turn", (character.key, action, str(build)))


def power_order(character: Character, *words: str) -> Move:
    return Move("power", (character.key, *map(str, words)))


def ranking_orders(plan: Plan, view: View) -> list[Move]:
    left = unranked(plan, view)
    return [*map(rank, left), *([RANK_THE_REST] if len(left) > 1 else [])]


def turn_orders(view: View, character: Character) -> list[Move]:
    table = view.table
    cards = sorted(set(appraisal.usable(table, view.me, view.hand)), key=_dearest_first)
    funds, price = budget.most_funds(Plan(), view, character), table.players[view.me].price
    actions = (
        ("coins", "draw")[: 1 + bool(table.deck)] if character in view.characters else (RESUME,)
    )
    may_build = character.limit and not is_cut_short(view, character)
    orders = []
    for action in actions:
        most = funds + budget.action_coins(view, character, action)
        builds = [*(card.key for card in cards if price(card) <= most), Wish.DEAREST]
        wishes = (*builds, Wish.NOTHING) if may_build else (Wish.NOTHING,)
        orders += [turn_order(character, action, build) for build in wishes]
    return orders


def _dearest_first(card: District) -> tuple[int, str]:
    return -card.points, card.key


def power_orders(view: View, character: Character) -> list[Move]:
    if is_cut_short(view, character):
        return []
    funds = budget.most_funds(Plan(), view, character) + budget.action_coins(view, character)
    return [power_order(character, *words) for words in powers.choices(view, character, funds)]


def fits(plan: Plan, order: Move, view: View) -> bool:
    """Whether an order for a turn leaves the coins and cards that the other orders need."""
    return budget.clashes(_amend_turn(plan, order, view), view) <= budget.clashes(plan, view)


def forgetting_orders(plan: Plan, view: View) -> list[Move]:
    parts = [Move("forget", (turn.character.key,)) for turn in plan.turns]
    parts += [FORGET_RANKING] if plan.ranking else []
    return parts + [Move("forget", (topic.value,)) for topic in Topic if answers.given(plan, topic)]


def amend(plan: Plan | None, order: Move, view: View) -> Plan | None:
    plan = current(plan, view)
    if order in ranking_orders(plan, view):
        added = _the_rest(plan, view) if order == RANK_THE_REST else [_subject(order)]
        return replace(plan, ranking=(*ranked(plan, view), *added), draft=next_draft(view))
    if any(order in answers.orders(plan, view, topic) for topic in answers.topics(plan, view)):
        return answers.amend(plan, order)
    if order in forgetting_orders(plan, view):
        return current(_forget(plan, order), view).or_none()
    for character in turns_to_come(plan, view):
        if order in turn_orders(view, character) or order in power_orders(view, character):
            return current(_amend_turn(plan, order, view), view)
    raise Refusal(Reason.STALE_ORDER)


def _subject(order: Move) -> Character:
    return CHARACTER_BY_KEY[order.args[0]]


def _the_rest(plan: Plan, view: View) -> list[Character]:
    prospects = bluffing.prospects(likely_view(plan, view), unranked(plan, view))
    return sorted(prospects, key=lambda who: -prospects[who].net)


def _forget(plan: Plan, order: Move) -> Plan:
    if order == FORGET_RANKING:
        return plan.without_ranking()
    if order.args[0] not in CHARACTER_BY_KEY:
        return answers.forget(plan, Topic(order.args[0]))
    return plan.without_turn(_subject(order))


def _amend_turn(plan: Plan, order: Move, view: View) -> Plan:
    table, character, words = view.table, _subject(order), order.args[1:]
    turn = replace(
        plan.turn(character) or TurnPlan(character, table.round.number),
        robbed=budget.is_robbed(view, character),
        swapped=table.round.swapped == view.seat,
        final_round=table.final_round,
    )
    if order.verb == "turn":
        turn = replace(turn, action=words[0], build=words[1])
    elif character is Character.MAGICIAN and words[0].isdigit():
        turn = replace(
            turn, power=words, partner_cards=table.players[moves.seat_of(words[0])].cards
        )
    else:
        turn = replace(turn, power=words)
    return plan.with_turn(turn)
