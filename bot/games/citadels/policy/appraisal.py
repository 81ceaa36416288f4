"""What cards, characters and positions are worth to a computer player, roughly in coins."""

import math
from collections.abc import Sequence

from bot.engine import Seat, shares
from bot.games.citadels.rules import scoring
from bot.games.citadels.rules.components import (
    ACTION_COINS,
    ARCHITECT_BUILDS,
    Character,
    Colour,
    District,
)
from bot.games.citadels.rules.public import Phase, Public

_PERKS = {
    District.HAUNTED_CITY: 1.0,
    District.KEEP: 0.3,
    District.SMITHY: 0.3,
    District.LABORATORY: 0.7,
    District.OBSERVATORY: 0.5,
    District.LIBRARY: 1.0,
    District.SCHOOL_OF_MAGIC: 2.0,
}
_ROUNDS_PER_DISTRICT = 1.4


def usable(table: Public, seat: Seat, hand: Sequence[District]) -> list[District]:
    """The cards of a hand that could all be built, one after another."""
    if table.settings.allow_duplicates:
        return list(hand)
    city = table.players[seat].city
    return [card for card in dict.fromkeys(hand) if card not in city]


def perk(card: District) -> float:
    return _PERKS.get(card, 0.0)


def card_worth(table: Public, seat: Seat, card: District) -> float:
    if not table.may_add(seat, card):
        return 0.0
    colours = {built.colour for built in table.players[seat].city}
    worth = card.points + perk(card)
    if card.colour not in colours:
        worth += (0.3, 0.3, 0.6, 1.2, 3.0)[len(colours)]
    return worth


def districts_to_go(table: Public, seat: Seat) -> int:
    return table.settings.target_districts - len(table.players[seat].city)


def threat(table: Public, seat: Seat) -> float:
    """How near a player looks to winning, from the open table."""
    player = table.players[seat]
    return sum([card.points for card in player.city]) + len(player.city) + 0.7 * player.coins


def lead(table: Public, seat: Seat) -> int:
    """A seat's points, less those of the best rival."""
    best = max([scoring.total(table, other) for other in table.others(seat)])
    return scoring.total(table, seat) - best


def character_worth(
    table: Public, seat: Seat, character: Character, hand: Sequence[District] | None
) -> float:
    """What a character would bring a seat, whose usable cards are `hand` if they are known."""
    player = table.players[seat]
    cards = player.cards if hand is None else len(hand)
    closing = districts_to_go(table, seat) <= 2
    match character:
        case Character.ASSASSIN:
            return 0.6 + 0.8 * closing
        case Character.THIEF:
            purses = sum([other.coins for other in table.players]) - player.coins
            return 0.3 + 0.7 * purses / (len(table.players) - 1)
        case Character.MAGICIAN:
            most = max([other.cards for other in table.players if other is not player])
            return max(0.3, (1.0 if cards <= 1 else 0.5) * (most - cards))
        case Character.ARCHITECT:
            extra = extra_builds(player.coins + ACTION_COINS, hand)
            return (2.5 if cards <= 1 else 1.3) + (1.5 if closing else 0.7) * extra
        case Character.KING:
            return player.income(character) + 0.6
        case Character.BISHOP:
            return player.income(character) + 0.2 + 0.8 * closing
        case Character.MERCHANT:
            return player.income(character) + 0.9
    return player.income(character) + 0.6


def extra_builds(funds: int, hand: Sequence[District] | None) -> int:
    """How many districts beyond the first the Architect could pay for."""
    costs = [3] * ARCHITECT_BUILDS if hand is None else sorted([card.cost for card in hand])
    builds = 0
    for cost in costs[:ARCHITECT_BUILDS]:
        funds -= cost
        builds += funds >= 0
    return max(0, builds - 1)


def winning_chance(table: Public, hands: Sequence[Sequence[District]], seat: Seat) -> float:
    """A guess at a seat's chance of winning, between rounds or at the end."""
    if table.phase is Phase.OVER:
        return float(scoring.result(table)[seat].place == 1)
    seats = range(len(table.players))
    rounds = _ROUNDS_PER_DISTRICT * min(districts_to_go(table, other) for other in seats)
    outlooks = [_outlook(table, other, hands[other], rounds) for other in seats]
    return shares(outlooks, 1.8 + 0.3 * rounds)[seat]


def _outlook(table: Public, seat: Seat, hand: Sequence[District], rounds: float) -> float:
    """The final score that a seat is heading for, less what every seat will still gain."""
    player = table.players[seat]
    city = player.city
    cards = sorted([card.points for card in usable(table, seat, hand)], reverse=True)
    wanted = cards[: math.ceil(rounds)]
    colours = [card.colour for card in city if card.colour is not Colour.PURPLE]
    income = max(map(colours.count, colours), default=0) + 0.5 * len(colours)
    return (
        sum([card.points + perk(card) * rounds / 6 for card in city])
        + (0, 0, 0.3, 0.8, 1.6, 3)[scoring.colours(table, seat)]
        + 0.8 * len(city)
        + 0.8 * min(player.coins, 3 + 2 * rounds)
        + sum([(0.6 + 0.25 * points) * 0.8**place for place, points in enumerate(wanted)])
        + 0.15 * income * rounds
        + 0.5 * (table.crown == seat)
    )
