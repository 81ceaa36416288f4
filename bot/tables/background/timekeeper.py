"""The one loop that serves every due time: deadlines, reminders, computers and housekeeping."""

import asyncio
import logging
import time
from functools import partial

from sqlalchemy import Connection

from bot.engine import Move
from bot.store import settings, tables, uptime
from bot.store.errors import Unavailable
from bot.tables import timers
from bot.tables.background.computer_pool import ComputerPool
from bot.tables.background.due_work import Question, do_due_work
from bot.tables.errors import Broken, Denied, describe
from bot.tables.loop import Loop
from bot.tables.service import TableService
from bot.tables.session import TableSession
from bot.tables.waking_hours import DAY, HOUR, MINUTE

logger = logging.getLogger(__name__)

BEAT_SECONDS = 10.0
FROZEN_SECONDS = 60.0
MOST_AT_ONCE = 200
MOST_WRITING = 2
"""So that a backlog of due work never queues up in front of a player's click."""
REMOVED_SECONDS = 30 * DAY
OUTAGES_KEPT_SECONDS = 365 * DAY


class Timekeeper:
    def __init__(self, service: TableService, computers: ComputerPool) -> None:
        self._service = service
        self._computers = computers
        self._loop = Loop("The timekeeper")
        self._busy: dict[int, asyncio.Task[None]] = {}
        self._writing = asyncio.Semaphore(MOST_WRITING)
        self._unbroken: dict[int, bool] = {}
        """Each connected shard, and whether it has been so ever since its last heartbeat."""
        self._beat_at = 0.0
        self._cut_off_until = 0.0
        # Not at once: first the gateway says which servers have the bot again.
        self._tidy_at = service.clock() + 5 * MINUTE
        self._awake_at = time.time()

    @property
    def idle(self) -> bool:
        return not self._busy

    def shard_up(self, shard_id: int) -> None:
        self._unbroken.setdefault(shard_id, False)
        self._service.work.ring()

    def shard_down(self, shard_id: int) -> None:
        self._unbroken.pop(shard_id, None)

    def cut_off(self, until: float) -> None:
        """Nobody can be answered before then, so the time counts as an outage."""
        self._cut_off_until = until
        self._unbroken = dict.fromkeys(self._unbroken, False)

    async def run(self) -> None:
        try:
            await self._loop.run(self.sweep, self._service.work)
        finally:
            for task in self._busy.values():
                task.cancel()
            await asyncio.gather(*self._busy.values(), return_exceptions=True)
            await self._computers.close()

    async def sweep(self) -> None:
        if not self._unbroken or self._service.clock() < self._cut_off_until:
            return
        service, now = self._service, self._service.clock()
        await self._beat(now)
        for table_id in await service.save(tables.due, now, service.owner, MOST_AT_ONCE):
            if table_id not in self._busy and len(self._busy) < MOST_AT_ONCE:
                self._busy[table_id] = asyncio.create_task(self._serve(table_id))
        if now >= self._tidy_at:
            await service.save(_tidy, now)
            self._tidy_at = now + HOUR
        await self._computers.close_idle()

    async def _beat(self, now: float) -> None:
        # The machine's own time shows that it slept, or that the database took no writes.
        if time.time() - self._awake_at > FROZEN_SECONDS:
            self._unbroken = dict.fromkeys(self._unbroken, False)
        if abs(now - self._beat_at) >= BEAT_SECONDS or not all(self._unbroken.values()):
            beating, self._unbroken = self._unbroken, dict.fromkeys(self._unbroken, True)
            try:
                await self._service.save(_beat, beating, now)
            except Unavailable:
                self._unbroken = dict.fromkeys(self._unbroken, False)
                raise
            self._beat_at = now
        self._awake_at = time.time()

    async def _serve(self, table_id: int) -> None:
        try:
            question = await self._work(table_id, None)
            while question:
                move = await self._computers.answer(table_id, question)
                question = await self._work(table_id, (question, move))
            self._service.work.ring()
        except (Broken, Denied):
            pass  # set aside and logged, or deleted meanwhile
        except Unavailable as error:
            self._loop.warn(error)
        except Exception as error:
            logger.error("table %d: its due work failed: %s", table_id, describe(error))
            later = self._service.clock() + timers.ASIDE_SECONDS
            await self._loop.insist(lambda: self._service.save(tables.postpone, table_id, later))
        finally:
            del self._busy[table_id]

    async def _work(self, table_id: int, answer: tuple[Question, Move] | None) -> Question | None:
        async with self._writing:
            return await self._service.commit(partial(self._do, table_id, answer))

    def _do(
        self, table_id: int, answer: tuple[Question, Move] | None, db: Connection
    ) -> tuple[TableSession, Question | None]:
        return do_due_work(db, table_id, self._service.moment(), self._service.owner, answer)


def _beat(db: Connection, shards: dict[int, bool], now: float) -> None:
    for shard_id, unbroken in shards.items():
        uptime.beat(db, shard_id, now, unbroken=unbroken)


def _tidy(db: Connection, now: float) -> None:
    if purged := settings.purge_servers(db, now - REMOVED_SECONDS):
        logger.info("Deleted the data of %d servers that removed the bot", purged)
    uptime.forget_outages(db, now - OUTAGES_KEPT_SECONDS)
