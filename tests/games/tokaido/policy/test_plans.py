"""Ranked stops and standing orders."""

import msgspec
import pytest

from bot.engine import Move, Refusal
from bot.games.tokaido.policy import plans
from bot.games.tokaido.presenter import plan_panel, wording
from bot.games.tokaido.rules.components import Amulet
from bot.games.tokaido.rules.public import Phase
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


def why(answer):
    return " ".join(plan_panel.stopped(answer.stopped, VOICE).split())


def test_a_list_with_no_open_stop_says_which_and_why_and_is_kept():
    scene = Scene(at=(0, 13, 10), coins=2).painted(paddy=3)
    made, answer = run(scene, plan_of(scene, "usual", "add 10", "add 4", "add 8"))
    assert (made, answer.plan.stops) == ([], (10, 4, 8))
    assert why(answer) == (
        "💬 10 Encounter is taken. 🌾 4 Paddy is a panorama that you have finished. "
        "🏘️ 8 Village needs a coin, and you keep yours for meals."
    )
    assert run(scene.play("go 7"), answer.plan)[0][0] == "go 8"


def test_a_stopped_list_does_not_take_over_when_fortune_brings_coins():
    scene = Scene(coins=0, crossroads=True).give("fortune")
    _, answer = run(scene, plan_of(scene, "add 2"))
    assert why(answer) == "⛩️ 2 Temple needs a coin, and you have none."
    assert run(scene.play("use fortune", die=[3]), answer.plan)[0] == []


def test_one_tap_lists_the_way_to_the_inn_after_the_first_choice():
    scene = Scene(at=(8, 13, 12, 10))
    plan = plan_of(scene, "add 11", "route 14", "skip 13")
    assert plan.stops == (11, 9, 10, 12, 14)
    (sentence,) = plan_panel.sentences(scene.view(), plan, VOICE)
    assert sentence == "Go to the first open stop of: 🌊11 ⛩️9 💬10 🗻12 🏮14"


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
@pytest.mark.parametrize(
    ("orders", "waits_for"),
    [
        (["add 7"], (1, "go")),
        (["add 7", "set extra_turn ask"], (0, "vitality")),
        (["add 14"], (0, "meal")),
    ],
)
def test_where_a_plan_stops_does_not_show_which_amulet_is_held(amulet, orders, waits_for):
    scene = Scene(at=(0, 1, 2, 3), coins=0, crossroads=True).give(amulet)
    run(scene, plan_of(scene, "usual", *orders))
    assert (scene.asked.seat, scene.asked.kind) == waits_for


@pytest.mark.parametrize("amulet", Amulet)
def test_the_usual_orders_answer_for_any_amulet_after_a_move_by_hand(amulet):
    scene = Scene(at=(0, 1, 2, 3), crossroads=True).give(amulet)
    _, answer = run(scene, plan_of(scene, "usual"))
    for step in ("go 7", "choose work"):
        assert "ends your turn" not in wording.move(scene.view(), Move.parse(step), VOICE)
        scene.play(step)
    assert (run(scene, answer.plan)[0], scene.asked.seat) == (["pass"], 1)


def test_vitality_is_used_only_by_an_order_that_says_so():
    scene = Scene(at=(0, 1, 2, 3), crossroads=True).give("vitality")
    made, _ = run(scene, plan_of(scene, "usual", "set extra_turn take", "add 7"))
    assert made == ["go 7", "choose work", "use vitality"]


def test_satsuki_eats_by_her_order_when_she_has_had_the_free_dish():
    scene = Scene(traveller="satsuki").give("soba")
    script = {"meals": ["soba", "dango", "fugu", "udon", "tofu"], "free_meal": ["soba"]}
    made, _ = run(scene, plan_of(scene, "usual", "add 14"), **script)
    assert made == ["go 14", "pass", "eat dango"]


def test_the_first_to_arrive_eats_one_meal_where_two_are_allowed():
    scene = Scene(first_arrival_extra_meal=True)
    plan = plan_of(scene, "set meal cheapest", "add 14")
    made, _ = run(scene, plan, meals=["soba", "dango", "fugu", "udon", "tofu"])
    assert made == ["go 14", "eat dango", "pass"]


def test_nobody_is_waited_for_who_can_only_go_hungry():
    scene = Scene(coins=1)
    script = {"meals": ["soba", "sushi", "fugu", "udon", "tofu"]}
    assert run(scene, plan_of(scene, "usual", "add 14"), **script)[0] == ["go 14", "pass"]


@pytest.mark.parametrize(
    ("orders", "made"),
    [
        (["usual", "set shop ask"], ["go 1"]),
        (["set shop ask", "usual"], ["go 1"]),
        (["usual", "set shop nothing"], ["go 1", "choose souvenirs", "pass"]),
    ],
)
def test_the_order_for_villages_wins_over_the_one_for_crossroads(orders, made):
    scene = Scene(crossroads=True)
    assert (run(scene, plan_of(scene, *orders, "add 1"))[0], scene.me.coins) == (made, 7)


def test_ask_me_at_a_temple_also_asks_about_miyatakas_second_activity():
    scene = Scene(traveller="miyataka", crossroads=True)
    _, answer = run(scene, plan_of(scene, "usual", "set temple ask", "add 2"))
    assert run(scene.play("donate 1"), answer.plan)[0] == []


