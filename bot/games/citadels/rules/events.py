"""The events. A public one says how many cards moved, and a private `You…` one says which."""

from bot.engine import Event, Seat
from bot.games.citadels.rules.components import Character, District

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


class Built(Event, frozen=True):
    seat: Seat
    card: District


class Completed(Event, frozen=True):
    seat: Seat
    first: bool


class Named(Event, frozen=True):
    """The Assassin or the Thief named a target, or nobody."""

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


EVENT_TYPES: tuple[type[Event], ...] = (
    *(RoundBegan, Chose, Unanswered, Revealed, Robbed, Crowned, MerchantPaid, ArchitectDrew),
    *(TookCoins, Drew, Collected, Built, Completed, Named, Swapped, Exchanged, UsedSmithy),
    *(UsedLaboratory, Destroyed, GraveyardAnswered, TurnEnded, VictimShown, GameEnded),
    *(YouPicked, YouDiscarded, YouSaw, YouGot, YouGave),
)
