"""Reading a typed move."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.engine import Decision, Move, Subset
from bot.parsing import moves

NAMES = {"temple": "Temple", "town-hall": "Town Hall", "tavern": "酒場", "1": "Zoë", "2": "Ben"}
WORDS = moves.words_of(NAMES.items())
MOVES = [Move.parse(f"raze {text}") for text in ("1 temple", "2 temple", "2 town-hall")]
HAND = Subset("swap", ("temple", "tavern", "tavern", "town-hall") * 8, 1, 32)
ASKED = Decision(0, "turn", "1", MOVES, HAND)


@pytest.mark.parametrize(
    ("verb", "typed", "meant"),
    [
        ("raze", "zoe temple", "raze 1 temple"),
        ("raze", "TownHall, BEN", "raze 2 town-hall"),
        ("raze", "２　ｔｅｍｐｌｅ", "raze 2 temple"),
        ("raze", "Zoë 酒場", "raze 1 tavern"),
        ("swap", "酒場、酒場 town hall", "swap tavern tavern town-hall"),
        ("swap", "tem", "swap temple"),
    ],
)
def test_a_typed_move_is_read(verb, typed, meant):
    assert str(moves.read(verb, typed, WORDS, ASKED).move) == meant


@pytest.mark.parametrize(
    ("typed", "candidates"), [("temple", MOVES[:2]), ("t", MOVES), ("hall", MOVES[2:]), ("?", [])]
)
def test_an_unsure_one_is_not_guessed(typed, candidates):
    reading = moves.read("raze", typed, WORDS, ASKED)
    assert (reading.move, reading.candidates) == (None, candidates)


typing = st.text(max_size=100) | st.lists(st.sampled_from([*NAMES, " ", "t"])).map("".join)


@given(st.sampled_from(["raze", "swap", "end"]), typing)
def test_any_typed_text_gives_only_legal_candidates(verb, typed):
    reading = moves.read(verb, typed, WORDS, ASKED)
    assert reading.move is None or reading.move.verb == verb
    more = moves.continuations(verb, typed, WORDS, ASKED)
    assert all(ASKED.allows(move) for move in [*reading.candidates, *more])
