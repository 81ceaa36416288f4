"""The whole truth about a game in progress."""

from msgspec import Struct

from bot.engine import Seat
from bot.games.colt_express.rules.components import ROUNDS, Bandit, Card, RoundCard
from bot.games.colt_express.rules.public import Holdings, Phase, Queued
from bot.games.colt_express.rules.schedule import Slot, schedule, slots_of
from bot.games.colt_express.rules.train import Train


class Player(Struct):
    bandits: tuple[Bandit, ...] = ()
    hand: list[Card] = []
    deck: list[Card] = []
    """In no order: chance is asked at each draw."""
    discards: list[Card] = []
    bullets_dealt_in: int = 0
    """Bullets received that are in the lists above. Any others lie on top of the deck."""
    caboose: Bandit | None = None
    """A team's secret choice, until both have made it."""
    sealed: list[Card | int] = []
    """The slots filled so far in a sealed round: a card, or how many were drawn."""
    at_deal: Holdings | None = None
    """What the others last saw, while a round is sealed."""

    @property
    def alone(self) -> Bandit | None:
        """The player's bandit, unless there are two."""
        return self.bandits[0] if len(self.bandits) == 1 else None


class State(Struct):
    expert: bool
    sealed: bool
    train: Train
    players: list[Player]
    first: Seat
    phase: Phase
    waiting: list[Seat]
    """The seats that are asked now, in seat order."""
    on_offer: list[tuple[Bandit, ...]] = []
    rounds: list[RoundCard] = []
    """The round cards so far. Later ones are drawn when they are revealed."""
    slot: int = 0
    queue: list[Queued] = []
    resolved: int = 0
    last_queue: tuple[Queued, ...] = ()
    """The round before. Its cards were all turned up, often in the move that ended it."""
    pickpockets: list[Bandit] = []

    @property
    def keeps_cards(self) -> bool:
        """Whether cards may be kept after planning: by experts, while there is a next round."""
        return self.expert and len(self.rounds) < ROUNDS

    @property
    def teams(self) -> bool:
        return len(self.players) == 2

    @property
    def schedule(self) -> tuple[Slot, ...]:
        return schedule(self.rounds[-1], len(self.players), self.first)

    def slots_of(self, seat: Seat) -> tuple[Slot, ...]:
        return slots_of(self.rounds[-1], len(self.players), self.first, seat)
