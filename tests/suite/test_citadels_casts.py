"""The shared checks on each cast of Citadels 2016 by itself, at every player count.

The usual run plays each cast at a third of the counts, and samples it among the other set-ups.
"""

import inspect
from functools import cache
from random import Random
from unittest import SkipTest

import pytest

from bot.games.citadels import GAME
from bot.games.citadels.rules.casts import Cast
from bot.testing import checks
from bot.testing.playing import Table, play
from bot.testing.setups import Setup
from tests.suite.test_checks import EXCUSED
from tests.suite.test_plans import check_against_the_orders

pytestmark = pytest.mark.slow


@cache
def table_checks():
    functions = dict.fromkeys(check.function for check in checks(GAME))
    return [each for each in functions if "table" in inspect.signature(each).parameters]


@pytest.mark.parametrize("seats", GAME.rules.players)
@pytest.mark.parametrize("cast", [cast.value for cast in Cast])
def test_a_cast_passes(cast, seats, rng):
    options = GAME.rules.settle(seats, {"cast": cast, "rank_nine": rng.random() < 0.5})
    setup = Setup(GAME, seats, f"{cast}-alone", options)
    table = Table(GAME, seats, [play(setup, style) for style in ("random", "sensible")])
    for check in table_checks():
        given = {"table": table, "rng": Random(rng.random())}
        try:
            check(*(given[name] for name in inspect.signature(check).parameters))
        except SkipTest as skipped:
            assert str(skipped) in EXCUSED
    check_against_the_orders(setup, rng)
