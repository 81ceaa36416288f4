"""Ranked stops and standing orders."""

import pytest

from bot.engine import Move, Refusal
from bot.games.tokaido.policy import plans
from bot.games.tokaido.presenter import plan_panel
from bot.games.tokaido.rules.components import Amulet
from tests.games.tokaido.scenes import VOICE, Scene


def plan_of(scene, *orders):
    plan = None
    for order in orders:
        plan = plans.amend(plan, Move.parse(order), scene.view())
    scene.table.turn.number += 1  # the orders were given in an earlier turn
    return plan


def run(scene, plan, **script):
    """Follow seat 0's plan for as long as it answers. Returns its moves and its last answer."""
    made, answer = [], None
    while plan and scene.asked.seat == 0:
        answer = plans.follow(plan, scene.view(), scene.asked)
        if answer.move is None:
            break
        plan = answer.plan
        made.append(str(answer.move))
        scene.play(made[-1], **script)
    return made, answer


def test_the_first_open_stop_is_taken_and_the_rest_serve_later_turns():
    scene = Scene()
    assert run(scene, plan_of(scene, "add 10", "add 5", "add 4", "add 7"))[0] == ["go 5", "go 7"]


def test_a_list_with_no_open_stop_stops_and_says_why():
    scene = Scene()
    made, answer = run(scene, plan_of(scene, "add 10", "add 12"))
    assert (made, answer.plan) == ([], None)
    assert "is taken" in plan_panel.stopped(answer.stopped, VOICE)


def test_one_tap_lists_the_way_to_the_inn_after_the_first_choice():
    scene = Scene(at=(8, 13, 12, 10))
    plan = plan_of(scene, "add 11", "route 14", "skip 13")
    assert plan.stops == (11, 9, 10, 12, 14)
    (sentence,) = plan_panel.sentences(scene.view(), plan, VOICE)
    assert "first open stop of: 🌊 11 Sea › ⛩️ 9 Temple ›" in " ".join(sentence.split())


def test_standing_orders_keep_the_coins_for_the_meal():
    scene = Scene(coins=6)
    plan = plan_of(scene, "usual", "set keep 3", "add 1", "add 2", "add 14")
    script = {
        "souvenirs": ["koma", "geta", "sumie"],
        "meals": ["dango", "fugu", "soba", "udon", "tofu"],
    }
    assert run(scene, plan, **script)[0] == ["go 1", "buy geta koma", "go 14", "eat dango"]


@pytest.mark.parametrize(("rival", "coins", "gift"), [(2, 7, 2), (5, 7, 1), (2, 3, 1)])
def test_the_usual_gift_is_the_least_that_reaches_the_best_rank(rival, coins, gift):
    scene = Scene(coins=coins)
    scene.players[1].donated = rival
    assert run(scene, plan_of(scene, "usual", "add 2"))[0] == ["go 2", f"donate {gift}"]


def test_the_usual_orders_spend_freely_on_the_last_day():
    scene = Scene(at=(42, 50, 51, 52), coins=6)
    plan = plan_of(scene, "usual", "add 43", "add 54")
    made, _ = run(scene, plan, meals=["dango", "fugu", "soba", "tofu", "sushi"])
    assert made == ["go 43", "donate 3", "go 54", "eat fugu"]


def test_a_question_that_no_order_covers_is_left_to_the_player():
    scene = Scene()
    made, answer = run(scene, plan_of(scene, "usual", "set temple ask", "add 2"))
    assert (made, answer.stopped, scene.asked.kind) == (["go 2"], "", "activity")


def test_standing_orders_rest_where_the_player_goes_by_hand():
    scene = Scene()
    _, answer = run(scene, plan_of(scene, "usual"))
    assert run(scene.play("go 2"), answer.plan)[0] == []


def test_orders_given_in_ones_own_turn_wait_for_the_next():
    scene = Scene()
    plan = plans.amend(None, Move("usual"), scene.view())
    assert run(scene.play("go 1"), plan)[0] == []


@pytest.mark.parametrize("amulet", Amulet)
@pytest.mark.parametrize(("stop", "waits_at"), [(7, "vitality"), (14, "meal")])
def test_where_a_plan_stops_does_not_show_which_amulet_is_held(amulet, stop, waits_at):
    scene = Scene(at=(0, 1, 2, 3), coins=0, crossroads=True).give(amulet)
    run(scene, plan_of(scene, "usual", f"add {stop}"))
    assert (scene.asked.seat, scene.asked.kind) == (0, waits_at)


def test_a_plan_does_not_show_that_satsuki_has_had_her_free_dish():
    scene = Scene(traveller="satsuki").give("soba")
    made, _ = run(scene, plan_of(scene, "usual", "add 14"), meals=["soba"], free_meal=["soba"])
    assert made == ["go 14"]


def test_a_plan_neither_spends_an_amulet_nor_starves_its_holder():
    scene = Scene(coins=0, crossroads=True).give("hospitality")
    made, answer = run(scene, plan_of(scene, "usual", "add 14"))
    assert (made, answer.stopped) == (["go 14"], "no_meal")


@pytest.mark.parametrize(
    ("order", "stop", "move"),
    [
        ("points", 5, "choose bathhouse"),
        ("points", 1, "buy murasame"),
        ("usual", 5, "choose spring"),
    ],
)
def test_the_order_for_crossroads(order, stop, move):
    scene = Scene(crossroads=True)
    assert (
        run(scene, plan_of(scene, "usual", f"set crossroads {order}", f"add {stop}"))[0][1] == move
    )


@pytest.mark.parametrize("order", ["add 3", "add 15", "route 27", "set neutral nearest"])
def test_a_stale_order_is_refused(order):
    with pytest.raises(Refusal):
        plan_of(Scene(at=(3, 13, 12, 10)), order)
