"""One move as it is being made, and the small steps that every power is made of."""

from collections.abc import Iterable

from bot.engine import Chance, Event, Seat
from bot.games.citadels.rules import events
from bot.games.citadels.rules.components import Building, District
from bot.games.citadels.rules.public import Player, Turn
from bot.games.citadels.rules.state import Glimpse, State


class Play:
    __slots__ = ("calling", "chance", "final", "log", "starting", "state", "table")

    def __init__(self, state: State, chance: Chance) -> None:
        self.state, self.table, self.chance = state, state.table, chance
        self.log: list[Event] = []
        self.final = False
        """Whether something was learnt or told that an undo could not take back."""
        self.starting = False
        """Whether the acting character's automatic gains are due."""
        self.calling = False
        """Whether the turn is over, and the next rank is to be called."""

    @property
    def turn(self) -> Turn:
        return self.table.acting

    @property
    def seat(self) -> Seat:
        return self.table.acting.seat

    @property
    def player(self) -> Player:
        return self.table.players[self.table.acting.seat]

    def tell(self, *told: Event) -> None:
        self.log += told

    def release(self) -> None:
        """Let the turn go on freely, beginning with its automatic gains."""
        self.turn.held_by, self.starting = None, True

    def draw(self, count: int) -> tuple[District, ...]:
        self.final = True
        return self.state.draw(count, self.chance)

    def gain(self, seat: Seat, count: int) -> events.YouGot:
        """Draw cards and keep them all. The caller tells the event, after its public one."""
        cards = self.draw(count)
        self.state.give(seat, cards)
        return events.YouGot(cards, seen_by=(seat,))

    def choose_from(self, cards: tuple[District, ...]) -> None:
        """Show the acting player drawn cards, of which they are to keep some."""
        self.state.drawn, self.turn.drawn = cards, len(cards)
        self.tell(events.YouSaw(cards, seen_by=(self.seat,)))

    def keep(self, kept: tuple[District, ...]) -> None:
        rest = list(self.state.drawn)
        for card in kept:
            rest.remove(card)
        self.state.drawn, self.turn.drawn = (), 0
        self.state.give(self.seat, kept)
        self.state.put_under(tuple(rest))
        self.tell(events.YouGot(kept, seen_by=(self.seat,)))

    def return_cards(self, cards: tuple[District, ...]) -> events.YouGave:
        """Put cards of the acting player's hand under the deck."""
        for card in cards:
            self.state.remove(self.seat, card)
        self.state.put_under(cards)
        return events.YouGave(cards, seen_by=(self.seat,))

    def hand_over(self, giver: Seat, taker: Seat, cards: Iterable[District]) -> None:
        self.final, moved = True, tuple(cards)
        for card in moved:
            self.state.remove(giver, card)
        self.state.give(taker, moved)
        self.tell(events.Handed(giver, taker, moved, seen_by=(giver, taker)))

    def random_card(self, seat: Seat) -> District:
        return self.chance.draw("hand", self.state.hands[seat])

    def look_at(self, owner: Seat) -> events.YouLooked:
        self.final, cards = True, tuple(self.state.hands[owner])
        self.state.glimpses += (Glimpse(self.seat, owner, cards),)
        return events.YouLooked(self.seat, owner, cards, seen_by=(self.seat,))

    def transfer(self, giver: Seat, taker: Seat, coins: int) -> None:
        self.table.players[giver].coins -= coins
        self.table.players[taker].coins += coins

    def pay(self, price: int, to: Seat | None = None) -> None:
        """Charge the acting player, who collects their income first if the purse is short."""
        if income := self.table.pay(price):
            self.tell(events.Collected(self.seat, income))
        if to is not None:
            self.table.players[to].coins += price

    def collect(self, in_cards: int = 0) -> None:
        """Pay the acting player their income."""
        turn, due = self.turn, self.table.income_due()
        turn.collected = True
        if not due:
            return
        if turn.character.earns_cards:
            in_cards = due
        coins, cards = due - in_cards, min(in_cards, self.table.deck)
        if coins or cards:
            self.player.coins += coins
            self.tell(events.Collected(turn.seat, coins, cards))
        if cards:
            self.tell(self.gain(turn.seat, cards))

    def bury(self, card: District) -> None:
        """Put a destroyed district under the deck. The Museum takes its cards along."""
        self.state.put_under((card,))
        if card is District.MUSEUM:
            self.state.put_under(self.state.exhibits)
            self.state.exhibits, self.table.exhibits = (), ()

    def enter(self, seat: Seat, building: Building, instead_of: Building | None = None) -> bool:
        """Put a district into a city. Returns whether that completed it."""
        table, player = self.table, self.table.players[seat]
        was_complete = table.complete(seat)
        if instead_of is not None:
            player.remove(instead_of)
        player.add(building)
        return not was_complete and table.complete(seat)

    def completed(self, seat: Seat) -> None:
        first = self.table.first_complete is None
        if first:
            self.table.first_complete = seat
        self.tell(events.Completed(seat, first))
