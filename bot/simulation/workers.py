"""Sharing a match out between processes."""

import multiprocessing
import os
import signal
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from bot.engine import Level
from bot.simulation.match import Match, Tally, play_batch

QUICK_GAMES_A_BATCH = 20


def cores() -> int:
    """How many cores this process may use, which in a container can be fewer than exist."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def play_match(match: Match, jobs: int) -> Iterator[Tally]:
    """Yield the match batch by batch and in order, so that a fault is always the first one."""
    size = 1 if Level.HARD in match.levels else QUICK_GAMES_A_BATCH
    batches = [range(at, min(at + size, match.games)) for at in range(0, match.games, size)]
    play = partial(play_batch, match)
    jobs = min(jobs, len(batches))
    if jobs == 1:
        yield from map(play, batches)
        return
    # Spawned, because the progress bar's thread makes forking unsafe.
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _end_on_interrupt)
    try:
        yield from pool.map(play, batches)
    finally:
        pool.shutdown(cancel_futures=True)


def _end_on_interrupt() -> None:
    """Let Ctrl-C end a worker at once and without a traceback."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
