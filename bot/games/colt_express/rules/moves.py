"""Every move, built once and shared.

Set-up: `bandit doc` (a team: `bandit tuco doc`), `caboose doc`.
Planning: `play fire` (a team: `play fire doc`), `draw`, `keep move rob`, and for teams
`pick rob doc`, `show fire doc`, `cover move tuco`, `pass`.
Robbery: `move 2`, `marshal 1`, `fire doc`, `rob purse-250`, `punch doc jewel forward`.
"""

from collections.abc import Iterable
from enum import StrEnum
from functools import cache

from bot.engine import Move
from bot.games.colt_express.rules.components import BULLET, CARS, EVERY_CARD, Bandit, Card

DRAW = Move("draw")
PASS = Move("pass")
CLIMB = Move("climb")
FORWARD, BACKWARD, NOTHING = "forward", "backward", "nothing"
STEP = {FORWARD: -2, BACKWARD: 2}
"""How a spot changes with one car in each direction."""

CARD_NAMED = {card.words: card for card in EVERY_CARD}


def _for_each_card(verb: str) -> dict[Card, Move]:
    return {card: Move(verb, card.words) for card in EVERY_CARD if card != BULLET}


PLAY, SHOW, PICK, COVER = map(_for_each_card, ("play", "show", "pick", "cover"))
WALK = tuple(Move("move", (str(car),)) for car in range(len(CARS) + 1))
MARSHAL = tuple(Move("marshal", (str(car),)) for car in range(len(CARS) + 1))
FIRE = {bandit: Move("fire", (bandit.value,)) for bandit in Bandit}


@cache
def rob(loot: str) -> Move:
    return Move("rob", (loot,))


@cache
def punch(victim: Bandit, loot: str, forward: bool) -> Move:
    return Move("punch", (victim.value, loot, FORWARD if forward else BACKWARD))


def keep_actions(hand: Iterable[Card]) -> Move:
    """Keep every action card and discard every bullet."""
    return Move("keep", tuple(card.action.value for card in hand if card != BULLET))


class Reason(StrEnum):
    """Why a move, a set-up or an order is refused."""

    EXPERT_NEEDS_THREE = "expert-needs-three"
    SEALED_NEEDS_THREE = "sealed-needs-three"
    BULLET = "bullet"
    NOT_IN_HAND = "not-in-hand"
    WHOSE_CARD = "whose-card"
    AIMED_TOO_SOON = "aimed-too-soon"
    NO_COVER = "no-cover"
    MUST_MOVE = "must-move"
    OUT_OF_REACH = "out-of-reach"
    NOT_A_TARGET = "not-a-target"
    NO_SUCH_LOOT = "no-such-loot"
    NO_SUCH_BLOW = "no-such-blow"
    STALE_ORDER = "stale-order"
