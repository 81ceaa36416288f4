"""Decisions per CPU second in random play, beside OpenSpiel's python_team_dominoes.

Both sides list the legal moves, pick one and apply it, with four players. Dealing and scoring are
timed but not counted as decisions. The two take turns, so that a busy machine slows them alike.
Needs the `bench` extra. Exits with 1 if a game is slower than the baseline.
"""

import argparse
import json
import random
import sys
import time
from collections.abc import Callable
from functools import partial
from statistics import median

from rich.console import Console
from rich.table import Table

from bot import games
from bot.simulation.arguments import read_match
from bot.simulation.match import play_batch

BASELINE = "python_team_dominoes"
PLAYERS = 4

Player = Callable[[int], int]
"""Plays the random game with this number, and counts its decisions."""


def open_spiel() -> Player:
    try:
        import open_spiel.python.games.team_dominoes  # noqa: F401  (it registers itself)
        import pyspiel
    except ImportError:
        sys.exit('This benchmark needs OpenSpiel: pip install ".[bench]", or run make bench.')
    game = pyspiel.load_game(BASELINE)
    rng = random.Random(0)

    def play(_number: int) -> int:
        state, decisions = game.new_initial_state(), 0
        while not state.is_terminal():
            if state.is_chance_node():
                state.apply_action(rng.choice(state.chance_outcomes())[0])  # all as likely
            else:
                state.apply_action(rng.choice(state.legal_actions()))
                decisions += 1
        state.returns()
        return decisions

    return play


def turnwise(key: str) -> Player:
    play = partial(play_batch, read_match(key, PLAYERS, 1, 0, None, ()))
    return lambda number: play(range(number, number + 1)).decisions


def rate(play: Player, seconds: float) -> float:
    started, number, decisions = time.process_time(), 0, 0
    while (spent := time.process_time() - started) < seconds:
        decisions += play(number)
        number += 1
    return decisions / spent


def measure(keys: list[str], rounds: int, seconds: float) -> dict[str, dict[str, float]]:
    """The median rate of each, and the median of its ratios to the baseline of the same round."""
    players = {BASELINE: open_spiel(), **{key: turnwise(key) for key in keys}}
    taken = [{name: rate(play, seconds) for name, play in players.items()} for _ in range(rounds)]
    return {
        name: {
            "decisions_per_second": round(median(rates[name] for rates in taken)),
            "ratio": median(rates[name] / rates[BASELINE] for rates in taken),
        }
        for name in players
    }


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", action="append", choices=list(games.FOLDERS), help="default: all")
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--seconds", type=float, default=0.5, help="for each game in each round")
    parser.add_argument("--json", action="store_true")
    asked = parser.parse_args()
    if asked.rounds < 1 or asked.seconds <= 0:
        parser.error("--rounds and --seconds must be above 0")
    results = measure(asked.game or list(games.FOLDERS), asked.rounds, asked.seconds)
    if asked.json:
        print(json.dumps(results))
    else:
        table = Table("Game", "Decisions per CPU second", "Ratio (goal: 1 or more)")
        for name, result in results.items():
            table.add_row(name, f"{result['decisions_per_second']:,}", f"{result['ratio']:.2f}")
        Console().print(table)
    return int(any(result["ratio"] < 1 for result in results.values()))


if __name__ == "__main__":
    sys.exit(main())
