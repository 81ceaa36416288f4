"""Rules of thumb: what coins, cards and stops are worth to one traveller, in points."""

from collections.abc import Sequence
from functools import cache

from bot.engine import Seat
from bot.games.tokaido.rules import moves, prices, scoring, stops
from bot.games.tokaido.rules.components import (
    ACTIVITIES,
    BATHHOUSE_POINTS,
    BATHHOUSE_PRICE,
    CHERRY_COINS,
    CHERRY_POINTS,
    DISH_PRICE,
    FARM_COINS,
    FASTING_PER_MEAL,
    FORESIGHT_PER_COIN,
    GUIDES,
    ITEM_PRICE,
    KIND,
    KUGE_COINS,
    MOST_DONATED,
    PANORAMA_PARTS,
    SAMURAI_POINTS,
    SECRET_PRICE,
    Activity,
    Amulet,
    Calligraphy,
    Dish,
    Encounter,
    Item,
    Kind,
    Stop,
    Traveller,
)
from bot.games.tokaido.rules.public import Public
from bot.games.tokaido.rules.road import END, ROADS

SKIPPED_STOP = 2.5
"""What it costs to walk past one free stop."""
MEAL_COIN = 2.4
"""Each of the two coins that secure the next meal."""
SPARE_COIN = 1.9
"""The first coin beyond those. Further ones are worth less, down to nothing."""
SPENDING = 0.45
"""How many spare coins can be put to use for each space that is left."""
TYPICAL_SOUVENIR = 3.6
TYPICAL_ENCOUNTER = 3.6
RACE_STEP = 0.7
"""One card more towards an achievement that is still within reach."""
PANORAMA_SHARE = 0.4
"""The share of a panorama's remaining spaces that one traveller gets to use."""
RANK_DOUBT = 0.5
"""How much of a temple rank gained at the very start is lost again by the end."""

AMULET_WORTH = {
    Amulet.FORTUNE: 3.4,
    Amulet.HOSPITALITY: 3.8,
    Amulet.DEVOTION: 3.6,
    Amulet.FRIENDSHIP: 2.8,
    Amulet.HEALTH: 2.6,
    Amulet.VITALITY: 1.5,
}
_TYPICAL_AMULET = 3.4
_CALLIGRAPHY_TO_COME = {
    Calligraphy.FORESIGHT: 5.0,
    Calligraphy.CONTEMPLATION: 4.5,
    Calligraphy.NOSTALGIA: 6.0,
    Calligraphy.PATIENCE: 2.0,
    Calligraphy.PERFECTION: 3.0,
    Calligraphy.FASTING: 1.5,
}
"""What each calligraphy tends to gain over a whole journey."""


@cache
def purse_worth(coins: int, position: int) -> float:
    """What so many coins will bring from here on, with the next meal still to pay for."""
    spendable = 1 + SPENDING * (END - position)
    spare = sum(max(0.0, 1 - coin / spendable) for coin in range(1, min(coins - 1, END)))
    return MEAL_COIN * min(coins, 2) + SPARE_COIN * spare


@cache
def _spaces_beyond(return_trip: bool, position: int, stop: Stop) -> int:
    return ROADS[return_trip, False].stops[position + 1 :].count(stop)


