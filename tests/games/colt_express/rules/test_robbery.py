"""The six actions, the Marshal and the bandits' powers."""

import pytest

from bot.engine import Refusal
from bot.games.colt_express.rules.train import JEWEL, STRONGBOX
from tests.games.colt_express.scene import Scene, purse, spot


def test_a_move_on_the_roof_reaches_three_cars():
    scene = Scene.standing(doc="1r").resolve("doc", "move")
    assert scene.offered == {"move 0", "move 2", "move 3", "move 4"}
    assert "move 4" not in Scene.standing(doc="0r").resolve("doc", "move").offered


def test_a_move_from_the_last_car_is_forced():
    scene = Scene.standing(doc="4i").resolve("doc", "move")
    assert scene.where("doc") == "3i" and not scene.state.waiting


def test_walking_into_the_marshal_costs_a_bullet():
    scene = Scene.standing(doc="1i").resolve("doc", "move").choose("move 0")
    assert (scene.where("doc"), scene["doc"].wounds, scene.train.neutral_bullets) == ("0r", 1, 12)


def test_only_the_nearest_roof_each_way_is_in_sight():
    places = {"doc": "2r", "ghost": "2r", "tuco": "0r", "cheyenne": "4r", "django": "4r"}
    scene = Scene.standing(cars=6, belle="5r", **places).resolve("doc", "fire")
    assert scene.offered == {"fire tuco", "fire cheyenne", "fire django"}


@pytest.mark.parametrize(
    ("shooter", "places", "hit"),
    [
        ("doc", {"doc": "1r", "belle": "2r", "ghost": "3r"}, "belle"),
        ("doc", {"doc": "1r", "belle": "2r", "ghost": "3r", "tuco": "0r"}, "tuco"),
        ("tuco", {"tuco": "2i", "belle": "2r", "doc": "3i"}, "doc"),
        ("tuco", {"tuco": "2i", "belle": "2r", "doc": "3r"}, "belle"),
        ("tuco", {"tuco": "2r", "doc": "2i", "ghost": "3i"}, "doc"),
        ("doc", {"doc": "2i", "ghost": "2i", "tuco": "4i", "belle": "2r"}, None),
    ],
)
def test_a_shot_with_at_most_one_target_asks_nothing(shooter, places, hit):
    scene = Scene.standing(**places).resolve(shooter, "fire")
    assert [f.bandit for f in scene.train.figures if f.wounds] == ([hit] if hit else [])
    assert scene[shooter].bullets == (5 if hit else 6) and not scene.state.waiting


def test_an_empty_gun_does_nothing():
    scene = Scene.standing(django="2i", doc="3i")
    scene["django"].bullets = 0
    scene.resolve("django", "fire")
    assert (scene.where("doc"), scene["doc"].wounds) == ("3i", 0)
    assert scene.story()[-1] == "🔫 Django is out of bullets."


def test_django_knocks_a_bandit_into_the_marshal():
    scene = Scene.standing(marshal=1, django="3i", doc="2i").resolve("django", "fire")
    assert (scene.where("doc"), scene["doc"].wounds) == ("1r", 2)
    assert (scene["django"].bullets, scene.train.neutral_bullets) == (5, 12)
    assert scene.story()[1:] == [
        "🔫 Django shoots Doc, who is knocked back into the Marshal and flees to the roof.",
        "🩹 Doc takes a neutral bullet.",
    ]


def test_django_knocks_nobody_off_the_train():
    scene = Scene.standing(django="2r", ghost="4r").resolve("django", "fire")
    assert (scene.where("ghost"), scene["ghost"].wounds) == ("4r", 1)


def test_a_punch_in_the_last_car_asks_nothing():
    scene = Scene.standing(marshal=3, ghost="4i", tuco="4i").resolve("ghost", "punch")
    assert [token.value for token in scene.train.loot[spot("4i")]] == [250]
    assert (scene.where("tuco"), scene.money("tuco"), scene["tuco"].wounds) == ("3r", 0, 1)


def test_a_punch_spares_belle_and_moves_a_bandit_without_loot():
    scene = Scene.standing(doc="2i", belle="2i", tuco="2i")
    scene["tuco"].loot = ()
    scene.resolve("doc", "punch")
    assert scene.offered == {"punch tuco nothing forward", "punch tuco nothing backward"}


def cheyenne_punches():
    scene = Scene.standing(cheyenne="2r", doc="2r")
    scene["doc"].loot += (purse(450, 1), JEWEL)
    return scene.resolve("cheyenne", "punch")


def test_cheyenne_pockets_a_purse_and_only_two_know_its_value():
    scene = cheyenne_punches()
    assert len(scene.offered) == 6
    scene.choose("punch doc purse backward")
    assert (scene.money("cheyenne"), scene.money("doc"), scene.where("doc")) == (700, 750, "3r")
    known = [{t.value for t in scene.view(s).train.figure("cheyenne").loot} for s in (0, 1, None)]
    assert known == [{250, 450}, {250, 450}, {250, 0}]


def test_a_jewel_falls_on_the_roof_even_for_cheyenne():
    scene = cheyenne_punches().choose("punch doc jewel forward")
    assert scene.train.loot[spot("2r")] == (JEWEL,) and scene.money("cheyenne") == 250


def test_a_short_pile_gives_a_batch_nothing_but_serves_a_smaller_one():
    scene = Scene.standing(marshal=1, doc="2i", belle="2i")
    scene.train.neutral_bullets = 1
    scene.resolve("doc", "marshal").choose("marshal 2")
    assert [(scene.where(b), scene[b].wounds) for b in ("doc", "belle")] == [("2r", 0)] * 2
    scene.resolve("doc", "climb")
    assert (scene.where("doc"), scene["doc"].wounds, scene.train.neutral_bullets) == ("2r", 1, 0)


def test_loot_that_looks_alike_is_one_choice():
    scene = Scene.standing(doc="2i")
    scene.train.loot[spot("2i")] = (purse(300), purse(500), purse(400, 0), JEWEL, JEWEL, STRONGBOX)
    scene.resolve("doc", "rob")
    assert scene.offered == {"rob purse", "rob purse-400", "rob jewel", "rob strongbox"}


def test_unopened_purses_are_taken_without_asking():
    scene = Scene.standing(doc="2i")
    scene.train.loot[spot("2i")] = (purse(300), purse(500))
    assert scene.resolve("doc", "rob").money("doc") in (550, 750)


@pytest.mark.parametrize(
    ("action", "move", "reason"),
    [
        ("move", "move 4", "out-of-reach"),
        ("move", "move 2", "must-move"),
        ("fire", "fire ghost", "not-a-target"),
        ("rob", "rob strongbox", "no-such-loot"),
    ],
)
def test_a_refusal_names_its_cause(action, move, reason):
    scene = Scene.standing(doc="2i", tuco="1i", django="3i", ghost="4i")
    scene.train.loot[spot("2i")] = (purse(300), JEWEL)
    with pytest.raises(Refusal, match=reason):
        scene.resolve("doc", action).play(move)
