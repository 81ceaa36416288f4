"""What a plan is, and the orders that a seat can add to it."""

from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from bot.engine import Move, Refusal
from bot.games.citadels.policy import appraisal
from bot.games.citadels.rules import draft, moves
from bot.games.citadels.rules.components import (
    ACTION_COINS,
    CHARACTER_BY_KEY,
    MERCHANT_COINS,
    Character,
    District,
)
from bot.games.citadels.rules.public import Phase
from bot.games.citadels.rules.refusals import Reason
from bot.games.citadels.rules.view import View


class Wish(StrEnum):
    """The words of an order that stand for a rule, where others name a card or a player."""

    NOTHING = "nothing"
    DEAREST = "dearest"
    CHEAPEST = "cheapest"
    SPARES = "spares"
    FREE = "free"
    NEW = "new"


RANK_THE_REST = Move("rank", ("rest",))
FORGET_RANKING = Move("forget", ("ranking",))
FORGET_GRAVEYARD = Move("forget", ("graveyard",))


class TurnPlan(Struct, frozen=True):
    character: Character
    round: int
    action: str = ""
    """The verb of the action; empty until it is chosen."""
    build: str = ""
    """A district's key or a `Wish`."""
    power: tuple[str, ...] = ()
    """The arguments of the power's move, or a `Wish`; empty until it is chosen."""

    # What the player could see when they last gave an order for this turn.
    robbed: bool = False
    swapped: bool = False
    final_round: bool = False
    partner_cards: int = 0

    @property
    def lacks_power(self) -> bool:
        return not self.power and self.character not in _WITHOUT_CHOICE

    @property
    def complete(self) -> bool:
        return bool(self.action) and not self.lacks_power


class Plan(Struct, frozen=True):
    ranking: tuple[Character, ...] = ()
    draft: int = 0
    """The round that the ranking is for."""
    turns: tuple[TurnPlan, ...] = ()
    graveyard: str = ""

    def turn(self, character: Character) -> TurnPlan | None:
        return next((turn for turn in self.turns if turn.character is character), None)

    def without_turn(self, character: Character) -> "Plan":
        return replace(self, turns=tuple(t for t in self.turns if t.character is not character))

    def without_ranking(self) -> "Plan":
        return replace(self, ranking=(), draft=0)

    def or_none(self) -> "Plan | None":
        return None if self == Plan() else self


_WITHOUT_CHOICE = (Character.KING, Character.BISHOP, Character.MERCHANT)


def current(plan: Plan | None, view: View) -> Plan:
    """A plan without the parts whose moment has passed."""
    if plan is None:
        return Plan()
    table = view.table
    now = table.round.number
    turns = tuple(t for t in plan.turns if t.round == now and t.character >= table.called)
    if plan.draft < now + (not table.drafting):
        plan = plan.without_ranking()
    return replace(plan, turns=turns, graveyard=plan.graveyard if owns_graveyard(view) else "")


def next_draft(view: View) -> int | None:
    """The round in which the viewer is next asked anew for a character, if there will be one."""
    table = view.table
    if table.phase is Phase.OVER or table.final_round:
        return None
    to_come = draft.steps(table)[table.round.drafted + 1 :]
    return table.round.number + all(step.seat != view.seat for step in to_come)


def turns_to_come(view: View) -> list[Character]:
    """The viewer's characters that have not been called. A killed one counts like any other."""
    return [character for character in view.characters if character > view.table.called]


def owns_graveyard(view: View) -> bool:
    return District.GRAVEYARD in view.table.players[view.me].city


def is_robbed(view: View, character: Character) -> bool:
    this = view.table.round
    return this.robbed is character and this.revealed.get(Character.THIEF) != view.seat


def likely_funds(view: View, character: Character) -> int:
    """What a character will have to spend before its action, as things stand."""
    player = view.table.players[view.me]
    purse = 0 if is_robbed(view, character) else player.coins
    return purse + player.income(character) + MERCHANT_COINS * (character is Character.MERCHANT)


def unfinished_turn(plan: Plan, view: View) -> Character | None:
    """The first turn that still wants an order."""
    for character in turns_to_come(view):
        turn = plan.turn(character)
        if character is not view.table.round.killed and not (turn and turn.complete):
            return character
    return None


def ranked(plan: Plan, view: View) -> tuple[Character, ...]:
    return plan.ranking if plan.draft == next_draft(view) else ()


def unranked(plan: Plan, view: View) -> list[Character]:
    """The characters that could still be added to the ranking."""
    table, number = view.table, next_draft(view)
    if number is None:
        return []
    out = ranked(plan, view)
    if number == table.round.number:
        out += (*table.round.face_up, *view.characters, *view.discards)
    return [character for character in Character if character not in out]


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
    funds = likely_funds(view, character)
    earlier = [other for other in turns_to_come(view) if other < character]
    funds += sum(ACTION_COINS + table.players[view.me].income(other) for other in earlier)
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
            targets = table.targets(view.me, likely_funds(view, character) + ACTION_COINS)
            choices = [(Wish.FREE,), *(moves.destroy(*target).args for target in targets)]
        case _:
            return []
    return [power_order(character, *words) for words in (*choices, (Wish.NOTHING,))]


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
        robbed=is_robbed(view, character),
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
