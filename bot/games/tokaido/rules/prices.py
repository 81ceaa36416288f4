"""What things cost one traveller, and what they would score at once."""

from collections.abc import Sequence
from functools import lru_cache

from bot.games.tokaido.rules.components import (
    ACHIEVEMENT_POINTS,
    DISH_PRICE,
    ITEM_PRICE,
    KIND,
    MEAL_POINTS,
    PANORAMA_PARTS,
    SET_KINDS,
    SOUVENIR_KINDS,
    SWORD_POINTS,
    Dish,
    Item,
    Kind,
    Stop,
    Traveller,
)
from bot.games.tokaido.rules.public import Player, Public


def meal_price(player: Player, dish: Dish) -> int:
    return DISH_PRICE[dish] - (player.traveller is Traveller.KINKO)


def meal_points(player: Player, dish: Dish) -> int:
    return MEAL_POINTS + (DISH_PRICE[dish] if player.traveller is Traveller.NAMPO else 0)


def old_age_bonus(player: Player) -> int:
    """Mitsukuni's extra point for a bath or an achievement."""
    return int(player.traveller is Traveller.MITSUKUNI)


def achievement_points(player: Player) -> int:
    return ACHIEVEMENT_POINTS + old_age_bonus(player)


def panorama_points(table: Public, player: Player, panorama: Stop) -> int:
    """What the next part would score, with the achievement if it is the first to finish."""
    part, last = player.panoramas[panorama] + 1, PANORAMA_PARTS[panorama]
    if part == last and all(other.panoramas[panorama] < last for other in table.players):
        return part + achievement_points(player)
    return part


def basket_costs(player: Player, basket: Sequence[Item]) -> list[int]:
    """What is paid for each of some souvenirs, or for one legendary object."""
    costs = sorted(ITEM_PRICE[item] for item in basket)
    if player.traveller is Traveller.SASAYAKKO and len(costs) > 1:
        costs[0] = 0
    elif player.traveller is Traveller.ZEN_EMON and KIND[basket[0]] in SOUVENIR_KINDS:
        costs[-1] = 1
    return costs


def coins_needed(player: Player, basket: Sequence[Item]) -> int:
    """Sasayakko must hold the printed prices, though she pays less."""
    if player.traveller is Traveller.ZEN_EMON:
        return sum(basket_costs(player, basket))
    return sum(map(ITEM_PRICE.__getitem__, basket))


def basket_points(player: Player, basket: Sequence[Item]) -> int:
    return collection_points([*player.items, *basket]) - collection_points(player.items)


def collection_points(items: Sequence[Item]) -> int:
    return _points_of_kinds(tuple(sorted(map(KIND.__getitem__, items))))


@lru_cache(maxsize=2048)
def _points_of_kinds(kinds: tuple[Kind, ...]) -> int:
    counts = [kinds.count(kind) for kind in SET_KINDS]
    sets = sum(sum(count > depth for count in counts) ** 2 for depth in range(max(counts)))
    scrolls = kinds.count(Kind.SCROLL) * (len(kinds) - 1)
    return sets + scrolls + kinds.count(Kind.SWORD) * SWORD_POINTS
