"""Ways of leaking that are peculiar to this game. The shared suite redeals the rest."""

import pytest

from bot.games.colt_express.rules.train import FIRST_PURSE, UNKNOWN
from tests.games.colt_express.scene import Scene, purse, spot


def test_only_the_robber_learns_what_a_purse_holds():
    scene = Scene.standing(doc="2i", belle="2i")
    scene.train.loot[spot("2i")] = (purse(450),)
    scene.resolve("doc", "rob")
    assert ["$450" in " ".join(scene.story(seat)) for seat in (0, 1, None)] == [True, False, False]


def test_a_puncher_learns_nothing_and_the_victim_remembers():
    scene = Scene.standing(doc="4i", belle="4i")
    scene["belle"].loot = (purse(450, 1),)
    scene.resolve("doc", "punch")
    values = [scene.view(seat).train.loot[spot("4i")][0].value for seat in (0, 1, None)]
    assert values == [UNKNOWN, 450, UNKNOWN]


@pytest.mark.parametrize("second", [300, 400])
def test_being_asked_does_not_show_whether_two_purses_are_equal(second):
    scene = Scene.standing(doc="2i")
    scene.train.loot[spot("2i")] = (purse(300, 0), purse(second, 0))
    assert scene.resolve("doc", "rob").state.waiting == [0]


@pytest.mark.parametrize("hidden", [250, 400])
def test_the_marshals_revenge_does_not_show_a_hidden_purse(hidden):
    scene = Scene.standing(doc="0r")
    scene["doc"].loot += (purse(hidden, 0),)
    assert scene.strike("revenge").train.loot[spot("0r")] == (FIRST_PURSE,)


def test_a_teams_face_down_card_does_not_show_whose_it_is():
    shown = []
    for bandit in ("tuco", "ghost"):
        scene = Scene("tuco+ghost django+belle")
        scene.hold(0, "rob tuco", "rob ghost")
        scene.play(f"play rob {bandit}")
        shown.append((scene.panel(1), scene.story(1)))
    assert shown[0] == shown[1]


def test_a_face_down_card_stays_hidden_until_the_robbery_reaches_it():
    scene = Scene("doc belle tuco", "tunnel")
    scene.hold(0, "move", "rob")
    scene.put(doc="2i").play("play move", "draw", "draw", "play rob", *["draw"] * 11)
    assert scene.asked.kind == "move" and scene.view(1).queue[1].card is None
