"""`/metrics` for Prometheus and `/health`, on loopback. Neither tells of any table or person."""

import asyncio
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from math import nan
from typing import NamedTuple

from aiohttp import web
from sqlalchemy import Connection

from bot.chat.client import Turnwise
from bot.store import outbox, tables
from bot.store.errors import Unavailable
from bot.tables import loop
from bot.tables.background.backing_up import BackingUp

HOST = "127.0.0.1"
LATE_SECONDS = 120
"""Twice a lease, so that taking over from a dead process does not count as ill health."""
PATIENCE_SECONDS = 3.0
_ANSWER_BUCKETS = (0.025, 0.05, 0.1, 0.25, 0.5, 1, 1.5, 2, 3)


class CannotServe(Exception):
    """The message says why, to whoever hosts the bot."""


class Backlog(NamedTuple):
    outbox_age_seconds: float
    outbox_put_off: float
    overdue_seconds: float


_BACKLOG_HELP = {
    "outbox_age_seconds": "How long the oldest message that may be sent has waited",
    "outbox_put_off": "Tables and DMs that wait for a later try",
    "overdue_seconds": "How late the oldest reminder, deadline or computer move is",
}


def _backlog(db: Connection, now: float) -> Backlog:
    def since(time: float | None) -> float:
        return 0 if time is None else max(0, now - time)

    return Backlog(
        since(outbox.next_try(db)), outbox.count_put_off(db, now), since(tables.next_due(db))
    )


class _Monitor:
    def __init__(self, bot: Turnwise, backups: BackingUp | None) -> None:
        try:
            import prometheus_client as prometheus
        except ImportError:
            raise CannotServe(
                'metrics.port needs an extra: pip install ".[metrics]". Or take the key out.'
            ) from None
        self._bot = bot
        self._backups = backups
        self._reading: asyncio.Task[Backlog | None] | None = None
        registry = prometheus.CollectorRegistry()
        self._exposition = partial(prometheus.generate_latest, registry)
        prometheus.ProcessCollector(registry=registry)
        self._answers = prometheus.Histogram(
            "turnwise_answer_seconds",
            "From a press or command's arrival until Discord has its first response",
            buckets=_ANSWER_BUCKETS,
            registry=registry,
        )
        self._lost = prometheus.Counter(
            "turnwise_answers_lost", "First responses that Discord did not take", registry=registry
        )
        self._gauges = {
            name: prometheus.Gauge(f"turnwise_{name}", meaning, registry=registry)
            for name, meaning in _BACKLOG_HELP.items()
        }

    def answered(self, seconds: float | None) -> None:
        if seconds is None:
            self._lost.inc()
        else:
            self._answers.observe(seconds)

    async def metrics(self, request: web.Request) -> web.Response:
        backlog = await self._backlog() or Backlog(nan, nan, nan)
        for name, value in backlog._asdict().items():
            self._gauges[name].set(value)
        kind = {"Content-Type": "text/plain; version=0.0.4; charset=utf-8"}
        return web.Response(body=self._exposition(), headers=kind)

    async def health(self, request: web.Request) -> web.Response:
        shards, backlog, faults = self._bot.shards.values(), await self._backlog(), loop.stalled()
        if not shards or any(shard.is_closed() for shard in shards):
            faults.append("not connected to Discord")
        if self._backups and self._backups.failing:
            faults.append("the daily backup failed")
        if backlog is None:
            faults.append("the database cannot be read")
        if backlog and backlog.outbox_age_seconds > LATE_SECONDS:
            faults.append(f"a message has waited {backlog.outbox_age_seconds:.0f} seconds")
        if backlog and backlog.overdue_seconds > LATE_SECONDS:
            faults.append(f"due work is {backlog.overdue_seconds:.0f} seconds late")
        return web.Response(text="\n".join(faults or ["ok"]) + "\n", status=503 if faults else 200)

    async def _backlog(self) -> Backlog | None:
        # Not cancelled when it is late, since that too would wait for a silent database.
        if self._reading is None or self._reading.done():
            self._reading = asyncio.create_task(self._read_backlog())
        reading = self._reading
        await asyncio.wait([reading], timeout=PATIENCE_SECONDS)
        return reading.result() if reading.done() else None

    async def _read_backlog(self) -> Backlog | None:
        service = self._bot.service
        try:
            found = await service.query(_backlog, service.clock())
        except Unavailable:
            return None
        overdue = max(found.overdue_seconds, self._bot.timekeeper.longest_wait)
        return found._replace(overdue_seconds=overdue)


@asynccontextmanager
async def serving(bot: Turnwise, backups: BackingUp | None = None) -> AsyncIterator[None]:
    """Serve both pages for as long as this lasts, if the config names a port."""
    if (port := bot.config.metrics.port) is None:
        yield
        return
    monitor, pages = _Monitor(bot, backups), web.Application()
    pages.add_routes([web.get("/metrics", monitor.metrics), web.get("/health", monitor.health)])
    runner = web.AppRunner(pages, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, HOST, port).start()
        except OSError as error:
            cause = os.strerror(error.errno) if error.errno else error
            raise CannotServe(
                f"Cannot serve metrics on {HOST}:{port}: {cause}. Set another metrics.port."
            ) from None
        bot.answered = monitor.answered
        yield
    finally:
        await runner.cleanup()
