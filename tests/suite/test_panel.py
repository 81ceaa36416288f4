"""The suite catches a faulty panel."""

import pytest

from bot.engine import Buttons, Choice, Decision, Menu, Move, Screen
from bot.testing.screens import (
    check_distinct,
    check_reaches,
    check_rivals,
    walk,
)
from tests.suite.catalogue import EXAMPLE

GO, STAY, MORE = Move("go"), Move("stay"), Move("more")


@pytest.mark.parametrize(
    ("choices", "complaint"),
    [
        ([Choice("Go", GO)], "stay"),
        ([Choice("Go", GO), Choice("Stay", STAY), Choice("More", MORE)], "more"),
        ([Choice("Go", GO), Choice("Stay", STAY), Choice("More", MORE, part=True)], "loop"),
    ],
    ids=["a missing move", "an illegal move", "a loop"],
)
def test_a_faulty_panel_is_caught(choices, complaint):
    with pytest.raises(AssertionError, match=complaint):
        screens = walk(lambda draft: Screen([], [Buttons(choices)]))
        check_reaches(screens, Decision(0, "travel", "1", [GO, STAY]))


@pytest.mark.parametrize(
    "controls",
    [
        [Buttons([Choice("Rob…", GO)]), Buttons([Choice("Rob…", STAY, "A button hides this")])],
        [Menu("Rob…", [Choice("Go", GO)]), Menu("Rob…", [Choice("Stay", STAY)])],
        [Menu("Rob…", [Choice("Go", GO), Choice("Go", STAY)])],
    ],
    ids=["buttons", "menus", "choices"],
)
def test_controls_that_read_the_same_are_caught(controls):
    with pytest.raises(AssertionError, match="read the same"):
        check_distinct(Screen([], controls))


def test_a_rival_without_a_line_is_caught():
    voice = EXAMPLE.voice()
    one, two = voice.who(1), voice.who(2)
    check_rivals(Screen([], picture_text=[f"{one}: 3", f"{two}: 4"]), 0, 3, voice)
    with pytest.raises(AssertionError, match=r"rivals \{2\}"):
        check_rivals(Screen([], picture_text=[f"{one}: 3, ahead of {two}"]), 0, 3, voice)
