from bot.engine import FastChance
from bot.games.colt_express import GAME
from bot.games.colt_express.policy import computer
from bot.games.colt_express.rules import moves
from tests.games.colt_express.scene import Scene, purse, spot


def hint(scene):
    view = scene.view(scene.asked.seat)
    advice = GAME.advise(view, scene.asked, FastChance(0))
    return str(advice.move), GAME.presenter.reasons.reason(view, advice, GAME.voice())


def apart(*hand):
    """Doc is to play the first of four cards, alone in an empty car and with nobody in sight."""
    scene = Scene().put(doc="1i", belle="4i", tuco="4i", ghost="4i")
    scene.train.loot = [()] * len(scene.train.loot)
    scene.hold(0, *hand)
    return scene


def test_a_hand_that_gains_nothing_is_improved_by_drawing():
    move, reason = hint(apart("move", "move", "climb", "climb", "punch", "marshal"))
    assert move == "draw" and reason.startswith("You hold no Rob")


def test_loot_underfoot_is_the_reason_to_rob():
    scene = apart("move", "climb", "fire", "rob", "rob")
    scene.train.loot[spot("1i")] = (purse(250),)
    assert hint(scene) == (
        "play rob",
        "You should be standing on loot when this card is carried out.",
    )


def test_hard_always_weighs_drawing():
    scene = Scene()
    scene.hold(0, "move", "climb", "fire", "rob", "punch", "marshal")
    scene.play(*["draw"] * 12)
    scene.hold(scene.asked.seat, "move", "climb", "fire", "rob", "punch", "marshal")
    assert moves.DRAW in computer.candidates(
        scene.view(scene.asked.seat), scene.asked, FastChance(0)
    )


def test_a_walk_is_explained_by_what_tells_the_two_ways_apart():
    scene = Scene.standing(marshal=1, doc="2i").resolve("doc", "move")
    assert hint(scene) == ("move 3", "It keeps you from running into the Marshal.")
    scene = Scene.standing(doc="2i")
    scene.train.loot[spot("3i")] = (purse(250),)
    assert hint(scene.resolve("doc", "move")) == ("move 3", "It takes you towards better loot.")
    assert "nothing to choose" in hint(Scene.standing(doc="2i").resolve("doc", "move"))[1]


def test_no_fortune_is_too_large_to_judge():
    scene = Scene()
    scene["belle"].loot = (purse(10**9, 0, 1),)
    assert computer.evaluate(scene.state, 0) < 0 < computer.evaluate(scene.state, 1)
    assert [computer.winning_chance(scene.state, seat) for seat in (0, 1)] == [0, 1]
