"""A whole game: the public part, the hands and the hidden decks."""

from msgspec import Struct

from bot.engine import Pile
from bot.games.tokaido.rules.components import Amulet, Calligraphy, Dish, Encounter, Traveller
from bot.games.tokaido.rules.public import Public


class Hand(Struct):
    """What only one seat knows."""

    dealt: list[Traveller] = []
    picked: Traveller | None = None
    amulets: list[Amulet] = []
    """In the order of buying, so one that is new in this turn comes last."""
    calligraphies: list[Calligraphy] = []
    last_menu: tuple[Dish, ...] = ()
    """The meals that this seat last saw on offer."""


class State(Struct):
    table: Public
    hands: list[Hand]
    meals: Pile[Dish]
    encounters: Pile[Encounter]
    offer: list[Dish] = []
    free_meal: Dish | None = None
    """The dish in front of Satsuki, which is out of the offer and the deck meanwhile."""
    drawn: list[Encounter] = []
    """The cards that Yoshiyasu is choosing between."""

    def amulet_pile(self) -> list[Amulet]:
        held = [amulet for hand in self.hands for amulet in hand.amulets]
        return [amulet for amulet in Amulet if amulet not in held]

    def calligraphy_pile(self) -> list[Calligraphy]:
        held = [card for hand in self.hands for card in hand.calligraphies]
        return [card for card in Calligraphy if card not in held]

    def usable_amulets(self) -> list[Amulet]:
        """The active traveller's amulets, without one that was bought in this turn."""
        turn = self.table.turn
        amulets = self.hands[turn.seat].amulets
        return amulets[:-1] if turn.new_amulet else amulets
