"""Our own games' plans are quick to give, and do no more than they say."""

from collections import Counter
from importlib import import_module
from zlib import crc32

import pytest

from bot import games
from bot.testing.planning import play_with_plans
from bot.testing.playing import at
from bot.testing.setups import setups
from bot.testing.topics.plans import visits
from tests.suite.phone import phone_height

USUAL_TAPS = 3
ROOM_ON_A_PHONE = 450
"""Of a phone's 650 pixels, what is left beside a heading and a row of the panel's tools."""


@pytest.fixture(autouse=True)
def _needs_a_planner(request):
    name = "table" if "table" in request.fixturenames else "setup"
    given = request.getfixturevalue(name)
    if given.game.policy.planner is None:
        pytest.skip("This game has no plans")


def reading_of(key):
    """A game's own account of what its orders allow, which shares no code with its planner."""
    return import_module(f"tests.games.{games.FOLDERS[key]}.policy.reading")


def check_against_the_orders(setup, rng):
    game = setup.game
    readings = [reading_of(game.key).Reading() for _ in range(setup.seats)]
    told = [""] * setup.seats

    def note(seat, planning):
        for order in planning.given:
            readings[seat].give(order, planning.view)
        told[seat] = "\n".join(planning.sentences())

    def check(state, decision, plan, answer):
        seat = decision.seat
        with at(f"the move '{answer.move}', after reading: {told[seat]}"):
            readings[seat].check(game.rules.view(state, seat), decision, answer, told[seat])

    assert play_with_plans(game, setup, rng, check, note) > 0


def test_a_plan_does_no_more_than_its_orders_and_its_read_back_say(table, rng):
    """Each set-up is played at one of the player counts that allow it."""
    game, counts = table.game, table.rules.players
    for setup in setups(game, table.seats):
        allowing = [n for n in counts if setup.name in (each.name for each in setups(game, n))]
        if allowing[crc32(setup.name.encode()) % len(allowing)] == table.seats:
            check_against_the_orders(setup, rng)


@pytest.mark.slow
def test_a_plan_does_no_more_than_it_says_in_any_set_up(setup, rng):
    for _ in range(2):
        check_against_the_orders(setup, rng)


def test_a_usual_plan_takes_three_taps_and_fits_a_phone(table, rng):
    for place, request in visits(table, 15, rng):
        with at(place):
            heights = [phone_height([], request.show(None))]
            request.take_suggestions(rng)
            taps = Counter(map(reading_of(table.game.key).kind_of, request.given))
            assert max(taps.values(), default=0) <= USUAL_TAPS, taps
            heights.append(phone_height(request.sentences(), request.show(None)))
            assert max(heights) <= ROOM_ON_A_PHONE, request.sentences()
