"""The `hard` computer player: one search for every game."""

import math
from typing import Any

from bot.engine.chance import Chance, FastChance
from bot.engine.moves import Decision, Move
from bot.engine.policy import Computer
from bot.engine.rules import Rules, State, View


def search(
    rules: Rules[State, View],
    computer: Computer[State, View],
    view: View,
    decision: Decision,
    chance: Chance,
    playouts: int | None = None,
) -> Move:
    """Find the best candidate by sequential halving over imagined states.

    Every candidate is tried in the same imagined states with the same luck, so that a
    difference between two of them comes from the move and not from the deal.
    """
    totals = dict.fromkeys(computer.candidates(view, decision, chance), 0.0)
    alive = list(totals)
    budget = computer.PLAYOUTS if playouts is None else playouts
    halvings = math.ceil(math.log2(len(alive)))
    for _ in range(halvings):
        for _ in range(max(1, budget // (halvings * len(alive)))):
            imagined = rules.save(rules.imagine(view, chance))
            luck = chance.index("luck", range(1 << 30))
            for move in alive:
                state = rules.load(imagined)
                totals[move] += _play_out(rules, computer, state, decision, move, luck)
        alive.sort(key=totals.__getitem__, reverse=True)
        del alive[math.ceil(len(alive) / 2) :]
    return alive[0]


def _play_out(
    rules: Rules[State, Any],
    computer: Computer[State, Any],
    state: State,
    decision: Decision,
    move: Move,
    luck: int,
) -> float:
    # Two streams, so that one more whim of a player does not change every later card.
    cards, whims = FastChance(luck), FastChance(~luck << 1)
    stage = computer.stage(state)
    rules.play(state, decision.seat, move, cards)
    while computer.stage(state) == stage and (asked := rules.decisions(state)):
        rules.play(state, asked[0].seat, computer.playout(state, asked[0], whims), cards)
    return computer.evaluate(state, decision.seat)
