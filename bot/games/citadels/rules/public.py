"""The public part of the state. Anything computed from it alone is safe to show to anyone."""

from copy import copy
from enum import StrEnum
from typing import Self

from msgspec import Struct

from bot.engine import Seat
from bot.games.citadels.rules.components import (
    ACTION_CARDS,
    ARCHITECT_BUILDS,
    LIBRARY_KEEPS,
    OBSERVATORY_CARDS,
    SMITHY_PRICE,
    Character,
    District,
    destruction_price,
)


class Settings(Struct, frozen=True):
    """The table's options."""

    target_districts: int = 8
    kings_power: bool = True
    haunted_city_last_round: bool = True
    warlord_own_city: bool = False
    allow_duplicates: bool = False


class Phase(StrEnum):
    PICK = "pick"
    DISCARD = "discard"
    TURN = "turn"
    KEEP = "keep"
    TARGET = "target"
    """The Assassin or Thief has finished but named nobody, and is asked once."""
    GRAVEYARD = "graveyard"
    OVER = "over"


class Player(Struct):
    coins: int
    cards: int = 0
    city: tuple[District, ...] = ()

    def income(self, character: Character) -> int:
        if (colour := character.colour) is None:
            return 0
        paying = [card for card in self.city if card.colour is colour]
        return len(paying) + (District.SCHOOL_OF_MAGIC in self.city)

    @property
    def draws(self) -> int:
        """How many cards the draw action shows."""
        return OBSERVATORY_CARDS if District.OBSERVATORY in self.city else ACTION_CARDS

    @property
    def keeps(self) -> int:
        return LIBRARY_KEEPS if District.LIBRARY in self.city else 1


class Turn(Struct):
    character: Character
    seat: Seat
    acted: bool = False
    builds: int = 0
    collected: bool = False
    power_used: bool = False
    smithy_used: bool = False
    drawn: int = 0
    """How many cards wait for the player to choose among them."""

    @property
    def builds_left(self) -> int:
        return build_limit(self.character) - self.builds

    @property
    def owes_target(self) -> bool:
        return self.character <= Character.THIEF and not self.power_used


class Round(Struct):
    number: int
    first: Seat
    """Who drafts first, wherever the crown goes afterwards."""
    face_up: tuple[Character, ...] = ()
    drafted: int = 0
    revealed: dict[Character, Seat] = {}
    killed: Character | None = None
    robbed: Character | None = None
    stolen: int = 0
    swapped: Seat | None = None
    laboratory_used: bool = False
    built: bool = False


class Public(Struct):
    settings: Settings
    players: list[Player]
    deck: int
    round: Round
    phase: Phase = Phase.PICK
    crown: Seat = 0
    turn: Turn | None = None
    rubble: District | None = None
    """The district just destroyed, until the Graveyard's owner takes it or lets it go."""
    first_complete: Seat | None = None
    haunted_city_round: int = 0
    idle_rounds: int = 0

    def copy(self) -> Self:
        table = copy(self)
        table.players = [copy(player) for player in self.players]
        table.turn = copy(self.turn)
        table.round = copy(self.round)
        table.round.revealed = dict(self.round.revealed)
        return table

    @property
    def acting(self) -> Turn:
        """The turn in progress, for code that only runs during one."""
        assert self.turn is not None
        return self.turn

    @property
    def drafting(self) -> bool:
        return self.turn is None and self.phase is not Phase.OVER

    @property
    def final_round(self) -> bool:
        return self.first_complete is not None

    @property
    def called(self) -> int:
        """The highest rank that has been called in this round."""
        if self.turn is not None:
            return self.turn.character
        return Character.WARLORD if self.phase is Phase.OVER else 0

    def others(self, seat: Seat) -> list[Seat]:
        return [other for other in range(len(self.players)) if other != seat]

    def complete(self, seat: Seat) -> bool:
        return len(self.players[seat].city) >= self.settings.target_districts

    def owner(self, card: District) -> Seat | None:
        return next((seat for seat, player in enumerate(self.players) if card in player.city), None)

    def may_add(self, seat: Seat, card: District) -> bool:
        return self.settings.allow_duplicates or card not in self.players[seat].city

    def income_due(self) -> int:
        turn = self.acting
        return 0 if turn.collected else self.players[turn.seat].income(turn.character)

    def funds(self) -> int:
        """What the acting player can spend: coins, and income not yet collected."""
        return self.players[self.acting.seat].coins + self.income_due()

    def exposed(self, warlord: Seat) -> list[Seat]:
        """The cities that the Warlord may attack."""
        bishop = self.round.revealed.get(Character.BISHOP)
        return [
            seat
            for seat in range(len(self.players))
            if seat != bishop
            and (seat != warlord or self.settings.warlord_own_city)
            and not self.complete(seat)
        ]

    def targets(self, warlord: Seat, funds: int) -> list[tuple[Seat, District]]:
        """The districts that the Warlord could destroy with these funds."""
        keep = District.KEEP
        return [
            (seat, card)
            for seat in self.exposed(warlord)
            for card in dict.fromkeys(self.players[seat].city)
            if card is not keep and destruction_price(card) <= funds
        ]

    def smithy_ready(self, funds: int) -> bool:
        turn = self.acting
        return (
            funds >= SMITHY_PRICE
            and District.SMITHY in self.players[turn.seat].city
            and not turn.smithy_used
            and self.deck > 0
        )

    def laboratory_ready(self) -> bool:
        player = self.players[self.acting.seat]
        return (
            District.LABORATORY in player.city
            and not self.round.laboratory_used
            and player.cards > 0
        )

    def more_to_do(self) -> bool:
        """Whether the turn stays open, judged by public facts so that no hand is given away.

        A target that the Assassin or Thief has yet to name does not count: it is asked last.
        """
        turn, funds = self.acting, self.funds()
        return (
            not turn.acted
            or (funds > 0 and turn.builds_left > 0 and self.players[turn.seat].cards > 0)
            or self._power_left(funds)
            or self.smithy_ready(funds)
            or self.laboratory_ready()
        )

    def _power_left(self, funds: int) -> bool:
        turn = self.acting
        if turn.power_used:
            return False
        if turn.character is Character.MAGICIAN:
            return any(player.cards for player in self.players)
        return turn.character is Character.WARLORD and bool(self.targets(turn.seat, funds))

    def collect(self) -> int:
        """Pay the acting player their income, and say how much it was."""
        income = self.income_due()
        self.players[self.acting.seat].coins += income
        self.acting.collected = True
        return income

    def pay(self, price: int) -> int:
        """Charge the acting player. Returns the income that had to be collected for it."""
        player = self.players[self.acting.seat]
        income = self.collect() if player.coins < price else 0
        player.coins -= price
        return income

    def place(self, card: District) -> None:
        """Add a district to the acting player's city."""
        turn = self.acting
        self.players[turn.seat].city += (card,)
        turn.builds += 1
        self.round.built = True
        if card is District.HAUNTED_CITY:
            self.haunted_city_round = self.round.number
        if self.first_complete is None and self.complete(turn.seat):
            self.first_complete = turn.seat


def build_limit(character: Character) -> int:
    return ARCHITECT_BUILDS if character is Character.ARCHITECT else 1
