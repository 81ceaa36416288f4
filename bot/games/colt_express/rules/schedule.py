"""The order of play within a round."""

from functools import cache
from typing import NamedTuple

from bot.engine import Seat
from bot.games.colt_express.rules.components import RoundCard, Turn, turns_of


class Slot(NamedTuple):
    """One chance to play a card or to draw."""

    number: int
    """Its place among all the slots of the round."""
    seat: Seat
    turn: int
    kind: Turn
    later: int
    """How many more slots the seat has in this round."""


@cache
def schedule(card: RoundCard, seats: int, first: Seat) -> tuple[Slot, ...]:
    order = [
        ((first + (-offset if kind is Turn.SWITCHING else offset)) % seats, turn, kind)
        for turn, kind in enumerate(turns_of(card, seats))
        for offset in range(seats)
        for _ in range(2 if kind is Turn.SPEED_UP else 1)
    ]
    return tuple(
        Slot(number, seat, turn, kind, sum(after[0] == seat for after in order[number + 1 :]))
        for number, (seat, turn, kind) in enumerate(order)
    )


@cache
def slots_of(card: RoundCard, seats: int, first: Seat, seat: Seat) -> tuple[Slot, ...]:
    return tuple(slot for slot in schedule(card, seats, first) if slot.seat == seat)