def test_the_neutral_traveller_keeps_clear_of_the_plans_own_stops():
    scene = Scene(at=(2, 1, 0), seats=2)
    plan = plan_of(scene, "usual", "add 3", "add 4")
    scene.table.phase, scene.table.turn.seat = Phase.NEUTRAL, 0
    assert run(scene, plan)[0] == ["neutral 5"]


def test_a_plan_and_a_note_of_the_first_release_keep_their_meaning():
    saved = '{"stops":[7],"standing":{"keep":"2","crossroads":"points"},"by_hand":"0"}'
    scene = Scene(at=(0, 1, 2, 3), crossroads=True).give("health")
    made, _ = run(scene, msgspec.json.decode(saved, type=plans.PLAN_TYPE))
    assert (made, scene.asked.kind) == (["go 7", "choose work"], "vitality")
    assert plan_panel.stopped("no_stop", VOICE) == "No stop on your list is open to you."


@pytest.mark.parametrize(
    ("amulet", "stop", "moves"),
    [
        ("fortune", 7, ["use fortune", "go 7", "choose work"]),
        ("hospitality", 14, ["go 14", "eat fugu hospitality"]),
        ("devotion", 1, ["go 1", "buy murasame devotion"]),
        ("health", 5, ["go 5", "choose spring"]),
        ("friendship", 13, []),
    ],
)
def test_the_order_for_amulets_uses_those_that_it_names(amulet, stop, moves):
    scene = Scene(crossroads=True).give(amulet)
    plan = plan_of(scene, "usual", "set amulets use", f"add {stop}")
    told = " ".join(plan_panel.sentences(scene.view(), plan, VOICE))
    made, _ = run(scene, plan, meals=["soba", "dango", "fugu", "udon", "tofu"])
    assert made == moves
    assert (amulet.title() in told) == (amulet in " ".join(made))


@pytest.mark.parametrize(
    ("amulet", "orders", "offered"),
    [
        ("devotion", ["usual"], True),
        ("health", ["usual"], False),
        ("devotion", ["usual", "set amulets keep"], False),
    ],
)
def test_a_holder_is_offered_the_order_for_amulets_once(amulet, orders, offered):
    scene = Scene(crossroads=True).give(amulet)
    buttons, *_ = plan_panel.screen(scene.view(), plan_of(scene, *orders), None, VOICE).controls
    assert ("Use my amulets" in [each.label for each in buttons.choices]) == offered


def test_a_plan_neither_spends_an_amulet_nor_starves_its_holder():
    scene = Scene(coins=0, crossroads=True).give("hospitality")
    made, answer = run(scene, plan_of(scene, "usual", "add 14"))
    assert (made, answer.stopped) == (["go 14"], "no_meal")


@pytest.mark.parametrize(
    ("order", "stop", "move"),
    [
        ("points", 5, "choose spring"),
        ("points", 1, "buy murasame"),
        ("usual", 5, "choose spring"),
    ],
)
def test_the_order_for_crossroads(order, stop, move):
    scene = Scene(crossroads=True)
    assert (
        run(scene, plan_of(scene, "usual", f"set crossroads {order}", f"add {stop}"))[0][1] == move
    )


@pytest.mark.parametrize(("coins", "move"), [(2, "choose bathhouse"), (1, "choose spring")])
def test_a_spare_coin_buys_a_bathhouse_on_the_last_leg(coins, move):
    scene = Scene(at=(42, 43, 44, 45), coins=coins, crossroads=True)
    assert run(scene, plan_of(scene, "usual", "add 48"))[0][:2] == ["go 48", move]


@pytest.mark.parametrize("order", ["add 3", "add 15", "route 27", "set neutral nearest"])
def test_a_stale_order_is_refused(order):
    with pytest.raises(Refusal):
        plan_of(Scene(at=(3, 13, 12, 10)), order)


def test_a_legendary_object_that_scores_little_is_left_for_the_souvenirs():
    scene = Scene(coins=3, crossroads=True)
    made, _ = run(scene, plan_of(scene, "usual", "add 1"))
    assert made[:2] == ["go 1", "choose souvenirs"]


@pytest.mark.parametrize(("coins", "asked"), [(1, True), (0, False)])
def test_the_usual_orders_ask_whoever_can_buy_calligraphy(coins, asked):
    scene = Scene(coins=coins, crossroads=True)
    plan = plan_of(scene, "usual", "add 3")
    told = plan_panel.sentences(scene.view(), plan, VOICE)
    assert any("Ask me if I can buy calligraphy" in line for line in told)
    run(scene, plan)
    assert ("choose calligraphy" in scene.moves and scene.asked.seat == 0) == asked


def test_a_plan_does_not_pass_up_kitas_encounter_after_her_calligraphy():
    scene = Scene(traveller="kita", crossroads=True)
    plan = run(scene, plan_of(scene, "usual", "add 3"))[1].plan
    scene.play("choose calligraphy", "buy patience")
    assert "choose encounter" in scene.moves and run(scene, plan)[0] == []


@pytest.mark.parametrize(("crossroads", "kept"), [(False, 2), (True, 1)])
def test_the_usual_orders_keep_fewer_coins_with_crossroads(crossroads, kept):
    assert plan_of(Scene(crossroads=crossroads), "usual").reserve == kept
