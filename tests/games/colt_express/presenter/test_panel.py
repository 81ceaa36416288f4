"""What the panel says, and that what it foretells comes true."""

import pytest

from bot.engine import FastChance, random_move
from bot.games.colt_express import GAME
from bot.games.colt_express.presenter import forecast
from bot.games.colt_express.rules import robbery
from bot.games.colt_express.rules.public import Phase
from bot.games.colt_express.rules.train import JEWEL
from bot.games.colt_express.rules.view import SeenCard
from tests.games.colt_express.random_games import SETUPS, random_game
from tests.games.colt_express.scene import RULES, Scene, labels, plain


def test_the_panel_marks_the_turn_and_tells_where_the_cards_lead():
    scene = Scene("doc belle tuco", "tunnel").put(doc="2i", belle="3i", tuco="3i")
    scene.hold(0, "move", "climb")
    scene.play("play move", "draw", "draw")
    lines = plain(scene.panel(0).lines)
    assert "☀️ Standard │ **Doc**↔️" in lines and "👉 🌙 Tunnel │ …" in lines
    assert "-# Still to come: ☀️ Standard · 🌙 Tunnel · ☀️ Standard" in lines
    assert "The cards you can see take Doc to car 1 (inside) or car 3 (inside)." in lines
    assert "The cards you can see do not move Belle from car 3 (inside)." in scene.panel(1).lines


def test_a_punch_is_asked_part_by_part():
    scene = Scene.standing(marshal=1, doc="2i", tuco="2i", ghost="2i")
    scene["tuco"].loot += (JEWEL,)
    scene.resolve("doc", "punch")
    assert labels(scene.panel(0)) == ["Tuco $750…", "Ghost $250…"]
    assert labels(scene.panel(0, "punch tuco")) == ["Jewel…", "$250 purse…"]
    assert labels(scene.panel(0, "punch ghost")) == ["Car 1 ⭐🩹 · end", "Car 3 · end"]


def test_why_not_explains_belle():
    scene = Scene.standing(doc="2i", belle="1i", tuco="3i", ghost="3i", django="4i")
    scene.resolve("doc", "fire")
    assert GAME.presenter.panel.why_not(scene.view(0), scene.asked, GAME.voice()) == [
        "Belle is spared while there is another target.",
        "Django is not in your line of fire.",
    ]


@pytest.mark.parametrize(("seats", "options"), SETUPS)
def test_a_label_says_so_exactly_when_a_move_ends_the_turn(seats, options):
    voice = GAME.voice()
    for state, decision, move, _ in random_game(seats, options, seed=seats):
        label = GAME.presenter.wording.move(RULES.view(state, decision.seat), move, voice)
        after = RULES.copy(state)
        RULES.play(after, decision.seat, move, FastChance(0))
        following = RULES.decision(after, decision.seat)
        ended = following is None or following.turn != decision.turn
        assert label.endswith(("ends turn", "seals round")) == ended, label


@pytest.mark.parametrize(("seats", "options"), SETUPS)
def test_the_forecast_holds_wherever_a_bandit_really_ends_up(seats, options):
    checked = 0
    for seed in range(8):
        for state, *_ in random_game(seats, options, seed):
            if state.phase is not Phase.ROBBERY:
                continue
            pending = [SeenCard(q.seat, q.card, q.slot) for q in state.queue[state.resolved :]]
            possible = forecast.possible_spots(state.train, pending)
            after, chance = RULES.copy(state), FastChance(checked)
            while after.waiting:
                decision = RULES.decisions(after)[0]
                robbery.answer(after, decision.seat, random_move(decision, chance), chance, [])
            assert all(f.spot in possible[f.bandit] for f in after.train.figures)
            checked += 1
    assert checked > 50
