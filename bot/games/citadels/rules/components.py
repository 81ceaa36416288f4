"""What is in the boxes of both editions, and the figures that the rules go by."""

from enum import Enum, StrEnum
from operator import attrgetter
from typing import NamedTuple, Self

from msgspec import Struct

STARTING_CARDS = 4
STARTING_COINS = 2
ACTION_COINS = 2
ACTION_CARDS = 2
FIRST_COMPLETE_BONUS = 4
COMPLETE_BONUS = 2
COLOURS_BONUS = 3
STALEMATE_ROUNDS = 3
CROWN_RANK = 4

WARRANT_COUNT = 3
THREAT_COUNT = 2
ALMS_COINS = 1
MERCHANT_COINS = 1
ARCHITECT_CARDS = 2
ARCHITECT_BUILDS = 3
NAVIGATOR_GAIN = 4
SCHOLAR_CARDS = 7
WARLORD_DISCOUNT = 1
MARSHAL_REACH = 3
QUEEN_COINS = 3
ARTIST_DISTRICTS = 2
ARTIST_PRICE = 1
TAX_COINS = 1

OBSERVATORY_CARDS = 3
LIBRARY_KEEPS = 2
SMITHY_PRICE = 3
SMITHY_CARDS = 2
REVISED_SMITHY_PRICE = 2
REVISED_SMITHY_CARDS = 3
LABORATORY_COINS = 1
REVISED_LABORATORY_COINS = 2
GRAVEYARD_PRICE = 1
GOLD_MINE_COINS = 3
FACTORY_DISCOUNT = 1
WALL_TOLL = 1
MONUMENT_BAR = 5
PARK_CARDS = 2
POOR_HOUSE_COINS = 1
CAPITOL_DISTRICTS = 3
CAPITOL_BONUS = 3
IVORY_TOWER_BONUS = 5
STATUE_BONUS = 5
VAULT_BONUS = 3


class Edition(StrEnum):
    CLASSIC = "classic"
    REVISED = "2016"


class Colour(StrEnum):
    YELLOW = "yellow"
    BLUE = "blue"
    GREEN = "green"
    RED = "red"
    PURPLE = "purple"


class _Role(NamedTuple):
    number: int
    key: str
    colour: Colour | None = None
    earns_cards: bool = False
    limit: int = 1
    names_target: bool = False
    fewest_players: int = 2


class Character(Enum):
    """A character card. Its value is the number that is stored, whose last digit is its rank."""

    key: str
    rank: int
    colour: Colour | None
    """The districts that pay it an income."""
    earns_cards: bool
    limit: int
    """How many districts it may build in a turn."""
    names_target: bool
    """Whether a turn that is about to end first asks whom the power is for."""
    fewest_players: int

    __hash__ = object.__hash__  # Enum's own is slow

    def __new__(cls, *row: object) -> Self:
        who, role = object.__new__(cls), _Role._make(row)
        who._value_, who.rank = role.number, role.number % 10
        vars(who).update(role._asdict())
        return who

    ASSASSIN = _Role(1, "assassin", names_target=True)
    WITCH = _Role(11, "witch", limit=0)
    MAGISTRATE = _Role(21, "magistrate", names_target=True)
    THIEF = _Role(2, "thief", names_target=True)
    SPY = _Role(12, "spy")
    BLACKMAILER = _Role(22, "blackmailer", names_target=True)
    MAGICIAN = _Role(3, "magician")
    WIZARD = _Role(13, "wizard")
    SEER = _Role(23, "seer", limit=2)
    KING = _Role(4, "king", Colour.YELLOW)
    EMPEROR = _Role(14, "emperor", Colour.YELLOW, names_target=True, fewest_players=3)
    PATRICIAN = _Role(24, "patrician", Colour.YELLOW, earns_cards=True)
    BISHOP = _Role(5, "bishop", Colour.BLUE)
    ABBOT = _Role(15, "abbot", Colour.BLUE)
    CARDINAL = _Role(25, "cardinal", Colour.BLUE, earns_cards=True)
    MERCHANT = _Role(6, "merchant", Colour.GREEN)
    ALCHEMIST = _Role(16, "alchemist")
    TRADER = _Role(26, "trader", Colour.GREEN)
    ARCHITECT = _Role(7, "architect", limit=ARCHITECT_BUILDS)
    NAVIGATOR = _Role(17, "navigator", limit=0)
    SCHOLAR = _Role(27, "scholar", limit=2)
    WARLORD = _Role(8, "warlord", Colour.RED)
    DIPLOMAT = _Role(18, "diplomat", Colour.RED)
    MARSHAL = _Role(28, "marshal", Colour.RED)
    ARTIST = _Role(9, "artist")
    QUEEN = _Role(19, "queen", fewest_players=5)
    TAX_COLLECTOR = _Role(29, "tax-collector")


class _Card(NamedTuple):
    stored: str
    colour: Colour
    cost: int
    copies: int = 1
    more_points: int = 0
    only_in: Edition | None = None


def _classic(stored: str, cost: int, more_points: int = 0) -> _Card:
    return _Card(stored, Colour.PURPLE, cost, 1, more_points, Edition.CLASSIC)


def _revised(stored: str, cost: int) -> _Card:
    return _Card(stored, Colour.PURPLE, cost, only_in=Edition.REVISED)


