"""Plans can be given on their screen, make only legal moves, stop, and read no secret."""

import contextlib
from itertools import cycle

import pytest

from bot.engine import Move, Refusal
from tests.suite.catalogue import LANGUAGES
from tests.suite.forgery import check_worded, made_up
from tests.suite.planning import Planning, play_with_plans
from tests.suite.playing import at
from tests.suite.screens import walk
from tests.suite.secrecy import same


@pytest.fixture(autouse=True)
def _needs_a_planner(table):
    if table.game.policy.planner is None:
        pytest.skip("This game has no plans")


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
