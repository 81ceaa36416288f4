"""Working through the reviews that were asked for, one at a time, in a process of its own."""

import asyncio
import logging
import pickle
import time
from math import inf

import msgspec

from bot.engine import Seat
from bot.store import reviews
from bot.store.errors import Unavailable
from bot.store.reviews import Findings, Trouble
from bot.tables.background import processes
from bot.tables.errors import describe
from bot.tables.play import history
from bot.tables.play.reviews import Job, job
from bot.tables.service import TableService

logger = logging.getLogger(__name__)

LOOK_SECONDS = 0.5
MOST_SECONDS = 600
"""Far more than a review needs, since it gets no time while the host is busy."""


class Reviewer:
    def __init__(self, service: TableService) -> None:
        self._service = service
        self._task: asyncio.Task[None] | None = None
        self._looked_at = -inf

    async def sweep(self, now: float) -> None:
        service = self._service
        working = self._task is not None and not self._task.done()
        if working or time.monotonic() < self._looked_at + LOOK_SECONDS:
            return
        self._looked_at = time.monotonic()
        waiting = await service.save(reviews.next_open, service.owner, now)
        if waiting is None:
            return
        table_id, seat = waiting
        if await service.save(
            reviews.claim, table_id, seat, service.owner, now, now + MOST_SECONDS
        ):
            self._task = asyncio.create_task(self._review(table_id, seat))

    async def stop(self) -> None:
        if self._task:
            self._task.cancel()
            await asyncio.gather(self._task, return_exceptions=True)

    async def _review(self, table_id: int, seat: Seat) -> None:
        try:
            found = await self._findings(table_id, seat)
            await self._service.save(reviews.finish, table_id, seat, found)
        except Unavailable as error:  # the claim is ours, so a later sweep takes it up again
            logger.warning("table %d: a review waits for the database: %s", table_id, error)

    async def _findings(self, table_id: int, seat: Seat) -> Findings:
        try:
            past = await self._service.query(history.of_table, table_id)
            return await _in_a_process(await asyncio.to_thread(job, past, seat))
        except Unavailable:
            raise
        except Exception as error:
            logger.warning("table %d: a review failed: %s", table_id, describe(error))
            return Findings(trouble=Trouble.FAILED)


async def _in_a_process(work: Job) -> Findings:
    process = await processes.start("review_process")
    try:
        async with asyncio.timeout(MOST_SECONDS):
            answer, _ = await process.communicate(pickle.dumps(work))
    finally:
        await processes.end(process)
    return msgspec.json.decode(answer, type=Findings)
