"""What a game gets for all that it leaves out."""

from types import SimpleNamespace

import pytest

from bot.engine import Advice, Buttons, Decision, FastChance, Level, Menu, Move, make_game
from tests.packaged import pig
from tests.packaged.pig import GAME, Pig, State

ROLL, HOLD = Move("roll"), Move("hold")


@pytest.mark.parametrize(("banked", "risked", "best"), [([0, 19], 2, ROLL), ([15, 19], 5, HOLD)])
def test_hard_sees_how_to_win(banked, risked, best):
    state = State(banked, risked=risked)
    [decision] = GAME.rules.decisions(state)
    assert {GAME.choose(Level.HARD, state, decision, FastChance(n)) for n in range(3)} == {best}


def test_a_hint_has_no_whims_and_goes_by_the_games_own_evaluate():
    state = State([0, 0], risked=5)
    [decision] = GAME.rules.decisions(state)
    contrary = SimpleNamespace(evaluate=lambda state, seat: -state.banked[seat])
    for game, best in (
        (GAME, HOLD),
        (make_game("pig", "bot", Pig(), pig, computer=contrary), ROLL),
    ):
        assert {game.advise(state, decision, FastChance(n)).move for n in range(60)} == {best}


def test_optional_functions_are_found_and_others_are_not_offered():
    computer = SimpleNamespace(easy=lambda *given: HOLD, advise=lambda *given: Advice(ROLL, "why"))
    words = SimpleNamespace(lines=pig.lines, tell=pig.tell, reason=lambda *given: "Because.")
    game = make_game("pig", "bot", Pig(), words, computer=computer)
    assert game.choose(Level.EASY, None, None, FastChance(0)) == HOLD
    assert game.advise(None, None, FastChance(0)).reason == "why" and game.presenter.reasons
    silent = make_game("pig", "bot", Pig(), pig, computer=SimpleNamespace(normal=computer.easy))
    assert not (game.policy.judge or silent.policy.adviser or silent.presenter.reasons)
    with pytest.raises(TypeError, match="go together"):
        make_game("pig", "bot", Pig(), pig, computer=computer)


@pytest.mark.parametrize(("count", "control"), [(8, Buttons), (9, Menu)])
def test_a_few_moves_are_buttons_and_many_a_menu(count, control):
    decision = Decision(0, "dare", "1", [Move("take-from", (str(n),)) for n in range(count)])
    screen = GAME.presenter.panel.screen(State([0, 0]), decision, None, GAME.voice("ja"))
    [shown] = screen.controls
    assert type(shown) is control and shown.choices[0].label == "Take from 0"
    assert not screen.lines[-1].isascii(), "The shared question is translated"
