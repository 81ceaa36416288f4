"""What can happen. A secret goes in a private event, beside a public one that leaves it out."""

from bot.engine import Event, Seat
from bot.games.tokaido.rules.components import (
    Achievement,
    Amulet,
    Calligraphy,
    Dish,
    Encounter,
    Item,
    Stop,
    Traveller,
)


class Deed(Event, frozen=True):
    """Something that one seat did or got."""

    seat: Seat


class Picked(Deed, frozen=True):
    pass


class SetOut(Deed, frozen=True):
    """Told for each seat, in the order of leaving."""

    traveller: Traveller | None
    coins: int


class Moved(Deed, frozen=True):
    position: int
    stop: Stop


class MovedNeutral(Deed, frozen=True):
    position: int
    stop: Stop


class Welcomed(Deed, frozen=True):
    """A traveller's power paid out on arriving."""

    traveller: Traveller


class Worked(Deed, frozen=True):
    coins: int


class Gambled(Deed, frozen=True):
    stake: int
    roll: int
    won: int


class Painted(Deed, frozen=True):
    panorama: Stop
    part: int


class SawBlossom(Deed, frozen=True):
    points: int
    coins: int


class Bathed(Deed, frozen=True):
    points: int
    paid: int = 0
    """Only a bathhouse costs anything."""


class Donated(Deed, frozen=True):
    coins: int


class Met(Deed, frozen=True):
    encounter: Encounter
    points: int = 0
    coins: int = 0


class GotSouvenir(Deed, frozen=True):
    item: Item
    points: int


class Browsed(Deed, frozen=True):
    items: tuple[Item, ...]


class Bought(Deed, frozen=True):
    items: tuple[Item, ...]
    paid: int
    points: int


class PaidToll(Deed, frozen=True):
    coins: int


class BoughtAmulet(Deed, frozen=True):
    paid: int


class BoughtCalligraphy(Deed, frozen=True):
    paid: int


class UsedAmulet(Deed, frozen=True):
    amulet: Amulet
    coins: int = 0
    """What Fortune brought, or Devotion gave to the temple."""


class RefusedFreeMeal(Deed, frozen=True):
    pass


class Ate(Deed, frozen=True):
    dish: Dish
    paid: int
    points: int


class WentHungry(Deed, frozen=True):
    pass


class Achieved(Deed, frozen=True):
    achievement: Achievement
    points: int


class JourneyEnded(Event, frozen=True):
    pass


class Honoured(Deed, frozen=True):
    """The temple's reward at the end."""

    donated: int
    points: int


class ShowedCalligraphy(Deed, frozen=True):
    calligraphy: Calligraphy
    points: int


# Private


class WasDealt(Deed, frozen=True):
    travellers: tuple[Traveller, ...]


class ChoseTraveller(Deed, frozen=True):
    traveller: Traveller


class DrewEncounters(Deed, frozen=True):
    encounters: tuple[Encounter, ...]


class SawAmulets(Deed, frozen=True):
    amulets: tuple[Amulet, ...]


class ChoseAmulet(Deed, frozen=True):
    amulet: Amulet


class SawCalligraphies(Deed, frozen=True):
    calligraphies: tuple[Calligraphy, ...]


class ChoseCalligraphy(Deed, frozen=True):
    calligraphy: Calligraphy


class SawFreeMeal(Deed, frozen=True):
    dish: Dish


class SawOffer(Deed, frozen=True):
    dishes: tuple[Dish, ...]


EVENT_TYPES: tuple[type[Event], ...] = (JourneyEnded, *Deed.__subclasses__())
