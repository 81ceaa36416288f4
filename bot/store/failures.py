"""Telling a database that is away from a fault of our own."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import exc

from bot.store.errors import BadQuery, Damaged, StoreError, Unavailable
from bot.store.sqlite_copy import is_damage

_SQLITE_OURS = (
    sqlite3.SQLITE_ERROR,
    sqlite3.SQLITE_TOOBIG,
    sqlite3.SQLITE_MISMATCH,
    sqlite3.SQLITE_MISUSE,
    sqlite3.SQLITE_RANGE,
)
_POSTGRES_OURS = ("0A", "21", "22", "25P02", "42", "54")
"""Beginnings of SQLSTATEs: wrong SQL, wrong values, and work that went on after an error."""


@contextmanager
def failures(kind: type[Unavailable] = Unavailable) -> Iterator[None]:
    """Turn what the drivers raise into our own errors. A broken constraint passes through."""
    try:
        yield
    except exc.IntegrityError:
        raise
    except exc.DBAPIError as error:
        raise _translated(error.orig or error, kind).with_traceback(error.__traceback__) from None
    except (sqlite3.Error, exc.TimeoutError, OSError) as error:
        raise _translated(error, kind) from None
    except Exception as error:
        # asyncpg's errors while connecting reach us unwrapped, and it is an optional import.
        if type(error).__module__.startswith("asyncpg"):
            raise kind(str(error)) from None
        raise


def _sqlite_code(error: BaseException) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _translated(error: BaseException, kind: type[Unavailable]) -> StoreError:
    text = str(error) or type(error).__name__
    if is_damage(error):
        return Damaged(text)
    state = getattr(error, "sqlstate", None) or ""
    wrong_values = isinstance(error, sqlite3.ProgrammingError | sqlite3.InterfaceError)
    if _sqlite_code(error) in _SQLITE_OURS or wrong_values or state.startswith(_POSTGRES_OURS):
        return BadQuery(text)
    return kind(text)
