"""A whole game: the open table, and the cards that are hidden."""

from collections.abc import Iterable

from msgspec import Struct

from bot.engine import Chance, Pile, Seat
from bot.games.citadels.rules.components import Character, District, card_order
from bot.games.citadels.rules.public import Public


class Glimpse(Struct, frozen=True):
    """Cards that one player saw in another's hand in this round, as they were then."""

    seat: Seat
    owner: Seat
    cards: tuple[District, ...]
    whole_hand: bool = True


class State(Struct, omit_defaults=True):
    """Move cards only with these methods: they also update the public counts in `table`."""

    table: Public
    hands: list[list[District]]
    deck: Pile[District]
    face_down: Character = Character.ASSASSIN
    taken: list[Character] = []
    """The characters that have left the pack, one for each step of the draft so far."""
    drawn: tuple[District, ...] = ()
    traded: tuple[Character, ...] = ()
    """What each of `Round.theater` gave the other."""
    signed: Character | None = None
    real_threat: Character | None = None
    glimpses: tuple[Glimpse, ...] = ()
    exhibits: tuple[District, ...] = ()
    """The cards under the Museum, oldest first."""

    def draw(self, count: int, chance: Chance) -> tuple[District, ...]:
        cards = tuple(self.deck.draw("districts", count, chance))
        self.table.deck -= len(cards)
        return cards

    def put_under(self, cards: tuple[District, ...]) -> None:
        self.deck.put_under(cards)
        self.table.deck += len(cards)

    def shuffle(self) -> None:
        cards, self.deck = self.deck.cards(), Pile([])
        self.deck.shuffle_under(cards)

    def set_hand(self, seat: Seat, cards: Iterable[District]) -> None:
        # Sorted, so that a swapped hand does not show which card came last.
        self.hands[seat] = hand = sorted(cards, key=card_order)
        self.table.players[seat].cards = len(hand)

    def give(self, seat: Seat, cards: Iterable[District]) -> None:
        self.set_hand(seat, (*self.hands[seat], *cards))

    def remove(self, seat: Seat, card: District) -> None:
        self.hands[seat].remove(card)
        self.table.players[seat].cards -= 1

    def holder_of(self, card: District) -> Seat | None:
        return next((seat for seat, hand in enumerate(self.hands) if card in hand), None)
