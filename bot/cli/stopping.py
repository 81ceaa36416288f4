"""Running until SIGTERM or Ctrl-C, and then ending in time whatever happens."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Coroutine
from typing import Any

GRACE_SECONDS = 4.0

log = logging.getLogger(__name__)


def run_until_stopped(work: Coroutine[Any, Any, object]) -> None:
    """Run `work` and cancel it at a signal. If it does not end then, the process does.

    That loses nothing: a move is saved whole or not at all, before anyone is told of it.
    """
    with asyncio.Runner() as runner:
        loop = runner.get_loop()
        task = loop.create_task(work)
        stopping = False

        def stop(_signal: int, _frame: object) -> None:
            nonlocal stopping
            if stopping:
                return
            stopping = True
            # Two threads, because writing to the log may be the very thing that is stuck.
            _after(GRACE_SECONDS - 0.2, lambda: log.warning("Still busy, so stopping by force."))
            _after(GRACE_SECONDS, _end_now)
            if not loop.is_closed():
                loop.call_soon_threadsafe(task.cancel)

        # Not the loop's own handlers, which would wait for a loop that is stuck.
        for number in (signal.SIGTERM, signal.SIGINT):
            signal.signal(number, stop)
        try:
            loop.run_until_complete(task)
        except asyncio.CancelledError:
            if not stopping:
                raise


def _after(seconds: float, action: Callable[[], None]) -> None:
    timer = threading.Timer(seconds, action)
    timer.daemon = True
    timer.start()


def _end_now() -> None:
    try:
        for worker in multiprocessing.active_children():
            worker.kill()
    finally:
        os._exit(0)
