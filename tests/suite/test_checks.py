"""Every game passes the suite that the wheel ships."""

from unittest import SkipTest

import pytest

from bot.testing.topics.languages import english_in, fixed_texts
from tests.suite.catalogue import EXAMPLE

EXCUSED = ("It has no playback", "It has no commands as data")


def test_the_game_passes(check):
    """Our own games have nearly every part, so a check must not lose sight of one."""
    try:
        check.run()
    except SkipTest as skipped:
        assert check.game is EXAMPLE or str(skipped) in EXCUSED
        pytest.skip(str(skipped))


def test_english_that_is_left_is_caught():
    assert "Bids" in english_in(fixed_texts(EXAMPLE, EXAMPLE.voice("ja")))
