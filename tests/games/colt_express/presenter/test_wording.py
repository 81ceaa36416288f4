"""A move's description names its cards, and a refusal is true and says what would work."""

import pytest

from bot.engine import Move, Refusal
from bot.games.colt_express import GAME
from bot.games.colt_express.rules.public import Phase
from bot.games.colt_express.rules.train import JEWEL
from tests.games.colt_express.scene import Scene, purse

WORDING = GAME.presenter.wording


def refused(scene, typed):
    with pytest.raises(Refusal) as raised:
        scene.play(typed)
    return WORDING.refusal(raised.value, GAME.voice())


def test_keeping_names_the_cards():
    scene = Scene(expert=True)
    scene.hold(0, "move", "move", "rob")
    scene.state.phase, scene.state.waiting = Phase.KEEPING, [0, 1]
    described = WORDING.move(scene.view(0), Move.parse("keep rob move move"), GAME.voice())
    assert described == "Keep Move×2 and Rob · ends turn"


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("play rob", "That card is not in your hand."),
        ("play fire belle", "Name only the card. You aim it when it is carried out."),
        ("play bullet", "A bullet card cannot be played. It only takes up room in your hand."),
    ],
)
def test_a_refused_card_lists_those_that_can_be_played(typed, reason):
    scene = Scene()
    scene.hold(0, "move", "fire")
    assert refused(scene, typed) == f"{reason} You can choose Move, Fire, or Draw."


def test_a_team_is_told_whose_card_would_work():
    scene = Scene("tuco+doc django+belle")
    scene.hold(0, "fire tuco", "move tuco", "rob doc")
    assert refused(scene, "play rob").startswith("You have two bandits")
    assert refused(scene, "play punch").startswith("That card is not in your hand")
    scene.play("play fire tuco")
    assert refused(scene, "cover move tuco") == (
        "Only a card of your other bandit can cover, and never the Marshal. "
        "You can choose Doc's Rob or No cover."
    )


@pytest.mark.parametrize(
    ("action", "typed", "answer"),
    [
        ("move", "move 2", "Staying put is not allowed. You can choose Car 1 or Car 3."),
        ("move", "move 4", "That car is out of reach. You can choose Car 1 or Car 3."),
        ("rob", "rob strongbox", "You can choose Jewel or Unopened purse."),
        ("punch", "punch ghost", "from where you stand. You can choose Tuco."),
        ("punch", "punch tuco jewel forward", "Name Tuco, then a piece of their loot"),
    ],
)
def test_a_refusal_in_the_robbery_says_what_would_work(action, typed, answer):
    scene = Scene.standing(doc="2i", tuco="2i", ghost="4r")
    scene.train.loot[4] = (JEWEL, purse(300))
    assert answer in refused(scene.resolve("doc", action), typed)
