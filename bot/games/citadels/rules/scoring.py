"""Points and places. Everything that scores lies open on the table."""

from bot.engine import Score, Seat, places
from bot.games.citadels.rules.components import (
    COLOURS_BONUS,
    COMPLETE_BONUS,
    FIRST_COMPLETE_BONUS,
    Colour,
    District,
)
from bot.games.citadels.rules.public import Public

COLOURS = len(Colour)


def colours(table: Public, seat: Seat) -> int:
    """How many colours a city has, with the Haunted City as the one that helps most."""
    city, haunted = table.players[seat].city, District.HAUNTED_CITY
    if haunted in city and _haunted_city_is_wild(table):
        return min(COLOURS, len({card.colour for card in city if card is not haunted}) + 1)
    return len({card.colour for card in city})


def _haunted_city_is_wild(table: Public) -> bool:
    built_last = table.final_round and table.haunted_city_round == table.round.number
    return table.settings.haunted_city_last_round or not built_last


def parts(table: Public, seat: Seat) -> dict[str, int]:
    bonus = FIRST_COMPLETE_BONUS if table.first_complete == seat else COMPLETE_BONUS
    return {
        "districts": sum([card.points for card in table.players[seat].city]),
        "complete": bonus if table.complete(seat) else 0,
        "colours": COLOURS_BONUS if colours(table, seat) == COLOURS else 0,
    }


def total(table: Public, seat: Seat) -> int:
    return sum(parts(table, seat).values())


def result(table: Public) -> list[Score]:
    scored = [parts(table, seat) for seat in range(len(table.players))]
    ranks = [
        (sum(points.values()), points["districts"], player.coins)
        for points, player in zip(scored, table.players, strict=True)
    ]
    return [
        Score(place, sum(points.values()), points)
        for place, points in zip(places(ranks), scored, strict=True)
    ]
