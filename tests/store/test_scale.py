"""The queries behind a press or a sweep do no more work in a large database than in a small one."""

import pytest
from sqlalchemy import text

from bot.store import log, outbox, tables, upkeep
from bot.store.models import Status
from bot.store.notices import Lane

LATER = 1e9
QUERIES = {
    "due": lambda db: tables.due(db, LATER, "", 10),
    "nothing due": lambda db: tables.due(db, 0, "", 10),
    "next due": tables.next_due,
    "at home": lambda db: tables.at_home(db, 5, tables.OPEN, 10),
    "in server": lambda db: tables.in_server(db, 1, Status.PLAYING, seeking=False, most=10),
    "seated at": lambda db: tables.seated_at(db, 5),
    "waiting for": lambda db: tables.waiting_for(db, 5, but=1),
    "recap": lambda db: log.between(db, 1, 40, 50),
    "backlog": lambda db: outbox.ready(db, LATER, "", 10),
    "all put off": lambda db: outbox.ready(db, 0, "", 10),
    "one lane": lambda db: outbox.waiting(db, Lane(5, 0)),
}
ROWS = (
    "tables SELECT n, '', 'playing', 1, n, 0, 0, 1, n, 0, '', x'', NULL",
    "members SELECT n, n, 1, 1",
    "log SELECT 1, n, 0, '', '', x'', 1, 0, NULL, NULL, NULL, NULL",
    "outbox SELECT n, n, 0, n % 2, x'', n, n, 0, NULL, 0, ''",
)


def add_rows(db, first, last):
    numbers = "numbers(n) AS (SELECT :first UNION SELECT n + 1 FROM numbers WHERE n < :last)"
    for rows in ROWS:
        statement = f"WITH RECURSIVE {numbers} INSERT INTO {rows} FROM numbers"
        db.execute(text(statement), {"first": first, "last": last})


def steps_of(db, query):
    """How many instructions SQLite runs for it."""
    steps, driver = [], db.connection.driver_connection
    driver.set_progress_handler(lambda: steps.append(1), 1)
    query(db)
    driver.set_progress_handler(None, 1)
    return len(steps)


@pytest.mark.parametrize("name", QUERIES)
async def test_a_query_takes_no_more_steps_with_more_tables(connect, sqlite_url, name):
    database = connect(sqlite_url)
    await upkeep.migrate(database)
    await database.write(add_rows, 1, 100)
    few = await database.write(steps_of, QUERIES[name])
    await database.write(add_rows, 101, 1000)
    assert 0 < await database.write(steps_of, QUERIES[name]) <= few * 1.2
