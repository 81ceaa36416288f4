"""The fine points of the base game, its options and the neutral traveller."""

import pytest

from bot.engine import FastChance, Move, Pile, ScriptedChance
from bot.games.tokaido.rules.components import Encounter, Item, Stop, Traveller
from bot.games.tokaido.rules.game import RULES
from bot.games.tokaido.rules.public import Phase
from tests.games.tokaido.scenes import Scene

MENU = ["dango", "soba", "sushi", "fugu", "udon"]


@pytest.mark.parametrize("move", ["go 1", "go 2"])
def test_a_village_or_temple_needs_a_coin(move):
    scene = Scene(traveller="hirotada", coins=0, crossroads=True)
    assert scene.refusal(move) == "You need a coin to stop at a village or a temple."


def test_a_refused_walk_names_its_cause():
    scene = Scene(at=(3, 13, 12, 10)).painted(paddy=3)
    assert scene.refusal("go 4") == "You have finished the Paddy panorama."
    assert scene.refusal("go 10") == "Space 10 is taken."
    assert scene.refusal("go 15") == "Everybody must stop at the inn on space 14."
    assert scene.refusal("go 2") == "Travellers only go forward: choose a space after 3."


@pytest.mark.parametrize(
    ("at", "always", "is_open"),
    [((0, 5, 9), False, False), ((0, 5, 9), True, True), ((0, 5, 9, 10), False, True)],
)
def test_a_double_space_opens_with_four_players_or_by_the_house_rule(at, always, is_open):
    assert ("go 5" in Scene(at=at, doubles_always=always).moves) == is_open


def test_a_temple_cannot_be_left_without_a_gift():
    assert Scene(coins=2).play("go 2").moves == ["donate 1", "donate 2"]
    assert Scene(coins=1).play("go 2").me.donated == 1


def test_hirotadas_coin_comes_on_top_of_his_own():
    scene = Scene(traveller="hirotada").play("go 2", "donate 3")
    assert (scene.me.donated, scene.me.points, scene.me.coins) == (4, 4, 4)


def test_unsold_souvenirs_go_under_the_deck():
    scene = Scene().play("go 1", "buy koma", souvenirs=["koma", "geta", "sake"])
    assert scene.table.souvenirs.layers[-1] == ["geta", "sake"]


def test_a_short_deck_shows_what_there_is_and_an_empty_one_gives_nothing():
    scene = Scene(traveller="daigoro")
    scene.table.souvenirs = Pile([[Item.KOMA]])
    assert scene.play("go 1").moves == ["buy koma", "pass"]
    scene.play("buy koma", "go 3", "go 8", "go 14", encounters=["shokunin"])
    assert (scene.me.items, scene.me.encounters) == (["koma"], ["shokunin"])
    assert "Ana found the souvenirs sold out." in scene.story()


@pytest.mark.parametrize("left", [[], [Encounter.SAMURAI]])
def test_yoshiyasu_takes_a_last_card_or_none(left):
    scene = Scene(traveller="yoshiyasu")
    scene.state.encounters = Pile([list(left)])
    assert scene.play("go 3").me.encounters == left
    assert scene.asked.kind == "go"


@pytest.mark.parametrize(
    ("toll", "move", "coins"), [(False, "pass", 7), (True, "pass", 6), (True, "buy geta", 5)]
)
def test_the_toll_is_only_for_leaving_empty_handed(toll, move, coins):
    assert Scene(village_toll=toll).play("go 1", move, souvenirs=["geta"]).me.coins == coins


def test_nobody_eats_a_dish_twice_and_kinko_eats_without_coins():
    scene = Scene(traveller="kinko", coins=0).give("misoshiru")
    scene.play("go 14", meals=["misoshiru", *MENU[:4]])
    assert scene.moves == ["eat dango", "pass"]
    assert "already had Misoshiru" in scene.refusal("eat misoshiru")


def test_a_nobles_coins_pay_for_chuubeis_meal():
    scene = Scene(traveller="chuubei", coins=0, crossroads=True)
    assert "eat fugu" in scene.play("go 14", encounters=["kuge"], meals=MENU).moves


def test_jirocho_needs_a_coin_to_bet():
    assert Scene(traveller="jirocho", coins=0).play("go 14").asked.seat != 0


@pytest.mark.parametrize("traveller", ["hiroshige", "chuubei", "jirocho", "daigoro"])
def test_powers_rest_at_the_last_inn(traveller):
    scene = Scene(at=(42, 43, 44, 45), traveller=traveller).play("go 54")
    assert (scene.asked.kind, scene.me.points, scene.me.encounters) == ("meal", 0, [])


