"""The panel's lines and choices, and the words for moves and refusals."""

import math
import re
import statistics
import unicodedata

import pytest

from bot.engine import Buttons, Move, fill
from bot.games.citadels import GAME
from bot.games.citadels.presenter import board, wording
from bot.games.citadels.presenter.turn_panel import OTHER_MOVES
from bot.games.citadels.rules import moves
from bot.testing import screens
from bot.testing.setups import LANGUAGES
from tests.games.citadels.scene import VOICE, A, B, C, D, Scene, crowded, plain, played

EARNERS = "king bishop merchant warlord"
SEVEN = "manor castle palace temple church market docks"
NAMES = ["Ana", "Benedikt", "Cho", "Dominique"]


def labels(screen):
    return [plain([choice.label]) for choice in screens.choices_of(screen)]


def described(scene, text):
    return plain([wording.move(scene.view(scene.decision.seat), Move.parse(text), VOICE)])


def test_the_end_of_the_turn_is_said_once_and_not_on_each_build():
    scene = Scene.holding(EARNERS).set(A, hand="temple castle palace")
    assert labels(scene.panel(A)) == ["2 coins", "Draw 2, keep 1", "2 coins, end turn"]
    panel = scene.play("coins").panel(A)
    assert labels(panel) == ["Castle (4)", "Temple (1)", "End turn"]
    assert plain(panel.lines).splitlines() == [
        "You are the **🤴 King** · 4 coins",
        "-# This choice ends your turn.",
        "**What do you build?**",
    ]
    reasons = GAME.presenter.panel.why_not(scene.view(A), scene.decision, VOICE)
    assert reasons == ["The Palace costs 5 and you have 4."]


def test_where_only_some_builds_end_the_turn_they_are_named():
    scene = Scene.holding("architect king bishop merchant").until("architect")
    panel = scene.set(A, hand="temple castle").play("coins").panel(A)
    assert "The Castle ends your turn." in plain(panel.lines)
    assert labels(panel) == ["Castle (4)", "Temple (1)", "End turn", "Other moves…"]
    assert labels(scene.panel(A, OTHER_MOVES)) == ["Build the Temple for 1"]


def test_nothing_promises_an_end_while_a_target_is_owed():
    scene = Scene.holding("assassin bishop merchant warlord").set(A, hand="temple").play("coins")
    panel = scene.panel(A)
    assert "end" not in plain([*labels(panel), *panel.lines]).lower()


def test_a_player_is_told_when_only_the_end_is_left():
    scene = Scene.holding(EARNERS)
    assert labels(scene.panel(A)) == ["2 coins, end turn", "Draw 2, keep 1", "2 coins, go on"]
    scene.play("coins")
    assert "Nothing is left to build" in plain(scene.panel(A).lines)


def test_the_push_says_who_and_what_in_plain_words():
    scene = Scene.holding(EARNERS)
    assert plain([board.prompt(scene.view(), [A], VOICE)]) == "A your turn as the King"
    assert "still open" in board.prompt(scene.play("coins").view(), [A], VOICE)


def test_a_build_that_completes_the_city_says_what_follows():
    scene = Scene.holding(EARNERS).set(A, city=SEVEN, hand="tavern").play("coins")
    assert labels(scene.panel(A))[0] == "Tavern (1) → last round 🏆+4"
    assert "makes this the last round" in described(scene, "build tavern")
    scene.play("build tavern").set(B, city=SEVEN, hand="tavern").play("coins")
    assert labels(scene.panel(B))[0] == "Tavern (1) 🏆+2"


def test_the_last_turn_of_the_last_round_says_that_it_ends_the_game():
    scene = Scene.holding("king bishop thief merchant").until("merchant")
    assert "end the game" not in plain(labels(scene.panel(D)))
    scene.set(D, city=SEVEN, hand="tavern").play("coins")
    assert labels(scene.panel(D))[:2] == ["Tavern (1) → ends the game 🏆+4", "End turn"]
    assert scene.play("build tavern").table.phase == "over"


@pytest.mark.parametrize("seats", [2, 4, 7])
def test_the_game_ends_whenever_a_move_says_so(seats):
    game = list(played(seats, seed=seats))
    for view, decision, _ in game:
        for move in decision.moves:
            if "ends the game" in wording.move(view, move, VOICE):
                assert (view.table.round.number, view.table.called) == (
                    game[-1][0].table.round.number,
                    game[-1][0].table.called,
                )


