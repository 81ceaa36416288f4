"""The part of the game that everybody can see. The secrets are in `state`."""

from enum import StrEnum, auto

import msgspec
from msgspec import Struct, field

from bot.engine import Options, Pile, Seat
from bot.games.tokaido.rules.components import (
    PANORAMA_PARTS,
    Achievement,
    Activity,
    Amulet,
    Calligraphy,
    Dish,
    Encounter,
    Item,
    Stop,
    Traveller,
)
from bot.games.tokaido.rules.road import DOUBLES_FROM, ROADS, Road

NEUTRAL = 2
"""In a game of two, the neutral traveller's pawn. Every other pawn has its seat's number."""


class Settings(Struct, frozen=True, omit_defaults=True):
    crossroads: bool = False
    initiation: bool = False
    return_trip: bool = False
    gastronomy: bool = False
    preparations: bool = False
    satsuki_from_deck: bool = False
    village_toll: bool = False
    first_arrival_extra_meal: bool = False
    gourmet_by_paid: bool = False
    doubles_always: bool = False

    @classmethod
    def of(cls, options: Options) -> "Settings":
        return msgspec.convert(dict(options), cls)


class Phase(StrEnum):
    """What is being asked, which is also the kind of the decision."""

    PICK = auto()
    GO = auto()
    NEUTRAL = auto()
    ACTIVITY = auto()
    SOUVENIRS = auto()
    AMULET = auto()
    CALLIGRAPHY = auto()
    ENCOUNTER = auto()
    PANORAMA = auto()
    VITALITY = auto()
    BET = auto()
    FREE_MEAL = auto()
    MEAL = auto()
    OVER = auto()


class Part(StrEnum):
    """Where points come from."""

    MEALS = auto()
    SOUVENIRS = auto()
    PANORAMAS = auto()
    SPRINGS = auto()
    ENCOUNTERS = auto()
    DONATIONS = auto()
    TEMPLE = auto()
    ACHIEVEMENTS = auto()
    CHERRY_TREES = auto()
    CALLIGRAPHY = auto()


class Player(Struct):
    traveller: Traveller | None = None
    coins: int = 0
    earned: dict[Part, int] = {}
    donated: int = 0
    panoramas: dict[Stop, int] = field(default_factory=lambda: dict.fromkeys(PANORAMA_PARTS, 0))
    meals: list[Dish] = []
    paid_for_meals: int = 0
    items: list[Item] = []
    springs: list[int] = []
    encounters: list[Encounter] = []
    achievements: list[Achievement] = []
    cherry_trees: int = 0
    bathhouses: int = 0
    amulets: int = 0
    calligraphies: int = 0

    @property
    def points(self) -> int:
        return sum(self.earned.values())

    def score(self, part: Part, points: int) -> None:
        self.earned[part] = self.earned.get(part, 0) + points

    def unfinished(self) -> list[Stop]:
        return [kind for kind, parts in self.panoramas.items() if parts < PANORAMA_PARTS[kind]]


class Turn(Struct):
    number: int = 0
    seat: Seat = 0
    """The seat that decides: the traveller's own, or the one that moves the neutral traveller."""
    activities: list[Activity] = []
    """The activities of this stop that have not been done yet."""
    both: bool = False
    """Whether this stop allows both of its activities."""
    begun: bool = False
    """Whether an activity has been chosen at this stop, or the meals served at this inn."""
    purchases: int = 0
    """How many meals were taken, or how often something was bought in this village."""
    new_amulet: bool = False


class Public(Struct):
    settings: Settings
    players: list[Player]
    positions: list[int]
    slots: list[int]
    """Each pawn's order of arrival at its position, from 1. The latest to come leaves first."""
    souvenirs: Pile[Item]
    """This deck's contents are public, since every card that goes under it was shown first."""
    springs: list[int]
    legends: list[Item] = []
    cherry_trees: int = 0
    bathhouses: int = 0
    display: list[Item] = []
    """The souvenirs on sale to the traveller who is in a village."""
    neutral_donated: int = 0
    leg: int = 0
    """How many inns everybody has finished with, not counting the first."""
    phase: Phase = Phase.PICK
    turn: Turn = field(default_factory=Turn)

    @property
    def road(self) -> Road:
        doubles_open = len(self.players) >= DOUBLES_FROM or self.settings.doubles_always
        return ROADS[self.settings.return_trip, doubles_open]

    @property
    def has_neutral(self) -> bool:
        return len(self.positions) > len(self.players)

    @property
    def amulets_left(self) -> int:
        return len(Amulet) - sum(player.amulets for player in self.players)

    @property
    def calligraphies_left(self) -> int:
        return len(Calligraphy) - sum(player.calligraphies for player in self.players)

    @property
    def may_hold_amulet(self) -> bool:
        """Whether the active traveller holds an amulet from an earlier turn, which is public."""
        return self.players[self.turn.seat].amulets > self.turn.new_amulet

    def stop_of(self, pawn: int) -> Stop:
        return self.road.stops[self.positions[pawn]]

    def order(self) -> list[int]:
        """The pawns, from the one that moves next to the one in front."""
        positions, slots = self.positions, self.slots
        return sorted(range(len(positions)), key=lambda pawn: (positions[pawn], -slots[pawn]))

    def leads(self, pawn: int) -> bool:
        here = self.positions[pawn]
        return here == max(self.positions) and self.positions.count(here) == 1

    def is_last_at(self, pawn: int, position: int) -> bool:
        """Whether a pawn that stopped here would be the next to move."""
        return all(at >= position for other, at in enumerate(self.positions) if other != pawn)

    def place(self, pawn: int, position: int) -> None:
        self.slots[pawn] = self.positions.count(position) + 1
        self.positions[pawn] = position

    def copy(self) -> "Public":
        return _DECODER.decode(msgspec.msgpack.encode(self))


_DECODER = msgspec.msgpack.Decoder(Public)
