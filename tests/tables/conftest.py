import asyncio
import shutil

import pytest

from bot.store import upkeep
from bot.store.database import Database
from tests.tables.room import Room


@pytest.fixture(scope="session")
def migrated_file(tmp_path_factory):
    async def migrate(database):
        await upkeep.migrate(database)
        await database.close()

    file = tmp_path_factory.mktemp("migrated") / "turnwise.db"
    asyncio.run(migrate(Database(f"sqlite:///{file}")))
    return file


@pytest.fixture
async def room(migrated_file, tmp_path, bids):
    room = Room(Database(f"sqlite:///{shutil.copy(migrated_file, tmp_path)}"))
    await room.start()
    yield room
    await room.database.close()
