"""Deleting what is no longer to be kept, and the traces of what was deleted."""

import logging
import time
from math import inf

from sqlalchemy import Connection

from bot.store import settings, uptime
from bot.tables.outages import before_uptime
from bot.tables.service import TableService
from bot.tables.waking_hours import DAY, HOUR, MINUTE

logger = logging.getLogger(__name__)

REMOVED_SECONDS = 30 * DAY
DM_TABLES_KEPT_SECONDS = 30 * DAY
OUTAGES_KEPT_SECONDS = 365 * DAY
ERASE_REST = 100
"""Erasing holds up every move, so it is followed by a rest this many times as long."""


class Housekeeping:
    def __init__(self, service: TableService) -> None:
        self._service = service
        # Not at once: first the gateway says which servers have the bot again.
        self._tidied_at = service.clock() - HOUR + 5 * MINUTE
        self._erase_at = -inf

    async def sweep(self, now: float) -> None:
        if abs(now - self._tidied_at) >= HOUR:
            self._tidied_at = now  # first, so that a fault here is not met at every sweep
            await self._service.save(_tidy, now)
        if (began := time.monotonic()) >= self._erase_at:
            self._erase_at = began + MINUTE  # if it fails, as on a disk too full for it
            erased = await self._service.erase_traces()
            took = time.monotonic() - began if erased else 0
            self._erase_at = began + min(ERASE_REST * took, MINUTE)


def _tidy(db: Connection, now: float) -> None:
    """Outages do not count towards any age, so that a wrong date deletes nothing."""
    if purged := settings.purge_servers(db, before_uptime(db, now, REMOVED_SECONDS)):
        logger.info("Deleted the data of %d servers that removed the bot", purged)
    settings.purge_dm_tables(db, before_uptime(db, now, DM_TABLES_KEPT_SECONDS))
    uptime.forget_outages(db, before_uptime(db, now, OUTAGES_KEPT_SECONDS))
