"""Computer players make legal moves at every player count and with every option."""

import math

from bot.engine import FastChance, Level
from bot.locales import languages
from tests.suite.catalogue import kit_of, setups
from tests.suite.playing import at, play
from tests.suite.secrecy import hard_move
from tests.suite.turns import check_turns


def test_normal_and_the_caretaker_play_a_legal_game(setup):
    played = play(setup, "sensible")
    check_turns(played.waits)
    kit_of(setup.key).check_conserved(played.end.state())


def test_what_the_search_is_given_is_legal(table, rng):
    rules, computer = table.rules, table.game.policy.computer
    for moment in table.moments(40, rng):
        state, chance = moment.state(), FastChance(rng.getrandbits(32))
        view, decision = rules.view(state, moment.seat), rules.decision(state, moment.seat)
        with at(moment):
            candidates = computer.candidates(view, decision, chance)
            assert candidates and all(map(decision.allows, candidates))
            assert decision.allows(computer.playout(state, decision, chance))
            assert math.isfinite(computer.evaluate(state, moment.seat))
            assert rules.save(state) == moment.snapshot
            assert view == rules.view(state, moment.seat)


def test_hard_makes_a_legal_move_at_every_count_and_with_every_option(game, rng):
    everything = [setup for seats in game.rules.players for setup in setups(game.key, seats)]
    rng.shuffle(everything)
    by_option = {setup.name: setup for setup in everything}
    by_count = {setup.seats: setup for setup in everything}
    for setup in (*by_option.values(), *by_count.values()):
        for moment in (play(setup, "random").anywhere, play(setup, "sensible").anywhere):
            with at(moment):
                decision = game.rules.decision(moment.state(), moment.seat)
                assert decision.allows(hard_move(game, moment.state(), moment.seat))


def test_easy_makes_legal_moves(table, rng):
    for moment in table.moments(40, rng):
        state, chance = moment.state(), FastChance(rng.getrandbits(32))
        view, decision = (
            table.rules.view(state, moment.seat),
            table.rules.decision(state, moment.seat),
        )
        with at(moment):
            assert decision.allows(table.game.choose(Level.EASY, view, decision, chance))


def test_a_hint_is_legal_and_its_reason_is_normals_own(table, rng):
    game, rules = table.game, table.rules
    adviser, reasons = game.policy.adviser, game.presenter.reasons
    assert bool(adviser) == bool(reasons), "A reason needs both an Adviser and Reasons"
    for moment in table.moments(40, rng):
        state, seed = moment.state(), rng.getrandbits(32)
        view, decision = rules.view(state, moment.seat), rules.decision(state, moment.seat)
        with at(moment):
            hint = game.advise(view, decision, FastChance(seed))
            assert decision.allows(hint.move)
            if adviser:
                usual = game.policy.computer.normal(view, decision, FastChance(seed))
                assert adviser.advise(view, decision, FastChance(seed)).move == usual
                for language in languages():
                    assert 0 < len(reasons.reason(view, hint, game.voice(language))) <= 160
