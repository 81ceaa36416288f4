"""The end of the journey: temple ranks, achievements, calligraphy and places."""

from collections.abc import Sequence

from bot.engine import Event, Score, Seat, places
from bot.games.tokaido.rules import events, prices
from bot.games.tokaido.rules.components import (
    CONTEMPLATION_PER_PANORAMA,
    DISH_PRICE,
    FASTING_PER_MEAL,
    FORESIGHT_PER_COIN,
    LEGENDS,
    NOSTALGIA_PER_LEGEND,
    PANORAMA_PARTS,
    PATIENCE_POINTS,
    PERFECTION_PER_ACHIEVEMENT,
    TEMPLE_RANKS,
    Achievement,
    Calligraphy,
)
from bot.games.tokaido.rules.public import Part, Phase, Public
from bot.games.tokaido.rules.road import END, LEGS
from bot.games.tokaido.rules.state import Hand, State

_CROSSROADS_PARTS = (Part.CHERRY_TREES, Part.CALLIGRAPHY)


def donations(table: Public) -> list[int]:
    """Each pawn's total at the temple."""
    totals = [player.donated for player in table.players]
    return [*totals, table.neutral_donated] if table.has_neutral else totals


def temple_points(donated: int, totals: Sequence[int]) -> int:
    """Equal totals share a rank, and no rank is skipped after them."""
    rank = len({total for total in totals if total > donated})
    return TEMPLE_RANKS[min(rank, len(TEMPLE_RANKS) - 1)] if donated else 0


def races(table: Public) -> dict[Achievement, list[int]]:
    """Each seat's count for the achievements that are given at the end."""
    players, by_paid = table.players, table.settings.gourmet_by_paid
    return {
        Achievement.GOURMET: [
            player.paid_for_meals if by_paid else sum(DISH_PRICE[dish] for dish in player.meals)
            for player in players
        ],
        Achievement.BATHER: [len(player.springs) + player.bathhouses for player in players],
        Achievement.CHATTERBOX: [
            len(player.encounters) + player.calligraphies for player in players
        ],
        Achievement.COLLECTOR: [len(player.items) for player in players],
    }


def calligraphy_points(table: Public, seat: Seat, card: Calligraphy) -> int:
    """What a calligraphy would score as the table stands."""
    player = table.players[seat]
    match card:
        case Calligraphy.FORESIGHT:
            return FORESIGHT_PER_COIN * player.coins
        case Calligraphy.CONTEMPLATION:
            finished = len(PANORAMA_PARTS) - len(player.unfinished())
            return CONTEMPLATION_PER_PANORAMA * finished + player.cherry_trees
        case Calligraphy.NOSTALGIA:
            return sum(NOSTALGIA_PER_LEGEND if item in LEGENDS else 1 for item in player.items)
        case Calligraphy.PATIENCE:
            later = len(table.slots) - table.slots[seat]
            has_place = table.positions[seat] == END and later < len(PATIENCE_POINTS)
            return PATIENCE_POINTS[later if has_place else -1]
        case Calligraphy.PERFECTION:
            return PERFECTION_PER_ACHIEVEMENT * len(player.achievements) + player.calligraphies
        case Calligraphy.FASTING:
            return FASTING_PER_MEAL * max(0, LEGS - len(player.meals))


def close(table: Public, hands: Sequence[Hand]) -> list[Event]:
    """Add the points that come at the end."""
    log: list[Event] = [events.JourneyEnded()]
    totals, counts = donations(table), races(table)
    for seat, player in enumerate(table.players):
        if points := temple_points(player.donated, totals):
            player.score(Part.TEMPLE, points)
            log.append(events.Honoured(seat, player.donated, points))
        for achievement, count in counts.items():
            if count[seat] == max(count) > 0:
                points = prices.achievement_points(player)
                player.achievements.append(achievement)
                player.score(Part.ACHIEVEMENTS, points)
                log.append(events.Achieved(seat, achievement, points))
        for card in hands[seat].calligraphies:
            points = calligraphy_points(table, seat, card)
            player.score(Part.CALLIGRAPHY, points)
            log.append(events.ShowedCalligraphy(seat, card, points))
    return log


def result(state: State) -> list[Score]:
    table = state.table
    if table.phase is not Phase.OVER:
        table = table.copy()
        close(table, state.hands)
    parts = [part for part in Part if table.settings.crossroads or part not in _CROSSROADS_PARTS]
    return [
        Score(place, player.points, {part.value: player.earned.get(part, 0) for part in parts})
        for player, place in zip(table.players, standings(table), strict=True)
    ]


def standings(table: Public) -> list[int]:
    return places([(player.points, len(player.achievements)) for player in table.players])
