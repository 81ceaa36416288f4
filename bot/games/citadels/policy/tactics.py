"""The rules of thumb for each choice, shared by the computer players and suggested plans."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from heapq import nlargest
from itertools import combinations

from bot.engine import Chance, Move
from bot.games.citadels.policy import appraisal, bluffing
from bot.games.citadels.rules import moves, scoring
from bot.games.citadels.rules.components import (
    MARK_COUNTS,
    VAULT_BONUS,
    Building,
    Character,
    District,
    by_rank,
)
from bot.games.citadels.rules.powers import POWERS, naming, rank_8
from bot.games.citadels.rules.public import Public
from bot.games.citadels.rules.view import View

_FINISHES_TRIED = 6
_BLUFFS = 0.5
"""How often the true mark goes on any of the marked ranks, so that it cannot be read."""


def ranking(view: View, pack: Sequence[Character], chance: Chance) -> list[Character]:
    """Characters from best to worst, with enough noise that a pick cannot be read."""
    return ranked({c: its.net for c, its in bluffing.prospects(view, pack).items()}, chance)


def ranked(worths: Mapping[Character, float], chance: Chance) -> list[Character]:
    noisy = {c: worth + bluffing.DRAFT_SPREAD * _whim(chance) for c, worth in worths.items()}
    return sorted(noisy, key=noisy.__getitem__, reverse=True)


def _whim(chance: Chance) -> float:
    """Gumbel noise: with it, each score comes out on top as often as `shares` says."""
    return -math.log(-math.log(chance.fraction() or 0.5))


def denials(view: View, pack: Sequence[Character], chance: Chance) -> list[Character]:
    """With two players: characters, starting with the one that the other would like best."""
    table = view.table
    (other,) = table.others(view.me)
    return ranked({c: appraisal.character_worth(table, other, c, None) for c in pack}, chance)


def victim(view: View, character: Character, chance: Chance) -> Move:
    """Whom to name: the leader's likeliest character, or the likeliest full purse."""
    (verb,), odds = POWERS[character].verbs or ("bewitch",), bluffing.aims(view, character)
    wanted = sorted(odds, key=lambda c: -odds[c] * math.exp(_whim(chance)))
    count = MARK_COUNTS.get(character, 1)
    if count == 1 and (wanted or character.names_target):
        return moves.naming(verb, *wanted[:1])
    # The Witch must name somebody, and decoys go on any rank that may be in play.
    rest = chance.shuffled(
        "decoys", [c for c in naming.targets(view.table, character) if c not in odds]
    )
    rest.sort(key=lambda c: c in view.unused or c in view.characters)
    named = [*wanted, *rest][:count]
    true = (
        named[0]
        if chance.fraction() > _BLUFFS
        else chance.draw("decoys", named[: len(wanted) or 1])
    )
    return moves.naming(verb, true, *sorted((c for c in named if c is not true), key=by_rank))


def spare_cards(view: View) -> list[District]:
    """The cards in hand that can never be built, and do not score there."""
    spare: list[District] = [card for card in view.hand if card is not District.SECRET_VAULT]
    for card in appraisal.usable(view.table, view.me, view.hand):
        spare.remove(card)
    return spare


def least_wanted(view: View, kept: Sequence[District] = ()) -> list[District]:
    """The hand in the order of giving it up: spare cards, the cheapest, and last those `kept`."""
    spare = spare_cards(view)
    rest = list((Counter(view.hand) - Counter(spare)).elements())
    return [*spare, *sorted(rest, key=lambda card: (card in kept, card.cost or VAULT_BONUS + 1))]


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
        if card in view.hand and not table.allows_duplicates(seat):
            return 0.0
        out_of_reach = max(0, card.cost - funds)
        return appraisal.card_worth(table, seat, card) / (1 + out_of_reach * hurried)

    return sorted(cards, key=worth, reverse=True)


def is_new(view: View, card: District) -> bool:
    """Whether a card could be built on top of all that the viewer has."""
    table = view.table
    return table.may_add(view.me, card) and (
        card not in view.hand or table.allows_duplicates(view.me)
    )


def affordable(view: View, funds: int) -> list[District]:
    price = view.table.players[view.me].price
    return [c for c in appraisal.usable(view.table, view.me, view.hand) if price(c) <= funds]


def next_build(view: View, funds: int, builds_left: int) -> District | None:
    table, seat, cards = view.table, view.me, affordable(view, funds)
    if not cards or not builds_left:
        return None
    if finish := best_finish(view, funds, builds_left):
        return finish[0]
    if loses_by_building(view, cards[0], funds, builds_left):
        return None
    return max(cards, key=lambda card: appraisal.card_worth(table, seat, card))


def best_finish(view: View, funds: int, builds_left: int) -> tuple[District, ...]:
    """The builds that complete the city in this turn, unless that ends a game it would lose."""
    to_go = appraisal.districts_to_go(view.table, view.me)
    if not 0 < to_go <= builds_left:
        return ()
    ways = [
        cards
        for count in range(to_go, builds_left + 1)
        for cards in combinations(affordable(view, funds), count)
        if sum(map(view.table.players[view.me].price, cards)) <= funds
    ]
    if builds_left > 1:
        ways = nlargest(_FINISHES_TRIED, ways, key=lambda cards: sum([c.points for c in cards]))
    if not ways:
        return ()
    best = max(ways, key=lambda cards: scoring.total(finished(view, cards), view.me))
    wins = scoring.result(finished(view, best))[view.me].place == 1
    return best if wins or view.table.final_round else ()


def loses_by_building(view: View, card: District, funds: int, builds_left: int) -> bool:
    """Whether a build starts the last round with a rival still ahead at the end of the turn."""
    table = view.table
    if table.final_round or appraisal.districts_to_go(table, view.me) != 1:
        return False
    if scoring.result(finished(view, (card,)))[view.me].place == 1:
        return False
    return card not in best_finish(view, funds, builds_left)


def finished(view: View, cards: tuple[District, ...]) -> Public:
    """The table once these cards have completed the viewer's city."""
    return view.table.supposing(view.me, map(Building, cards))


def demolition(view: View, funds: int) -> Move | None:
    """Raze for free, the leader first; pay only at the end, or to hold up a rival's finish."""
    table, seat = view.table, view.me
    own = appraisal.threat(table, seat)
    best, best_gain = None, 0.0
    for owner, card in rank_8.demolitions(table, seat, funds):
        if owner == seat:
            continue
        lead = appraisal.threat(table, owner) - own
        if table.final_round:
            gain = card.points + 10 / (1 + abs(scoring.total(table, owner) - own))
        else:
            urgent = appraisal.districts_to_go(table, owner) == 1 and lead > 0
            gain = (
                0.9
                + 0.02 * max(lead, -40)
                + 2 * urgent
                - 0.7 * rank_8.destruction_price(table, owner, card)
            )
        if gain > best_gain:
            best, best_gain = moves.destroy(owner, card), gain
    return best


def wants_rubble(view: View, card: District) -> bool:
    fresh = view.table.may_add(view.me, card) and card not in view.hand
    return fresh and not view.table.final_round and (card.cost > 1 or not view.hand)