class Outlook:
    """One traveller's prospects. `calligraphies` are their own, which only they know."""

    __slots__ = ("ahead", "calligraphies", "player", "position", "seat", "table")

    def __init__(self, table: Public, seat: Seat, calligraphies: Sequence[Calligraphy]) -> None:
        self.table, self.seat, self.calligraphies = table, seat, calligraphies
        self.player = table.players[seat]
        self.position = table.positions[seat]
        self.ahead = 1 - self.position / END

    def purse(self, coins: int) -> float:
        worth = purse_worth(coins, self.position) if self.position < END else 0.0
        if Calligraphy.FORESIGHT in self.calligraphies:
            return max(worth, FORESIGHT_PER_COIN * coins + 0.2 * worth)
        return worth

    def coins(self, change: int) -> float:
        """What gaining, or with a negative number spending, so many coins is worth."""
        return self.purse(self.player.coins + change) - self.purse(self.player.coins)

    def walk(self, position: int, skipped: int) -> float:
        """Going to a position, past so many free stops. The inn will come in any case."""
        is_inn = position in self.table.road.inns
        return (0.0 if is_inn else self.stop(position)) - SKIPPED_STOP * skipped

    def stop(self, position: int) -> float:
        stop = self.table.road.stops[position]
        usual, other = ACTIVITIES[stop]
        traveller = self.player.traveller
        worth = self.activity(usual, stop)
        if self.table.settings.crossroads:
            second = self.activity(other, stop)
            both = (traveller, stop) in stops.DOES_BOTH
            worth = max(worth, second, worth + second if both else 0)
        if (traveller, stop) in stops.WELCOMED:
            worth += 2 + (traveller is Traveller.UMEGAE)
        return worth

    def activity(self, activity: Activity, stop: Stop) -> float:
        """What an activity is likely to bring, before any card is seen."""
        table, player = self.table, self.player
        if not moves.is_possible(table, player, activity, stop):
            return 0.0
        match activity:
            case Activity.PANORAMA:
                return self.panorama(stop)
            case Activity.SPRING:
                return 2.5 + prices.old_age_bonus(player) + RACE_STEP
            case Activity.ENCOUNTER:
                return TYPICAL_ENCOUNTER + (player.traveller is Traveller.YOSHIYASU)
            case Activity.WORK:
                return self.coins(FARM_COINS)
            case Activity.DONATE:
                most = min(MOST_DONATED, player.coins)
                return max(self.donation(gift) + self.coins(-gift) for gift in range(1, most + 1))
            case Activity.SOUVENIRS:
                return self._shopping()
        return self._crossroads(activity)

    def _crossroads(self, activity: Activity) -> float:
        player = self.player
        match activity:
            case Activity.CHERRY:
                contemplates = Calligraphy.CONTEMPLATION in self.calligraphies
                return CHERRY_POINTS + contemplates + self.coins(CHERRY_COINS)
            case Activity.BATHHOUSE:
                points = BATHHOUSE_POINTS + prices.old_age_bonus(player)
                return points + RACE_STEP + self.coins(-BATHHOUSE_PRICE)
            case Activity.LEGEND:
                legends = (item for item in self.table.legends if ITEM_PRICE[item] <= player.coins)
                return max(self.basket([item]) + self.coins(-ITEM_PRICE[item]) for item in legends)
            case Activity.AMULET:
                return _TYPICAL_AMULET * min(1.0, 4 * self.ahead) + self.coins(-SECRET_PRICE)
            case Activity.CALLIGRAPHY:
                others = (card for card in Calligraphy if card not in self.calligraphies)
                worths = sorted(map(self.calligraphy, others))
                # The best of those that are left is seldom the best of all.
                likely = worths[min(len(worths) - 1, self.table.calligraphies_left)]
                return likely + RACE_STEP + self.coins(-SECRET_PRICE)
        return 0.7 * self.coins(FARM_COINS)  # the gaming room pays less than the farm on average

    def _shopping(self) -> float:
        player = self.player
        discount = player.traveller in (Traveller.SASAYAKKO, Traveller.ZEN_EMON)
        card = TYPICAL_SOUVENIR + RACE_STEP
        baskets = ((1, 1, 0.8), (2, 3 - discount, 1.6), (3, 5 - 2 * discount, 2.3))
        worths = (
            card * cards + self.coins(-cost)
            for size, cost, cards in baskets
            if player.coins >= 2 * size - 1
        )
        return max(0.0, 0.0, *worths)

    def basket(self, items: Sequence[Item]) -> float:
        """Early on, a card that scores little still starts a set."""
        points = prices.basket_points(self.player, items)
        hope = 0.7 * self.ahead
        worth = (1 - hope) * points + len(items) * (hope * TYPICAL_SOUVENIR + RACE_STEP)
        if KIND[items[0]] is Kind.SWORD:
            worth = points + RACE_STEP
        elif KIND[items[0]] is Kind.SCROLL:
            worth = points + RACE_STEP + 5 * self.ahead
        return worth + len(items) * (Calligraphy.NOSTALGIA in self.calligraphies)

    def panorama(self, panorama: Stop) -> float:
        """A part also raises each later part by a point."""
        to_come = PANORAMA_PARTS[panorama] - self.player.panoramas[panorama] - 1
        spaces = _spaces_beyond(self.table.settings.return_trip, self.position, panorama)
        points = prices.panorama_points(self.table, self.player, panorama)
        return points + min(0.8 * to_come, PANORAMA_SHARE * spaces)

    def donation(self, coins: int) -> float:
        totals = scoring.donations(self.table)
        before = totals.pop(self.seat)
        rise = scoring.temple_points(before + coins, totals) - scoring.temple_points(before, totals)
        return coins + rise * (1 - RANK_DOUBT * self.ahead) * (0.5 if before else 0.6)

    def encounter(self, card: Encounter) -> float:
        if card in GUIDES:
            unfinished = self.player.unfinished()
            choice = [GUIDES[card]] if GUIDES[card] in unfinished else unfinished
            return max(map(self.panorama, choice), default=0)
        match card:
            case Encounter.SAMURAI:
                return SAMURAI_POINTS
            case Encounter.KUGE:
                return self.coins(KUGE_COINS)
            case Encounter.MIKO:
                return self.donation(1)
        return TYPICAL_SOUVENIR + RACE_STEP

    def meal(self, dish: Dish) -> float:
        """A dearer dish is a step towards Gourmet."""
        lost = FASTING_PER_MEAL * (Calligraphy.FASTING in self.calligraphies)
        return prices.meal_points(self.player, dish) + RACE_STEP * DISH_PRICE[dish] - lost

    def calligraphy(self, card: Calligraphy) -> float:
        now = scoring.calligraphy_points(self.table, self.seat, card)
        if card is Calligraphy.FASTING:
            now = FASTING_PER_MEAL * max(0, self.table.leg - len(self.player.meals))
        elif card is Calligraphy.FORESIGHT:
            now = round(now * (1 - self.ahead) / 2)
        return now + _CALLIGRAPHY_TO_COME[card] * self.ahead

    def prospects(self) -> float:
        """The points in hand, and a guess at all that they do not show yet."""
        player, ahead = self.player, self.ahead
        worth = player.points + self.purse(player.coins) + _TYPICAL_AMULET * player.amulets
        for panorama in player.unfinished():
            parts = player.panoramas[panorama]
            spaces = _spaces_beyond(self.table.settings.return_trip, self.position, panorama)
            to_come = min(PANORAMA_PARTS[panorama] - parts, PANORAMA_SHARE * spaces)
            worth += 0.8 * parts * to_come
        sets = TYPICAL_SOUVENIR * len(player.items) - prices.collection_points(player.items)
        worth += 0.7 * ahead * max(0, sets) + sum(map(self.calligraphy, self.calligraphies))
        temple = scoring.temple_points(player.donated, scoring.donations(self.table))
        return worth + temple * (1 - 0.7 * ahead) + 0.7 * ahead * min(player.donated, 5)
