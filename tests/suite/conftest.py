"""Runs a test for each `game`, `table` (a game and player count), `setup` or shared `check`."""

import random

import pytest

from bot.testing import checks
from bot.testing.playing import table_of
from bot.testing.setups import setups
from tests.suite.catalogue import KEYS, game_of


def _importable():
    """A game that cannot be imported fails its `game` tests, and lets the others run."""
    for key in KEYS:
        try:
            yield game_of(key)
        except Exception:
            continue


def pytest_generate_tests(metafunc):
    counts = [(game, seats) for game in _importable() for seats in game.rules.players]
    if "game" in metafunc.fixturenames:
        metafunc.parametrize("game", KEYS, indirect=True)
    if "check" in metafunc.fixturenames:
        metafunc.parametrize("check", [c for game in _importable() for c in checks(game)], ids=str)
    if "table" in metafunc.fixturenames:
        ids = [f"{game.key}-{seats}" for game, seats in counts]
        metafunc.parametrize("table", counts, indirect=True, ids=ids)
    if "setup" in metafunc.fixturenames:
        metafunc.parametrize("setup", [one for count in counts for one in setups(*count)], ids=str)


@pytest.fixture
def game(request):
    return game_of(request.param)


@pytest.fixture
def table(request):
    return table_of(*request.param)


@pytest.fixture
def rng(request):
    return random.Random(request.node.name)
