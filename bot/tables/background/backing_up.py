"""The loop that makes the daily backup."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from bot.config import BackupsConfig
from bot.store.daily_backups import DailyBackups
from bot.store.database import Database
from bot.store.errors import StoreError
from bot.tables.errors import describe

logger = logging.getLogger(__name__)

LOOK_SECONDS = 60.0
RETRY_SECONDS = 3600.0


class BackingUp:
    def __init__(
        self, database: Database, config: BackupsConfig, clock: Callable[[], float]
    ) -> None:
        self._backups = DailyBackups(database, config) if database.file and config.keep else None
        self._clock = clock
        self.failing = False

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        task = asyncio.create_task(self._run())
        try:
            yield
        finally:
            task.cancel()
            await asyncio.wait([task])

    async def _run(self) -> None:
        while self._backups:
            try:
                if made := await self._backups.make_if_due(self._clock()):
                    logger.info("The database was backed up to %s", made)
                self.failing = False
            except Exception as error:
                cause = error if isinstance(error, StoreError) else describe(error)
                logger.error("The daily backup failed, and the older ones are kept: %s", cause)
                self.failing = True
            await asyncio.sleep(RETRY_SECONDS if self.failing else LOOK_SECONDS)
