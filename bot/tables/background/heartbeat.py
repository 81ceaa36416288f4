"""Noting in the database when each shard could hear its players, whatever the date does."""

import logging
import time

from sqlalchemy import Connection

from bot.store import uptime
from bot.tables.outages import SLACK_SECONDS
from bot.tables.service import TableService
from bot.tables.waking_hours import HOUR

logger = logging.getLogger(__name__)

BEAT_SECONDS = 10.0
FROZEN_SECONDS = 60.0


class Heartbeat:
    def __init__(self, service: TableService) -> None:
        self._service = service
        self.shards: dict[int, bool] = {}
        """Each connected shard, and whether it has been so ever since its last beat."""
        self._beat_at = 0.0
        self._awake_at = time.time()
        self._cut_off = (0.0, 0.0)

    @property
    def heard(self) -> bool:
        """Whether any player can reach the bot now."""
        since, until = self._cut_off
        return bool(self.shards) and not since <= self._service.clock() < until

    def cut_off(self, until: float) -> None:
        self._cut_off = (self._service.clock() - SLACK_SECONDS, until)
        self._break()

    async def beat(self) -> float:
        """Beat if it is time to. Returns a time up to which every outage has been noted."""
        # The machine's own time shows that it slept, that its date jumped, or that the database
        # took no writes. It is read on both sides, so that no jump can fall between.
        before, now, after = time.time(), self._service.clock(), time.time()
        if after - self._awake_at > FROZEN_SECONDS:
            self._break()
        if abs(now - self._beat_at) >= BEAT_SECONDS or not all(self.shards.values()):
            beating, self.shards = self.shards, dict.fromkeys(self.shards, True)
            try:
                await self._service.save(_beat, beating, now)
            except BaseException:
                self._break()
                raise
            self._beat_at = now
        self._awake_at = before
        return now

    def _break(self) -> None:
        self.shards = dict.fromkeys(self.shards, False)


def _beat(db: Connection, shards: dict[int, bool], now: float) -> None:
    for shard_id, unbroken in shards.items():
        if (ahead := (uptime.last_beat(db, shard_id) or now) - now) > SLACK_SECONDS:
            logger.warning("The date went back by %.1f hours. Clocks go on from now", ahead / HOUR)
            uptime.set_back(db, shard_id, now)
        uptime.beat(db, shard_id, now, unbroken=unbroken)
