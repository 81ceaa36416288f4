"""What a player reads on the panel: the choices, what follows from them, and the refusals."""

import math
import random
from itertools import cycle
from statistics import median

import pytest

from bot.engine import Buttons, Move, fill
from bot.games.tokaido import GAME
from bot.games.tokaido.presenter import controls
from bot.games.tokaido.presenter.card_texts import effect
from bot.games.tokaido.rules.components import Calligraphy
from bot.testing.playing import tables_of
from bot.testing.screens import buttons_of, choices_of
from bot.testing.setups import LANGUAGES
from tests.games.tokaido.scenes import NAMES, VOICE, Scene


def panel(scene, draft=None):
    return GAME.presenter.panel.screen(scene.view(), scene.asked, draft, VOICE)


def buttons(scene):
    return [button.label for button in buttons_of(panel(scene))]


def described(scene, text):
    return GAME.presenter.wording.move(scene.view(), Move.parse(text), VOICE)


def test_a_stop_says_what_it_gives_and_whether_you_move_again():
    scene = Scene(at=(7, 13, 12, 10), coins=4).painted(sea=2)
    assert buttons(scene) == ["8 Village ↻", "9 Temple ↻", "11 Sea +3", "14 Inn"]
    assert panel(scene).lines == ["-# ↻ you move again", "**Where to?**"]
    assert described(scene, "go 8") == "8 Village: see 3 souvenirs (you move again)"
    assert described(scene, "go 11") == "11 Sea, part 3: +3 (ends your turn)"


def test_the_stops_without_a_button_are_in_the_menu():
    near, far = panel(Scene()).controls
    assert [str(choice.move) for choice in (*near.choices, *far.choices)] == Scene().moves


@pytest.mark.parametrize("card", ["samurai", "sea-guide"])
def test_a_label_does_not_promise_the_end_of_a_turn_that_a_card_may_prolong(card):
    scene = Scene(at=(8, 9, 12, 13)).painted(sea=5)
    assert "ends your turn" not in described(scene, "go 10")
    assert (scene.play("go 10", encounters=[card]).asked.seat == 0) == (card == "sea-guide")


def test_an_inn_says_if_you_cannot_pay_for_a_meal():
    assert buttons(Scene(at=(11, 13, 12, 14), coins=0)) == ["14 Inn: no meal"]
    for traveller in ("kinko", "satsuki", "chuubei"):
        assert buttons(Scene(at=(11, 13, 12, 14), traveller=traveller, coins=0)) == ["14 Inn"]


def test_the_last_inn_says_whether_it_ends_your_journey_or_the_game():
    assert buttons(Scene(at=(51, 53, 54, 54)))[-1] == "54 Inn: ends your journey"
    scene = Scene(at=(52, 54, 54, 54))
    assert buttons(scene)[-1] == "54 Inn: ends the game"
    scene.state.offer = scene.state.meals.layers[0][:1]
    assert "This meal ends the game." in panel(scene.play("go 54")).lines
    assert described(scene, "pass") == "Go hungry (ends the game)"


def test_a_gift_shows_its_rank_and_warns_of_the_last_coin():
    scene = Scene(coins=3)
    scene.players[1].donated = 2
    assert buttons(scene.play("go 2")) == [
        "Donate 1: +1, rank 2",
        "Donate 2: +2, rank 1",
        "Donate 3: +3, rank 1 ⚠️",
    ]
    assert "-# ⚠️ leaves no coin for a meal" in panel(scene).lines
    assert described(scene, "donate 3").endswith("(leaves no coin for a meal)")


@pytest.mark.parametrize(
    ("coins", "label"), [(0, "Refuse and go hungry"), (1, "Refuse and see the menu")]
)
def test_satsuki_is_warned_before_she_refuses_her_only_meal(coins, label):
    scene = Scene(traveller="satsuki", coins=coins).play("go 14")
    assert buttons(scene)[-1] == label
    assert any("no coin" in line for line in panel(scene).lines) == (coins == 0)


def test_a_menu_names_the_dishes_that_have_no_button():
    menu = ["dango", "fugu", "soba", "sushi", "sushi"]
    scene = Scene(coins=2).give("soba").play("go 14", meals=menu)
    assert buttons(scene) == ["Dango, 1 coin", "Sushi, 2 coins", "Go hungry"]
    assert panel(scene).lines == [
        "-# Already eaten: Soba",
        "-# Too dear: Fugu",
        "Any meal scores +6.",
        "You have 2 coins. **What will you eat?**",
    ]


def test_a_basket_shows_its_price_and_points():
    scene = Scene(traveller="sasayakko").give("sake").play("go 1", souvenirs=["koma", "geta"])
    assert "Geta and Koma, 2 coins: +8" in [choice.label for choice in choices_of(panel(scene))]


