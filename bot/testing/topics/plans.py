"""Plans can be given on their screen, make only legal moves, stop, and read no secret."""

import contextlib
from collections.abc import Iterator
from functools import partial
from itertools import cycle
from random import Random
from typing import Any

from bot.engine import Decision, Followed, Move, Refusal
from bot.testing.forgery import check_worded, made_up, refused
from bot.testing.planning import Planning, planner_of, play_with_plans
from bot.testing.playing import Table, at
from bot.testing.screens import walk
from bot.testing.secrecy import same
from bot.testing.setups import LANGUAGES


def visits(table: Table, count: int, rng: Random) -> Iterator[tuple[str, Planning]]:
    planner_of(table.game)
    for moment, language in zip(table.moments(count, rng), cycle(LANGUAGES)):
        seat = rng.randrange(table.seats)
        view = table.rules.view(moment.state(), seat)
        yield f"{moment}, seat {seat}", Planning(table.game, table.seats, view, None, language)


def test_plans_play_legal_moves_from_what_their_seat_knows(table: Table, rng: Random) -> None:
    """Let `follow` answer from the plan and the view alone, with a legal move or none."""

    def redeal_and_ask_again(
        state: Any, decision: Decision, plan: object, answer: Followed[Any]
    ) -> None:
        other = table.rules.copy(state)
        table.kit.redeal(other, decision.seat, rng)
        view = table.rules.view(other, decision.seat)
        again = planner_of(table.game).follow(plan, view, decision)
        same("the plan's answer", decision.seat, answer, again)

    for end in table.ends(2, rng):
        assert play_with_plans(table.game, end.played.setup, rng, redeal_and_ask_again) > 0


def test_the_plan_screen_has_no_loop_and_offers_what_is_suggested(
    table: Table, rng: Random
) -> None:
    """Lead each part on the plan screen to an order, and offer there all that `suggest` gives."""
    for place, planning in visits(table, 15, rng):
        with at(place):
            walk(planning.show)
            planning.take_suggestions(rng)
            planning.tap_at_random(rng)
            planning.take_suggestions(rng)
            assert planning.show(Move("no-such-verb")) == planning.show(None)


def test_made_up_orders_are_refused_and_stale_ones_do_no_harm(table: Table, rng: Random) -> None:
    """Let `amend` raise a `Refusal` for any order that the plan screen does not offer."""
    planner, earlier = planner_of(table.game), list[Move]()
    for place, planning in visits(table, 15, rng):
        order = planning.random_order(rng) or Move("no-such-verb")
        for forged in made_up(order):
            with at(f"{place}, with the order {forged!r}"):
                planning.show(forged)
                refusal = refused(partial(planner.amend, planning.plan, forged, planning.view))
                check_worded(table.game, refusal, table.seats)
        earlier.append(order)
        for stale in earlier[-8:]:
            with at(place), contextlib.suppress(Refusal):
                planning.show(stale)
                planning.give(stale)


def test_the_lobby_can_say_how_long_a_game_takes(table: Table) -> None:
    """Let `likely_days` give the days without plans and with them, both above 0."""
    for played in table.games:
        plain, planned = planner_of(table.game).likely_days(played.setup.options)
        assert plain >= planned > 0
