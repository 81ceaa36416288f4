"""What each card does, a small class for each. `base` lists the moments at which one can act.

A new character needs a row in `components` and a class here.
"""

from collections.abc import Callable
from functools import cache

from bot.games.citadels.rules.components import Character, District
from bot.games.citadels.rules.powers import (
    districts,
    rank_1,
    rank_2,
    rank_3,
    rank_4,
    rank_8,
    rank_9,
    ranks_5_to_7,
)
from bot.games.citadels.rules.powers.base import Power, Powers, Questions, Workshop
from bot.games.citadels.rules.public import Public

POWERS: Powers = {
    **rank_1.POWERS,
    **rank_2.POWERS,
    **rank_3.POWERS,
    **rank_4.POWERS,
    **ranks_5_to_7.POWERS,
    **rank_8.POWERS,
    **rank_9.POWERS,
}
QUESTIONS: Questions = {
    **rank_1.QUESTIONS,
    **rank_2.QUESTIONS,
    **rank_3.QUESTIONS,
    **rank_4.QUESTIONS,
    **ranks_5_to_7.QUESTIONS,
    **rank_8.QUESTIONS,
    **districts.QUESTIONS,
}

_WORKSHOP_CARDS = frozenset(districts.WORKSHOPS)


@cache
def watching(cast: tuple[Character, ...], hook: Callable[..., None]) -> tuple[Power, ...]:
    """The powers of a cast that override one of `Power`'s hooks, by rank."""
    powers = (POWERS[who] for who in cast)
    return tuple(power for power in powers if getattr(type(power), hook.__name__) is not hook)


def workshops(city: tuple[District, ...]) -> list[Workshop]:
    if _WORKSHOP_CARDS.isdisjoint(city):
        return []
    return [workshop for card, workshop in districts.WORKSHOPS.items() if card in city]


def ready_workshops(table: Public, funds: int) -> list[Workshop]:
    """The districts that the acting player could use now."""
    own = workshops(table.players[table.acting.seat].city)
    return own and [each for each in own if not each.is_used(table) and each.is_ready(table, funds)]
