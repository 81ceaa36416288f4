import pytest

from bot.store import upkeep
from bot.store.database import Database


@pytest.fixture
async def connect():
    """Opens databases by URL, as many processes would, and closes them afterwards."""
    opened = []

    def connect(url):
        opened.append(Database(url))
        return opened[-1]

    yield connect
    for database in opened:
        await database.close()


@pytest.fixture
async def database(connect, database_url):
    database = connect(database_url)
    await upkeep.migrate(database)
    return database
