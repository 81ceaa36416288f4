"""`turnwise check-game` and what `turnwise check` says of games, as an author or a host sees it."""

import re

import pytest
from typer.testing import CliRunner

from bot.cli.verbs import application
from tests.packaged.installing import install_pig


def turnwise(*arguments):
    done = CliRunner().invoke(application(arguments), arguments, catch_exceptions=False)
    return done.exit_code, done.output


TWO_PLAYERS = ("rules.py", "range(2, 5)", "range(2, 3)")
NO_PICTURES = ("__init__.py", "    bands=picture,\n", "")
SUBSETS = """
from bot.engine import Subset
decisions = Pig.decisions
Pig.decisions = lambda self, state: [
    Decision(d.seat, d.kind, d.turn, d.moves[1:], Subset("roll", ("red", "red", "blue"), 0, 2))
    for d in decisions(self, state)
]
"""


def test_the_example_passes(site):
    site.install_example()
    code, output = turnwise("check-game", "bids")
    assert code == 0 and re.search(r"secrecy: \d+ passed\n", output), output


@pytest.mark.parametrize("then", ["", SUBSETS], ids=["listed moves", "subsets"])
def test_the_least_game_passes_without_a_kit(site, then):
    install_pig(site, then=f"Pig.players = range(2, 3)\n{then}")
    code, output = turnwise("check-game", "pig")
    assert code == 0 and "A spectator sees its whole state" in output, output


def test_a_private_event_needs_a_kit_even_if_the_view_shows_all(site):
    whisper = "Told = Rolled\nRolled = lambda seat, face: Told(seat, face, seen_by=(seat,))"
    install_pig(site, then=f"Pig.players = range(2, 3)\n{whisper}")
    code, output = turnwise("check-game", "pig")
    assert code == 1 and "has secrets, and no kit" in output, output


FAULTS = {
    "a hand in the view": (
        ("rules.py", "() if seat is None else tuple(state.hands[seat])", "tuple(state.hands[1])"),
        ["A secret shows in the view of a spectator: .hand[", "Build the view only from"],
    ),
    "a public bid": (
        ("rules.py", "Bid(card, seen_by=(seat,))", "Bid(card)"),
        ["A secret shows in the events", "seen_by"],
    ),
    "no redeal": (("kit.py", "def redeal", "def shuffle"), ["has secrets, and no kit"]),
    "an idle redeal": (
        ("kit.py", "if seat != viewer:", "if viewer is None:"),
        ["redeal changes nothing for the viewers {0, 1}"],
    ),
    "no guard": (
        ("rules.py", "self.require_offered(state, seat, move)", ""),
        ["was accepted", "At: seat 0 trying", "Call `self.require_offered"],
    ),
    "a wrong total": (
        ("rules.py", '{"cards": total}', "{}"),
        ["Not so: score.total == sum(score.parts.values())", "score = Score(", "At: bids-2"],
    ),
    "a crash": (
        ("rules.py", "state.bids.clear()", "state.bid.clear()"),
        ["AttributeError", "In play, ", "rules.py, line", "cannot be played to its end"],
    ),
    "a misspelt command": (("__init__.py", 'mark("bid")', 'mark("bet")'), ["the verb bet"]),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_is_told_so_that_it_can_be_mended(site, fault):
    edit, told = FAULTS[fault]
    site.install_example(TWO_PLAYERS, NO_PICTURES, edit)
    code, output = turnwise("check-game", "bids")
    assert code == 1 and [each for each in told if each not in output] == [], output


@pytest.mark.parametrize(("event", "code"), [("Bid(card, seen_by=(seat,))", 0), ("Bid(card)", 1)])
def test_a_secret_move_is_found_without_the_kits_help(site, event, code):
    told = ("rules.py", "Bid(card, seen_by=(seat,))", event)
    site.install_example(TWO_PLAYERS, NO_PICTURES, told, ("kit.py", "def disguises", "def unused"))
    found, output = turnwise("check-game", "bids")
    assert (found, "FAILED: secret moves look alike" in output) == (code, bool(code)), output


def test_a_game_that_is_not_there_is_explained(site):
    code, output = turnwise("check-game", "pig")
    assert code == 1 and "There is no game 'pig'. There are: citadels" in output
    install_pig(site, then="import no_such_library")
    code, output = turnwise("check-game", "pig")
    assert code == 1 and "No module named 'no_such_library'" in output


def test_check_names_the_games_and_what_is_left_out(site, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    install_pig(site)
    code, output = turnwise("check")
    assert code == 0 and "Games: citadels, colt, tokaido, pig." in output
    install_pig(site, "colt", name="rival")
    (tmp_path / "config.toml").write_text('[games]\noffered = ["pig", "chess"]')
    code, output = turnwise("check")
    assert code == 1 and "Games: pig." in output
    assert "colt of the package rival 1.0" in output and "names 'chess'" in output
