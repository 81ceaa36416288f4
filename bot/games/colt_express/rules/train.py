"""The train and all that stands or lies on it."""

from typing import Self, TypeAlias

from msgspec import Struct

from bot.engine import Seat
from bot.games.colt_express.rules.components import (
    JEWEL_VALUE,
    NEUTRAL_BULLETS,
    OWN_BULLETS,
    STARTING_PURSE,
    STRONGBOX_VALUE,
    Bandit,
    Card,
    LootKind,
)

Spot: TypeAlias = int
"""Twice the car's number, plus one on the roof. Car 0 is the locomotive."""

UNKNOWN = 0
"""The value of a purse in the view of someone who has not seen it."""


def inside(car: int) -> Spot:
    return 2 * car


def roof(car: int) -> Spot:
    return 2 * car + 1


def car_of(spot: Spot) -> int:
    return spot >> 1


def is_roof(spot: Spot) -> bool:
    return spot & 1 == 1


def other_level(spot: Spot) -> Spot:
    return spot ^ 1


class Loot(Struct, frozen=True, gc=False, order=True, array_like=True):
    """A purse, jewel or strongbox.

    `seen_by` names those who have looked inside. That is public: all can see who held a purse.
    """

    kind: LootKind
    value: int
    public: bool = False
    seen_by: tuple[Seat, ...] = ()

    def known_to(self, seat: Seat | None) -> bool:
        return self.public or seat in self.seen_by

    def shown_to(self, seat: Seat) -> "Loot":
        if self.known_to(seat):
            return self
        return Loot(self.kind, self.value, False, tuple(sorted((*self.seen_by, seat))))

    def word(self, seat: Seat | None) -> str:
        """What this seat calls the token in a move."""
        if self.kind == "purse" and self.known_to(seat):
            return f"purse-{self.value}"
        return str(self.kind)


JEWEL = Loot(LootKind.JEWEL, JEWEL_VALUE, public=True)
STRONGBOX = Loot(LootKind.STRONGBOX, STRONGBOX_VALUE, public=True)
FIRST_PURSE = Loot(LootKind.PURSE, STARTING_PURSE, public=True)


class Figure(Struct, gc=False):
    """A bandit on the train."""

    bandit: Bandit
    seat: Seat
    spot: Spot
    loot: tuple[Loot, ...] = (FIRST_PURSE,)
    bullets: int = OWN_BULLETS
    hits: int = 0
    """Shots that count for the Gunslinger: all but those at a teammate."""
    wounds: int = 0
    """Bullet cards received."""


class Train(Struct):
    last_car: int
    loot: list[tuple[Loot, ...]]
    """What lies on each spot."""
    figures: list[Figure]
    marshal: int = 0
    neutral_bullets: int = NEUTRAL_BULLETS

    def figure(self, bandit: str) -> Figure:
        for figure in self.figures:
            if figure.bandit == bandit:
                return figure
        raise KeyError(bandit)

    def actor(self, seat: Seat, card: Card) -> Figure:
        """The bandit for whom a seat's card acts."""
        if card.bandit:
            return self.figure(card.bandit)
        # A lone bandit's place in the list is its seat; teams stand in pairs.
        figure = self.figures[seat]
        return figure if figure.seat == seat else self.figures[2 * seat]

    def team(self, seat: Seat) -> list[Figure]:
        return [figure for figure in self.figures if figure.seat == seat]

    def at(self, spot: Spot) -> list[Figure]:
        return [figure for figure in self.figures if figure.spot == spot]

    def wounds(self, seat: Seat) -> int:
        return sum([figure.wounds for figure in self.figures if figure.seat == seat])

    def copy(self) -> Self:
        figures = [figure.__copy__() for figure in self.figures]  # type: ignore[attr-defined]
        return type(self)(self.last_car, self.loot[:], figures, self.marshal, self.neutral_bullets)


def without(tokens: tuple[Loot, ...], token: Loot) -> tuple[Loot, ...]:
    position = tokens.index(token)
    return tokens[:position] + tokens[position + 1 :]
