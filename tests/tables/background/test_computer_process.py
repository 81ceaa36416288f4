"""How long `hard` thinks says nothing of what it holds."""

from types import SimpleNamespace

import pytest

from bot.engine import FastChance
from bot.games.citadels import GAME
from bot.games.citadels.policy import computer
from bot.tables.background import computer_process
from tests.games.citadels.scene import A, Scene


@pytest.mark.parametrize("hand", ["palace", "temple tavern church"], ids=["no choice", "choices"])
@pytest.mark.parametrize("playout_seconds", [0.004, 0.012], ids=["idle host", "busy host"])
def test_hard_answers_after_the_same_time(monkeypatch, hand, playout_seconds):
    clock, evaluate = SimpleNamespace(now=0.0, slept=0.0), computer.evaluate

    def judging(state, seat):
        clock.now += playout_seconds
        return evaluate(state, seat)

    def sleep(seconds):
        clock.now, clock.slept = clock.now + seconds, seconds

    monkeypatch.setattr(computer, "evaluate", judging)
    fake = SimpleNamespace(monotonic=lambda: clock.now, sleep=sleep)
    monkeypatch.setattr(computer_process, "time", fake)
    scene = Scene.holding("king bishop merchant warlord", players={A: {"hand": hand}}).play("coins")

    move = computer_process.think(GAME, scene.view(A), scene.decision, FastChance(0), 0.5)

    assert scene.decision.allows(move) and clock.now == pytest.approx(0.5)
    assert clock.slept == 0.5 if hand == "palace" else clock.slept < 0.06
