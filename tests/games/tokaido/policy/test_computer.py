import pytest

from bot.engine import FastChance, Level, search
from bot.games.tokaido import GAME
from bot.games.tokaido.policy import computer
from tests.games.tokaido.scenes import RULES, VOICE, Scene


def hint(scene):
    advice = GAME.advise(scene.view(), scene.asked, FastChance(0))
    return str(advice.move), GAME.presenter.reasons.reason(scene.view(), advice, VOICE)


def test_a_hint_says_what_a_longer_walk_is_for():
    scene = Scene(at=(8, 13, 12, 10)).painted(sea=4)
    move, reason = hint(scene)
    assert move == "go 11"
    assert reason.startswith("It is worth walking past 1 free stop. The next part of that panorama")
    assert "8 points" in reason  # the fifth part, and 3 for being first


def test_a_hint_says_when_only_the_inn_is_left():
    scene = Scene(at=(13, 14, 14, 14), crossroads=True).give("fortune")
    assert hint(scene) == ("go 14", "No stop is free for you before the inn.")


@pytest.mark.parametrize("coins", [1500, 10**12])
def test_a_hoard_of_coins_stops_no_computer(coins):
    scene, chance = Scene(coins=coins, crossroads=True).give("foresight"), FastChance(0)
    asked = scene.view(), scene.asked, chance
    made = [GAME.choose(level, *asked) for level in (Level.EASY, Level.NORMAL)]
    made += computer.caretaker(*asked), search(RULES, computer, *asked, 2)
    assert all(map(scene.asked.allows, made))
    assert computer.winning_chance(scene.state, 0) == 1
