"""Who knows what, for `turnwise check-game`. It uses neither `view` nor `imagine`."""

from random import Random

from bot.engine import Move, Seat
from turnwise_bids.rules import DECK, State


def redeal(state: State, viewer: Seat | None, rng: Random) -> None:
    known = [] if viewer is None else state.hands[viewer]
    unseen = sorted(set(DECK).difference(known, *state.taken))
    rng.shuffle(unseen)
    for seat, hand in enumerate(state.hands):
        if seat != viewer:
            hand[:] = sorted(unseen.pop() for _ in hand)
            if seat in state.bids:
                state.bids[seat] = rng.choice(hand)


def disguises(state: State, seat: Seat, move: Move, viewer: Seat | None) -> list[Move]:
    if viewer == seat or len(state.bids) == len(state.hands) - 1:  # the last bid shows them all
        return []
    return [Move("bid", (str(card),)) for card in state.hands[seat] if str(card) != move.args[0]]


def check_conserved(state: State) -> None:
    cards = [card for pile in state.hands + state.taken for card in pile]
    assert len(cards) == len(set(cards)), "A card is in two places"
