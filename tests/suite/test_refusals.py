"""Whatever was not offered is refused in words, and changes nothing."""

import random
from functools import cache
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.engine import Move, Refusal
from tests.suite.catalogue import EFFORT, game_of
from tests.suite.forgery import check_worded, mangled, refusal_of
from tests.suite.playing import at, tables_of


def check_refused(game, moment, attempts):
    rules, seats = game.rules, moment.played.setup.seats
    state, chance = moment.state(), moment.chance()
    asked = {decision.seat: decision for decision in rules.decisions(moment.state())}
    worded = set()
    with at(moment):
        for seat, move in attempts:
            if seat in asked and asked[seat].allows(move):
                continue
            refusal = refusal_of(rules, state, seat, move, chance)
            assert chance.counter == moment.counter, f"Refusing {move!r} drew on chance"
            assert rules.save(state) == moment.snapshot, f"Refusing {move!r} changed the state"
            if (refusal.reason, move.verb) not in worded:
                worded.add((refusal.reason, move.verb))
                check_worded(game, refusal, seats)


def test_moves_that_were_not_offered_are_refused(table, rng):
    known = list(dict.fromkeys(move for played in table.games for _, move in played.moves))
    for moment in table.moments(30, rng):
        alike = [move for move in known if move.verb == moment.move.verb]
        others = [rng.choice(moves) for moves in (known, alike) for _ in range(15)]
        attempts = [(moment.seat, move) for move in (*mangled(moment.move), *others)]
        attempts += [(seat, moment.move) for seat in range(-1, table.seats + 1)]
        check_refused(table.game, moment, attempts)


def test_a_finished_game_refuses_every_move(table, rng):
    for end in table.ends(3, rng):
        check_refused(table.game, end, end.played.moves[-20:])


@cache
def moments_and_words(key):
    tables = tables_of(game_of(key))
    moments = [moment for table in tables for moment in table.moments(20, random.Random(key))]
    words = {word for moment in moments for word in (moment.move.verb, *moment.move.args)}
    return moments, sorted(words)


def test_any_typed_text_is_legal_or_refused(game):
    moments, words = moments_and_words(game.key)
    word = st.sampled_from(words) | st.text(max_size=6) | st.integers().map(str)

    @settings(max_examples=80 * EFFORT, derandomize=True, deadline=None, database=None)
    @given(st.integers(0, len(moments) - 1), st.lists(word, max_size=4).map(" ".join))
    def refuse(index, text):
        moment = moments[index]
        typed = (text, f"{moment.move.verb} {text}", f"{moment.move} {text}")
        check_refused(game, moment, [(moment.seat, Move.parse(text)) for text in typed])

    refuse()


def test_setups_are_settled_or_refused_in_words(game):
    rules = game.rules
    for seats in (rules.players[0] - 1, rules.players[-1] + 1):
        with pytest.raises(Refusal):
            rules.settle(seats, {})
    values = [(option.key, value) for option in rules.options for value in option.values]
    for seats in rules.players:
        for pair in combinations(values, 2):
            try:
                assert dict(pair).items() <= rules.settle(seats, dict(pair)).items()
            except Refusal as refusal:
                check_worded(game, refusal, seats)
