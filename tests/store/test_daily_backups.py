import sqlite3
from contextlib import closing

import pytest

from bot.config import BackupsConfig
from bot.store import tables, upkeep
from bot.store.daily_backups import DailyBackups
from bot.store.errors import Damaged, StoreError
from bot.tables.waking_hours import DAY, HOUR
from tests.store.rows import add_table

START = 1_800_000_000


@pytest.fixture
async def database(connect, sqlite_url):
    database = connect(sqlite_url)
    await upkeep.migrate(database)
    await database.write(add_table)
    return database


@pytest.fixture
def backups(database):
    return DailyBackups(database, BackupsConfig(keep=2))


def days(backups):
    return [round((each.made_at - START) / DAY) for each in backups.found()]


async def make(backups, *on_days):
    for day in on_days:
        await backups.make_if_due(START + day * DAY)


async def test_one_is_made_each_day_and_only_the_last_are_kept(backups, connect, tmp_path):
    await make(backups, 0)
    own = tmp_path / "backups" / "turnwise-2027-01-01.db"
    own.write_text("the host's own")
    assert await backups.make_if_due(START + 23 * HOUR) is None
    await make(backups, 1, 2)
    assert days(backups) == [2, 1] and own.exists()
    assert len(await connect(f"sqlite:///{backups.found()[0].file}").read(tables.everything)) == 1


@pytest.mark.parametrize("wrong", [365, -365])
async def test_one_made_on_a_wrong_date_neither_stops_others_nor_stays(backups, wrong):
    await make(backups, 0, wrong, 1)
    assert days(backups) == [1, wrong]
    await make(backups, 2)
    assert days(backups) == [2, 1]


async def test_a_damaged_database_pushes_out_no_backup(backups, database):
    await make(backups, 0, 1)
    with closing(sqlite3.connect(database.file, isolation_level=None)) as careless:
        careless.execute("INSERT INTO members VALUES (9, 1, 1, 1)")
    with pytest.raises(Damaged):
        await make(backups, 2)
    assert days(backups) == [1, 0] and len(list(backups.folder.iterdir())) == 2


async def test_a_backup_that_was_cut_short_pushes_out_none(backups):
    await make(backups, 0, 1)
    cut = backups.found()[0].file
    cut.write_bytes(cut.read_bytes()[:5000])
    await make(backups, 1)
    assert days(backups) == [1, 1, 0]


async def test_a_database_that_begins_anew_pushes_out_none(backups, connect, tmp_path):
    await make(backups, 0)
    (tmp_path / "new").mkdir()
    empty = connect(f"sqlite:///{tmp_path / 'new' / 'turnwise.db'}")
    await upkeep.migrate(empty)
    await make(DailyBackups(empty, BackupsConfig(str(backups.folder), 2)), 1, 2)
    assert days(backups) == [0]


async def test_a_folder_that_cannot_be_made_is_named(database):
    with pytest.raises(StoreError, match="Cannot use the folder"):
        await make(DailyBackups(database, BackupsConfig(f"{database.file}/inside")), 0)
