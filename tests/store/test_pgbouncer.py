"""PostgreSQL behind PgBouncer in session mode."""

import pytest
from sqlalchemy import text

from bot.store import shards, tables, upkeep
from tests.e2e.mishaps import eventually
from tests.store.rows import add_table
from tests.store.test_upkeep import may_start


async def test_games_are_kept_and_shards_held(connect, pgbouncer_url):
    first, second = connect(pgbouncer_url), connect(pgbouncer_url)
    async with shards.sole_use(first, None):
        await upkeep.migrate(first)
        table_id = await first.write(add_table)
        assert (await second.read(tables.load, table_id)).id == table_id
        assert not await may_start(second, None)
    await eventually(lambda: may_start(second, None))


@pytest.mark.parametrize("way", ["postgres_url", "pgbouncer_url"])
async def test_the_time_limits_outlast_a_rollback(connect, request, way):
    def limits(db):
        names = ("lock_timeout", "idle_in_transaction_session_timeout")
        return [db.scalar(text(f"SHOW {name}")) for name in names]

    database = connect(request.getfixturevalue(way))
    assert [await database.read(limits) for _ in range(2)] == [["10s", "15s"]] * 2
