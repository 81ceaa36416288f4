"""The orders that a seat can add to its plan."""

from msgspec.structs import replace

from bot.engine import Move, Refusal
from bot.games.citadels.policy import appraisal, budget
from bot.games.citadels.policy.plan_parts import (
    Plan,
    TurnPlan,
    Wish,
    current,
    next_draft,
    owns_graveyard,
    ranked,
    turns_to_come,
    unranked,
)
from bot.games.citadels.rules import moves
from bot.games.citadels.rules.components import ACTION_COINS, CHARACTER_BY_KEY, Character, District
from bot.games.citadels.rules.public import Phase
from bot.games.citadels.rules.refusals import Reason
from bot.games.citadels.rules.view import View

RANK_THE_REST = Move("rank", ("rest",))
FORGET_RANKING = Move("forget", ("ranking",))
FORGET_GRAVEYARD = Move("forget", ("graveyard",))


def rank(character: Character) -> Move:
    return Move("rank", (character.key,))


def turn_order(character: Character, action: str, build: str) -> Move:
    return Move("turn", (character.key, action, str(build)))


def power_order(character: Character, *words: str) -> Move:
    return Move("power", (character.key, *map(str, words)))


def graveyard_order(wish: Wish) -> Move:
    return Move("graveyard", (wish.value,))


def ranking_orders(plan: Plan, view: View) -> list[Move]:
    left = unranked(plan, view)
    return [*map(rank, left), *([RANK_THE_REST] if len(left) > 1 else [])]


def turn_orders(view: View, character: Character) -> list[Move]:
    table = view.table
    cards = sorted(set(appraisal.usable(table, view.me, view.hand)), key=_dearest_first)
    funds = budget.most_funds(Plan(), view, character)
    orders = []
    for action, gain in [("coins", ACTION_COINS), ("draw", 0)][: 1 + bool(table.deck)]:
        builds = [card.key for card in cards if card.cost <= funds + gain]
        wishes = (*builds, Wish.DEAREST, Wish.NOTHING)
        orders += [turn_order(character, action, build) for build in wishes]
    return orders


def _dearest_first(card: District) -> tuple[int, str]:
    return -card.points, card.key


def power_orders(view: View, character: Character) -> list[Move]:
    table = view.table
    choices: list[tuple[str, ...]]
    match character:
        case Character.ASSASSIN | Character.THIEF:
            choices = [move.args for move in moves.naming(table, character)[:-1]]
        case Character.MAGICIAN:
            choices = [*(moves.swap(seat).args for seat in table.others(view.me)), (Wish.SPARES,)]
        case Character.ARCHITECT:
            choices = [(Wish.DEAREST,), (Wish.CHEAPEST,)]
        case Character.WARLORD:
            funds = budget.most_funds(Plan(), view, character) + ACTION_COINS
            targets = table.targets(view.me, funds)
            choices = [(Wish.FREE,), *(moves.destroy(*target).args for target in targets)]
        case _:
            return []
    return [power_order(character, *words) for words in (*choices, (Wish.NOTHING,))]


def fits(plan: Plan, order: Move, view: View) -> bool:
    """Whether an order for a turn leaves the coins and cards that the other orders need."""
    return budget.clashes(_amend_turn(plan, order, view), view) <= budget.clashes(plan, view)


def graveyard_orders(plan: Plan, view: View) -> list[Move]:
    if not owns_graveyard(view) or view.table.phase is Phase.OVER:
        return []
    return [graveyard_order(wish) for wish in (Wish.NEW, Wish.NOTHING) if wish != plan.graveyard]


def forgetting_orders(plan: Plan, view: View) -> list[Move]:
    parts = [Move("forget", (turn.character.key,)) for turn in plan.turns]
    parts += [FORGET_RANKING] if plan.ranking else []
    return parts + ([FORGET_GRAVEYARD] if plan.graveyard else [])


def amend(plan: Plan | None, order: Move, view: View) -> Plan | None:
    plan = current(plan, view)
    if order in ranking_orders(plan, view):
        added = _the_rest(plan, view) if order == RANK_THE_REST else [_subject(order)]
        return replace(plan, ranking=(*ranked(plan, view), *added), draft=next_draft(view))
    if order in graveyard_orders(plan, view):
        return replace(plan, graveyard=order.args[0])
    if order in forgetting_orders(plan, view):
        return _forget(plan, order).or_none()
    for character in turns_to_come(view):
        if order in turn_orders(view, character) or order in power_orders(view, character):
            return _amend_turn(plan, order, view)
    raise Refusal(Reason.STALE_ORDER)


def _subject(order: Move) -> Character:
    return CHARACTER_BY_KEY[order.args[0]]


def _the_rest(plan: Plan, view: View) -> list[Character]:
    hand = appraisal.usable(view.table, view.me, view.hand)
    return sorted(
        unranked(plan, view),
        key=lambda who: -appraisal.character_worth(view.table, view.me, who, hand),
    )


def _forget(plan: Plan, order: Move) -> Plan:
    if order == FORGET_RANKING:
        return plan.without_ranking()
    if order == FORGET_GRAVEYARD:
        return replace(plan, graveyard="")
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
    turns = (*plan.without_turn(character).turns, turn)
    return replace(plan, turns=tuple(sorted(turns, key=lambda planned: planned.character)))
