"""Holds every test to the SQL of SQLite 3.34, which Debian 11 has, whatever this machine has."""

import re
import sqlite3
from functools import cache

import pytest
from sqlalchemy import Engine, event

OLDEST = (3, 34, 0)

_NEWER = re.compile(
    r"\b(RETURNING|DROP\s+COLUMN|MATERIALIZED|(RIGHT|FULL)(\s+OUTER)?\s+JOIN|DISTINCT\s+FROM)\b"
    r"|\)\s*STRICT\b|->"
    r"|\b(ceil|ceiling|concat|concat_ws|exp|floor|format|jsonb?\w*|ln|log|mod|octet_length|pow"
    r"|power|sign|sqrt|string_agg|timediff|trunc|unhex|unixepoch)\(",
    re.IGNORECASE,
)


@cache
def too_new(statement):
    """The first piece of a statement that SQLite 3.34 lacks, or may be built without."""
    found = _NEWER.search(statement)
    return found and found[0]


def _check(connection, _cursor, statement, *_):
    if connection.dialect.name == "sqlite" and (piece := too_new(statement)):
        pytest.fail(f"SQLite 3.34 has no {piece}:\n{statement}")


@pytest.fixture(scope="session", autouse=True)
def old_sqlite():
    with pytest.MonkeyPatch.context() as patch:
        # SQLAlchemy reads the version to choose its own SQL.
        for module in ("sqlite3.dbapi2", "aiosqlite"):
            patch.setattr(f"{module}.sqlite_version_info", min(OLDEST, sqlite3.sqlite_version_info))
        event.listen(Engine, "before_cursor_execute", _check)
        yield
        event.remove(Engine, "before_cursor_execute", _check)
