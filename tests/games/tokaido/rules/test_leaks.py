"""Who is waited for, and what is told, never depends on a secret."""

import pytest

from bot.engine import FastChance, visible
from bot.games.tokaido import GAME
from bot.games.tokaido.rules import events
from bot.games.tokaido.rules.components import Amulet
from bot.games.tokaido.rules.game import RULES
from tests.games.tokaido.scenes import VOICE, Scene


@pytest.mark.parametrize("amulet", Amulet)
def test_a_leader_with_any_amulet_is_asked_about_vitality(amulet):
    scene = Scene(at=(0, 1, 2, 3), crossroads=True).give(amulet).play("go 7", "choose work")
    assert (scene.asked.seat, scene.asked.kind) == (0, "vitality")
    assert scene.play("pass").step.events == []


@pytest.mark.parametrize("amulet", Amulet)
def test_nothing_is_forced_on_the_holder_of_any_amulet(amulet):
    scene = Scene(at=(9, 10, 13), coins=0, crossroads=True).give(amulet, seat=2)
    scene.players[2].coins = 0
    scene.play("go 14", "go 14", "pass")
    assert (scene.asked.seat, scene.asked.kind) == (2, "go")
    assert scene.play("go 14").asked.kind == "meal"


def test_what_everybody_can_see_to_be_forced_is_not_asked():
    scene = Scene(at=(9, 10, 13), coins=0)
    scene.players[2].coins = 0
    scene.play("go 14", "go 14", "pass")
    assert scene.table.leg == 1
    assert "Cho went without a meal." in scene.story()


def test_a_guest_who_can_afford_nothing_on_the_menu_is_still_asked():
    scene = Scene(coins=1).play("go 14", meals=["fugu", "udon", "soba", "tofu", "sushi"])
    assert (scene.asked.seat, scene.moves) == (0, ["pass"])
    assert not scene.step.undoable
    assert "Fugu" in scene.story(0) and "Fugu" not in scene.story(1)
    assert (scene.view(1).offer, scene.view(1).offer_size) == ((), 5)


def test_a_guest_without_coins_still_remembers_the_menu():
    scene = Scene(coins=0).play("go 14", meals=["fugu"])
    assert "fugu" in scene.view(0).last_menu and scene.view(1).last_menu == ()


def test_satsuki_is_asked_about_a_dish_that_she_has_had_and_sees_no_other():
    scene = Scene(traveller="satsuki", coins=0).give("soba")
    scene.play("go 14", meals=["soba"], free_meal=["soba"])
    assert (scene.asked.seat, scene.moves, scene.view().offer) == (0, ["pass"], ())
    assert "Soba" not in scene.play("pass").story()


def test_yoshiyasu_is_asked_even_between_twins_and_the_other_card_stays_his_secret():
    assert Scene(traveller="yoshiyasu").play("go 3", encounters=["kuge"] * 2).moves == ["keep kuge"]
    scene = Scene(traveller="yoshiyasu").play("go 3", "keep kuge", encounters=["kuge", "miko"])
    assert "Miko" in scene.story(0) and "Miko" not in scene.story(1)
    assert scene.state.encounters.layers[-1] == ["miko"]


def test_an_amulet_is_secret_until_it_is_used():
    scene = Scene(crossroads=True).play("go 2", "choose amulet", "buy fortune")
    assert scene.story(1) == "⛩️ 2 Temple · Ana bought an amulet for 1 coin."
    assert "Ana used the Fortune amulet" in scene.play("use fortune").story(1)


def test_the_caretaker_shows_no_amulet():
    scene = Scene(coins=0, crossroads=True).give("fortune")
    computer, asked = GAME.policy.computer, (scene.view(), scene.asked, FastChance(1))
    assert (computer.normal(*asked).verb, computer.caretaker(*asked).verb) == ("use", "go")


def test_a_pick_shows_only_once_all_have_picked():
    chance = FastChance(1)
    state, log = RULES.start(2, RULES.settle(2, {}), chance)
    first, second = RULES.decisions(state)
    log += RULES.play(state, 0, first.moves[0], chance).events
    assert visible(log, None) == [events.Picked(0)]
    assert RULES.view(state, 1).table.players[0].coins == 0
    log += RULES.play(state, 1, second.moves[0], chance).events
    assert RULES.view(state, 1).table.players[0].traveller == first.moves[0].args[0]
    assert GAME.presenter.narrator.secrets(log, VOICE) == []
