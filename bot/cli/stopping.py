"""Running until SIGTERM or Ctrl-C, and then ending in time whatever happens."""

import asyncio
import logging
import multiprocessing
import os
import signal
import socket
import threading
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any

GRACE_SECONDS = 4.0
_STOPPING = (signal.SIGTERM, signal.SIGINT)

log = logging.getLogger(__name__)


def run_until_stopped(work: Coroutine[Any, Any, object]) -> None:
    """Run `work` and cancel it at a signal. If it does not end then, the process does.

    That loses nothing: a move is saved whole or not at all, before anyone is told of it.
    """
    with asyncio.Runner() as runner:
        loop = runner.get_loop()
        task = loop.create_task(work)
        stopping = threading.Event()

        def stop() -> None:
            stopping.set()
            # Two threads, because writing to the log may be the very thing that is stuck.
            _after(GRACE_SECONDS - 0.2, lambda: log.warning("Still busy, so stopping by force."))
            _after(GRACE_SECONDS, _end_now)
            with suppress(RuntimeError):  # the loop has closed
                loop.call_soon_threadsafe(task.cancel)

        _at_a_signal(stop)
        try:
            loop.run_until_complete(task)
        except asyncio.CancelledError:
            if not stopping.is_set():
                raise


def _at_a_signal(action: Callable[[], None]) -> None:
    """Act on a thread of its own. A handler would wait for the main thread, which may be stuck."""
    heard, told = socket.socketpair()
    told.setblocking(False)
    signal.set_wakeup_fd(told.detach(), warn_on_full_buffer=False)
    for number in _STOPPING:
        signal.signal(number, lambda *_: None)

    def listen() -> None:
        while heard.recv(1)[0] not in _STOPPING:
            pass
        heard.detach()  # stays open, for any further signal
        action()

    threading.Thread(target=listen, daemon=True).start()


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
