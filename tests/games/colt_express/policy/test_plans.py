"""Lining up cards and aiming them."""

import pytest

from bot.engine import FastChance, Move, Refusal
from bot.games.colt_express import GAME
from bot.games.colt_express.policy import plans
from bot.games.colt_express.policy.aims import Stop
from bot.games.colt_express.presenter import plan_panel
from bot.games.colt_express.rules.train import JEWEL
from tests.games.colt_express.scene import RULES, Scene, plain, spot

VOICE = GAME.voice()


def plan_of(scene, *orders, plan=None):
    for order in orders:
        plan = plans.amend(plan, Move.parse(order), scene.view(0))
    return plan


def follow(scene, plan):
    assert scene.asked.seat == 0
    return plans.follow(plan, scene.view(0), scene.asked)


def doc_has_played(first, *hand, **places):
    scene = Scene("doc belle tuco django", "braking")
    scene.put(**{"doc": "2i", "belle": "4i", "tuco": "4i", "django": "4i", **places})
    scene.hold(0, first, *hand)
    scene.play(f"play {first}")
    return scene


def aimed(action, aim, **places):
    """The answer of a plan that aims Doc's only card."""
    scene = doc_has_played(action, **places)
    plan = plan_of(scene, "usual always", f"aim 1 0 {action} {aim}")
    scene["tuco"].loot += (JEWEL,)
    scene.play(*["draw"] * 15)
    return follow(scene, plan)


def test_three_taps_line_up_the_rest_of_a_round():
    scene = doc_has_played("fire", "climb", "move")
    plan = plan_of(scene, "next 1 4 play climb", "next 1 8 draw", "next 1 12 play move")
    assert plain(plan_panel.sentences(scene.view(0), plan, VOICE)) == [
        "You will play, in order: 🪜 Floor Change → 🃏 Draw 3 → ↔️ Move"
    ]
    played = []
    while plan:
        scene.play(*["draw"] * 3)
        answer = follow(scene, plan)
        plan = answer.plan
        played.append(str(answer.move))
        scene.play(played[-1])
    assert played == ["play climb", "draw", "play move"]


@pytest.mark.parametrize("again", ["next 1 4 play climb", "next 1 8 play climb", "next 2 8 draw"])
def test_a_doubled_tap_a_spent_card_and_another_round_are_refused(again):
    with pytest.raises(Refusal, match="stale-order"):
        plan_of(doc_has_played("fire", "climb"), "next 1 4 play climb", again)


def test_taking_back_the_only_card_leaves_no_plan():
    assert plan_of(doc_has_played("fire", "climb"), "next 1 4 play climb", "back 1 4 play") is None


def test_a_rob_that_has_lost_its_loot_stops_the_cards_but_not_the_aims():
    scene = doc_has_played("fire", "rob", "move", belle="2i")
    scene.train.loot[spot("2i")] = (JEWEL,)
    plan = plan_of(scene, "usual always", "next 1 4 play rob", "next 1 8 play move")
    scene.hold(1, "rob")
    scene.play("play rob", "draw", "draw")
    answer = follow(scene, plan)
    assert (answer.move, answer.stopped) == (None, "wasted rob")
    assert "Rob would probably find nothing" in plan_panel.stopped(answer.stopped, VOICE)
    assert answer.plan.usual_always and not answer.plan.plays


def test_a_card_stops_when_its_bandit_will_have_been_punched_elsewhere():
    scene = doc_has_played("fire", "climb", belle="2i")
    plan = plan_of(scene, "next 1 4 play climb")
    scene.hold(1, "punch")
    scene.play("play punch", "draw", "draw")
    assert follow(scene, plan).stopped == "displaced climb"


def test_a_team_can_line_up_its_cover():
    scene = Scene("tuco+doc django+belle", "braking")
    scene.hold(0, "move doc", "fire tuco", "climb doc")
    scene.play("play move doc")
    plan = plan_of(scene, "next 1 2 play fire tuco", "next 1 2 cover climb doc")
    scene.play("draw")
    first = follow(scene, plan)
    scene.play(str(first.move))
    assert str(follow(scene, first.plan).move) == "cover climb doc"


@pytest.mark.parametrize(
    ("action", "aim", "places", "move"),
    [
        ("move", "forward", {}, "move 1"),
        ("move", "backward", {"doc": "1r"}, "move 4"),
        ("move", "3", {"doc": "1r"}, "move 3"),
        ("fire", "django", {"tuco": "1i", "django": "3i"}, "fire django"),
        ("fire", "belle", {"tuco": "1i", "django": "3i"}, "fire tuco"),
        ("punch", "django", {"doc": "4i"}, "punch django purse-250 forward"),
        ("punch", "usual", {"doc": "4i"}, "punch tuco jewel forward"),
    ],
)
def test_an_aim_is_carried_out(action, aim, places, move):
    assert str(aimed(action, aim, **places).move) == move


@pytest.mark.parametrize(
    ("aim", "place", "stopped"),
    [
        ("4", "2i", "out-of-reach 4"),
        ("forward", "0r", "out-of-reach forward"),
        ("forward", "1i", "marshal-in-the-way forward"),
        ("ask", "2i", ""),
    ],
)
def test_a_move_never_guesses(aim, place, stopped):
    answer = aimed("move", aim, doc=place)
    assert (answer.move, answer.stopped) == (None, stopped)


@pytest.mark.parametrize("reason", Stop)
def test_a_note_of_the_first_release_is_still_worded(reason):
    assert plan_panel.stopped(reason, VOICE).startswith(("Your next card ", "Move: "))


def test_a_card_with_its_own_aim_has_one_true_sentence():
    scene = doc_has_played("fire")
    plan = plan_of(scene, "usual always", "aim 1 0 fire tuco")
    told = plain(plan_panel.sentences(scene.view(0), plan, VOICE))
    assert told[:2] == ["Turn 1: Fire → Tuco, else the richest", "Your other cards, every round:"]
    screen = plan_panel.screen(scene.view(0), plan, None, VOICE)
    assert not any("richest" in line for line in screen.lines)


def test_two_robs_in_one_turn_read_differently():
    scene = Scene("doc belle tuco django", "bridge")
    scene.hold(0, "climb", "rob", "rob")
    scene.play("play climb")
    plan = plan_of(scene, "next 1 4 play rob", "next 1 5 play rob")
    menu = plan_panel.screen(scene.view(0), plan, None, VOICE).controls[-1]
    labels = [choice.label for choice in menu.choices if choice.part]
    assert labels == ["Turn 2: Rob (1/2)…", "Turn 2: Rob (2/2)…"]


def test_aims_for_one_round_end_with_it():
    scene = doc_has_played("climb")
    plan = plan_of(scene, "usual 1")
    scene.play(*["draw"] * 18)
    assert follow(scene, plan).plan is None


def test_after_one_tap_a_sealed_game_never_stops_in_the_robbery():
    scene, chance = Scene("doc belle tuco django", sealed_rounds=True), FastChance(1)
    screen = plan_panel.screen(scene.view(0), None, None, VOICE)
    plan, answered = plans.amend(None, screen.controls[0].choices[0].move, scene.view(0)), 0
    while asked := RULES.decisions(scene.state):
        view = scene.view(asked[0].seat)
        move = plans.follow(plan, view, asked[0]).move
        assert (move is None) == (asked[0].kind == "slot")
        answered += move is not None
        scene.play(str(move or GAME.policy.computer.normal(view, asked[0], chance)))
    assert answered > 10
