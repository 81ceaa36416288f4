"""What each card does, a small class for each. `base` lists the moments at which one can act.

A new character needs a row in `components` and a class here.
"""

from bot.games.citadels.rules.components import District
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
from bot.games.citadels.rules.powers.base import Powers, Questions, Workshop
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


def workshops(city: tuple[District, ...]) -> list[Workshop]:
    if _WORKSHOP_CARDS.isdisjoint(city):
        return []
    return [workshop for card, workshop in districts.WORKSHOPS.items() if card in city]


def ready_workshops(table: Public, funds: int) -> list[Workshop]:
    """The districts that the acting player could use now."""
    own = workshops(table.players[table.acting.seat].city)
    return own and [each for each in own if not each.is_used(table) and each.is_ready(table, funds)]
