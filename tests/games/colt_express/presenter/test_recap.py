"""The recap says "you" and starts with what touched you. A finished game is told openly."""

from bot.engine import FastChance, fill, visible
from bot.games.colt_express import GAME
from bot.games.colt_express.rules.train import JEWEL
from tests.games.colt_express.scene import PLAYERS, Scene, plain, purse

RECAP = GAME.presenter.recap


def recap(scene, seat):
    return plain(RECAP.recap(scene.view(seat), visible(scene.events, seat), GAME.voice()))


def robbery():
    """Tuco takes a purse, Belle takes a jewel, and Doc punches it out of her hands."""
    scene = Scene("tuco belle doc").put(tuco="1i", belle="3i", doc="3i")
    scene.train.loot[2], scene.train.loot[6] = (purse(400),), (JEWEL,)
    for seat, action in enumerate(("rob", "rob", "punch")):
        scene.hold(seat, action)
    scene.events = []
    scene.play("play rob", "play rob", "play punch", *["draw"] * 9, "punch belle jewel forward")
    return scene


def test_what_touched_you_comes_first_and_spent_cards_are_left_out():
    scene = robbery()
    assert recap(scene, 1) == [
        "You took a jewel, and lost it to Doc's punch.",
        "You ended up inside car 2.",
        "Tuco took a purse.",
    ]
    assert recap(scene, 0) == ["You took a $400 purse.", "Belle took a jewel, and lost a jewel."]
    assert recap(scene, 2)[0] == "You punched Belle."


def test_your_own_cards_are_told_until_they_are_carried_out():
    scene = Scene("ghost belle doc")
    scene.hold(0, "fire")
    scene.events = []
    scene.play("play fire", "draw")
    assert recap(scene, 0) == ["You played 🔫 Fire."]
    assert recap(scene, 1)[0].startswith("You drew ") and recap(scene, 2) == []


def test_a_team_is_told_which_bandit_it_was():
    scene = Scene("tuco+doc django+ghost").put(tuco="3r", doc="2i", django="1i", ghost="1i")
    scene.train.marshal = 3
    assert recap(scene.resolve("django", "fire"), 0) == [
        "The Marshal shot your Doc.",
        "Django's shot knocked your Doc to the roof of car 3.",
    ]


def test_a_finished_game_is_told_with_its_hidden_cards():
    scene = Scene("ghost belle doc")
    scene.hold(0, "fire")
    scene.play("play fire", "draw")
    told = [fill(line, PLAYERS) for line in plain(RECAP.revealed(scene.events, GAME.voice()))]
    assert told[-2] == "Ana (Ghost) secretly plays 🔫 Fire."
    assert told[-1].startswith("Ben (Belle) draws: ")
    assert not any("You" in line for line in told)
    assert "It holds $400." in RECAP.revealed(robbery().events, GAME.voice())


def test_a_secret_placing_is_told_while_the_rival_still_chooses():
    rules, chance, voice = GAME.rules, FastChance(1), GAME.voice()
    state, _ = rules.start(2, rules.settle(2, {}), chance)
    events = rules.play(state, 0, rules.decision(state, 0).moves[0], chance).events
    own, rivals = (RECAP.recap(rules.view(state, s), visible(events, s), voice) for s in (0, 1))
    assert own[0].endswith("in the last car.") and rivals == []
