"""What the shared suite needs to know about the secrets of Citadels.

Who knows what is worked out here afresh, without `view` or `imagine`.
"""

from collections import Counter
from itertools import combinations
from random import Random

from bot.engine import Move, Seat
from bot.games.citadels.rules import draft, moves
from bot.games.citadels.rules.components import DECK, Character, card_order
from bot.games.citadels.rules.public import Phase
from bot.games.citadels.rules.state import State

SWAPS = 30


def redeal(state: State, viewer: Seat | None, rng: Random) -> None:
    _redeal_districts(state, viewer, rng)
    _redeal_characters(state, viewer, rng)


def _redeal_districts(state: State, viewer: Seat | None, rng: Random) -> None:
    hands = [hand for seat, hand in enumerate(state.hands) if seat != viewer]
    turn = state.table.turn
    drawn = list(state.drawn) if turn and turn.seat != viewer else []
    places = [*hands, *state.deck.layers, drawn]
    unseen = [card for place in places for card in place]
    rng.shuffle(unseen)
    for place in places:
        place[:] = sorted((unseen.pop() for _ in place), key=card_order)
    state.drawn = tuple(drawn) or state.drawn


def _redeal_characters(state: State, viewer: Seat | None, rng: Random) -> None:
    """Let two characters trade places, again and again, wherever the viewer could not tell."""
    known = _known_of_the_draft(state, viewer)
    in_play = [who for who in Character if who not in state.table.round.face_up]
    for _ in range(SWAPS):
        before = state.face_down, state.taken
        one, other = rng.sample(in_play, 2)
        traded = {one: other, other: one}
        state.face_down = traded.get(state.face_down, state.face_down)
        state.taken = [traded.get(who, who) for who in state.taken]
        if _known_of_the_draft(state, viewer) != known:
            state.face_down, state.taken = before


def _known_of_the_draft(state: State, viewer: Seat | None) -> object:
    table = state.table
    own = [step for step, (seat, _) in enumerate(draft.steps(table)) if seat == viewer]
    packs = [
        (draft.pack(state, step), state.taken[step : step + 1])
        for step in own
        if step <= len(state.taken)
    ]
    silenced = None if table.phase is Phase.OVER else table.round.killed
    called = [who for who in Character if who <= table.called and who is not silenced]
    return packs, [draft.holder(state, who) for who in called]


def check_conserved(state: State) -> None:
    table = state.table
    cities = [player.city for player in table.players]
    places = [*state.hands, *cities, state.deck.cards(), state.drawn, filter(None, [table.rubble])]
    assert Counter(card for place in places for card in place) == Counter(DECK)
    assert [player.cards for player in table.players] == list(map(len, state.hands))
    assert table.deck == len(state.deck)
    assert all(player.coins >= 0 for player in table.players)
    out = [*table.round.face_up, *state.taken]
    assert len(set(out)) == len(out) and state.face_down not in [*table.round.face_up, *out[:6]]
    assert table.settings.allow_duplicates or all(len(set(city)) == len(city) for city in cities)


def disguises(state: State, seat: Seat, move: Move, viewer: Seat | None) -> list[Move]:
    table, hand = state.table, state.hands[seat]
    if viewer == seat:
        return []
    if move.verb in ("pick", "discard"):
        step = table.round.drafted
        later = [drafter for drafter, _ in draft.steps(table)[step + 1 :]]
        if not later or viewer == later[0]:  # the ranks are called, or the viewer gets the pack
            return []
        others = [Move(move.verb, (who.key,)) for who in draft.pack(state, step)]
    elif move.verb == "keep":
        others = [moves.keep(cards) for cards in combinations(state.drawn, len(move.args))]
    elif move.verb == "laboratory":
        others = [moves.LABORATORY[card] for card in hand]
    elif move.verb == "exchange":
        others = [moves.exchange(hand[: len(move.args)]), moves.exchange(hand[-len(move.args) :])]
    else:
        return []
    # A card that goes under a short deck may come straight back up into the viewer's hand.
    return [other for other in others if other != move and (table.drafting or table.deck > 4)]


def secret(state: State, viewer: Seat | None) -> object:
    hands = [list(hand) for seat, hand in enumerate(state.hands) if seat != viewer]
    return hands, state.deck.cards(), state.face_down
