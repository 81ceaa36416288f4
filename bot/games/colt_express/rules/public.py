"""The types that the state and the views share."""

from enum import StrEnum

from msgspec import Struct

from bot.engine import Seat
from bot.games.colt_express.rules.components import Card


class Phase(StrEnum):
    CHOOSING = "choosing"
    """Bandits or teams are chosen, one player at a time."""
    PLACING = "placing"
    """Each team says in secret who starts in the caboose."""
    PICKING = "picking"
    """Each team picks one card for its hand."""
    PLANNING = "planning"
    COVERING = "covering"
    """A team that played Fire may add a card."""
    SEALING = "sealing"
    """Planning in a sealed round: everyone at once."""
    KEEPING = "keeping"
    """In the expert variant, everyone says which cards to keep."""
    ROBBERY = "robbery"
    PICKPOCKETING = "pickpocketing"
    OVER = "over"


class Holdings(Struct, frozen=True):
    """What anyone at the table can tell about a player's cards."""

    hand: int
    deck: int
    bullets_on_top: int
    discards: tuple[Card, ...]


class Queued(Struct, frozen=True, gc=False, array_like=True):
    """A card in the queue, and the slot of the round in which it was played."""

    seat: Seat
    card: Card
    slot: int
    face_down: bool = False