def test_the_best_basket_at_each_price_has_a_button():
    scene = Scene(coins=4).play("go 1", souvenirs=["koma", "gofu", "geta"])
    assert [str(button.move) for button in buttons_of(panel(scene))][:2] == [
        "buy geta gofu koma",
        "buy geta gofu",
    ]
    assert buttons(scene)[0] == "👘🥢🥢, 4 coins: +5 ⚠️"


def test_moves_with_an_amulet_wait_behind_one_button():
    scene = Scene(crossroads=True).give("hospitality").play("go 14", meals=["fugu"])
    (part,) = [choice for choice in choices_of(panel(scene)) if choice.part]
    assert "Fugu, free: +6" in [choice.label for choice in choices_of(panel(scene, part.move))]


def test_the_usual_points_of_a_meal_are_not_claimed_where_they_differ():
    scene = Scene(crossroads=True).give("devotion").play("go 14", meals=["fugu"])
    devoted = panel(scene, Move.parse("with devotion"))
    assert "Fugu, 3 coins: +9" in [choice.label for choice in choices_of(devoted)]
    assert "Any meal scores +6." in set(panel(scene).lines) - set(devoted.lines)


def test_patience_is_about_arriving_and_not_about_the_score():
    assert "if you arrive last" in effect(Calligraphy.PATIENCE, VOICE)


def test_without_a_picture_the_travellers_are_listed_in_the_order_of_moving():
    scene = Scene(at=(7, 13, 12, 10), coins=4)
    scene.players[2].donated = 2
    assert [fill(line, NAMES) for line in panel(scene).picture_text[:5]] == [
        "▸ **You** on 7 · 4 coins · 0 points",
        "Dev on 10 · 7 coins · 0 points",
        "Cho on 12 · 7 coins · 0 points · ⛩️2",
        "Ben on 13 · 7 coins · 0 points",
        "Free ahead: 8🏘️ 9⛩️ 11🌊 14🏮",
    ]


def test_the_call_says_who_and_what_is_asked():
    def call(scene):
        return fill(GAME.presenter.board.prompt(scene.view(None), [0], VOICE), NAMES)

    assert call(Scene()) == "Ana your turn: choose a stop"
    assert call(Scene().play("go 2")) == "Ana your turn: choose at the Temple"


def test_why_not_explains_each_closed_stop():
    scene = Scene(at=(8, 13, 12, 10), coins=0)
    assert GAME.presenter.panel.why_not(scene.view(), scene.asked, VOICE)[:2] == [
        "**9 Temple**: You need a coin to stop at a village or a temple.",
        "**10 Encounter**: Space 10 is taken.",
    ]


def test_a_refusal_says_what_would_work():
    def refusal(scene, text):
        return GAME.presenter.wording.refusal(scene.refused(text), VOICE)

    scene = Scene(at=(7, 13, 12, 10), coins=2)
    assert refusal(scene, "go 10") == "Space 10 is taken. You can choose 8, 9, 11, or 14."
    assert refusal(scene, "use health").endswith("amulet. You can use `/tokaido go`.")
    scene.play("go 9")
    assert refusal(scene, "donate -3") == "A donation is 1 to 3 coins. You can choose 1 or 2."
    scene = Scene(traveller="satsuki").play("go 14", meals=["fugu", "soba"], free_meal=["fugu"])
    assert refusal(scene, "eat soba") == (
        "You see the menu only if you refuse the free meal. You can choose Fugu."
    )


@pytest.fixture(scope="module")
def decisions():
    """Some hundreds of decisions, under all options and in changing languages."""
    moments = [m for table in tables_of(GAME) for m in table.moments(40, random.Random(1))]
    found = []
    for moment, language in zip(moments, cycle(LANGUAGES)):
        state = moment.state()
        view, asked = GAME.rules.view(state, moment.seat), GAME.rules.decision(state, moment.seat)
        found.append((view, asked, GAME.voice(language)))
    return found


def test_the_text_and_the_controls_fit_a_phone(decisions):
    heights, rows = [], []
    for view, asked, voice in decisions:
        screen = GAME.presenter.panel.screen(view, asked, None, voice)
        lines = [line.replace("**", "").removeprefix("-# ") for line in screen.lines]
        heights.append(sum(math.ceil(controls.columns(line) / 40) for line in lines))
        menus = [control for control in screen.controls if not isinstance(control, Buttons)]
        rows.append(controls.rows(buttons_of(screen)) + len(menus))
        assert screen.lines[-1].endswith(("?**", "？**"))
    assert median(heights) <= 3 and max(heights) <= 10
    assert sum(count <= 4 for count in rows) >= 0.95 * len(rows)


def test_no_two_legal_moves_are_described_alike(decisions):
    for view, asked, voice in decisions:
        labels = [GAME.presenter.wording.move(view, move, voice) for move in asked.moves]
        assert len(set(labels)) == len(labels), labels
