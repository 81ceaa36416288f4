"""The host's bad days: a restore, a wrong date, and connections that go silent."""

import asyncio
import json
import shutil
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from pathlib import Path

from sqlalchemy import Connection, select, text

from benchmarks.soaking.floor import Floor
from benchmarks.soaking.ledger import YEAR, Kept
from benchmarks.soaking.players import Stage
from benchmarks.soaking.processes import turnwise
from bot.store import schema, serials, tables
from bot.store.database import Database
from bot.store.models import Status
from bot.tables import numbering
from bot.tables.waking_hours import DAY
from tests.silent_link import Link

STRETCH_MOVES = 12
SHARDS_FREED_SECONDS = 22
"""PostgreSQL drops a silent connection's locks a little sooner. Until then no start is let in."""


@dataclass
class Mishaps:
    stage: Stage
    floor: Floor
    folder: Path
    url: str
    link: Link | None
    findings: list[str]

    def all(self) -> list[Callable[[], Awaitable[None]]]:
        return [self.restore, self.wrong_dates, *([self.silence] if self.link else [])]

    async def silence(self) -> None:
        assert self.link
        stage = self.stage
        await stage.play_on(1)
        self.link.silence()
        stage.ledger.counts["silences"] += 1
        await asyncio.sleep(SHARDS_FREED_SECONDS)
        await stage.play_on(STRETCH_MOVES)
        if not all("gave no answer" in bot.log for bot in stage.bots):
            self.findings.append("A process did not log that its database was silent.")

    async def wrong_dates(self) -> None:
        stage = self.stage
        for error in (YEAR, 0, -YEAR, 0):
            await asyncio.gather(*(bot.kill() for bot in stage.bots))
            for bot in stage.bots:
                bot.date_error = error
                await bot.start()
            stage.ledger.counts["wrong_dates"] += bool(error)
            await stage.play_on(STRETCH_MOVES // 2)
            if not error and (far := await stage.database.read(_due_after, time.time() + 8 * DAY)):
                self.findings.append(f"After a wrong date, tables {far} are not due for ages.")

    async def restore(self) -> None:
        """Back up amid play, play on, and then follow the steps of `docs/hosting.md`."""
        stage, ledger, file = self.stage, self.stage.ledger, self.folder / "backup.db"
        shown = {table_id: set(each) for table_id, each in ledger.shown.items()}
        await turnwise(stage.bots[0].config, "backup", str(file))
        await stage.play_on(STRETCH_MOVES)
        await asyncio.gather(*(bot.kill() for bot in stage.bots))
        await self.floor.stop()
        await self._put_back(file)
        ledger.go_back(await stage.database.read(_kept), shown)
        if not ledger.counts["moves_in_the_restored_stretch"]:
            self.findings.append("Nobody moved after the backup, so the restore showed nothing.")
        await self.floor.resume()
        for bot in stage.bots:
            await bot.start()

    async def _put_back(self, file: Path) -> None:
        old = self.stage.database
        if not old.file:
            await old.write(_empty)
        await old.close()
        if old.file:
            for ending in ("", "-wal", "-shm"):
                await asyncio.to_thread(Path(f"{old.file}{ending}").unlink, missing_ok=True)
            shutil.copy(file, old.file)
        else:
            config = self.folder / "backup.toml"
            config.write_text(f"database.url = {json.dumps(f'sqlite:///{file}')}")
            await turnwise(config, "copy-db", self.url)
        self.stage.database = Database(self.url)


def _empty(db: Connection) -> None:
    """As `dropdb --force` and `createdb`."""
    others = "FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"
    db.execute(text(f"SELECT pg_terminate_backend(pid) {others}"))
    db.execute(text("DROP SCHEMA public CASCADE"))
    db.execute(text("CREATE SCHEMA public"))


def _due_after(db: Connection, limit: float) -> list[int]:
    return list(db.scalars(select(schema.tables.c.id).where(schema.tables.c.due_at > limit)))


def _kept(db: Connection) -> Kept:
    stored = list(filter(None, (tables.load(db, each.id) for each in tables.everything(db))))
    unclaimed = select(schema.outbox.c.id).where(schema.outbox.c.nonce.is_(None))
    return Kept(
        time.time(),
        {
            (table.id, seat): numbering.count(chair.number)
            for table in stored
            for seat, chair in enumerate(table.chairs)
        },
        {table.id for table in stored if table.status is Status.PLAYING},
        serials.last(db, schema.outbox),
        set(db.scalars(unclaimed)),
    )
