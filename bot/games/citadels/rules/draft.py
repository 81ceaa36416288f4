"""Who takes a character when, and from which pack."""

from functools import cache
from typing import NamedTuple

from bot.engine import Seat
from bot.games.citadels.rules.components import CHARACTERS, Character
from bot.games.citadels.rules.public import Public
from bot.games.citadels.rules.state import State

FULL_TABLE = len(CHARACTERS) - 1
"""With this many players, the last is offered the face-down card too."""


class DraftStep(NamedTuple):
    seat: Seat
    keeps: bool


@cache
def _order(seats: int, first: Seat) -> tuple[DraftStep, ...]:
    if seats == 2:
        steps = [(0, True), (1, True), (1, False), (0, True), (0, False), (1, True)]
    else:
        steps = [(place, True) for place in range(seats)] * characters_each(seats)
    return tuple(DraftStep((first + place) % seats, keeps) for place, keeps in steps)


def characters_each(seats: int) -> int:
    return 2 if seats <= 3 else 1


def steps(table: Public) -> tuple[DraftStep, ...]:
    return _order(len(table.players), table.round.first)


def drafter(table: Public) -> Seat:
    return steps(table)[table.round.drafted].seat


def offers_face_down(table: Public, step: int) -> bool:
    return len(table.players) == FULL_TABLE == step + 1


def pack(state: State, step: int) -> tuple[Character, ...]:
    """The characters offered at a step. Sorting by rank hides which was the face-down card."""
    gone = [*state.table.round.face_up, *state.taken[:step]]
    if not offers_face_down(state.table, step):
        gone.append(state.face_down)
    return tuple([character for character in CHARACTERS if character not in gone])


def holder(state: State, character: Character) -> Seat | None:
    if character not in state.taken:
        return None
    seat, keeps = steps(state.table)[state.taken.index(character)]
    return seat if keeps else None


def hidden_characters(table: Public, seat: Seat) -> int:
    """How many characters a seat has drafted and not yet revealed."""
    kept = steps(table)[: table.round.drafted].count(DraftStep(seat, True))
    return kept - list(table.round.revealed.values()).count(seat)


def face_down_count(table: Public) -> int:
    """How many characters are out of this round, unseen."""
    done = steps(table)[: table.round.drafted]
    kept = sum(step.keeps for step in done)
    if not table.drafting:
        return len(CHARACTERS) - len(table.round.face_up) - kept
    return len(done) - kept + (not offers_face_down(table, len(done)))
