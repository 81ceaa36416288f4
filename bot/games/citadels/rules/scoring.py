"""Points and places. All that scores lies open on the table, except the Secret Vault."""

from collections.abc import Callable
from typing import NamedTuple

from bot.engine import Score, Seat, places
from bot.games.citadels.rules.components import (
    CAPITOL_BONUS,
    CAPITOL_DISTRICTS,
    COLOURS_BONUS,
    COMPLETE_BONUS,
    CROWN_RANK,
    FIRST_COMPLETE_BONUS,
    IVORY_TOWER_BONUS,
    STATUE_BONUS,
    VAULT_BONUS,
    Colour,
    District,
)
from bot.games.citadels.rules.public import Player, Public

COLOURS = len(Colour)


class _City(NamedTuple):
    """A city being scored, once the Haunted Quarter has taken a colour."""

    table: Public
    seat: Seat
    player: Player
    colours: list[Colour]


def _capitol(city: _City) -> int:
    return CAPITOL_BONUS * (max(map(city.colours.count, Colour)) >= CAPITOL_DISTRICTS)


BONUSES: dict[District, Callable[[_City], int]] = {
    District.BASILICA: lambda city: sum(built.cost % 2 for built in city.player.buildings),
    District.CAPITOL: _capitol,
    District.IMPERIAL_TREASURY: lambda city: city.player.coins,
    District.IVORY_TOWER: lambda city: IVORY_TOWER_BONUS * (city.colours.count(Colour.PURPLE) == 1),
    District.MAP_ROOM: lambda city: city.player.cards,
    District.MUSEUM: lambda city: len(city.table.exhibits),
    District.STATUE: lambda city: STATUE_BONUS * (city.table.crown == city.seat),
    District.WISHING_WELL: lambda city: city.colours.count(Colour.PURPLE),
}


def colours(table: Public, seat: Seat) -> int:
    """How many colours a city has, with a haunted district as the one that adds most."""
    city = table.players[seat].city
    haunted = District.HAUNTED_QUARTER if table.revised else District.HAUNTED_CITY
    if haunted in city and _haunted_city_is_wild(table):
        return min(COLOURS, len({card.colour for card in city if card is not haunted}) + 1)
    return len({card.colour for card in city})


def _haunted_city_is_wild(table: Public) -> bool:
    built_last = table.final_round and table.haunted_city_round == table.round.number
    return table.settings.haunted_city_last_round or not built_last


def parts(table: Public, seat: Seat, vault: Seat | None = None) -> dict[str, int]:
    player = table.players[seat]
    bonus = FIRST_COMPLETE_BONUS if table.first_complete == seat else COMPLETE_BONUS
    scored = {
        "districts": sum([card.points for card in player.city]) + len(player.beautified),
        "complete": bonus if table.complete(seat) else 0,
        "colours": COLOURS_BONUS if colours(table, seat) == COLOURS else 0,
    }
    if table.revised:
        if not BONUSES.keys().isdisjoint(player.city):
            scored["colours"], scored["uniques"] = _best_bonuses(table, seat)
        scored["uniques"] = scored.get("uniques", 0) + VAULT_BONUS * (seat in (vault, table.vault))
    return scored


def _best_bonuses(table: Public, seat: Seat) -> tuple[int, int]:
    """For five colours and for purple districts. The Haunted Quarter is one colour for both."""
    player, haunted = table.players[seat], District.HAUNTED_QUARTER
    fixed = [card.colour for card in player.city if card is not haunted]

    def bonuses(with_colours: list[Colour]) -> tuple[int, int]:
        city = _City(table, seat, player, with_colours)
        rainbow = COLOURS_BONUS * (len(set(with_colours)) == COLOURS)
        return rainbow, sum([BONUSES[card](city) for card in player.city if card in BONUSES])

    if haunted not in player.city:
        return bonuses(fixed)
    return max((bonuses([*fixed, colour]) for colour in Colour), key=sum)


def total(table: Public, seat: Seat) -> int:
    return sum(parts(table, seat).values())


def result(table: Public, vault: Seat | None = None) -> list[Score]:
    """`vault` holds the Secret Vault, which the table only knows once the game is over."""
    scored = [parts(table, seat, vault) for seat in range(len(table.players))]
    ranks = [
        (sum(points.values()), *_tie_break(table, seat, points))
        for seat, points in enumerate(scored)
    ]
    return [
        Score(place, sum(points.values()), points)
        for place, points in zip(places(ranks), scored, strict=True)
    ]


def _tie_break(table: Public, seat: Seat, points: dict[str, int]) -> tuple[int, ...]:
    if not table.revised:
        return points["districts"], table.players[seat].coins
    this = table.round
    own = (who for who, holder in this.revealed.items() if holder == seat)
    counting = (who.rank for who in own if who is not this.killed or who.rank == CROWN_RANK)
    return (max(counting, default=0),)
