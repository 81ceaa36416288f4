"""Worked examples of the rules, and the contents of the box."""

from collections import Counter
from itertools import pairwise

import pytest

from bot.games.tokaido.rules import components as box
from bot.games.tokaido.rules.components import Achievement, Item, Stop
from bot.games.tokaido.rules.prices import collection_points
from bot.games.tokaido.rules.public import Part
from bot.games.tokaido.rules.road import ROADS
from tests.games.tokaido.scenes import Scene

MENU = ["dango", "soba", "sushi", "fugu", "udon"]


def test_the_box_is_complete():
    road = ROADS[False, True]
    assert road.inns == (0, 14, 27, 41, 54)
    assert Counter(road.stops) == {
        "inn": 5,
        "village": 7,
        "temple": 6,
        "encounter": 7,
        "spring": 6,
        "farm": 6,
        "paddy": 5,
        "mountain": 6,
        "sea": 7,
    }
    assert [road.room[start:end].count(2) for start, end in pairwise(road.inns)] == [6] * 4
    piles = box.MEALS, box.SOUVENIRS, box.ENCOUNTERS, box.SPRINGS, box.STARTING_COINS
    assert list(map(len, piles)) == [25, 24, 14, 12, 16]


def test_the_last_traveller_moves_and_the_later_arrival_leaves_first():
    scene = Scene(at=(5, 5, 7, 3))
    assert scene.asked.seat == 3
    assert scene.moves == [f"go {position}" for position in (4, *range(6, 15))]
    assert scene.play("go 4").asked.seat == 3
    assert scene.play("go 8", "pass").asked.seat == 1


@pytest.mark.parametrize(("gastronomy", "first", "last"), [(False, 5, 2), (True, 4, 1)])
def test_the_menu_shrinks_and_the_inn_empties_in_reverse(gastronomy, first, last):
    scene = Scene(at=(8, 10, 9, 11), gastronomy=gastronomy).play("go 14", meals=MENU)
    assert len(scene.view(0).offer) == first
    scene.play("eat dango", "go 14", "eat soba", "go 14", "eat sushi", "go 14")
    assert len(scene.view(3).offer) == last
    assert scene.play("pass").table.order() == [3, 1, 2, 0]
    assert scene.state.offer == []


def test_souvenirs_score_in_sets():
    gained = [Item.KOMA, Item.MANJU, Item.GOFU, Item.HAORI, Item.NETSUKE, Item.SAKE]
    totals = [collection_points(gained[:count]) for count in range(7)]
    assert [after - before for before, after in pairwise(totals)] == [1, 3, 1, 5, 7, 3]


def test_sasayakko_must_hold_the_printed_total():
    scene = Scene(traveller="sasayakko", coins=5).play("go 1", souvenirs=["koma", "geta", "ukiyoe"])
    assert scene.refusal("buy geta koma ukiyoe") == "That takes 6 coins, and you have 5 coins."
    scene.play("buy geta ukiyoe")
    assert (scene.me.coins, scene.me.points) == (2, 4)


def test_zen_emon_needs_only_the_reduced_total():
    scene = Scene(traveller="zen-emon", coins=3)
    scene.play("go 1", souvenirs=["shamisen", "yukata", "hashi"])
    assert scene.refusal("buy hashi shamisen yukata") == "That takes 4 coins, and you have 3 coins."
    scene.play("buy shamisen yukata")
    assert (scene.me.coins, scene.me.points) == (0, 4)


@pytest.mark.parametrize(
    ("gifts", "points"), [((5, 5, 3, 1, 0), [10, 10, 7, 4, 0]), ((6, 4, 3, 2, 1), [10, 7, 4, 2, 2])]
)
def test_temple_ranks(gifts, points):
    scene = Scene(at=(1, 2, 3, 4, 5))
    for player, gift in zip(scene.players, gifts, strict=True):
        player.donated = gift
    assert scene.part("temple") == points


def test_the_neutral_traveller_takes_a_temple_rank():
    scene = Scene(at=(1, 2, 3), seats=2)
    scene.table.neutral_donated, scene.me.donated, scene.players[1].donated = 3, 2, 1
    assert scene.part("temple") == [7, 4]


@pytest.mark.parametrize(("by_paid", "points"), [(False, [3, 0, 0, 0]), (True, [0, 3, 0, 0])])
def test_gourmet_counts_printed_prices_unless_the_house_rule_is_on(by_paid, points):
    scene = Scene(traveller="kinko", gourmet_by_paid=by_paid).give(
        "unagi", "sushi", "tofu", "dango"
    )
    scene.give("fugu", "udon", "misoshiru", seat=1)
    scene.me.paid_for_meals, scene.players[1].paid_for_meals = 4, 7
    assert scene.part("achievements") == points


def test_mitsukuni_scores_one_more():
    def points(*moves):
        scene = Scene(traveller="mitsukuni", crossroads=True).painted(paddy=2)
        return scene.play(*moves, springs=[3]).me.points

    assert points("go 5", "choose spring") == 4
    assert points("go 5", "choose bathhouse") == 5
    assert points("go 4", "choose panorama") == 7


def test_umegae_with_a_guide_to_a_finished_panorama():
    scene = Scene(traveller="umegae", coins=5).painted(paddy=3, sea=2)
    assert scene.play("go 3", encounters=["paddy-guide"]).moves == ["paint mountain", "paint sea"]
    scene.play("paint sea")
    assert (scene.me.coins, scene.me.points, scene.me.panoramas[Stop.SEA]) == (6, 4, 3)


@pytest.mark.parametrize(("roll", "coins"), list(enumerate([0, 2, 4, 6, 8])))
def test_the_gaming_room(roll, coins):
    scene = Scene(coins=2, crossroads=True).play("go 7", "choose gamble", die=[roll])
    assert scene.me.coins == coins


def test_jirocho_bets_before_his_meal():
    scene = Scene(traveller="jirocho", coins=5).play("go 14", "bet", die=[3])
    assert (scene.me.coins, scene.asked.kind) == (7, "meal")


def test_legendary_objects_count_those_bought_later():
    items = [Item.KOMA, Item.SAKE, Item.GETA, Item.SUMIE, Item.BUPPATSU, Item.SHODO, Item.MASAMUNE]
    assert [collection_points(items[:count]) for count in (4, 5, 6, 7)] == [16, 25, 30, 39]
    assert Scene(crossroads=True).give(*items, "nostalgia").part("calligraphy")[0] == 10


def test_devotion_gives_what_was_paid():
    scene = Scene(traveller="kinko", coins=4, crossroads=True).give("devotion")
    scene.play("go 14", "eat fugu devotion", meals=MENU)
    assert (scene.me.coins, scene.me.donated, scene.me.points) == (2, 2, 8)


def test_calligraphy_counts_the_achievements_of_the_end():
    scene = Scene(coins=3, crossroads=True).give("perfection", "foresight", "fasting")
    scene.give("dango", "soba", "tofu").give("fugu", "udon", seat=1)
    scene.me.achievements.append(Achievement.SEA)
    assert scene.part("calligraphy")[0] == 7 + 6 + 3


@pytest.mark.parametrize(("more", "places"), [([Achievement.SEA], [1, 2]), ([], [1, 1])])
def test_achievements_break_a_tie(more, places):
    scene = Scene()
    scene.me.achievements = [Achievement.PADDY, *more]
    scene.players[1].achievements = [Achievement.MOUNTAIN]
    for player in scene.players[:2]:
        player.score(Part.MEALS, 74)
    assert [score.place for score in scene.scores()[:2]] == places
