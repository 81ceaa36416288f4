"""What a card can do. Each hook does nothing unless the card's own class overrides it."""

from collections.abc import Sequence
from typing import ClassVar

from bot.engine import Event, Move, Seat, Subset
from bot.games.citadels.rules import moves
from bot.games.citadels.rules.components import Character, District
from bot.games.citadels.rules.play import Play
from bot.games.citadels.rules.public import Phase, Public
from bot.games.citadels.rules.state import State


class Power:
    """A character's power. What it offers may depend on public facts only."""

    verbs: ClassVar[tuple[str, ...]] = ()

    # In its own turn, or the Witch's as this character.

    def start(self, play: Play) -> None:
        """Automatic gains."""

    def offers(self, table: Public, funds: int) -> Sequence[Move]:
        return ()

    def subset(self, table: Public, hand: Sequence[District]) -> Subset | None:
        return None

    def keeps_turn_open(self, table: Public, funds: int) -> bool:
        """Whether the unused power is a reason to wait for the player."""
        return bool(self.offers(table, funds))

    def use(self, play: Play, move: Move) -> None:
        """Make an offered move. The power counts as used already."""

    def incomes(self, table: Public) -> Sequence[Move]:
        """The ways to ask for an income that is due."""
        return (moves.INCOME,) if table.deck or not table.acting.character.earns_cards else ()

    def unclaimed(self, play: Play) -> None:
        """The turn ends with the power unused."""

    def last(self, play: Play) -> None:
        """The very last step of the turn."""

    # Whenever the card is in the cast, held or not.

    def on_call(self, play: Play) -> None:
        """Any character has been revealed."""

    def after_action(self, play: Play) -> None:
        """A turn that this power holds (`Turn.held_by`) has taken its action."""

    def on_paid_build(self, play: Play) -> None:
        """A card has been paid for, and stands in no city yet."""

    def after_build(self, table: Public, owner: Seat, log: list[Event]) -> None:
        """A card has entered a city."""

    def on_round_end(self, play: Play) -> None:
        """Every rank has been called."""


class Workshop:
    """A district that its owner may use once in a turn."""

    verb: ClassVar[str]
    price = 0

    def __init__(self, card: District) -> None:
        self.card = card

    def is_used(self, table: Public) -> bool:
        return self.card in table.acting.used

    def note_use(self, table: Public) -> None:
        table.acting.used += (self.card,)

    def is_ready(self, table: Public, funds: int) -> bool:
        """Whether it could be used if it has not been, by public facts."""
        return table.players[table.acting.seat].cards > 0

    def offers(self, table: Public, hand: Sequence[District]) -> Sequence[Move]:
        raise NotImplementedError

    def use(self, play: Play, move: Move) -> None:
        raise NotImplementedError


class Question:
    """What is asked in a phase. Nothing else can be done until it is answered."""

    verbs: ClassVar[tuple[str, ...]]
    passive: ClassVar[Move | None] = None
    """For a question that interrupts another player's turn, the answer that changes nothing."""

    def seat(self, table: Public) -> Seat | None:
        return table.acting.seat

    def offers(self, state: State) -> Sequence[Move]:
        return ()

    def subset(self, state: State) -> Subset | None:
        return None

    def answer(self, play: Play, move: Move) -> None:
        """The phase is `Phase.TURN` again, unless this asks something more."""
        raise NotImplementedError


Powers = dict[Character, Power]
Questions = dict[Phase, Question]
