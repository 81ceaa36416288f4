"""The process in which computer players think. It ends when its input does."""

import os
import pickle
import signal
import sys

from bot import games
from bot.engine import FastChance

NICENESS = 10


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the bot, which then ends us
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    answers, sys.stdout = sys.stdout, sys.stderr  # a game's own prints must not pass for moves
    while True:
        try:
            key, level, view, decision, seed = pickle.load(sys.stdin.buffer)
        except EOFError:
            return
        print(
            games.get(key).choose(level, view, decision, FastChance(seed)), file=answers, flush=True
        )


if __name__ == "__main__":
    main()
