"""The demo's clock, which can skip to whatever the bot waits for."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from sqlalchemy import Connection

from bot.sandbox import Refused
from bot.store import activities, activity_outbox, outbox, tables
from bot.store.database import Database
from bot.store.errors import Unavailable

MOST_STEPS = 10
MOST_LOOKS = 50
LOOK_SECONDS = 0.1


class DemoClock:
    """How far it is ahead is kept in a file, so that it does not go back at the next start."""

    def __init__(self, file: Path) -> None:
        self._file = file
        self._ahead = 0
        self._skipping = asyncio.Lock()
        with suppress(OSError, ValueError):
            self._ahead = int(file.read_text(encoding="utf-8"))

    def __call__(self) -> float:
        return time.time() + self._ahead

    async def skip(self, database: Database, changes: Callable[[], int]) -> bool:
        """Go from one due time to the next until the chat changes. False if none was to come."""
        async with self._skipping:
            try:
                return await self._skip(database, changes)
            except Unavailable as error:  # as when the demo is stopped meanwhile
                raise Refused(f"The wait was not skipped: {error}.") from None

    async def _skip(self, database: Database, changes: Callable[[], int]) -> bool:
        before = changes()
        for step in range(MOST_STEPS):
            if (due_at := await database.read(_next_due)) is None:
                return step > 0
            self._ahead += max(0, int(due_at - self()) + 1)
            self._file.write_text(str(self._ahead), encoding="utf-8")
            await self._served(database)
            if changes() != before:
                break
        return True

    async def _served(self, database: Database) -> None:
        for _ in range(MOST_LOOKS):
            if (due_at := await database.read(_next_due)) is None or due_at > self():
                return
            await asyncio.sleep(LOOK_SECONDS)


def _next_due(db: Connection) -> float | None:
    times = (
        tables.next_due(db),
        outbox.next_try(db),
        activities.next_due(db),
        activity_outbox.next_try(db),
    )
    return min((each for each in times if each is not None), default=None)
