"""What a player is told of the moves that they missed, and how a finished game is told."""

from bot.engine import fill, visible
from bot.games.tokaido import GAME
from bot.games.tokaido.rules.components import Dish
from tests.games.tokaido.scenes import NAMES, VOICE, Scene


def plain(lines):
    return [fill(line, NAMES).replace("\N{NO-BREAK SPACE}", " ") for line in lines]


def recap(scene, seat=0):
    return plain(GAME.presenter.recap.recap(scene.view(seat), visible(scene.log, seat), VOICE))


def test_your_own_stop_comes_first_and_each_rival_has_one_line():
    scene = Scene(at=(0, 1, 2, 13)).play("go 10", encounters=["shokunin"], souvenirs=["koma"])
    scene.play("go 4", "go 7", "go 5", springs=[3])
    assert recap(scene) == [
        "You met the Shokunin.",
        "You were given 🥢 Koma: +1.",
        "Ben: 🌾 Paddy 1/3 (+1) › ♨️ Hot spring (+3)",
        "Cho: 🐂 earned 3 coins",
    ]
    assert recap(scene, 2)[0] == "You earned 3 coins."


def test_a_stop_that_was_made_for_you_is_told():
    scene = Scene(at=(11, 13, 14, 14))
    scene.state.offer = [Dish.SOBA]
    scene.play("go 12")
    assert recap(scene)[:2] == [
        "You painted part 1 of the Mountain panorama: +1.",
        "You stopped at 🏮 14 Inn.",
    ]


def test_the_races_that_you_lost_come_before_the_rest():
    scene = Scene(at=(13, 0, 1, 12)).painted(paddy=1).painted(2, paddy=2)
    scene.me.donated = 2
    assert recap(scene.play("go 9", "donate 3", "go 4"))[:2] == [
        "Cho beat you to the Paddy panorama.",
        "Ben passed you in donations.",
    ]
    assert recap(scene, 3) == ["Ben: ⛩️ donated 3 coins (+3)", "Cho: 🌾 Paddy 3/3, 🏅 (+6)"]


def test_an_amulet_is_named_only_to_its_buyer_until_the_game_is_over():
    scene = Scene(crossroads=True).play("go 2", "choose amulet", "buy health")
    assert recap(scene) == ["You secretly took Health."]
    assert recap(scene, 1) == ["Ana: ⛩️ an amulet"]
    assert plain(GAME.presenter.recap.revealed(scene.log, VOICE))[0].endswith("Ana took Health.")
