"""The events that end a round, and who wins."""

import pytest

from bot.games.colt_express.rules.train import JEWEL, STRONGBOX
from tests.games.colt_express.scene import RULES, Scene, purse, spot


def wounds(scene):
    return [figure.wounds for figure in scene.train.figures]


def test_the_angry_marshal_shoots_and_then_walks():
    scene = Scene.standing(marshal=1, ghost="1r", doc="2i", tuco="2r").strike("angry-marshal")
    assert (scene.train.marshal, scene.where("ghost"), scene.where("doc")) == (2, "1r", "2r")
    assert wounds(scene) == [1, 1, 0] and scene.train.neutral_bullets == 11


def test_the_angry_marshal_stays_in_the_last_car():
    scene = Scene.standing(marshal=4, belle="4r", doc="3i").strike("angry-marshal")
    assert scene.train.marshal == 4 and wounds(scene) == [1, 0]


@pytest.mark.parametrize(
    ("event", "after"), [("braking", "0r 0r 2r 2i"), ("swivel-arm", "4r 4r 4r 2i")]
)
def test_roof_events(event, after):
    places = {"doc": "0r", "belle": "1r", "tuco": "3r", "ghost": "2i"}
    scene = Scene.standing(**places).strike(event)
    assert list(map(scene.where, places)) == after.split()


def test_the_second_strongbox_goes_to_the_marshal():
    scene = Scene.standing(marshal=2, doc="4i").strike("take-it-all")
    assert scene.train.loot[spot("2i")] == (STRONGBOX,)


@pytest.mark.parametrize(("pile", "hit"), [(2, [1, 1, 0]), (1, [0, 0, 0])])
def test_the_rebellion_is_one_batch(pile, hit):
    scene = Scene.standing(marshal=1, doc="0i", belle="3i", tuco="3r")
    scene.train.neutral_bullets = pile
    assert wounds(scene.strike("rebellion")) == hit


def test_the_marshals_revenge_takes_the_smallest_purse():
    scene = Scene.standing(marshal=2, belle="2r", doc="2r")
    scene["belle"].loot += (purse(400, 0), JEWEL)
    scene["doc"].loot = (STRONGBOX,)
    scene.strike("revenge")
    assert (scene.money("belle"), scene.money("doc")) == (900, 1000)


def test_a_pickpocket_must_be_alone_on_the_spot():
    scene = Scene.standing(ghost="3i", tuco="3r", doc="2i", belle="2i")
    scene.train.loot[spot("3i")] = (purse(300), JEWEL)
    scene.train.loot[spot("2i")] = (purse(500),)
    scene.strike("pickpocketing")
    assert [scene.money(b) for b in ("ghost", "tuco", "doc", "belle")] == [550, 250, 250, 250]


def test_a_pickpocket_chooses_between_purses_that_differ():
    scene = Scene.standing(ghost="3i")
    scene.train.loot[spot("3i")] = (purse(300), purse(450, 0), JEWEL)
    assert scene.strike("pickpocketing").offered == {"rob purse", "rob purse-450"}


def test_the_ransom_is_paid_in_and_on_the_locomotive():
    scene = Scene.standing(marshal=2, doc="0i", belle="0r", tuco="1r").strike("hostage")
    assert [scene.money(b) for b in ("doc", "belle", "tuco")] == [500, 500, 250]


def test_tied_gunslingers_are_both_paid_and_fewer_wounds_win():
    scene = Scene("doc belle tuco")
    records = [(1250, 4, 3), (2250, 2, 2), (900, 4, 6)]
    for figure, (loot, fired, received) in zip(scene.train.figures, records, strict=True):
        figure.loot, figure.hits, figure.wounds = (purse(loot),), fired, received
    result = [(score.total, score.place) for score in scene.final_scores()]
    assert result == [(2250, 2), (2250, 1), (1900, 3)]


def test_without_a_shot_everyone_shares_the_prize_and_the_win():
    result = Scene().final_scores()
    assert {(score.total, score.place) for score in result} == {(1250, 1)}


def test_the_prize_is_not_counted_before_the_end():
    assert {score.total for score in RULES.result(Scene().state)} == {250}


def test_shots_at_a_teammate_do_not_count():
    scene = Scene("tuco+doc django+belle").put(tuco="1i", doc="2i", django="3r", belle="0r")
    scene.resolve("tuco", "fire").resolve("tuco", "fire")
    assert (scene["tuco"].bullets, scene["doc"].wounds) == (4, 2)
    scene["doc"].hits, scene["django"].hits = 3, 4
    scene["tuco"].loot += (STRONGBOX,)
    scene["belle"].loot += (JEWEL,)
    assert [score.total for score in scene.final_scores()] == [1500, 2000]
