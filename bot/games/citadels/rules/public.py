"""The public part of the state. Anything computed from it alone is safe to show to anyone.

A district that only bends a figure, such as the Library, is a line in the method for that figure.
"""

from collections.abc import Iterable
from enum import StrEnum
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from bot.engine import Move, Seat
from bot.games.citadels.rules import casts
from bot.games.citadels.rules.components import (
    ACTION_CARDS,
    ACTION_COINS,
    BEAUTIFIED,
    CLASSIC_CAST,
    DISTRICTS,
    FACTORY_DISCOUNT,
    GOLD_MINE_COINS,
    LIBRARY_KEEPS,
    MONUMENT_BAR,
    OBSERVATORY_CARDS,
    Building,
    Character,
    Colour,
    District,
    Edition,
)
from bot.games.citadels.rules.options import Settings

_PLAIN = {card: Building(card) for card in District}
_OBSERVATORIES = frozenset((District.OBSERVATORY, District.REVISED_OBSERVATORY))
# Looking a member up in its enum is slow, and these are asked for at every move.
_MONUMENT, _SCHOOL, _VAULT = District.MONUMENT, District.SCHOOL_OF_MAGIC, District.SECRET_VAULT


class Phase(StrEnum):
    """What is asked now. `powers` says what the later ones mean."""

    PICK = "pick"
    DISCARD = "discard"
    TURN = "turn"
    KEEP = "keep"
    TARGET = "target"
    """The turn is over but its power has no target yet, and the player is asked once."""
    OVER = "over"
    GRAVEYARD = "graveyard"
    THEATER = "theater"
    BEWITCH = "bewitch"
    WARRANT = "warrant"
    BRIBE = "bribe"
    THREAT = "threat"
    TAKE = "take"
    GIVE = "give"
    STUDY = "study"
    PAY = "pay"
    HEIR = "heir"


_DRAFT = (Phase.PICK, Phase.DISCARD)


class Player(Struct, omit_defaults=True):
    coins: int
    cards: int = 0
    city: tuple[District, ...] = ()
    beautified: tuple[District, ...] = ()

    def income(self, character: Character) -> int:
        if (colour := character.colour) is None:
            return 0
        paying = [card for card in self.city if card.colour is colour]
        return len(paying) + (_SCHOOL in self.city)

    @property
    def size(self) -> int:
        """How much of the target the city has reached."""
        return len(self.city) + (_MONUMENT in self.city)

    @property
    def action_coins(self) -> int:
        return GOLD_MINE_COINS if District.GOLD_MINE in self.city else ACTION_COINS

    @property
    def draws(self) -> int:
        """How many cards the draw action shows."""
        return ACTION_CARDS if _OBSERVATORIES.isdisjoint(self.city) else OBSERVATORY_CARDS

    @property
    def keeps(self) -> int:
        if District.REVISED_LIBRARY in self.city:
            return self.draws
        return LIBRARY_KEEPS if District.LIBRARY in self.city else 1

    def price(self, card: District) -> int:
        """What it costs this player to build a card."""
        if card.colour is Colour.PURPLE and District.FACTORY in self.city:
            return max(0, card.cost - FACTORY_DISCOUNT)
        return card.cost

    def has_room_for(self, card: District) -> bool:
        """Whether the card itself allows being built here."""
        return card is not _VAULT and (card is not _MONUMENT or len(self.city) < MONUMENT_BAR)

    @property
    def buildings(self) -> list[Building]:
        built = [_PLAIN[card] for card in self.city]
        for card in self.beautified:
            built[built.index(_PLAIN[card])] = Building(card, beautified=True)
        return built

    def add(self, building: Building) -> None:
        self.city += (building.card,)
        if building.beautified:
            self.beautified += (building.card,)

    def remove(self, building: Building) -> None:
        self.city = _without(self.city, building.card)
        if building.beautified:
            self.beautified = _without(self.beautified, building.card)


