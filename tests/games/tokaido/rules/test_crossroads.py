"""The second activities, and the amulets."""

import pytest

from tests.games.tokaido.scenes import Scene


def crossroads(**setting):
    return Scene(crossroads=True, **setting)


def test_a_finished_panorama_is_open_while_a_cherry_tree_is_left():
    scene = crossroads(traveller="gotozaemon", coins=0).painted(paddy=3).play("go 4")
    assert (scene.me.cherry_trees, scene.me.points, scene.me.coins) == (1, 2, 2)
    scene = crossroads().painted(paddy=3)
    scene.table.cherry_trees = 0
    assert "go 4" not in scene.moves


def test_an_activity_needs_its_coins_and_a_card():
    assert crossroads(coins=1).play("go 7").me.coins == 4
    scene = crossroads().give("fortune")
    scene.table.bathhouses = 0
    assert scene.play("go 5").refusal("choose bathhouse") == "None are left to take."


@pytest.mark.parametrize("moves", [("go 2", "choose amulet"), ("go 3", "choose calligraphy")])
def test_whoever_looks_must_buy(moves):
    scene = crossroads().play(*moves)
    assert len(scene.moves) == 6 and "pass" not in scene.moves
    assert not scene.step.undoable


@pytest.mark.parametrize("traveller", ["zen-emon", "sasayakko"])
def test_legendary_objects_have_no_discount(traveller):
    scene = crossroads(traveller=traveller).play("go 1", "buy masamune")
    assert (scene.me.coins, scene.me.points, scene.asked.kind) == (4, 8, "go")


def test_umegaes_coin_buys_her_calligraphy():
    scene = crossroads(traveller="umegae", coins=0).play(
        "go 3", "choose calligraphy", "buy fasting"
    )
    assert (scene.me.coins, scene.me.points, scene.me.calligraphies) == (0, 1, 1)


def test_a_bonus_comes_once_even_with_health():
    scene = crossroads(traveller="hirotada").give("health")
    scene.play("go 2", "use health", "donate 1", "choose amulet", "buy health")
    assert (scene.me.donated, scene.state.hands[0].amulets) == (2, ["health"])


def test_the_first_activity_pays_for_the_second():
    scene = crossroads(coins=0).give("health").play("go 7", "use health")
    assert (scene.me.coins, scene.moves) == (3, ["choose gamble", "pass"])


def test_miyataka_and_kita_may_do_both_without_an_amulet():
    scene = crossroads(traveller="miyataka").play("go 2", "donate 1")
    assert scene.moves == ["choose amulet", "pass"]
    scene = crossroads(traveller="kita").play("go 3", "choose calligraphy", "buy patience")
    assert scene.moves == ["choose encounter", "pass"]


def test_a_new_amulet_waits_for_the_next_turn():
    scene = crossroads(at=(8, 8, 8, 1), traveller="miyataka")
    scene.table.turn.seat = 0
    scene.play("go 9", "choose amulet", "buy vitality")
    assert "must wait for your next" in scene.refusal("use vitality")
    assert scene.play("pass").asked.seat == 3


def test_vitality_gives_the_leader_a_whole_turn():
    scene = crossroads(at=(0, 1, 2, 3)).give("vitality").play("go 7", "choose work")
    turn = scene.asked.turn
    scene.play("use vitality")
    assert (scene.asked.seat, scene.moves[0], scene.me.amulets) == (0, "go 8", 0)
    assert scene.asked.turn != turn


@pytest.mark.parametrize(("at", "seats"), [((0, 1, 2, 7), 4), ((0, 1, 8), 2)])
def test_vitality_needs_a_clear_lead_over_every_pawn(at, seats):
    scene = crossroads(at=at, seats=seats).give("vitality").play("go 7", "choose work")
    assert scene.asked.seat == 1


def test_friendship_shares_a_single_space_but_never_makes_a_third_place():
    scene = crossroads(at=(0, 4, 5, 5)).give("friendship")
    assert [move for move in scene.moves if "friendship" in move] == ["go 4 friendship"]
    assert scene.play("go 4 friendship", "choose cherry").asked.seat == 0
    assert "go 5 friendship" in crossroads(at=(0, 4, 5)).give("friendship").moves


def test_fortune_comes_before_the_move_and_can_open_a_village():
    scene = crossroads(coins=0).give("fortune").play("use fortune", die=[3])
    assert (scene.me.coins, scene.moves[0]) == (3, "go 1")
    assert "fortune" in scene.state.amulet_pile()


def test_devotion_takes_the_dearest_souvenir_after_discounts():
    scene = crossroads(traveller="zen-emon").give("devotion")
    scene.play("go 1", "choose souvenirs", "buy geta sumie devotion", souvenirs=["geta", "sumie"])
    assert (scene.me.coins, scene.me.donated) == (4, 2)


def test_devotion_needs_a_coin_paid_for_a_card():
    scene = crossroads(traveller="kinko").give("devotion").play("go 7")
    assert scene.moves == ["choose work", "choose gamble"]
    scene.play("choose work", "go 14", meals=["dango", "soba"])
    assert "eat soba devotion" in scene.moves and "eat dango devotion" not in scene.moves


def test_contemplation_and_fasting():
    scene = crossroads().give("contemplation").painted(paddy=3, sea=5, mountain=3)
    scene.me.cherry_trees = 2
    scene.give("fasting", "dango", "soba", "tofu", "udon", "fugu", seat=1)
    assert scene.part("calligraphy") == [8, 0, 0, 0]
