"""The program that writes and checks a backup's file.

It runs in a process of its own, so that it never holds the bot's interpreter, and imports only the
standard library, so that it starts at once. It works in small steps, which leave the disk to moves.
"""

import os
import sqlite3
import sys
import time
from collections.abc import Callable, Iterable
from contextlib import closing
from pathlib import Path
from typing import Any

RESTORED = "restored"
"""The fact that every backup holds. Its value is the last table that has been told since."""
SOURCE_DAMAGED, FAILED = 3, 4
"""Exit codes. The cause is on standard output."""

STEP_SECONDS = 0.002
REST_SECONDS = 0.004
_INSTRUCTIONS = 1000
"""How many of its own SQLite runs between two looks at the time."""


class _Damage(Exception):
    pass


class _Steps:
    """Makes SQLite rest after each step, with what it has written so far safely on disk."""

    def __init__(self, written: int, rest: float) -> None:
        self._written = written
        self._rest = rest
        self._parent = os.getppid()
        self._began = time.monotonic()

    def connect(self, file: Path) -> closing[sqlite3.Connection]:
        db = sqlite3.connect(f"{file.absolute().as_uri()}?mode=rw", uri=True, isolation_level=None)
        if self._rest:
            db.set_progress_handler(self._step, _INSTRUCTIONS)
        return closing(db)

    def _step(self) -> bool:
        """Returns whether to give up, because nobody waits for the copy any more."""
        if time.monotonic() - self._began < STEP_SECONDS:
            return False
        os.fsync(self._written)  # one large flush would hold up every commit
        time.sleep(self._rest)
        self._began = time.monotonic()
        return os.getppid() != self._parent


def faults(execute: Callable[[str], Iterable[Any]]) -> list[str]:
    """What SQLite finds wrong with a database."""
    found = [line for (line,) in execute("PRAGMA integrity_check") if line != "ok"]
    orphans = execute("PRAGMA foreign_key_check")
    return found + [f"A row of {row[0]} belongs to no table" for row in orphans]


def is_damage(error: BaseException) -> bool:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def _write(steps: _Steps, source: Path, copy: Path) -> None:
    """Copy the rows of one moment, and so nothing that was deleted."""
    try:
        with steps.connect(source) as live:
            if found := faults(live.execute):
                raise _Damage(found[0])
            live.execute("VACUUM INTO ?", (str(copy),))
    except sqlite3.Error as error:
        raise _Damage(error) if is_damage(error) else error from None


def _mark_and_check(steps: _Steps, copy: Path) -> None:
    with steps.connect(copy) as db:
        db.execute("PRAGMA journal_mode=DELETE")
        db.execute("INSERT OR REPLACE INTO facts (name, value) VALUES (?, '0')", (RESTORED,))
        if found := faults(db.execute):
            raise sqlite3.DatabaseError(f"the copy failed its check: {found[0]}")


def _main(source: str, copy: str, pace: str) -> int:
    """Without a source, the copy has its rows already."""
    gently = pace == "gently"
    if gently and hasattr(os, "nice"):
        os.nice(10)
    try:
        with Path(copy).open("r+b") as written:
            steps = _Steps(written.fileno(), REST_SECONDS if gently else 0)
            if source:
                _write(steps, Path(source), Path(copy))
            _mark_and_check(steps, Path(copy))
            os.fsync(written.fileno())
    except (_Damage, sqlite3.Error, OSError) as error:
        sys.stdout.buffer.write(str(error).encode(errors="replace"))
        return SOURCE_DAMAGED if isinstance(error, _Damage) else FAILED
    return 0


if __name__ == "__main__":
    sys.exit(_main(*sys.argv[1:]))
