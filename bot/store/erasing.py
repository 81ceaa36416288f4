"""Leaving no trace of deleted data in a SQLite file.

`secure_delete` wipes a deleted row, but not its older versions in the write-ahead log, nor the
copies that stay behind when rows move between pages. Only writing the file anew removes those.
The file's `user_version` says what is owed.
"""

import logging
import sqlite3
from contextlib import closing
from enum import IntEnum
from pathlib import Path

from sqlalchemy import Connection

logger = logging.getLogger(__name__)

SMALL_BYTES = 32 * 2**20
"""A larger file takes too long to write anew while people play, so that waits for a start."""


class _Owed(IntEnum):
    EVERYTHING = 0
    """Also the value in a file of 0.1.0, which left whole pages of deleted data."""
    NOTHING = 1
    AT_START = 2


def ask_for(db: Connection) -> None:
    """Call this in a transaction that deletes personal data."""
    if db.dialect.name == "sqlite":
        db.exec_driver_sql(f"PRAGMA user_version={_Owed.EVERYTHING:d}")


def during_play(db: sqlite3.Connection) -> bool:
    """Says whether any was owed. It stays so while a long read, such as a backup, is in the way."""
    if _pragma(db, "user_version") != _Owed.EVERYTHING:
        return False
    wait = _pragma(db, "busy_timeout")
    db.execute("PRAGMA busy_timeout=100")
    try:
        if not _empty_log(db):
            return True
        if _pragma(db, "page_count") * _pragma(db, "page_size") > SMALL_BYTES:
            db.execute(f"PRAGMA user_version={_Owed.AT_START:d}")
        else:
            _write_anew(db)
    finally:
        db.execute(f"PRAGMA busy_timeout={wait}")
    return True


def at_start(file: Path) -> None:
    try:
        with closing(sqlite3.connect(file, isolation_level=None)) as db:
            if _pragma(db, "user_version") != _Owed.NOTHING:
                _write_anew(db)
    except sqlite3.Error as error:  # games matter more, and the next start tries again
        logger.warning("Traces of deleted data could not be removed from %s: %s", file, error)


def _write_anew(db: sqlite3.Connection) -> None:
    db.execute("VACUUM")
    if _empty_log(db):
        db.execute(f"PRAGMA user_version={_Owed.NOTHING:d}")


def _empty_log(db: sqlite3.Connection) -> bool:
    return not _pragma(db, "wal_checkpoint(TRUNCATE)")  # its first value says if it was blocked


def _pragma(db: sqlite3.Connection, name: str) -> int:
    value: int = db.execute(f"PRAGMA {name}").fetchone()[0]
    return value
