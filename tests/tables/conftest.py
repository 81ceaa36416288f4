import shutil

import pytest

from bot.store.database import Database
from tests.tables.room import Room


@pytest.fixture
async def room(migrated_file, tmp_path, bids):
    room = Room(Database(f"sqlite:///{shutil.copy(migrated_file, tmp_path)}"))
    await room.start()
    yield room
    await room.database.close()
