"""Who takes a character when, and from which pack."""

from functools import cache
from typing import NamedTuple

from bot.engine import Seat
from bot.games.citadels.rules.components import Character
from bot.games.citadels.rules.public import Public
from bot.games.citadels.rules.state import State

BY_CHANCE: Seat = -1
"""In place of a seat, for the step at which a card leaves the pack unseen."""


class DraftStep(NamedTuple):
    seat: Seat
    keeps: bool


@cache
def _order(seats: int, first: Seat, ranks: int) -> tuple[DraftStep, ...]:
    if seats == 2:
        places = [(0, True), (1, True), (1, False), (0, True), (0, False), (1, True)]
    else:
        places = [(place, True) for place in range(seats)] * characters_each(seats)
    order = [DraftStep((first + place) % seats, keeps) for place, keeps in places]
    if (seats, ranks) == (3, 9):
        order.insert(seats, DraftStep(BY_CHANCE, False))
    return tuple(order)


def characters_each(seats: int) -> int:
    return 2 if seats <= 3 else 1


def face_up_count(seats: int, ranks: int) -> int:
    """So many are turned up that the last player chooses between two."""
    return max(0, ranks - seats - 2) if characters_each(seats) == 1 else 0


def steps(table: Public) -> tuple[DraftStep, ...]:
    return _order(len(table.players), table.round.first, len(table.cast))


def drafter(table: Public) -> Seat:
    return steps(table)[table.round.drafted].seat


def offers_face_down(table: Public, step: int) -> bool:
    """At a full table, the last player is offered the face-down card too."""
    return step + 1 == len(table.players) == len(table.cast) - 1


def pack(state: State, step: int) -> tuple[Character, ...]:
    """The characters offered at a step. Sorting by rank hides which was the face-down card."""
    table = state.table
    gone = {*table.round.face_up, *state.taken[:step]}
    if not offers_face_down(table, step):
        gone.add(state.face_down)
    return tuple([character for character in table.cast if character not in gone])


def holder(state: State, character: Character) -> Seat | None:
    if character not in state.taken:
        return None
    if character in state.traded:
        return state.table.round.theater[1 - state.traded.index(character)]
    seat, keeps = steps(state.table)[state.taken.index(character)]
    return seat if keeps else None


def held(state: State, seat: Seat) -> list[Character]:
    return [who for who in state.table.cast if holder(state, who) == seat]


def hidden_characters(table: Public, seat: Seat) -> int:
    """How many characters a seat has drafted and not yet revealed."""
    kept = steps(table)[: table.round.drafted].count(DraftStep(seat, True))
    return kept - list(table.round.revealed.values()).count(seat)


def face_down_count(table: Public) -> int:
    """How many characters are out of this round, unseen."""
    done = steps(table)[: table.round.drafted]
    kept = sum(step.keeps for step in done)
    if not table.drafting:
        return len(table.cast) - len(table.round.face_up) - kept
    return len(done) - kept + (not offers_face_down(table, len(done)))
