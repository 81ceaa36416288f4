"""Whatever was not offered is refused in words, and changes nothing."""

from collections.abc import Iterable
from functools import partial
from itertools import combinations
from random import Random

from bot.engine import Game, Move, Refusal, Seat
from bot.testing.forgery import check_worded, mangled, refusal_of, refused
from bot.testing.playing import AnyPoint, Table, at


def check_refused(game: Game, moment: AnyPoint, attempts: Iterable[tuple[Seat, Move]]) -> None:
    rules, seats = game.rules, moment.played.setup.seats
    state, chance = moment.state(), moment.chance()
    waiting = {decision.seat: decision for decision in rules.decisions(moment.state())}
    worded = set()
    with at(moment):
        for seat, move in attempts:
            if seat in waiting and waiting[seat].allows(move):
                continue
            refusal = refusal_of(rules, state, seat, move, chance)
            assert chance.counter == moment.counter, f"Refusing {move!r} drew on chance"
            assert rules.save(state) == moment.snapshot, f"Refusing {move!r} changed the state"
            if (refusal.reason, move.verb) not in worded:
                worded.add((refusal.reason, move.verb))
                check_worded(game, refusal, seats)


def test_moves_that_were_not_offered_are_refused(table: Table, rng: Random) -> None:
    """Call `self.require_offered(state, seat, move)` first in `play`."""
    known = list(dict.fromkeys(move for played in table.games for _, move in played.moves))
    for moment in table.moments(30, rng):
        alike = [move for move in known if move.verb == moment.move.verb]
        others = [rng.choice(moves) for moves in (known, alike) for _ in range(15)]
        attempts = [(moment.seat, move) for move in (*mangled(moment.move), *others)]
        attempts += [(seat, moment.move) for seat in range(-1, table.seats + 1)]
        check_refused(table.game, moment, attempts)


def test_a_finished_game_refuses_every_move(table: Table, rng: Random) -> None:
    """Call `self.require_offered(state, seat, move)` first in `play`."""
    for end in table.ends(3, rng):
        check_refused(table.game, end, end.played.moves[-20:])


def test_setups_are_settled_or_refused_in_words(game: Game) -> None:
    """Let `check_setup` raise only a `Refusal`, and `refusal` give its sentence."""
    rules = game.rules
    for seats in (rules.players[0] - 1, rules.players[-1] + 1):
        refused(partial(rules.settle, seats, {}))
    values = [(option.key, value) for option in rules.options for value in option.values]
    for seats in rules.players:
        for pair in combinations(values, 2):
            try:
                assert dict(pair).items() <= rules.settle(seats, dict(pair)).items()
            except Refusal as refusal:
                check_worded(game, refusal, seats)
