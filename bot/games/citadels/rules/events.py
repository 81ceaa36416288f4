"""The events. A public one says how many cards moved, and a private `You…` one says which."""

from bot.engine import Event, Seat
from bot.games.citadels.rules.components import Building, Character, Colour, District

Cards = tuple[District, ...]


class RoundBegan(Event, frozen=True):
    number: int
    first: Seat
    face_up: tuple[Character, ...]


class Chose(Event, frozen=True):
    seat: Seat


class Unanswered(Event, frozen=True):
    """A character was called and nobody answered: nobody holds it, or it was killed."""

    character: Character


class Revealed(Event, frozen=True):
    seat: Seat
    character: Character


class Robbed(Event, frozen=True):
    seat: Seat
    thief: Seat
    coins: int


class Crowned(Event, frozen=True):
    seat: Seat


class MerchantPaid(Event, frozen=True):
    seat: Seat
    coins: int


class ArchitectDrew(Event, frozen=True):
    seat: Seat
    count: int


class TookCoins(Event, frozen=True):
    seat: Seat
    coins: int


class Drew(Event, frozen=True):
    """The draw action, with how many cards were seen and how many are kept."""

    seat: Seat
    count: int
    kept: int


class Collected(Event, frozen=True):
    seat: Seat
    coins: int
    cards: int = 0


class Built(Event, frozen=True):
    seat: Seat
    card: District


class Completed(Event, frozen=True):
    seat: Seat
    first: bool


class Named(Event, frozen=True):
    """The Assassin, the Thief or the Witch named a target, or nobody."""

    seat: Seat
    by: Character
    target: Character | None


class Swapped(Event, frozen=True):
    seat: Seat
    other: Seat
    gave: int
    got: int


class Exchanged(Event, frozen=True):
    seat: Seat
    count: int


class UsedSmithy(Event, frozen=True):
    seat: Seat
    count: int


class UsedLaboratory(Event, frozen=True):
    seat: Seat


class Destroyed(Event, frozen=True):
    seat: Seat
    owner: Seat
    card: District
    price: int
    by_armory: bool = False


class GraveyardAnswered(Event, frozen=True):
    seat: Seat
    card: District
    recovered: bool


class TurnEnded(Event, frozen=True):
    seat: Seat


class VictimShown(Event, frozen=True):
    seat: Seat
    character: Character


class GameEnded(Event, frozen=True):
    stalemate: bool


class YouPicked(Event, frozen=True):
    seat: Seat
    character: Character
    pack: tuple[Character, ...]


class YouDiscarded(Event, frozen=True):
    seat: Seat
    character: Character


class YouSaw(Event, frozen=True):
    cards: Cards


class YouGot(Event, frozen=True):
    cards: Cards


class YouGave(Event, frozen=True):
    cards: Cards


# Only in the 2016 edition.


class CastChosen(Event, frozen=True):
    characters: tuple[Character, ...]
    uniques: Cards


class TheaterAnswered(Event, frozen=True):
    seat: Seat
    other: Seat | None


class Resumed(Event, frozen=True):
    """The Witch takes over the turn of the character that she bewitched."""

    seat: Seat
    character: Character


class Marked(Event, frozen=True):
    """The Magistrate's warrants or the Blackmailer's threats were placed, or none."""

    seat: Seat
    by: Character
    targets: tuple[Character, ...]


class Announced(Event, frozen=True):
    """A card was shown, and its build waits for a payment in cards or for the Magistrate."""

    seat: Seat
    card: District


class WarrantPassed(Event, frozen=True):
    seat: Seat
    builder: Seat
    card: District


class Confiscated(Event, frozen=True):
    seat: Seat
    builder: Seat
    card: District
    refund: int


class Bribed(Event, frozen=True):
    seat: Seat
    blackmailer: Seat
    coins: int


class RefusedBribe(Event, frozen=True):
    seat: Seat


class ThreatDropped(Event, frozen=True):
    seat: Seat
    victim: Seat


class ThreatShown(Event, frozen=True):
    seat: Seat
    victim: Seat
    real: bool
    coins: int


class Spied(Event, frozen=True):
    seat: Seat
    other: Seat
    colour: Colour
    coins: int
    cards: int


class Looked(Event, frozen=True):
    seat: Seat
    other: Seat


class TookCard(Event, frozen=True):
    seat: Seat
    other: Seat


class Foresaw(Event, frozen=True):
    seat: Seat
    others: tuple[Seat, ...]


class GaveCard(Event, frozen=True):
    seat: Seat
    other: Seat


class GaveCrown(Event, frozen=True):
    seat: Seat
    heir: Seat
    coins: int
    cards: int


class TookAlms(Event, frozen=True):
    seat: Seat
    other: Seat


class BoughtCoins(Event, frozen=True):
    """The Cardinal took coins for a build, and gave as many cards."""

    seat: Seat
    other: Seat
    coins: int


class PaidInCards(Event, frozen=True):
    seat: Seat
    count: int


class Sacrificed(Event, frozen=True):
    """A player destroyed a district of their own to pay for something."""

    seat: Seat
    card: District


class Gained(Event, frozen=True):
    """A character's power paid its player."""

    seat: Seat
    by: Character
    coins: int = 0
    cards: int = 0


class DistrictPaid(Event, frozen=True):
    seat: Seat
    card: District
    coins: int = 0
    cards: int = 0


class Studied(Event, frozen=True):
    seat: Seat
    count: int


class Traded(Event, frozen=True):
    seat: Seat
    owner: Seat
    gave: Building
    got: Building
    price: int


class Seized(Event, frozen=True):
    seat: Seat
    owner: Seat
    got: Building
    price: int


class Beautified(Event, frozen=True):
    seat: Seat
    card: District


class Taxed(Event, frozen=True):
    seat: Seat


class UsedMuseum(Event, frozen=True):
    seat: Seat


class VaultShown(Event, frozen=True):
    seat: Seat


class YouMarked(Event, frozen=True):
    """Which warrant is signed, or which threat is real."""

    seat: Seat
    by: Character
    target: Character


class YouLooked(Event, frozen=True):
    seat: Seat
    owner: Seat
    cards: Cards


class YouTraded(Event, frozen=True):
    """What the Theater took from a player, and what it gave."""

    seat: Seat
    gave: Character
    got: Character


class Handed(Event, frozen=True):
    """Cards went from one hand to another. Only those two players see it."""

    giver: Seat
    taker: Seat
    cards: Cards


EVENT_TYPES: tuple[type[Event], ...] = tuple(
    kind for kind in Event.__subclasses__() if kind.__module__ == __name__
)
