import asyncio
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import text

from bot.store import settings, sqlite_writer, tables, upkeep
from bot.store.database import Database, describe, parse_url
from bot.store.errors import StoreError, Unavailable
from tests.store.rows import add_table


def count_a_move(db, table_id):
    table = tables.load(db, table_id, lock=True)
    table.moves += 1
    tables.save(db, table)
    return table.moves


@pytest.fixture
async def sqlite(connect, sqlite_url, monkeypatch):
    monkeypatch.setattr(sqlite_writer, "LOCK_WAIT_SECONDS", 0.05)
    database = connect(sqlite_url)
    await upkeep.migrate(database)
    return database


async def test_two_processes_moves_at_one_table_come_one_after_another(
    database, connect, database_url
):
    table_id = await database.write(add_table)
    processes = [database, connect(database_url)] * 10
    moves = await asyncio.gather(*(one.write(count_a_move, table_id) for one in processes))
    assert sorted(moves) == list(range(1, 21))


async def test_work_that_raises_is_undone(database):
    def half_done(db):
        add_table(db)
        raise KeyError

    with pytest.raises(KeyError):
        await database.write(half_done)
    assert await database.read(tables.everything) == []


async def test_work_that_runs_out_of_an_iterator_fails_instead_of_hanging(sqlite):
    with pytest.raises(RuntimeError, match="StopIteration"):
        await asyncio.wait_for(sqlite.write(lambda db: next(iter(()))), 30)


async def test_reading_sees_one_state_while_another_program_writes(sqlite):
    table_id = await sqlite.write(add_table)

    def twice(db):
        first = tables.load(db, table_id).moves
        with closing(sqlite3.connect(sqlite.file)) as other, other:
            other.execute("UPDATE tables SET moves = moves + 1")
        return first, tables.load(db, table_id).moves

    assert [await sqlite.read(twice) for _ in range(2)] == [(0, 0), (1, 1)]


async def test_sqlite_waits_for_the_disk_and_keeps_its_file_private(sqlite):
    def pragmas(db):
        names = ("journal_mode", "synchronous", "foreign_keys")
        return [db.scalar(text(f"PRAGMA {name}")) for name in names]

    assert await sqlite.write(pragmas) == ["wal", 2, 1]
    assert sqlite.file.stat().st_mode & 0o077 == 0


async def test_a_locked_file_refuses_moves_until_it_is_free(sqlite):
    table_id = await sqlite.write(add_table)
    with closing(sqlite3.connect(sqlite.file)) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        with pytest.raises(Unavailable, match="locked"):
            await sqlite.write(count_a_move, table_id)
        assert (await sqlite.read(tables.load, table_id)).moves == 0
    assert await sqlite.write(count_a_move, table_id) == 1


async def test_a_full_disk_refuses_moves_until_there_is_room(sqlite):
    await sqlite.write(lambda db: db.scalar(text("PRAGMA max_page_count=1")))
    with pytest.raises(Unavailable, match="full"):
        await sqlite.write(add_table, snapshot=bytes(100_000))
    await sqlite.write(lambda db: db.scalar(text("PRAGMA max_page_count=100000")))
    assert await sqlite.write(add_table, snapshot=bytes(100_000)) == 1


async def test_postgres_is_used_again_when_it_comes_back(connect, postgres_cluster, postgres_url):
    database = connect(postgres_url)
    await upkeep.migrate(database)
    await database.write(settings.save_fact, "kept", "yes")
    await asyncio.to_thread(postgres_cluster.stop)
    try:
        for _ in ("a broken connection", "no connection"):
            with pytest.raises(Unavailable):
                await database.write(settings.save_fact, "kept", "no")
    finally:
        await asyncio.to_thread(postgres_cluster.start)
    assert await database.read(settings.fact, "kept") == "yes"


async def test_a_hosted_databases_url_works_as_it_is_handed_out(connect, postgres_url):
    url = postgres_url.replace("postgresql:", "Postgres:") + "?sslmode=prefer"
    assert await upkeep.revision(connect(url)) == (None, True)


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("turnwise.db", "not a database URL"),
        ("postgresql://me:secret@host:port/db", "not a database URL"),
        ("sqlite://", "must name a file"),
        ("sqlite:///:memory:", "must name a file"),
        ("mysql://me:secret@host/db", "not on mysql"),
        ("postgresql://me:secret@host/db?colour=red", "option colour"),
    ],
)
def test_a_bad_url_is_refused_without_showing_it(url, cause):
    with pytest.raises(StoreError, match=cause) as refused:
        parse_url(url)
    assert "secret" not in str(refused.value)


@pytest.mark.parametrize("url", ["postgres://me:secret@h/db", "postgres://me@h/db?password=secret"])
def test_a_database_is_named_without_its_password(url):
    assert "secret" not in describe(parse_url(url))


async def test_work_that_comes_while_sqlite_closes_is_refused_as_unavailable(sqlite_url):
    database = Database(sqlite_url)
    await database.write(lambda db: None)
    await database.close()
    with pytest.raises(Unavailable, match="stopping"):
        await database.write(lambda db: None)