class District(StrEnum):
    """A kind of district card. One that 2016 changed is a kind of its own, with the same key."""

    key: str
    """Its word in a move."""
    colour: Colour
    cost: int
    copies: int
    points: int
    only_in: Edition | None

    def __new__(cls, *fields: object) -> Self:
        row = _Card._make(fields)
        card = str.__new__(cls, row.stored)
        card._value_, card.key = row.stored, row.stored.removesuffix("-2016")
        card.colour, card.cost, card.copies = row.colour, row.cost, row.copies
        card.points, card.only_in = row.cost + row.more_points, row.only_in
        return card

    MANOR = _Card("manor", Colour.YELLOW, 3, 5)
    CASTLE = _Card("castle", Colour.YELLOW, 4, 4)
    PALACE = _Card("palace", Colour.YELLOW, 5, 3)
    TEMPLE = _Card("temple", Colour.BLUE, 1, 3)
    CHURCH = _Card("church", Colour.BLUE, 2, 3)
    MONASTERY = _Card("monastery", Colour.BLUE, 3, 3)
    CATHEDRAL = _Card("cathedral", Colour.BLUE, 5, 2)
    TAVERN = _Card("tavern", Colour.GREEN, 1, 5)
    MARKET = _Card("market", Colour.GREEN, 2, 4)
    TRADING_POST = _Card("trading-post", Colour.GREEN, 2, 3)
    DOCKS = _Card("docks", Colour.GREEN, 3, 3)
    HARBOR = _Card("harbor", Colour.GREEN, 4, 3)
    TOWN_HALL = _Card("town-hall", Colour.GREEN, 5, 2)
    WATCHTOWER = _Card("watchtower", Colour.RED, 1, 3)
    PRISON = _Card("prison", Colour.RED, 2, 3)
    BATTLEFIELD = _Card("battlefield", Colour.RED, 3, 3, only_in=Edition.CLASSIC)
    BARRACKS = _Card("barracks", Colour.RED, 3, 3, only_in=Edition.REVISED)
    FORTRESS = _Card("fortress", Colour.RED, 5, 2)
    SECRET_VAULT = _revised("secret-vault", 0)
    HAUNTED_CITY = _classic("haunted-city", 2)
    HAUNTED_QUARTER = _revised("haunted-quarter", 2)
    STABLES = _revised("stables", 2)
    KEEP = _Card("keep", Colour.PURPLE, 3, 2, only_in=Edition.CLASSIC)
    REVISED_KEEP = _revised("keep-2016", 3)
    ARMORY = _revised("armory", 3)
    FRAMEWORK = _revised("framework", 3)
    STATUE = _revised("statue", 3)
    BASILICA = _revised("basilica", 4)
    MONUMENT = _revised("monument", 4)
    MUSEUM = _revised("museum", 4)
    REVISED_OBSERVATORY = _revised("observatory-2016", 4)
    POOR_HOUSE = _revised("poor-house", 4)
    SMITHY = _classic("smithy", 5)
    REVISED_SMITHY = _revised("smithy-2016", 5)
    LABORATORY = _classic("laboratory", 5)
    REVISED_LABORATORY = _revised("laboratory-2016", 5)
    GRAVEYARD = _classic("graveyard", 5)
    OBSERVATORY = _classic("observatory", 5)
    CAPITOL = _revised("capitol", 5)
    FACTORY = _revised("factory", 5)
    IMPERIAL_TREASURY = _revised("imperial-treasury", 5)
    IVORY_TOWER = _revised("ivory-tower", 5)
    MAP_ROOM = _revised("map-room", 5)
    NECROPOLIS = _revised("necropolis", 5)
    QUARRY = _revised("quarry", 5)
    WISHING_WELL = _revised("wishing-well", 5)
    LIBRARY = _classic("library", 6)
    REVISED_LIBRARY = _revised("library-2016", 6)
    SCHOOL_OF_MAGIC = _Card("school-of-magic", Colour.PURPLE, 6)
    DRAGON_GATE = _Card("dragon-gate", Colour.PURPLE, 6, more_points=2)
    UNIVERSITY = _classic("university", 6, more_points=2)
    GOLD_MINE = _revised("gold-mine", 6)
    GREAT_WALL = _revised("great-wall", 6)
    PARK = _revised("park", 6)
    THEATER = _revised("theater", 6)
    THIEVES_DEN = _revised("thieves-den", 6)


BEAUTIFIED = "-art"


class Building(Struct, frozen=True, omit_defaults=True, gc=False, cache_hash=True):
    """A district as it stands in a city, where the Artist may have raised its cost."""

    card: District
    beautified: bool = False

    @property
    def key(self) -> str:
        return self.card.key + BEAUTIFIED * self.beautified

    @property
    def cost(self) -> int:
        return self.card.cost + self.beautified

    @property
    def points(self) -> int:
        return self.card.points + self.beautified


MARK_COUNTS = {Character.MAGISTRATE: WARRANT_COUNT, Character.BLACKMAILER: THREAT_COUNT}
CHARACTER_BY_KEY = {character.key: character for character in Character}
CLASSIC_CAST = tuple(who for who in Character if who.value <= Character.WARLORD.value)

DISTRICTS = {
    edition: {card.key: card for card in District if card.only_in in (None, edition)}
    for edition in Edition
}
"""Each edition's kinds of card, by key."""
DISTRICT_BY_KEY = DISTRICTS[Edition.REVISED] | DISTRICTS[Edition.CLASSIC]
"""Good for a card's name. Its cost and effect may depend on the edition."""
KEEPS = (District.KEEP, District.REVISED_KEEP)

by_rank = attrgetter("rank")
card_order = {card: position for position, card in enumerate(District)}.__getitem__
"""Sorts cards by colour and then by cost."""
