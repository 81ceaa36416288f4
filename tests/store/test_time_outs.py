"""No call waits for ever, and a fault of ours is not taken for an outage."""

import asyncio
import threading

import pytest
from sqlalchemy import text

from bot.store import database as database_module
from bot.store import settings, sqlite_writer, upkeep
from bot.store.errors import BadQuery, Unavailable, Uncertain
from tests.silent_link import linked

ENDLESS = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i FROM n) SELECT count(*) FROM n"


@pytest.fixture
async def link(postgres_url):
    async with linked(postgres_url) as link:
        yield link


@pytest.fixture
async def far(link, connect, monkeypatch):
    """A PostgreSQL behind the link, with a pool full of connections."""
    database = connect(link.url)
    await upkeep.migrate(database)
    await asyncio.gather(*(database.write(settings.save_fact, "kept", "yes") for _ in range(10)))
    monkeypatch.setattr(database_module, "ANSWER_SECONDS", 1.0)
    return database


@pytest.mark.parametrize("way", ["read", "write"])
async def test_silent_connections_cost_one_call(far, link, way):
    link.silence()
    with pytest.raises(Unavailable, match="no answer"):
        await getattr(far, way)(settings.fact, "kept")
    assert [await far.read(settings.fact, "kept") for _ in range(10)] == ["yes"] * 10


async def test_a_commit_without_an_answer_is_uncertain(far, link):
    def save(db):
        settings.save_fact(db, "kept", "no")
        link.silence()

    with pytest.raises(Uncertain, match="no answer"):
        await far.write(save)


async def test_an_endless_read_is_broken_off(connect, sqlite_url, monkeypatch):
    database = connect(sqlite_url)
    await upkeep.migrate(database)
    with monkeypatch.context() as patch, pytest.raises(Unavailable, match="no answer"):
        patch.setattr(database_module, "ANSWER_SECONDS", 0.1)
        await database.read(lambda db: db.scalar(text(ENDLESS)))
    assert await database.read(settings.fact, "kept") is None


async def test_writes_behind_a_stuck_one_are_refused_and_never_made(
    connect, sqlite_url, monkeypatch
):
    database, disk = connect(sqlite_url), threading.Event()
    await upkeep.migrate(database)
    with monkeypatch.context() as patch:
        patch.setattr(sqlite_writer, "WRITE_SECONDS", 0.3)
        stuck, behind = await asyncio.gather(
            database.write(lambda db: disk.wait(30)),
            database.write(settings.save_fact, "kept", "yes"),
            return_exceptions=True,
        )
    disk.set()
    assert (type(stuck), type(behind)) == (Uncertain, Unavailable)
    assert await database.write(settings.fact, "kept") is None


@pytest.mark.parametrize("sql", ["SELECT nothing_such FROM facts", "SELEC 1", "SELECT :missing"])
async def test_wrong_sql_is_an_error_and_not_an_outage(database, sql):
    for way in (database.read, database.write):
        with pytest.raises(BadQuery):
            await way(lambda db: db.exec_driver_sql(sql))
