import asyncpg
import pytest

from bot.store import tables, upkeep
from bot.store.database import Database
from bot.store.errors import Unavailable
from tests.store.rows import add_table


@pytest.mark.slow
async def test_a_row_locked_by_a_connection_that_stopped_in_mid_statement_is_freed(postgres_url):
    database = Database(postgres_url)
    await upkeep.migrate(database)
    table_id = await database.write(add_table)
    silent = await asyncpg.connect(postgres_url)
    try:
        await silent.execute("BEGIN; SELECT id FROM tables FOR UPDATE")
        await silent.prepare("SELECT 1")  # the server now waits for the rest of the statement
        with pytest.raises(Unavailable):
            await database.write(tables.load, table_id, lock=True)
        assert await database.write(tables.load, table_id, lock=True)
    finally:
        silent.terminate()
        await database.close()
