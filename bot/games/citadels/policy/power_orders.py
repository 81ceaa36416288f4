"""For each character: the orders that its power can be given, and the move that one calls for."""

from bot.engine import Chance, Move
from bot.games.citadels.policy import appraisal, power_advice, tactics
from bot.games.citadels.policy.plan_parts import TurnPlan, Wish
from bot.games.citadels.rules import moves, scoring
from bot.games.citadels.rules.components import MARK_COUNTS, Character, Colour
from bot.games.citadels.rules.powers import POWERS, naming, rank_8
from bot.games.citadels.rules.view import View

Words = tuple[str, ...]

_NOTHING = (Wish.NOTHING,)
_BY_RULE = {
    Character.MAGICIAN: (Wish.SPARES, Wish.NOTHING),
    Character.WIZARD: (Wish.FULLEST, Wish.NOTHING),
    Character.SEER: (Wish.USE, Wish.NOTHING),
    Character.ABBOT: (Wish.COINS, Wish.CARDS),
    Character.CARDINAL: (Wish.USE, Wish.NOTHING),
    Character.ARCHITECT: (Wish.DEAREST, Wish.CHEAPEST, Wish.NOTHING),
    Character.NAVIGATOR: (Wish.COINS, Wish.CARDS),
    Character.SCHOLAR: (Wish.USE, Wish.NOTHING),
    Character.WARLORD: (Wish.FREE, Wish.NOTHING),
    Character.DIPLOMAT: (Wish.BEST, Wish.NOTHING),
    Character.MARSHAL: (Wish.BEST, Wish.NOTHING),
    Character.ARTIST: (Wish.USE, Wish.NOTHING),
}
"""The first is the one that is suggested."""


def choices(view: View, character: Character, funds: int) -> list[Words]:
    table, seat = view.table, view.me
    rules: list[Words] = [(wish,) for wish in _BY_RULE.get(character, ())]
    rivals = [moves.seat_word(other) for other in table.others(seat)]
    match character:
        case Character.WITCH:
            return [(who.key,) for who in naming.targets(table, character)]
        case Character.ASSASSIN | Character.THIEF:
            return [*((who.key,) for who in naming.targets(table, character)), _NOTHING]
        case Character.MAGISTRATE | Character.BLACKMAILER:
            marks = naming.markings("", naming.targets(table, character), MARK_COUNTS[character])
            return [*(move.args for move in marks[:-1]), _NOTHING]
        case Character.SPY:
            return [
                *((whom, c.value) for whom in (Wish.FULLEST, *rivals) for c in Colour),
                _NOTHING,
            ]
        case Character.MAGICIAN:
            return [*((rival,) for rival in rivals), *rules]
        case Character.WIZARD:
            named: list[Words] = [(rival,) for rival in rivals]
        case Character.WARLORD | Character.MARSHAL:
            reach = rank_8.demolitions if character is Character.WARLORD else rank_8.seizures
            named = [moves.destroy(*target).args for target in reach(table, seat, funds)]
        case Character.DIPLOMAT:
            named = [moves.trade(*trade).args for trade in rank_8.trades(table, seat, funds)]
        case _:
            return rules
    return [rules[0], *named, *rules[1:]]


def suggested(view: View, character: Character, chance: Chance) -> Words:
    if character is Character.SPY:
        return Wish.FULLEST, Colour.GREEN.value
    if character is Character.MAGICIAN and (spell := tactics.magic(view)) and spell.verb == "swap":
        return spell.args
    if (
        character is Character.NAVIGATOR
        and len(appraisal.usable(view.table, view.me, view.hand)) < 2
    ):
        return (Wish.CARDS,)
    if character in _BY_RULE:
        return _BY_RULE[character][:1]
    target = tactics.victim(view, character, chance).args
    return _NOTHING if target == (moves.NOBODY,) else target


def step(view: View, turn: TurnPlan, funds: int) -> Move | None:
    """The move that an order calls for now, legal or not. One by rule spends at most `funds`."""
    table, character, words = view.table, turn.character, turn.power
    if character is Character.ABBOT and words:
        return _abbot(view, words)
    if not words or table.acting.power_used or not POWERS[character].verbs:
        return None
    power, verb = POWERS[character], POWERS[character].verbs[0]
    match words[0]:
        case Wish.NOTHING:
            return moves.naming(verb) if character.names_target else None
        case Wish.SPARES:
            spare = tactics.spare_cards(view)
            return moves.exchange(spare) if spare else None
        case Wish.FULLEST:
            seat = power_advice.fullest_hand(view)
            return None if seat is None else moves.towards(verb, seat, *words[1:])
        case Wish.FREE:
            targets = [it for it in rank_8.demolitions(table, view.me, 0) if it[0] != view.seat]
            best = max(targets, key=lambda it: scoring.total(table, it[0]), default=None)
            return moves.destroy(*best) if best else None
        case Wish.BEST:
            gaining = [m for m in power.offers(table, funds) if _points_gained(view, m) > 0]
            return max(gaining, key=lambda move: _merit(view, move), default=None)
        case Wish.USE if character is Character.ARTIST:
            card = power_advice.to_beautify(view)
            return moves.beautify(card) if card and power.offers(table, funds) else None
        case Wish.USE:
            return next(iter(power.offers(table, funds)), None)
    return Move(verb, tuple(map(str, words)))


def _abbot(view: View, words: Words) -> Move | None:
    table, power = view.table, POWERS[Character.ABBOT]
    if not table.acting.power_used and (alms := power.offers(table, 0)):
        return alms[0]
    in_cards = words == (Wish.CARDS,) and table.income_due()
    return power.incomes(table)[-1] if in_cards else None


def _points_gained(view: View, move: Move) -> int:
    given = view.table.building(move.args[0]).points if move.verb == "trade" else 0
    return view.table.building(move.args[-1]).points - given


def _merit(view: View, move: Move) -> tuple[int, int]:
    return _points_gained(view, move), scoring.total(view.table, moves.seat_of(move.args[-2]))
