"""The process in which computer players think. It ends when its input does."""

import os
import pickle
import signal
import sys
import time

from bot import games
from bot.engine import Chance, Decision, FastChance, Game, Level, Move, search

NICENESS = 10
SEARCHING_SHARE = 0.9
"""The rest of the time is for the playouts that are under way."""


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the bot, which then ends us
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    answers, sys.stdout = sys.stdout, sys.stderr  # a game's own prints must not pass for moves
    while True:
        try:
            key, level, view, decision, seed, seconds = pickle.load(sys.stdin.buffer)
        except EOFError:
            return
        game, chance = games.get(key), FastChance(seed)
        if level is Level.HARD:
            move = think(game, view, decision, chance, seconds)
        else:
            move = game.choose(level, view, decision, chance)
        print(move, file=answers, flush=True)


def think(game: Game, view: object, decision: Decision, chance: Chance, seconds: float) -> Move:
    """Search, and answer after the same time however much there was to weigh.

    It goes by the clock and not by the work done, so that a busy host shows no hand either.
    """
    began = time.monotonic()

    def time_used() -> float:
        return (time.monotonic() - began) / (seconds * SEARCHING_SHARE)

    move = search(game.rules, game.policy.computer, view, decision, chance, time_used=time_used)
    time.sleep(max(0.0, began + seconds - time.monotonic()))
    return move


if __name__ == "__main__":
    main()
