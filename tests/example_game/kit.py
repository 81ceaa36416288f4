"""What the shared suite needs to know about the secrets of Bids."""

from bot.engine import Move
from tests.example_game.rules import DECK


def redeal(state, viewer, rng):
    known = [] if viewer is None else state.hands[viewer]
    unseen = sorted(set(DECK).difference(known, *state.taken))
    rng.shuffle(unseen)
    for seat, hand in enumerate(state.hands):
        if seat != viewer:
            hand[:] = sorted(unseen.pop() for _ in hand)
            state.bids[seat] = state.bids[seat] and rng.choice(hand)


def check_conserved(state):
    cards = [card for pile in state.hands + state.taken for card in pile]
    assert len(cards) == len(set(cards)) and len(cards) % len(state.hands) == 0


def disguises(state, seat, move, viewer):
    if viewer == seat or state.bids.count(None) == 1:  # the last bid turns them all over
        return []
    return [Move("bid", (str(card),)) for card in state.hands[seat] if str(card) != move.args[0]]


def secret(state, viewer):
    return [list(hand) for seat, hand in enumerate(state.hands) if seat != viewer]
