"""The rules of thumb for each choice, shared by the computer players and suggested plans."""

from collections.abc import Sequence

from bot.engine import Chance, Move, Seat
from bot.games.citadels.policy import appraisal
from bot.games.citadels.rules import draft, moves, scoring
from bot.games.citadels.rules.components import CHARACTERS, Character, District, destruction_price
from bot.games.citadels.rules.public import Public
from bot.games.citadels.rules.view import View

_DRAFT_NOISE = 1.5
_TARGET_NOISE = 1.5


def ranking(view: View, pack: Sequence[Character], chance: Chance) -> list[Character]:
    """Characters from best to worst, with enough noise that a pick cannot be read."""
    table, seat = view.table, view.me
    hand = appraisal.usable(table, seat, view.hand)
    worth = {
        character: appraisal.character_worth(table, seat, character, hand)
        + _DRAFT_NOISE * chance.fraction()
        for character in pack
    }
    return sorted(pack, key=worth.__getitem__, reverse=True)


def denials(view: View, pack: Sequence[Character], chance: Chance) -> list[Character]:
    """With two players: characters, starting with the one that the other would like best."""
    table = view.table
    (other,) = table.others(view.me)
    worth = {
        character: appraisal.character_worth(table, other, character, None)
        + _DRAFT_NOISE * chance.fraction()
        for character in pack
    }
    return sorted(pack, key=worth.__getitem__, reverse=True)


def victim(view: View, character: Character, chance: Chance) -> Move:
    """Whom to name: the leader's likeliest character, or the likeliest full purse."""
    table, killing = view.table, character is Character.ASSASSIN
    options = moves.KILL if killing else moves.ROB
    gains = {c: 0.0 for c in options if c is not table.round.killed}
    lowest = min(appraisal.threat(table, seat) for seat in range(len(table.players)))
    for seat, suspects in _suspects(view, character):
        prize = 3 + appraisal.threat(table, seat) - lowest if killing else table.players[seat].coins
        odds = [2 ** appraisal.character_worth(table, seat, c, None) for c in suspects]
        share = (prize + 0.1) / sum(odds) if odds else 0
        for suspect, weight in zip(suspects, odds, strict=True):
            if suspect in gains:
                gains[suspect] += share * weight
    best = max(gains, key=lambda c: gains[c] * (1 + _TARGET_NOISE * chance.fraction()))
    if gains[best]:
        return options[best]
    return moves.KILL_NOBODY if killing else moves.ROB_NOBODY


def _suspects(view: View, after: Character) -> list[tuple[Seat, list[Character]]]:
    """For each pick of another player, the later characters that it can have been."""
    table = view.table
    out = (*table.round.face_up, *view.characters, *view.discards)
    hidden = [character for character in CHARACTERS[after:] if character not in out]
    picks = []
    for step, (seat, keeps) in enumerate(draft.steps(table)):
        if keeps and seat != view.seat and _may_be_hiding(table, seat):
            suspects = hidden
            for offer in view.offers:
                suspects = [c for c in suspects if (c in offer.pack) == (offer.step < step)]
            picks.append((seat, suspects))
    return picks


def _may_be_hiding(table: Public, seat: Seat) -> bool:
    return table.drafting or draft.hidden_characters(table, seat) > 0


def spare_cards(view: View) -> list[District]:
    """The cards in hand that can never be built."""
    spare = list(view.hand)
    for card in appraisal.usable(view.table, view.me, view.hand):
        spare.remove(card)
    return spare


def magic(view: View) -> Move | None:
    table, seat = view.table, view.me
    spare = spare_cards(view)
    fullest = max(
        table.others(seat), key=lambda s: (table.players[s].cards, appraisal.threat(table, s))
    )
    if table.players[fullest].cards > len(view.hand) - 0.7 * len(spare):
        return moves.swap(fullest)
    return moves.exchange(spare) if spare else None


def wants_cards(view: View, funds: int) -> bool:
    """Whether to draw, given what there is to spend without the action's coins."""
    table = view.table
    cards = appraisal.usable(table, view.me, view.hand)
    if not table.deck:
        return False
    return not cards or funds >= max([card.cost for card in cards]) + 1


def best_cards(view: View, cards: Sequence[District], funds: int) -> list[District]:
    """Drawn cards from best to worst."""
    table, seat = view.table, view.me
    hurried = table.final_round or appraisal.districts_to_go(table, seat) <= 1

    def worth(card: District) -> float:
        if card in view.hand and not table.settings.allow_duplicates:
            return 0.0
        out_of_reach = max(0, card.cost - funds)
        return appraisal.card_worth(table, seat, card) / (1 + out_of_reach * hurried)

    return sorted(cards, key=worth, reverse=True)


def next_build(view: View, funds: int, builds_left: int) -> District | None:
    table, seat = view.table, view.me
    cards = [card for card in appraisal.usable(table, seat, view.hand) if card.cost <= funds]
    if not cards or not builds_left:
        return None
    to_go = appraisal.districts_to_go(table, seat)
    if 1 < to_go <= min(builds_left, len(cards)):
        cheapest = sorted(cards, key=lambda card: card.cost)[:to_go]
        if sum([card.cost for card in cheapest]) <= funds:
            return cheapest[-1]
    return max(cards, key=lambda card: appraisal.card_worth(table, seat, card))


def demolition(view: View, funds: int) -> Move | None:
    """Raze for free, the leader first; pay only at the end, or to hold up a rival's finish."""
    table, seat = view.table, view.me
    own = appraisal.threat(table, seat)
    best, best_gain = None, 0.0
    for owner, card in table.targets(seat, funds):
        if owner == seat:
            continue
        lead = appraisal.threat(table, owner) - own
        if table.final_round:
            gain = card.points + 10 / (1 + abs(scoring.total(table, owner) - own))
        else:
            urgent = appraisal.districts_to_go(table, owner) == 1 and lead > 0
            gain = 0.9 + 0.02 * max(lead, -40) + 2 * urgent - 0.7 * destruction_price(card)
        if gain > best_gain:
            best, best_gain = moves.destroy(owner, card), gain
    return best


def wants_rubble(view: View, card: District) -> bool:
    fresh = view.table.may_add(view.me, card) and card not in view.hand
    return fresh and not view.table.final_round and (card.cost > 1 or not view.hand)