def _without(cards: tuple[District, ...], card: District) -> tuple[District, ...]:
    place = cards.index(card)
    return cards[:place] + cards[place + 1 :]


class Site(Struct, omit_defaults=True):
    """A card that has been shown to be built, and stands in no city yet."""

    card: District
    owner: Seat
    price: int
    paid: int | None = None
    """The coins that it took, once it is paid for."""
    lender: Seat | None = None
    """Whose coins the Cardinal buys for it."""
    replaces: Building | None = None
    """The district that is destroyed for it, instead of a payment."""


class Turn(Struct, omit_defaults=True):
    character: Character
    seat: Seat
    acted: bool = False
    builds: int = 0
    collected: bool = False
    power_used: bool = False
    smithy_used: bool = False
    drawn: int = 0
    """How many cards wait for the player to choose among them."""
    held_by: Character | None = None
    """The character whose power allows nothing but the action for now, and has a say after it."""
    resumed: bool = False
    """Whether it is the Witch who plays this character."""
    ending: bool = False
    """Whether the player has asked to end the turn, once the open question is answered."""
    used: tuple[District, ...] = ()
    site: Site | None = None
    spent: int = 0
    """The coins that this turn's districts took."""
    beautified: int = 0
    others: tuple[Seat, ...] = ()
    """Whose hand the Wizard looks at, or to whom the Seer still owes a card."""

    @property
    def builds_left(self) -> int:
        return self.character.limit - self.builds

    @property
    def owes_target(self) -> bool:
        return self.character.names_target and not self.power_used


class Marks(Struct, frozen=True):
    """The Magistrate's warrants or the Blackmailer's threats: one true mark, and decoys."""

    possible: tuple[Character, ...]
    """Where the true mark can have been put, for all that the table has seen."""
    standing: tuple[Character, ...]
    """Who still has a mark."""

    def settled(self, who: Character) -> "Marks":
        return Marks(self.possible, tuple(other for other in self.standing if other is not who))

    def shown(self, who: Character, *, real: bool) -> "Marks":
        if real:
            return Marks((who,), ())
        rest = tuple(other for other in self.possible if other is not who)
        return Marks(rest, self.settled(who).standing)


class Round(Struct, omit_defaults=True):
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
    bewitched: Character | None = None
    warrants: Marks | None = None
    threats: Marks | None = None
    theater: tuple[Seat, ...] = ()
    """The Theater's owner and the other player, if they swapped characters."""
    closed: int = 0
    """At the round's end, the rank up to which the powers have had their last word."""

    def is_warranted(self, who: Character) -> bool:
        return self.warrants is not None and who in self.warrants.standing

    def is_threatened(self, who: Character) -> bool:
        return self.threats is not None and who in self.threats.standing


