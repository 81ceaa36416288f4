"""What cards, characters and positions are worth to a computer player, roughly in coins."""

import math
from collections.abc import Sequence

from bot.engine import Seat, shares
from bot.games.citadels.rules import scoring
from bot.games.citadels.rules.components import (
    ACTION_COINS,
    ARCHITECT_BUILDS,
    VAULT_BONUS,
    Building,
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
    District.ARMORY: 0.5,
    District.FACTORY: 0.3,
    District.FRAMEWORK: 1.0,
    District.GOLD_MINE: 2.0,
    District.GREAT_WALL: 0.3,
    District.HAUNTED_QUARTER: 1.0,
    District.MONUMENT: 2.0,
    District.MUSEUM: 1.0,
    District.PARK: 0.7,
    District.POOR_HOUSE: 1.5,
    District.QUARRY: 0.7,
    District.REVISED_KEEP: 0.3,
    District.REVISED_LABORATORY: 1.2,
    District.REVISED_LIBRARY: 1.0,
    District.REVISED_OBSERVATORY: 0.5,
    District.REVISED_SMITHY: 0.7,
    District.STABLES: 1.5,
}
_PLAIN_WORTHS = {
    Character.WITCH: 0.5,
    Character.MAGISTRATE: 1.6,
    Character.SPY: 1.3,
    Character.WIZARD: 2.2,
    Character.SEER: 1.0,
    Character.EMPEROR: 0.9,
    Character.PATRICIAN: 0.6,
    Character.ABBOT: 0.8,
    Character.SCHOLAR: 1.6,
    Character.DIPLOMAT: 0.8,
    Character.MARSHAL: 1.0,
    Character.ARTIST: 0.5,
    Character.QUEEN: 1.0,
}
_ROUNDS_PER_DISTRICT = 1.4


def usable(table: Public, seat: Seat, hand: Sequence[District]) -> list[District]:
    """The cards of a hand that could all be built, one after another."""
    player = table.players[seat]
    if table.revised:
        hand = [card for card in hand if player.has_room_for(card)]
    if table.allows_duplicates(seat):
        return list(hand)
    return [card for card in dict.fromkeys(hand) if card not in player.city]


def perk(card: District) -> float:
    return _PERKS.get(card, 0.0)


def effect_worth(table: Public, seat: Seat, card: District) -> float:
    """What a card does besides scoring its cost. One that scores more counts as it would now."""
    if card not in scoring.BONUSES:
        return perk(card)
    after = table.supposing(seat, [Building(card)])
    return (
        perk(card) + scoring.parts(after, seat)["uniques"] - scoring.parts(table, seat)["uniques"]
    )


def card_worth(table: Public, seat: Seat, card: District) -> float:
    if not table.may_add(seat, card):
        return VAULT_BONUS * (card is District.SECRET_VAULT)
    colours = {built.colour for built in table.players[seat].city}
    worth = card.points + effect_worth(table, seat, card)
    if card.colour not in colours:
        worth += (0.3, 0.3, 0.6, 1.2, 3.0)[len(colours)]
    return worth


def districts_to_go(table: Public, seat: Seat) -> int:
    return table.settings.target_districts - table.players[seat].size


def threat(table: Public, seat: Seat) -> float:
    """How near a player looks to winning, from the open table."""
    player = table.players[seat]
    return sum([card.points for card in player.city]) + player.size + 0.7 * player.coins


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
        case Character.WARLORD:
            return player.income(character) + 0.6
    return _revised_worth(table, seat, character, hand)


def _revised_worth(
    table: Public, seat: Seat, character: Character, hand: Sequence[District] | None
) -> float:
    player = table.players[seat]
    cards = player.cards if hand is None else len(hand)
    costs = [3] * min(cards, 2) if hand is None else [card.cost for card in hand]
    income = player.income(character) * (0.6 if character.earns_cards and cards > 1 else 1.0)
    funds = player.coins + player.action_coins
    ready = max([cost for cost in costs if cost <= funds], default=0)
    worth = income + _PLAIN_WORTHS.get(character, 0.2)
    match character:
        case Character.BLACKMAILER:
            purses = sum([other.coins for other in table.players]) - player.coins
            return worth + 0.8 + 0.5 * purses / (len(table.players) - 1)
        case Character.SEER | Character.SCHOLAR:
            return worth + 0.6 * (cards <= 1) + 0.8 * bool(extra_builds(funds, hand))
        case Character.CARDINAL:
            return worth + max(0, min(max(costs, default=0) - funds, cards - 1))
        case Character.ALCHEMIST:
            return worth + 0.9 * ready
        case Character.TRADER:
            return worth + 0.7 * any(card.colour is Colour.GREEN for card in hand or ())
        case Character.NAVIGATOR:
            return worth + 3.2 - 2.0 * bool(ready) - 4.0 * (districts_to_go(table, seat) <= 1)
        case Character.TAX_COLLECTOR:
            return worth + table.pot + 0.35 * len(table.players)
    return worth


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
        + 0.8 * player.size
        + (_revised_points(table, seat, hand) if table.revised else 0)
        + 0.8 * min(player.coins, 3 + 2 * rounds)
        + sum([(0.6 + 0.25 * points) * 0.8**place for place, points in enumerate(wanted)])
        + 0.15 * income * rounds
        + 0.5 * (table.crown == seat)
    )


def _revised_points(table: Public, seat: Seat, hand: Sequence[District]) -> int:
    vault = seat if District.SECRET_VAULT in hand else None
    return len(table.players[seat].beautified) + scoring.parts(table, seat, vault)["uniques"]
