"""What is in the box, and the figures that the rules go by."""

from enum import IntEnum, StrEnum
from typing import Self

STARTING_CARDS = 4
STARTING_COINS = 2
ACTION_COINS = 2
ACTION_CARDS = 2
OBSERVATORY_CARDS = 3
LIBRARY_KEEPS = 2
MERCHANT_COINS = 1
ARCHITECT_CARDS = 2
ARCHITECT_BUILDS = 3
WARLORD_DISCOUNT = 1
SMITHY_PRICE = 3
SMITHY_CARDS = 2
LABORATORY_COINS = 1
GRAVEYARD_PRICE = 1
FIRST_COMPLETE_BONUS = 4
COMPLETE_BONUS = 2
COLOURS_BONUS = 3
STALEMATE_ROUNDS = 3

FACE_UP = {2: 0, 3: 0, 4: 2, 5: 1, 6: 0, 7: 0}
"""How many characters are turned face up before the draft, by the number of players."""


class Colour(StrEnum):
    YELLOW = "yellow"
    BLUE = "blue"
    GREEN = "green"
    RED = "red"
    PURPLE = "purple"


class Character(IntEnum):
    """A character, whose value is its rank."""

    key: str
    colour: Colour | None
    """The districts that pay it an income."""

    def __new__(cls, rank: int, key: str = "", colour: Colour | None = None) -> Self:
        character = int.__new__(cls, rank)
        character._value_ = rank
        character.key, character.colour = key, colour
        return character

    ASSASSIN = 1, "assassin"
    THIEF = 2, "thief"
    MAGICIAN = 3, "magician"
    KING = 4, "king", Colour.YELLOW
    BISHOP = 5, "bishop", Colour.BLUE
    MERCHANT = 6, "merchant", Colour.GREEN
    ARCHITECT = 7, "architect"
    WARLORD = 8, "warlord", Colour.RED


class District(StrEnum):
    """A kind of district card: its key, colour, cost, copies and any points beyond its cost."""

    key: str
    colour: Colour
    cost: int
    copies: int
    points: int

    def __new__(
        cls, key: str, colour: Colour = Colour.PURPLE, cost: int = 0, copies: int = 0, more: int = 0
    ) -> Self:
        card = str.__new__(cls, key)
        card._value_ = card.key = key
        card.colour, card.cost, card.copies, card.points = colour, cost, copies, cost + more
        return card

    MANOR = "manor", Colour.YELLOW, 3, 5
    CASTLE = "castle", Colour.YELLOW, 4, 4
    PALACE = "palace", Colour.YELLOW, 5, 3
    TEMPLE = "temple", Colour.BLUE, 1, 3
    CHURCH = "church", Colour.BLUE, 2, 3
    MONASTERY = "monastery", Colour.BLUE, 3, 3
    CATHEDRAL = "cathedral", Colour.BLUE, 5, 2
    TAVERN = "tavern", Colour.GREEN, 1, 5
    MARKET = "market", Colour.GREEN, 2, 4
    TRADING_POST = "trading-post", Colour.GREEN, 2, 3
    DOCKS = "docks", Colour.GREEN, 3, 3
    HARBOR = "harbor", Colour.GREEN, 4, 3
    TOWN_HALL = "town-hall", Colour.GREEN, 5, 2
    WATCHTOWER = "watchtower", Colour.RED, 1, 3
    PRISON = "prison", Colour.RED, 2, 3
    BATTLEFIELD = "battlefield", Colour.RED, 3, 3
    FORTRESS = "fortress", Colour.RED, 5, 2
    HAUNTED_CITY = "haunted-city", Colour.PURPLE, 2, 1
    KEEP = "keep", Colour.PURPLE, 3, 2
    SMITHY = "smithy", Colour.PURPLE, 5, 1
    LABORATORY = "laboratory", Colour.PURPLE, 5, 1
    GRAVEYARD = "graveyard", Colour.PURPLE, 5, 1
    OBSERVATORY = "observatory", Colour.PURPLE, 5, 1
    LIBRARY = "library", Colour.PURPLE, 6, 1
    SCHOOL_OF_MAGIC = "school-of-magic", Colour.PURPLE, 6, 1
    DRAGON_GATE = "dragon-gate", Colour.PURPLE, 6, 1, 2
    UNIVERSITY = "university", Colour.PURPLE, 6, 1, 2


CHARACTERS = tuple(Character)
CHARACTER_BY_KEY = {character.key: character for character in Character}
DISTRICT_BY_KEY = {card.key: card for card in District}
DECK = tuple(card for card in District for _ in range(card.copies))

card_order = {card: position for position, card in enumerate(District)}.__getitem__
"""Sorts cards by colour and then by cost."""


def destruction_price(card: District) -> int:
    return card.cost - WARLORD_DISCOUNT
