"""The folder of backups that the bot makes of its SQLite file by itself.

They are ordered by a count in their names, since a wrong date would spoil any order by time.
"""

import asyncio
import os
import re
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from bot.config import BackupsConfig
from bot.store import serials, upkeep
from bot.store.backup_file import PARTIAL
from bot.store.database import Database, expanded
from bot.store.errors import StoreError
from bot.store.schema import tables

EVERY_SECONDS = 24 * 3600
_TIME = "%Y-%m-%dT%H%MZ"


class Backup(NamedTuple):
    number: int
    made_at: float
    file: Path


class DailyBackups:
    def __init__(self, database: Database, config: BackupsConfig) -> None:
        assert database.file
        self._database = database
        self._keep = config.keep
        self._prefix = f"{database.file.stem}-daily-"
        self.folder = expanded(config.folder) if config.folder else database.file.parent / "backups"

    async def make_if_due(self, now: float) -> Path | None:
        """Older ones are deleted only after the new one has passed its check."""
        try:
            found = await asyncio.to_thread(self.found)
            newest = next((each for each in found if _is_whole(each.file)), None)
            if newest and abs(now - newest.made_at) < EVERY_SECONDS:
                return None
            if newest and not await self._database.read(serials.last, tables):
                return None  # a database that was lost must not push out its own backups
            number, time = found[0].number + 1 if found else 1, datetime.fromtimestamp(now, UTC)
            target = self.folder / f"{self._prefix}{number:05}-{time:{_TIME}}.db"
            await asyncio.to_thread(self._prepare)
            await upkeep.backup(self._database, target)
            await asyncio.to_thread(self._prune)
        except OSError as error:
            raise self._unusable(error) from None
        return target

    def survey(self) -> list[Backup]:
        """As `found`, but it refuses a folder that could not take the next one."""
        try:
            nearest = next(each for each in (self.folder, *self.folder.parents) if each.exists())
            if not nearest.is_dir() or not os.access(nearest, os.W_OK):
                raise StoreError(f"Its backups go to {self.folder}, where this user cannot write.")
            return self.found()
        except OSError as error:
            raise self._unusable(error) from None

    def _unusable(self, error: OSError) -> StoreError:
        return StoreError(f"Cannot use the folder {self.folder}: {error.strerror}")

    def found(self) -> list[Backup]:
        """The newest first. Files with other names are not ours, and are left alone."""
        backups = []
        for file in self._files():
            if named := re.fullmatch(r"(\d+)-(.+)\.db", file.name.removeprefix(self._prefix)):
                with suppress(ValueError):
                    made = datetime.strptime(named[2], _TIME).replace(tzinfo=UTC)
                    backups.append(Backup(int(named[1]), made.timestamp(), file))
        return sorted(backups, reverse=True)

    def _files(self) -> list[Path]:
        files = self.folder.iterdir() if self.folder.exists() else ()
        return [file for file in files if file.name.startswith(self._prefix)]

    def _prepare(self) -> None:
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        for file in self._files():
            if PARTIAL in file.name:  # left by a crash
                file.unlink(missing_ok=True)

    def _prune(self) -> None:
        kept = 0
        for backup in self.found():
            if kept >= self._keep:
                backup.file.unlink()
            elif _is_whole(backup.file):
                kept += 1


def _is_whole(file: Path) -> bool:
    """Whether a file is still as long as SQLite's header says."""
    with file.open("rb") as stream:
        header = stream.read(100)
    page_size, pages = int.from_bytes(header[16:18]), int.from_bytes(header[28:32])
    size = pages * (2**16 if page_size == 1 else page_size)
    return header.startswith(b"SQLite format 3\0") and file.stat().st_size == size