class Public(Struct, omit_defaults=True):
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
    cast: tuple[Character, ...] = CLASSIC_CAST
    uniques: tuple[District, ...] = ()
    """The purple districts of a game of the 2016 edition."""
    pot: int = 0
    exhibits: tuple[Seat, ...] = ()
    """Who put each card under the Museum."""
    vault: Seat | None = None
    """Who showed the Secret Vault when the game ended."""

    def copy(self) -> Self:
        table = replace(self)
        table.players = [replace(player) for player in self.players]
        if self.turn is not None:
            table.turn = turn = replace(self.turn)
            turn.site = turn.site and replace(turn.site)
        table.round = replace(self.round)
        table.round.revealed = dict(self.round.revealed)
        return table

    def supposing(
        self, seat: Seat, gained: Iterable[Building], lost: Building | None = None
    ) -> Self:
        """A copy in which a city has changed like this, at no cost."""
        table = self.copy()
        player = table.players[seat]
        if lost is not None:
            player.remove(lost)
        for built in gained:
            player.add(built)
            if built.card is District.HAUNTED_CITY:
                table.haunted_city_round = table.round.number
        if table.first_complete is None and table.complete(seat):
            table.first_complete = seat
        return table

    @property
    def revised(self) -> bool:
        return bool(self.uniques)

    @property
    def all_cards(self) -> tuple[District, ...]:
        return casts.deck(self.settings.edition, self.uniques)

    def card(self, word: str) -> District:
        return DISTRICTS[self.settings.edition][word]

    def building(self, word: str) -> Building:
        return Building(self.card(word.removesuffix(BEAUTIFIED)), word.endswith(BEAUTIFIED))

    def cards(self, move: Move) -> tuple[District, ...]:
        """The districts that a move names, in a hand or in a city."""
        return cards_of(move, self.settings.edition)

    @property
    def acting(self) -> Turn:
        """The turn in progress, for code that only runs during one."""
        assert self.turn is not None
        return self.turn

    @property
    def site(self) -> Site:
        """The build in progress, for code that only runs during one."""
        assert self.acting.site is not None
        return self.acting.site

    @property
    def drafting(self) -> bool:
        return self.phase in _DRAFT

    @property
    def final_round(self) -> bool:
        return self.first_complete is not None

    @property
    def called(self) -> int:
        """The highest rank that has been called in this round."""
        if self.turn is not None:
            return self.turn.character.rank
        return len(self.cast) if self.round.closed or self.phase is Phase.OVER else 0

    def others(self, seat: Seat) -> list[Seat]:
        return [other for other in range(len(self.players)) if other != seat]

    def after(self, seat: Seat) -> list[Seat]:
        """The other seats, from the next one round the table."""
        return [*range(seat + 1, len(self.players)), *range(seat)]

    def holding_cards(self, seat: Seat) -> list[Seat]:
        """The other seats whose hands are not empty."""
        return [other for other in self.after(seat) if self.players[other].cards]

    def complete(self, seat: Seat) -> bool:
        return self.players[seat].size >= self.settings.target_districts

    def stays_complete(self, seat: Seat, lost: Building, gained: District) -> bool:
        """A complete city may not fall short again by giving up its Monument."""
        spare = self.players[seat].size - self.settings.target_districts
        return spare != 0 or lost.card is not _MONUMENT or gained is _MONUMENT

    def owner(self, card: District) -> Seat | None:
        return next((seat for seat, player in enumerate(self.players) if card in player.city), None)

    def playing(self, character: Character) -> Seat | None:
        """Who has a revealed character's powers: its holder, or the Witch."""
        revealed = self.round.revealed
        if character is self.round.bewitched and character in revealed:
            return revealed[Character.WITCH]
        return revealed.get(character)

    def allows_duplicates(self, seat: Seat) -> bool:
        return self.settings.allow_duplicates or District.QUARRY in self.players[seat].city

    def may_add(self, seat: Seat, card: District) -> bool:
        """Whether a city could take a card, whichever character builds it."""
        player = self.players[seat]
        if card in player.city and not self.allows_duplicates(seat):
            return False
        return player.has_room_for(card)

    def income_due(self) -> int:
        """The acting player's uncollected income, in coins or in cards."""
        turn = self.acting
        return 0 if turn.collected else self.players[turn.seat].income(turn.character)

    def funds(self) -> int:
        """What the acting player can spend: coins, and an income of coins not yet collected."""
        turn = self.acting
        player = self.players[turn.seat]
        if turn.collected or turn.character.earns_cards:
            return player.coins
        return player.coins + player.income(turn.character)

    def pay(self, price: int) -> int:
        """Charge the acting player. Returns the income that had to be collected for it."""
        turn = self.acting
        player, income = self.players[turn.seat], 0
        if player.coins < price:
            income, turn.collected = self.income_due(), True
        player.coins += income - price
        return income


def cards_of(move: Move, edition: Edition) -> tuple[District, ...]:
    known = DISTRICTS[edition]
    words = [word.removesuffix(BEAUTIFIED) for word in move.args]
    return tuple([known[word] for word in words if word in known])
