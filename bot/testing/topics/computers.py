"""Computer players make legal moves at every player count and with every option."""

import math
from random import Random

from bot.engine import FastChance, Game, Level
from bot.locales import languages
from bot.testing.kit import kit_of
from bot.testing.playing import Table, asked, at, play
from bot.testing.secrecy import hard_move
from bot.testing.setups import Setup, setups
from bot.testing.turns import check_turns


def test_normal_and_the_caretaker_play_a_legal_game(setup: Setup) -> None:
    """`normal` and `caretaker` must give a legal move. The default ones rely on `imagine`."""
    played = play(setup, "sensible")
    check_turns(played.waits)
    kit_of(setup.game).check_conserved(played.end.state())


def test_what_the_search_is_given_is_legal(table: Table, rng: Random) -> None:
    """`candidates` and `playout` give legal moves, `evaluate` a number, and change nothing."""
    rules, computer = table.rules, table.game.policy.computer
    for moment in table.moments(40, rng):
        state, chance = moment.state(), FastChance(rng.getrandbits(32))
        view, decision = rules.view(state, moment.seat), asked(rules, state, moment.seat)
        with at(moment):
            candidates = computer.candidates(view, decision, chance)
            assert candidates and all(map(decision.allows, candidates))
            assert decision.allows(computer.playout(state, decision, chance))
            assert math.isfinite(computer.evaluate(state, moment.seat))
            assert rules.save(state) == moment.snapshot
            assert view == rules.view(state, moment.seat)


def test_hard_makes_a_legal_move_at_every_count_and_with_every_option(
    game: Game, rng: Random
) -> None:
    """Every state that `imagine` gives must be playable to the end."""
    everything = [setup for seats in game.rules.players for setup in setups(game, seats)]
    rng.shuffle(everything)
    by_option = {setup.name: setup for setup in everything}
    by_count = {setup.seats: setup for setup in everything}
    for setup in (*by_option.values(), *by_count.values()):
        for moment in (play(setup, "random").anywhere, play(setup, "sensible").anywhere):
            with at(moment):
                decision = asked(game.rules, moment.state(), moment.seat)
                assert decision.allows(hard_move(game, moment.state(), moment.seat))


def test_easy_makes_legal_moves(table: Table, rng: Random) -> None:
    """Let `easy`, or else `candidates`, give only moves of the decision."""
    for moment in table.moments(40, rng):
        state, chance = moment.state(), FastChance(rng.getrandbits(32))
        view = table.rules.view(state, moment.seat)
        decision = asked(table.rules, state, moment.seat)
        with at(moment):
            assert decision.allows(table.game.choose(Level.EASY, view, decision, chance))


def test_a_hint_is_legal_and_its_reason_is_normals_own(table: Table, rng: Random) -> None:
    """Let `advise` choose as `normal` does, and `reason` say why in 160 characters."""
    game, rules = table.game, table.rules
    adviser, reasons = game.policy.adviser, game.presenter.reasons
    assert bool(adviser) == bool(reasons), "A reason needs both an Adviser and Reasons"
    for moment in table.moments(40, rng):
        state, seed = moment.state(), rng.getrandbits(32)
        view, decision = rules.view(state, moment.seat), asked(rules, state, moment.seat)
        with at(moment):
            hint = game.advise(view, decision, FastChance(seed))
            assert decision.allows(hint.move)
            if adviser and reasons:
                usual = game.policy.computer.normal(view, decision, FastChance(seed))
                assert adviser.advise(view, decision, FastChance(seed)).move == usual
                for language in languages():
                    assert 0 < len(reasons.reason(view, hint, game.voice(language))) <= 160
