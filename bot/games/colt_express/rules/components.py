"""What is in the box."""

from enum import StrEnum
from functools import cache
from typing import NamedTuple

from msgspec import Struct

ROUNDS = 5
HAND = 6
LARGE_HAND = 7
DRAW = 3
OWN_BULLETS = 6
NEUTRAL_BULLETS = 13
ROOF_REACH = 3
GUNSLINGER_PRIZE = 1000
TEAM_CARS = 3
LONG_TRAIN_FROM = 5
"""With this many players the round cards are the shorter set."""

PURSES = (250,) * 8 + (300, 350, 400, 450, 500) * 2
STARTING_PURSE = 250
RANSOM = 250
JEWEL_VALUE = 500
STRONGBOX_VALUE = 1000


class LootKind(StrEnum):
    PURSE = "purse"
    JEWEL = "jewel"
    STRONGBOX = "strongbox"


class Car(NamedTuple):
    purses: int
    jewels: int


CARS = (Car(1, 0), Car(3, 0), Car(1, 1), Car(3, 1), Car(4, 1), Car(0, 3))


class Bandit(StrEnum):
    GHOST = "ghost"
    DOC = "doc"
    TUCO = "tuco"
    DJANGO = "django"
    CHEYENNE = "cheyenne"
    BELLE = "belle"


TEAM_HALVES = (
    (Bandit.TUCO, Bandit.DJANGO, Bandit.CHEYENNE),
    (Bandit.GHOST, Bandit.DOC, Bandit.BELLE),
)
"""A team has one bandit from each half."""


class Action(StrEnum):
    """What a card does. A bullet does nothing."""

    MOVE = "move"
    CLIMB = "climb"
    FIRE = "fire"
    ROB = "rob"
    PUNCH = "punch"
    MARSHAL = "marshal"
    BULLET = "bullet"


ACTION_CARDS = {
    Action.MOVE: 2,
    Action.CLIMB: 2,
    Action.FIRE: 2,
    Action.ROB: 2,
    Action.PUNCH: 1,
    Action.MARSHAL: 1,
}


class Card(Struct, frozen=True, gc=False, array_like=True, cache_hash=True):
    """A card names its bandit only where the player has two."""

    action: Action
    bandit: Bandit | None = None

    @property
    def words(self) -> tuple[str, ...]:
        """The card as the arguments of a move."""
        return (self.action.value, self.bandit.value) if self.bandit else (self.action.value,)


BULLET = Card(Action.BULLET)
MARSHAL_CARD = Card(Action.MARSHAL)
TEAM_ACTIONS = (Action.MOVE, Action.CLIMB, Action.FIRE, Action.ROB, Action.PUNCH)
EVERY_CARD = (
    *(Card(action, bandit) for bandit in (None, *Bandit) for action in TEAM_ACTIONS),
    MARSHAL_CARD,
    BULLET,
)
"""Every kind of card, in the order in which a hand is held."""
CARD_ORDER = {card: position for position, card in enumerate(EVERY_CARD)}


@cache
def action_deck(bandits: tuple[Bandit, ...]) -> tuple[Card, ...]:
    """The action cards of a player with one bandit, or with a team of two."""
    if len(bandits) == 1:
        return tuple(Card(action) for action, count in ACTION_CARDS.items() for _ in range(count))
    cards = [Card(action, bandit) for bandit in bandits for action in TEAM_ACTIONS]
    return (*sorted(cards, key=CARD_ORDER.__getitem__), MARSHAL_CARD) if cards else ()


class Turn(StrEnum):
    STANDARD = "S"
    TUNNEL = "T"
    SPEED_UP = "D"
    SWITCHING = "W"


class RoundCard(StrEnum):
    ANGRY_MARSHAL = "angry-marshal"
    SWIVEL_ARM = "swivel-arm"
    BRAKING = "braking"
    TAKE_IT_ALL = "take-it-all"
    REBELLION = "rebellion"
    TUNNEL = "tunnel"
    BRIDGE = "bridge"
    PICKPOCKETING = "pickpocketing"
    REVENGE = "revenge"
    HOSTAGE = "hostage"


TURNS = {
    # The turns with 2-4 players, and with 5-6.
    RoundCard.ANGRY_MARSHAL: ("SSTW", "SSW"),
    RoundCard.SWIVEL_ARM: ("STSS", "STS"),
    RoundCard.BRAKING: ("SSSS", "STSS"),
    RoundCard.TAKE_IT_ALL: ("STDS", "SDW"),
    RoundCard.REBELLION: ("SSTSS", "STSW"),
    RoundCard.TUNNEL: ("STSTS", "STST"),
    RoundCard.BRIDGE: ("SDS", "SD"),
    RoundCard.PICKPOCKETING: ("SSTS", "SSTS"),
    RoundCard.REVENGE: ("SSTS", "SSTS"),
    RoundCard.HOSTAGE: ("SSTS", "SSTS"),
}
STATIONS = (RoundCard.PICKPOCKETING, RoundCard.REVENGE, RoundCard.HOSTAGE)
OPEN_TRACK = tuple(card for card in RoundCard if card not in STATIONS)


@cache
def turns_of(card: RoundCard, seats: int) -> tuple[Turn, ...]:
    return tuple(map(Turn, TURNS[card][seats >= LONG_TRAIN_FROM]))
