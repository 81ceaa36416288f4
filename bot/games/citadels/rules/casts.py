"""Which characters and purple districts a game is played with."""

from enum import StrEnum
from functools import cache

from bot.engine import Chance
from bot.games.citadels.rules.components import (
    CHARACTER_BY_KEY,
    DISTRICTS,
    Character,
    Colour,
    District,
    Edition,
    card_order,
)

UNIQUES_IN_PLAY = 14
UNIQUES = tuple(c for c in DISTRICTS[Edition.REVISED].values() if c.colour is Colour.PURPLE)
NINTH_RANK_ALWAYS = (3, 8)


class Cast(StrEnum):
    FIRST_GAME = "first-game"
    AMBITIOUS_ARISTOCRATS = "ambitious-aristocrats"
    CUNNING_AGENTS = "cunning-agents"
    ILLUSTRIOUS_EMISSARIES = "illustrious-emissaries"
    DEVIOUS_DIGNITARIES = "devious-dignitaries"
    TENACIOUS_DELEGATES = "tenacious-delegates"
    VICIOUS_NOBLES = "vicious-nobles"
    RANDOM = "random"


_PRESETS = {
    Cast.FIRST_GAME: (
        "assassin thief magician king bishop merchant architect warlord artist",
        "dragon-gate factory haunted-quarter imperial-treasury keep laboratory library map-room "
        "quarry school-of-magic smithy statue thieves-den wishing-well",
    ),
    Cast.AMBITIOUS_ARISTOCRATS: (
        "magistrate thief wizard patrician bishop trader architect marshal queen",
        "capitol factory framework great-wall haunted-quarter keep necropolis park poor-house "
        "quarry school-of-magic stables statue thieves-den",
    ),
    Cast.CUNNING_AGENTS: (
        "witch blackmailer magician emperor abbot alchemist architect warlord tax-collector",
        "armory basilica dragon-gate gold-mine keep monument museum necropolis park poor-house "
        "quarry secret-vault smithy theater",
    ),
    Cast.ILLUSTRIOUS_EMISSARIES: (
        "witch spy seer emperor bishop merchant scholar diplomat artist",
        "factory framework great-wall haunted-quarter ivory-tower keep library museum observatory "
        "park poor-house quarry school-of-magic smithy",
    ),
    Cast.DEVIOUS_DIGNITARIES: (
        "magistrate blackmailer wizard king abbot alchemist navigator marshal queen",
        "dragon-gate factory framework haunted-quarter laboratory necropolis park poor-house "
        "secret-vault smithy stables theater thieves-den wishing-well",
    ),
    Cast.TENACIOUS_DELEGATES: (
        "assassin spy seer king cardinal trader scholar diplomat artist",
        "basilica capitol haunted-quarter imperial-treasury laboratory library map-room "
        "observatory school-of-magic secret-vault smithy stables statue wishing-well",
    ),
    Cast.VICIOUS_NOBLES: (
        "assassin thief magician patrician cardinal merchant navigator warlord tax-collector",
        "armory basilica dragon-gate gold-mine imperial-treasury ivory-tower laboratory map-room "
        "monument museum school-of-magic statue thieves-den wishing-well",
    ),
}


def ranks(seats: int, rank_nine: bool) -> int:
    """How many ranks a game of the 2016 edition has."""
    return 8 + (seats in NINTH_RANK_ALWAYS or (rank_nine and seats > 2))


def printed(cast: Cast) -> tuple[Character, ...]:
    """A preset's nine characters, before any gives way at a small table."""
    return tuple(CHARACTER_BY_KEY[key] for key in _PRESETS[cast][0].split())


def substitute(who: Character) -> Character:
    """Who takes the place of a character that needs more players."""
    return printed(Cast.FIRST_GAME)[who.rank - 1]


def characters(cast: Cast, seats: int, rank_nine: bool) -> tuple[Character, ...]:
    wanted = printed(cast)[: ranks(seats, rank_nine)]
    return tuple(who if seats >= who.fewest_players else substitute(who) for who in wanted)


def uniques(cast: Cast) -> tuple[District, ...]:
    cards = (DISTRICTS[Edition.REVISED][key] for key in _PRESETS[cast][1].split())
    return tuple(sorted(cards, key=card_order))


def choose(
    cast: Cast, seats: int, rank_nine: bool, chance: Chance
) -> tuple[tuple[Character, ...], tuple[District, ...]]:
    if cast is not Cast.RANDOM:
        return characters(cast, seats, rank_nine), uniques(cast)
    allowed = [who for who in Character if seats >= who.fewest_players]
    drawn = tuple(
        chance.draw("cast", [who for who in allowed if who.rank == rank])
        for rank in range(1, ranks(seats, rank_nine) + 1)
    )
    return drawn, tuple(sorted(chance.sample("uniques", UNIQUES, UNIQUES_IN_PLAY), key=card_order))


def deck(edition: Edition, purple: tuple[District, ...] = ()) -> tuple[District, ...]:
    """Every district card of a game. Only the 2016 edition chooses its purple ones."""
    return _usual_cards(edition) + purple


@cache
def _usual_cards(edition: Edition) -> tuple[District, ...]:
    kinds = DISTRICTS[edition].values()
    usual = (c for c in kinds if edition is Edition.CLASSIC or c.colour is not Colour.PURPLE)
    return tuple(card for card in usual for _ in range(card.copies))
