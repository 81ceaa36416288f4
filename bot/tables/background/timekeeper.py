"""The one loop that serves every due time: deadlines, reminders, computers and the rest."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from sqlalchemy import Connection

from bot.engine import Move
from bot.store import tables
from bot.store.errors import Unavailable
from bot.tables import timers
from bot.tables.background.computer_pool import ComputerPool
from bot.tables.background.due_work import LEASE_SECONDS, Question, do_due_work
from bot.tables.background.heartbeat import Heartbeat
from bot.tables.background.housekeeping import Housekeeping
from bot.tables.background.reviewer import Reviewer
from bot.tables.errors import Broken, Denied, describe
from bot.tables.loop import Loop
from bot.tables.service import TableService
from bot.tables.session import TableSession

logger = logging.getLogger(__name__)

MOST_AT_ONCE = 200
MOST_WRITING = 2
"""So that a backlog of due work never queues up in front of a player's click."""


class Timekeeper:
    """A table that waits for a computer takes up no room here, so its other due times are kept."""

    def __init__(self, service: TableService, computers: ComputerPool) -> None:
        self._service = service
        self._computers = computers
        self._loop = Loop("The timekeeper")
        self._heartbeat = Heartbeat(service)
        self._housekeeping = Housekeeping(service)
        self._reviewer = Reviewer(service)
        self._busy: dict[int, asyncio.Task[None]] = {}
        self._thinking: dict[int, asyncio.Task[None]] = {}
        self._questions: dict[int, Question] = {}
        """What each table was last found to ask of a computer."""
        self._asked_at: dict[int, float] = {}
        self._writing = asyncio.Semaphore(MOST_WRITING)
        self._lost_claims = True
        """Whether a question may be claimed in our name that nobody thinks about."""

    @property
    def idle(self) -> bool:
        return not (self._busy or self._thinking)

    @property
    def longest_wait(self) -> float:
        """For how many seconds the oldest question has waited for a computer's answer."""
        now = time.monotonic()
        return now - min(self._asked_at.values(), default=now)

    def shard_up(self, shard_id: int) -> None:
        self._heartbeat.shards.setdefault(shard_id, False)
        self._service.work.ring()

    def shard_down(self, shard_id: int) -> None:
        self._heartbeat.shards.pop(shard_id, None)

    def cut_off(self, until: float) -> None:
        """Nobody can be answered before then, so the time counts as an outage."""
        self._heartbeat.cut_off(until)

    async def run(self) -> None:
        try:
            await self._loop.run(self.sweep, self._service.work)
        finally:
            await self.stop()

    async def stop(self) -> None:
        tasks = [*self._busy.values(), *self._thinking.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await self._reviewer.stop()
        await self._computers.close()

    async def sweep(self) -> None:
        if not self._heartbeat.heard:
            return
        service, now = self._service, await self._heartbeat.beat()
        if self._lost_claims:
            await service.save(tables.hurry_claimed, service.owner, now, now + LEASE_SECONDS)
            self._lost_claims = False
        for table_id in await service.save(tables.due, now, service.owner, MOST_AT_ONCE):
            if table_id not in self._busy and len(self._busy) < MOST_AT_ONCE:
                self._busy[table_id] = asyncio.create_task(self._serve(table_id))
        await self._housekeeping.sweep(now)
        await self._reviewer.sweep(now)
        await self._computers.close_idle()

    async def _serve(self, table_id: int) -> None:
        try:
            async with self._containing_faults(table_id):
                await self._work(table_id, None)
        finally:
            del self._busy[table_id]

    async def _think(self, table_id: int) -> None:
        try:
            async with self._containing_faults(table_id):
                while question := self._questions.get(table_id):
                    self._asked_at[table_id] = time.monotonic()
                    move = await self._computers.answer(table_id, question)
                    del self._questions[table_id]
                    await self._work(table_id, (question, move))
        finally:
            for kept in (self._thinking, self._questions, self._asked_at):
                kept.pop(table_id, None)

    async def _work(self, table_id: int, answer: tuple[Question, Move] | None) -> None:
        async with self._writing:
            question = await self._service.commit(partial(self._do, table_id, answer))
        if question:
            self._questions[table_id] = question
            if table_id not in self._thinking:
                self._thinking[table_id] = asyncio.create_task(self._think(table_id))

    def _do(
        self, table_id: int, answer: tuple[Question, Move] | None, db: Connection
    ) -> tuple[TableSession, Question | None]:
        return do_due_work(db, table_id, self._service.moment(), self._service.owner, answer)

    @asynccontextmanager
    async def _containing_faults(self, table_id: int) -> AsyncIterator[None]:
        try:
            yield
            self._service.work.ring()
        except (Broken, Denied):
            pass  # set aside and logged, or deleted meanwhile
        except Unavailable as error:
            self._lost_claims = True
            self._loop.warn(error)
        except Exception as error:
            logger.error("table %d: its due work failed: %s", table_id, describe(error))
            later = self._service.clock() + timers.ASIDE_SECONDS
            await self._loop.insist(lambda: self._service.save(tables.postpone, table_id, later))
