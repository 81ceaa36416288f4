"""Reading a typed move, in a made-up game."""

from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.engine import Buttons, Choice, Decision, Menu, Move, Screen, Subset, Voice
from bot.parsing.move_reader import ANY_VERB, MoveReader

CARDS = {"temple": "Temple", "town-hall": "Town Hall", "tavern": "酒場"}
RAZING = [Move.parse(f"raze {text}") for text in ("1 temple", "2 temple", "2 town-hall")]
GIVING = [Move("give", (str(coins),)) for coins in (1, 3, 15)]
SELL, REST = Move.parse("sell temple"), Move("rest")
HAND = Subset("swap", ("temple", "tavern", "tavern", "town-hall") * 8, 1, 32)
ASKED = Decision(0, "turn", "1", [*RAZING, *GIVING, SELL, REST], HAND)


def vocabulary(view, verb, voice):
    players = {"1": voice.who(0), "2": voice.who(1)}
    numbers = {str(coins): f"{coins} coins" for coins in range(1, 16)}
    return {"raze": CARDS | players, "give": numbers, "rest": {}}.get(verb, CARDS)


def label(view, move, voice):
    names = (vocabulary(view, move.verb, voice)[each] for each in move.args)
    return f"{move.verb.title()} {' + '.join(names)} at once"


def screen(view, decision, draft, voice):
    if draft:
        own = (move for move in RAZING if move.args[:1] == draft.args)
        return Screen([], [Buttons([Choice(f"{CARDS[m.args[1]]} (2)", m) for m in own])])
    cities = [Choice(f"{voice.who(n)} 🏰", Move("raze", (str(n + 1),)), part=True) for n in (0, 1)]
    buttons = [Choice("←", GIVING[0]), Choice("→", GIVING[1]), Choice("Do nothing", REST)]
    return Screen([], [Buttons([*cities, *buttons]), Menu("Sell…", [Choice("Temple", SELL)])])


def reader(*names):
    wording = SimpleNamespace(vocabulary=vocabulary, move=label)
    presenter = SimpleNamespace(wording=wording, panel=SimpleNamespace(screen=screen), aliases=None)
    voice = Voice(names=names or ("Zoë", "Ben"))
    return MoveReader(SimpleNamespace(presenter=presenter), None, ASKED, [voice], ["build"])


@pytest.mark.parametrize(
    ("verb", "typed", "meant"),
    [
        ("raze", "zoe temple", "raze 1 temple"),
        ("raze", "TownHall, BEN", "raze 2 town-hall"),
        ("raze", "２　ｔｅｍｐｌｅ", "raze 2 temple"),
        ("raze", "Ben’s Temple", "raze 2 temple"),
        ("raze", "BenのTemple", "raze 2 temple"),
        ("raze", "Ben 🏰 Temple (2)", "raze 2 temple"),
        ("raze", "Zoë 酒場", "raze 1 tavern"),
        ("swap", "酒場、酒場 town hall", "swap tavern tavern town-hall"),
        ("swap", "the Temple and the Town Hall", "swap temple town-hall"),
        ("swap", "Swap Town Hall + 酒場 + 酒場 at once", "swap town-hall tavern tavern"),
        ("give", "→", "give 3"),
        ("give", "do nothing", "rest"),
        ("build", "Temple", "build temple"),
        (ANY_VERB, "raze ben's town hall", "raze 2 town-hall"),
        (ANY_VERB, "Sell… Temple", "sell temple"),
        (ANY_VERB, "REST", "rest"),
        (ANY_VERB, "3 coins", "give 3"),
    ],
)
def test_an_exact_text_is_read(verb, typed, meant):
    assert str(reader().read(verb, typed).move) == meant


@pytest.mark.parametrize(
    ("verb", "typed", "nearest"),
    [
        ("raze", "temple", "raze 1 temple"),
        ("raze", "Ben 🏰", "raze 2 temple"),
        ("raze", "hall", "raze 2 town-hall"),
        ("raze", "ben tempel", "raze 2 temple"),
        ("swap", "tem", "swap temple"),
        ("swap", "tempel 酒場", "swap temple tavern"),
        ("swap", "not the temple", "swap temple"),
        ("raze", "I think that Zoë deserves it", "raze 1 temple"),
        ("give", "3 or maybe more", "give 3"),
        ("give", "十五", "give 15"),
        ("give", "-3", "give 3"),
        ("give", "− 3", "give 3"),
        ("give", "+3", "give 3"),
        ("give", "1.5", "give 15"),
        (ANY_VERB, "Town Hall", "swap town-hall"),
    ],
)
def test_any_other_is_asked_about_nearest_first(verb, typed, nearest):
    reading = reader().read(verb, typed)
    assert (reading.move, str(reading.candidates[0])) == (None, nearest)


def test_two_numbers_are_not_one():
    assert reader().read("give", "1 5").move == Move("give", ("1", "5"))
    assert reader().read("give", "31").move is None


def test_a_verbs_own_name_is_not_a_move_of_no_items():
    assert reader().read("swap", "swap").move is None


def test_a_player_who_is_named_like_a_seat_misleads_nobody():
    reading = reader("2", "Ben").read("raze", "2 temple")
    assert (reading.move, reading.candidates) == (None, RAZING[:2])


typing = st.text(max_size=100) | st.lists(st.sampled_from([*CARDS, *"12 t-…"])).map("".join)


@given(st.sampled_from(["raze", "swap", "build", ANY_VERB]), typing)
def test_any_typed_text_gives_only_legal_candidates(verb, typed):
    offered = [*reader().read(verb, typed).candidates, *reader().suggestions(verb, typed)]
    assert all(map(ASKED.allows, offered))
