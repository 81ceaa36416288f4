"""Plans are quick to give, do no more than they say, stop, and read no secret."""

import contextlib
from collections import Counter
from importlib import import_module
from itertools import cycle
from zlib import crc32

import pytest

from bot import games
from bot.engine import Move, Refusal
from tests.suite.catalogue import LANGUAGES, game_of, setups
from tests.suite.forgery import check_worded, made_up
from tests.suite.phone import phone_height
from tests.suite.planning import Planning, play_with_plans
from tests.suite.playing import at
from tests.suite.screens import walk
from tests.suite.secrecy import same

USUAL_TAPS = 3
ROOM_ON_A_PHONE = 450
"""Of a phone's 650 pixels, what is left beside a heading and a row of the panel's tools."""


@pytest.fixture(autouse=True)
def _needs_a_planner(request):
    name = "table" if "table" in request.fixturenames else "setup"
    given = request.getfixturevalue(name)
    if (given.game if name == "table" else game_of(given.key)).policy.planner is None:
        pytest.skip("This game has no plans")


def reading_of(key):
    """A game's own account of what its orders allow, which shares no code with its planner."""
    return import_module(f"tests.games.{games.FOLDERS[key]}.policy.reading")


def visits(table, count, rng):
    for moment, language in zip(table.moments(count, rng), cycle(LANGUAGES)):
        seat = rng.randrange(table.seats)
        view = table.rules.view(moment.state(), seat)
        yield f"{moment}, seat {seat}", Planning(table.game, table.seats, view, None, language)


def test_plans_play_legal_moves_from_what_their_seat_knows(table, rng):
    def redeal_and_ask_again(state, decision, plan, answer):
        other = table.rules.copy(state)
        table.kit.redeal(other, decision.seat, rng)
        view = table.rules.view(other, decision.seat)
        again = table.game.policy.planner.follow(plan, view, decision)
        same("the plan's answer", decision.seat, answer, again)

    for end in table.ends(2, rng):
        assert play_with_plans(table.game, end.played.setup, rng, redeal_and_ask_again) > 0


def check_against_the_orders(setup, rng):
    game = game_of(setup.key)
    readings = [reading_of(setup.key).Reading() for _ in range(setup.seats)]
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
    key, counts = table.game.key, table.rules.players
    for setup in setups(key, table.seats):
        allowing = [n for n in counts if setup.name in (each.name for each in setups(key, n))]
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


def test_the_plan_screen_has_no_loop_and_offers_what_is_suggested(table, rng):
    for place, request in visits(table, 15, rng):
        with at(place):
            walk(request.show)
            request.take_suggestions(rng)
            request.tap_at_random(rng)
            request.take_suggestions(rng)
            assert request.show(Move("no-such-verb")) == request.show(None)


def test_made_up_orders_are_refused_and_stale_ones_do_no_harm(table, rng):
    planner, earlier = table.game.policy.planner, []
    for place, request in visits(table, 15, rng):
        order = request.random_order(rng) or Move("no-such-verb")
        for forged in made_up(order):
            with at(f"{place}, with the order {forged!r}"):
                request.show(forged)
                with pytest.raises(Refusal) as refused:
                    planner.amend(request.plan, forged, request.view)
                check_worded(table.game, refused.value, table.seats)
        earlier.append(order)
        for stale in earlier[-8:]:
            with at(place), contextlib.suppress(Refusal):
                request.show(stale)
                request.give(stale)


def test_the_lobby_can_say_how_long_a_game_takes(table):
    for played in table.games:
        plain, planned = table.game.policy.planner.likely_days(played.setup.options)
        assert plain >= planned > 0
