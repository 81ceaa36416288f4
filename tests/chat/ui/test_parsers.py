"""Our own parsers, and the text that people can put into a message."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.chat.messages import move_controls
from bot.chat.ui import markdown
from bot.chat.ui.custom_id import BadPress, Press, address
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


@given(st.text(max_size=100) | st.from_regex(r"[a-z]*(:[0-9a-fmpMP-]*)*", fullmatch=True))
def test_any_custom_id_is_read_or_refused(custom_id):
    try:
        press = Press.read({"custom_id": custom_id})
    except BadPress:
        assert not re.fullmatch(r"[^:]*:[0-9]{1,18}(:.*)?", custom_id)
    else:
        assert Press.read({"custom_id": address(press.kind, press.table_id, *press.args)}) == press


@given(st.lists(st.sampled_from(range(32)), min_size=1, unique=True), st.booleans())
def test_any_part_of_a_big_hand_fits_an_address_and_comes_back(positions, part):
    move = Move("swap", tuple(HAND.items[at] for at in positions))
    token = move_controls.token_of(move, HAND, part=part)
    assert len(address("page", 10**9, 6, 10**5, 10, token)) <= 100
    assert move_controls.is_part(token) == part
    assert sorted(move_controls.move_of(token, HAND).args) == sorted(move.args)


@given(st.text(st.sampled_from("a1. -*_~|`<>#@[]():\\\n&t") | st.characters(), max_size=40))
def test_escaped_text_shows_as_typed_and_has_no_markup_left(text):
    escaped = markdown.escape(text)
    shown = re.sub(r"\\(.)", r"\1", escaped).replace("@\u200b", "@")
    assert shown == markdown.plain(text)
    assert not re.search(r"[*_~|`<>#\[]|@(?!\u200b)", re.sub(r"\\.", "", escaped))


@given(st.text(st.sampled_from("a名🎲"), max_size=30), st.integers(1, 30))
def test_clipped_text_fits_and_splits_no_character(text, most):
    clipped = markdown.clip(text, most)
    assert markdown.size(clipped) <= most and text.startswith(clipped.removesuffix("…"))