def test_the_draft_says_who_earns_by_which_colour():
    panel = Scene(up="thief magician").set(A, city="tavern market manor").panel(A)
    assert labels(panel) == ["Assassin", "King ⭐+1", "Bishop 🔷", "Merchant 🍀+2", "Warlord 🔺"]


@pytest.mark.parametrize(("first", "verb"), [("assassin", "kill"), ("thief", "rob")])
def test_your_own_character_is_marked_among_the_targets(first, verb):
    scene = Scene(2, down="king").draft(f"{first} bishop magician warlord architect merchant")
    shown = labels(scene.panel(A, Move(verb)))
    assert {"Warlord (yours)", "Architect (out)", "King (out)", "Bishop", "Magician"} <= set(shown)
    assert "(yours)" in described(scene, f"{verb} warlord")


def test_without_the_picture_each_rival_has_a_line_and_a_built_effect_is_told():
    scene = Scene.holding(EARNERS).set(A, city="library").set(C, coins=5, city="tavern market keep")
    lines = plain(scene.panel(A).picture_text).splitlines()
    assert "**C** · 🪙 5 🎴 1 🏰 3/8 🏆 6 · 🍀2 🔮1" in lines
    assert "-# Library: keep 2 when you draw" in lines


def test_a_redraw_names_its_cards():
    scene = Scene.holding("magician bishop merchant warlord").set(A, hand="manor manor temple")
    assert described(scene, "exchange temple") == "Redraw Temple"
    assert described(scene, "exchange manor manor temple") == "Redraw Manor ×2 and Temple"
    (picker,) = (control for control in scene.panel(A).controls if "tick" in str(control))
    assert [choice.label for choice in picker.choices] == ["Manor", "Manor, copy 2", "Temple"]
    crowd = crowded("magician")
    assert len(described(crowd, str(moves.exchange(crowd.hand(A))))) == 100


@pytest.mark.parametrize(
    ("before", "move", "refusal"),
    [
        ([], "build castle", "The Castle costs 4 and you have 2. Take coins first."),
        ([], "build palace", "The Palace costs 5 and you have 2."),
        ([], "swap 1", "You cannot swap hands with yourself. Choose another player."),
        ([], "pick king", "That is not asked now. Play your turn as the Magician."),
        (["draw"], "keep palace", "You drew Tavern and Market. Keep 1 of those."),
        (["swap 2", "coins"], "build temple end", "Leave out “end”"),
    ],
)
def test_a_refusal_says_what_would_work(before, move, refusal):
    scene = Scene.holding("magician bishop merchant warlord", deck="tavern market")
    scene.set(A, hand="castle palace").set(B, hand="temple")
    assert scene.play(*before).refusal(move).startswith(refusal)


def test_a_refused_pick_lists_the_pack():
    scene = Scene(up="thief magician").draft("king bishop")
    assert scene.refusal("pick king").endswith("Choose the Assassin, Merchant, or Warlord.")


def phone_lines(lines):
    shown = (re.sub(r"\*\*|^-# |\ufe0f", "", fill(line, NAMES)) for line in lines)
    widths = (sum(1 + (unicodedata.east_asian_width(c) in "WF") for c in line) for line in shown)
    return sum(math.ceil(width / 40) for width in widths)


def phone_rows(controls):
    """A menu is a row. Buttons wrap in a column of 310 pixels, and five fill a row of Discord's."""
    rows = 0
    for control in controls:
        if not isinstance(control, Buttons):
            rows += 1
            continue
        used = 0
        for number, choice in enumerate(control.choices):
            wide = sum(unicodedata.east_asian_width(c) in "WF" for c in choice.label)
            width = 32 + 7.5 * (len(choice.label) + wide) + 22 * bool(choice.sign)
            if number % 5 == 0 or used + width > 310:
                rows, used = rows + 1, 0
            used += width + 8
    return rows


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_game_of_four_fits_a_phone_and_no_two_choices_read_the_same(language):
    voice, lines, rows = GAME.voice(language), [], []
    for view, decision, _ in (*played(4, seed=1), *played(4, seed=2)):
        shown = screens.panel_screens(GAME, view, decision, voice)
        lines.append(phone_lines(shown[None].lines))
        rows.append(phone_rows(shown[None].controls))
        for screen in shown.values():
            read = [choice.label for control in screen.controls for choice in control.choices]
            assert len(set(read)) == len(read)
        told = {wording.move(view, move, voice) for move in decision.moves}
        assert len(told) == len(decision.moves)
    assert statistics.median(lines) <= 4 and max(lines) <= 10
    assert sum(count <= 4 for count in rows) >= 0.9 * len(rows)
