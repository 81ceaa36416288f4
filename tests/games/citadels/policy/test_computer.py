from collections import Counter

import pytest

from bot.engine import FastChance, Level, search
from bot.games.citadels import GAME
from bot.games.citadels.policy import bluffing, computer
from bot.games.citadels.rules.components import Character
from bot.games.citadels.rules.game import RULES
from tests.games.citadels.scene import VOICE, A, B, C, Scene, plain

SEVEN_CHEAP = "temple tavern watchtower church market prison trading-post"
RICH_CITY = "palace cathedral fortress town-hall"


def asked(scene):
    return scene.view(scene.decision.seat), scene.decision


def hint(scene):
    view, decision = asked(scene)
    advice = GAME.advise(view, decision, FastChance(0))
    return str(advice.move), plain([GAME.presenter.reasons.reason(view, advice, VOICE)])


def choices(scene, times=20):
    """Every move that any level, or the caretaker, comes up with."""
    view, decision = asked(scene)
    made = {search(RULES, computer, view, decision, FastChance(0), 4)}
    made |= set(computer.candidates(view, decision, FastChance(0)))
    for chance in map(FastChance, range(times)):
        made |= {GAME.choose(level, view, decision, chance) for level in (Level.EASY, Level.NORMAL)}
        made.add(computer.caretaker(view, decision, chance))
    return set(map(str, made))


def about_to_finish(hand, picks="king bishop merchant warlord", coins=4):
    """A has 11 points in seven districts, and B has 20."""
    players = {A: {"city": SEVEN_CHEAP, "hand": hand, "coins": coins}, B: {"city": RICH_CITY}}
    return Scene.holding(picks, players=players)


def test_no_computer_finishes_a_city_that_is_sure_to_lose():
    scene = about_to_finish("manor").play("coins")
    assert choices(scene) == {"end"}
    assert hint(scene) == ("end", "Completing your city would end the game with B ahead of you.")


def test_of_two_last_districts_only_the_one_that_wins_is_built():
    scene = about_to_finish("manor university").play("coins")
    assert choices(scene) <= {"build university", "end"}
    assert hint(scene)[0] == "build university"


def test_the_architect_finishes_when_further_builds_will_win():
    scene = about_to_finish("manor castle", "architect bishop merchant king", coins=5)
    scene.until("architect").set(A, hand="manor castle").play("coins")
    while scene.table.turn:
        scene.play(hint(scene)[0])
    assert RULES.result(scene.state)[A].place == 1 and len(scene.table.players[A].city) == 9


def test_once_the_last_round_has_begun_a_losing_city_is_still_completed():
    scene = about_to_finish("manor").play("coins")
    scene.table.first_complete = C
    assert hint(scene)[0] == "build manor"


def first_pick(up, **holdings):
    return Scene(down="warlord", up=up).set(A, **holdings)


def test_income_is_the_reason_where_it_decides():
    scene = first_pick("assassin thief", city="tavern market")
    assert hint(scene) == ("pick merchant", "Your green districts earn 2 coins with the Merchant.")


def test_a_full_purse_keeps_away_from_the_obvious_character_while_the_thief_is_about():
    def merchants(up):
        scene = first_pick(up, city="tavern market", hand="palace university", coins=9)
        picks = Counter(computer.normal(*asked(scene), FastChance(n)).args[0] for n in range(100))
        return picks["merchant"]

    assert merchants("assassin thief") > 80
    assert merchants("assassin magician") < 50


def test_a_hunter_that_lies_face_up_is_no_risk():
    view, _ = asked(first_pick("assassin architect", coins=5))
    merchant = bluffing.prospects(view, view.pack)[Character.MERCHANT]
    assert merchant.killing == 0 < merchant.robbing


@pytest.mark.parametrize("coins", [1500, 10**9])
@pytest.mark.parametrize("rich", [A, B])
def test_a_hoard_of_coins_stops_no_computer(coins, rich):
    scene = Scene(down="architect", up="bishop warlord").set(rich, coins=coins)
    for move in ("pick assassin", "pick thief", "pick king", "pick merchant", "kill king"):
        assert choices(scene, 1)
        scene.play(move)
    assert choices(scene.until("thief"), 1)
