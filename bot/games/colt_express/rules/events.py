"""What can happen in a game. Those marked private go to one seat only."""

from typing import TypeAlias

from bot.engine import Event, Seat
from bot.games.colt_express.rules.components import Action, Bandit, Card, LootKind, RoundCard
from bot.games.colt_express.rules.train import Spot

Events: TypeAlias = list[Event]


class Joined(Event, frozen=True):
    seat: Seat
    bandits: tuple[Bandit, ...]


class Placed(Event, frozen=True):
    """Private: who of a team will start in the caboose."""

    bandit: Bandit


class Boarded(Event, frozen=True):
    last_car: int
    in_caboose: tuple[Bandit, ...]
    ahead: tuple[Bandit, ...]


class RoundBegan(Event, frozen=True):
    number: int
    card: RoundCard
    first: Seat


class Dealt(Event, frozen=True):
    """Private: the hand with which a round starts."""

    cards: tuple[Card, ...]


class Played(Event, frozen=True):
    """A card joined the queue; `card` is `None` if it is face down.

    Here and below, `bandit` is the player's bandit, or `None` for a team of two.
    """

    seat: Seat
    card: Card | None
    cover: bool = False
    bandit: Bandit | None = None


class PlayedUnseen(Event, frozen=True):
    """Private: the card that went face down, or into a sealed round."""

    card: Card


class Drew(Event, frozen=True):
    seat: Seat
    count: int
    bandit: Bandit | None = None


class DrewUnseen(Event, frozen=True):
    """Private: the cards that were drawn."""

    cards: tuple[Card, ...]


class DeclinedCover(Event, frozen=True):
    seat: Seat


class Sealed(Event, frozen=True):
    seat: Seat


class Unsealed(Event, frozen=True):
    """A seat's slots in order: a card, `None` for one face down, or how many were drawn."""

    seat: Seat
    slots: tuple[Card | int | None, ...]
    bandit: Bandit | None = None


class Kept(Event, frozen=True):
    seat: Seat
    count: int
    discarded: tuple[Card, ...]


class RobberyBegan(Event, frozen=True):
    pass


class Walked(Event, frozen=True):
    """`caught`, here and below, says that the bandit met the Marshal at `spot` and fled."""

    bandit: Bandit
    spot: Spot
    caught: bool


class Climbed(Event, frozen=True):
    bandit: Bandit
    spot: Spot
    caught: bool


class Robbed(Event, frozen=True):
    bandit: Bandit
    kind: LootKind
    spot: Spot


class Peeked(Event, frozen=True):
    """Private: what is in the purse that a bandit has just taken."""

    bandit: Bandit
    value: int


class Shot(Event, frozen=True):
    bandit: Bandit
    target: Bandit
    pushed_to: Spot | None = None
    caught: bool = False


class Punched(Event, frozen=True):
    bandit: Bandit
    victim: Bandit
    spot: Spot
    caught: bool
    dropped: LootKind | None
    pocketed: bool


class MarshalMoved(Event, frozen=True):
    """`seat` played the Marshal card. It is `None` when the round's event moved him."""

    car: int
    chased: tuple[Bandit, ...]
    seat: Seat | None = None
    bandit: Bandit | None = None


class Wounded(Event, frozen=True):
    """Neutral bullets were due. With too few in the pile, none was `dealt`."""

    bandits: tuple[Bandit, ...]
    dealt: bool


class Fizzled(Event, frozen=True):
    bandit: Bandit
    action: Action
    out_of_bullets: bool = False


class EventStruck(Event, frozen=True):
    card: RoundCard


class NobodyAffected(Event, frozen=True):
    pass


class Swept(Event, frozen=True):
    bandits: tuple[Bandit, ...]
    spot: Spot


class StrongboxPlaced(Event, frozen=True):
    car: int


class PurseLost(Event, frozen=True):
    bandit: Bandit


class RansomPaid(Event, frozen=True):
    bandits: tuple[Bandit, ...]


class PursesOpened(Event, frozen=True):
    seat: Seat
    bandit: Bandit
    values: tuple[int, ...]


class GameEnded(Event, frozen=True):
    gunslingers: tuple[Seat, ...]


EVENT_TYPES = (
    *(Joined, Placed, Boarded, RoundBegan, Dealt, Played, PlayedUnseen, Drew, DrewUnseen),
    *(DeclinedCover, Sealed, Unsealed, Kept, RobberyBegan, Walked, Climbed, Robbed, Peeked),
    *(Shot, Punched, MarshalMoved, Wounded, Fizzled, EventStruck, NobodyAffected, Swept),
    *(StrongboxPlaced, PurseLost, RansomPaid, PursesOpened, GameEnded),
)
