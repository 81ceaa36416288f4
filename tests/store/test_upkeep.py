import asyncio
import sqlite3
from contextlib import closing

import pytest

from bot.store import log, shards, tables, upkeep
from bot.store.errors import StoreError
from bot.store.models import LogRow
from tests.store.rows import add_table, everything, fill


def move(db, table_id):
    table = tables.load(db, table_id, lock=True)
    table.moves += 1
    tables.save(db, table)
    log.append(db, table_id, [LogRow(table.moves, 0, "pass", "person", b"[]", 1, 0.0)])


async def test_a_backup_made_during_play_is_of_one_moment(database, connect, tmp_path):
    table_id = await database.write(add_table)
    await database.write(move, table_id)
    file = tmp_path / "back up?#%41.db"

    backing_up = asyncio.create_task(upkeep.backup(database, file))
    while not backing_up.done():
        await database.write(move, table_id)
    await backing_up

    assert [path for path in tmp_path.iterdir() if "back" in path.name] == [file]
    assert file.stat().st_mode & 0o077 == 0
    restored = connect(f"sqlite:///{file.rename(tmp_path / 'restored.db')}")
    await upkeep.migrate(restored)
    await restored.write(move, table_id)
    moves = (await restored.read(tables.load, table_id)).moves
    rows = await restored.read(log.between, table_id, 0, 10**6)
    assert moves > 1 and [row.number for row in rows] == list(range(1, moves + 1))
    assert await restored.read(upkeep.integrity) == []


async def test_a_backup_overwrites_nothing(connect, sqlite_url, tmp_path):
    database = connect(sqlite_url)
    await upkeep.migrate(database)
    with pytest.raises(StoreError, match="exists already"):
        await upkeep.backup(database, database.file)
    with pytest.raises(StoreError, match="does not exist"):
        await upkeep.backup(database, tmp_path / "nowhere" / "copy.db")


async def test_a_copy_has_every_row_and_gives_no_id_twice(
    database, connect, postgres_cluster, tmp_path
):
    await database.write(fill)
    deleted = await database.write(add_table)
    await database.write(tables.remove, deleted)
    rows, reports = await database.read(everything), []

    with postgres_cluster.database() as url:
        target = connect(url if database.file else f"sqlite:///{tmp_path / 'copy.db'}")
        counts = await upkeep.copy(database, target, lambda *report: reports.append(report))

        assert await target.read(everything) == rows
        assert counts == dict.fromkeys(rows, 1)
        assert reports[-1] == (len(rows), len(rows))
        assert await target.write(add_table) > deleted
        with pytest.raises(StoreError, match="not empty"):
            await upkeep.copy(database, target)
        await target.close()


async def test_a_copy_that_breaks_off_leaves_the_target_empty(database, connect, tmp_path):
    def pull_the_plug(done, total):
        if done == total - 1:
            raise ConnectionResetError

    await database.write(fill)
    target = connect(f"sqlite:///{tmp_path / 'copy.db'}")
    with pytest.raises(StoreError):
        await upkeep.copy(database, target, pull_the_plug)
    assert not any((await target.read(upkeep.counts)).values())


async def test_the_integrity_check_finds_orphans(connect, sqlite_url):
    database = connect(sqlite_url)
    await upkeep.migrate(database)
    await database.write(fill)
    with closing(sqlite3.connect(database.file, isolation_level=None)) as careless:
        careless.execute("DELETE FROM tables")
    assert "A row of log belongs to no table" in await database.read(upkeep.integrity)


async def may_start(database, shard_ids):
    try:
        async with shards.sole_use(database, shard_ids):
            return True
    except StoreError as error:
        assert "Another Turnwise is running" in str(error)
        return False


async def test_one_process_at_a_time_has_a_shard(connect, database_url):
    first, second = connect(database_url), connect(database_url)
    async with shards.sole_use(first, [0, 1]):
        assert not await may_start(second, None)
        assert not await may_start(second, [1, 2])
        assert await may_start(second, [3]) == (first.file is None)  # only PostgreSQL is shared
    async with shards.sole_use(second, None):
        assert not await may_start(first, [0])
    assert await may_start(first, None)