@pytest.mark.parametrize(("from_deck", "dish", "size"), [(False, "fugu", 4), (True, "unagi", 5)])
def test_satsukis_meal_comes_from_the_menu_or_the_deck(from_deck, dish, size):
    def arrival():
        scene = Scene(traveller="satsuki", satsuki_from_deck=from_deck)
        return scene.play("go 14", meals=MENU, free_meal=[dish])

    fed = arrival().play(f"eat {dish}")
    assert (fed.me.coins, fed.me.points, len(fed.state.offer)) == (7, 6, size)
    assert sorted(arrival().play("pass").view().offer) == sorted(MENU)


def test_nampo_scores_the_printed_price_of_a_free_meal():
    scene = Scene(traveller="nampo", coins=0, crossroads=True).give("hospitality", "soba")
    scene.play("go 14", meals=MENU)
    assert "eat soba hospitality" not in scene.moves
    assert scene.play("eat fugu hospitality").me.points == 9


def test_only_the_first_guest_gets_a_second_helping():
    scene = Scene(first_arrival_extra_meal=True).play("go 14", "eat dango", "eat soba", meals=MENU)
    assert scene.me.meals == ["dango", "soba"]
    assert scene.asked.seat == 3
    assert scene.play("go 14", "eat fugu").asked.seat == 2


def test_only_the_first_to_finish_a_panorama_gets_its_achievement():
    scene = Scene(at=(0, 1, 12, 13), traveller="hiroshige").painted(paddy=2).painted(1, paddy=2)
    scene.play("go 14", "paint paddy", "pass", "go 4")
    assert [player.points for player in scene.players[:2]] == [6, 3]


def test_a_guide_gives_its_own_panorama_or_with_all_finished_nothing():
    scene = Scene(traveller="gotozaemon", coins=0).play("go 3", encounters=["sea-guide"])
    assert (scene.me.panoramas[Stop.SEA], scene.me.coins) == (1, 0)
    scene = Scene().painted(paddy=3, mountain=4, sea=5).play("go 3", encounters=["sea-guide"])
    assert (scene.me.points, scene.asked.kind) == (0, "go")


def test_a_shrine_maiden_gives_hirotada_one_coin_only():
    assert Scene(traveller="hirotada").play("go 3", encounters=["miko"]).me.donated == 1


def test_an_achievement_needs_a_card_and_ties_share_it_in_full():
    assert Scene().part("achievements") == [0, 0, 0, 0]
    assert Scene().give("koma").give("sake", seat=2).part("achievements") == [3, 0, 3, 0]


def test_the_return_trip_mirrors_the_road():
    road = Scene(return_trip=True).table.road
    assert road.inns == (0, 13, 27, 40, 54)
    assert (road.stops[1:3], road.room[1:3]) == (("village", "sea"), (1, 2))


def test_preparations_pay_the_late_and_leave_nobody_in_debt():
    dealt = ["kinko", "kita", "umegae", "nampo", "satsuki", "jirocho", "gotozaemon", "daigoro"]
    chance = ScriptedChance({"travellers": dealt, "line-up": range(4)})
    options = RULES.settle(4, {"preparations": True, "crossroads": True})
    state, _ = RULES.start(4, options, chance)
    for seat, traveller in enumerate(dealt[::2]):
        RULES.play(state, seat, Move("pick", (traveller,)), chance)
    assert [player.coins for player in state.table.players] == [9, 6, 2, 0]
    assert state.table.turn.seat == 3


def test_crossroads_travellers_stay_in_the_box_without_it():
    state, _ = RULES.start(5, RULES.settle(5, {}), FastChance(1))
    assert {card for hand in state.hands for card in hand.dealt} == set(list(Traveller)[:10])


def test_the_player_in_front_moves_the_neutral_traveller():
    scene = Scene(at=(0, 5, 1), seats=2).painted(1, paddy=3).play("go 3", encounters=["samurai"])
    scene.players[1].coins = 0
    assert (scene.asked.seat, scene.moves[:2]) == (1, ["neutral 2", "neutral 4"])
    assert scene.play("neutral 2").table.neutral_donated == 1
    scene.play("neutral 14")
    assert len(scene.state.offer) == 3


def test_of_two_players_at_one_inn_the_earlier_moves_the_neutral_traveller():
    assert (
        Scene(at=(0, 5, 1), seats=2).play("go 14", "pass", "neutral 6", "go 14", "pass").asked.seat
        == 0
    )


def test_the_neutral_traveller_finishes_too_and_counts_for_patience():
    scene = Scene(at=(51, 54, 52), seats=2, crossroads=True).give("patience")
    scene.table.leg = 3
    scene.play("go 54")
    assert scene.table.phase is Phase.NEUTRAL
    assert scene.play("neutral 54").table.phase is Phase.OVER
    assert scene.part("calligraphy") == [4, 0]
