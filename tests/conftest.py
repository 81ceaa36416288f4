"""What every test gets: a watch on the log, seeded Hypothesis, and both databases."""

import asyncio
import gc
import logging
import os

import pytest
from hypothesis import HealthCheck, settings

from bot.store import upkeep
from bot.store.database import Database
from tests import postgres

pytest_plugins = ["tests.e2e.fixtures", "tests.old_sqlite", "tests.packages"]

settings.register_profile(
    "quick",
    max_examples=60,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("quick")


class ErrorWatch(logging.Handler):
    def __init__(self):
        super().__init__()
        self.records = []
        self.expected = False

    def emit(self, record):
        if record.levelno >= logging.ERROR or record.exc_info:
            self.records.append(record)


@pytest.fixture(autouse=True)
def error_watch():
    """discord.py and asyncio log what a handler raises and carry on, which must not pass."""
    watch = ErrorWatch()
    logging.getLogger().addHandler(watch)
    yield watch
    logging.getLogger().removeHandler(watch)
    if watch.records and not watch.expected:
        logged = "\n".join(map(watch.format, watch.records))
        pytest.fail(f"An error was logged:\n{logged}", pytrace=False)


@pytest.fixture
def expected_errors(error_watch):
    """Allows a test to log errors. This list of their `LogRecord`s grows as they come."""
    error_watch.expected = True
    return error_watch.records


@pytest.fixture(scope="session")
def postgres_cluster():
    try:
        postgres.programs()
    except postgres.NoPostgres as missing:
        if os.environ.get("CI") == "true":
            raise
        pytest.skip(str(missing))
    with postgres.cluster() as cluster:
        yield cluster


@pytest.fixture
def postgres_url(postgres_cluster):
    with postgres_cluster.database() as url:
        yield url


@pytest.fixture
def pgbouncer_url(postgres_url):
    if postgres.find_pgbouncer() is None:
        missing = "PgBouncer is not installed: apt-get install pgbouncer"
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(missing)
    with postgres.pooled(postgres_url) as url:
        yield url


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite:///{tmp_path / 'turnwise.db'}"


@pytest.fixture(scope="session")
def migrated_file(tmp_path_factory):
    """An empty SQLite database to copy, which is quicker than migrating one for each test."""

    async def migrate(database):
        await upkeep.migrate(database)
        await database.close()

    file = tmp_path_factory.mktemp("migrated") / "turnwise.db"
    asyncio.run(migrate(Database(f"sqlite:///{file}")))
    return file


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request):
    """An empty database of each kind, not yet migrated."""
    return request.getfixturevalue(f"{request.param}_url")


@pytest.fixture
def bids(monkeypatch):
    """The tiny example game, in the registry for this test."""
    from bot import games
    from tests.example_game import GAME

    registered = games.get
    monkeypatch.setitem(games.FOLDERS, GAME.key, "example_game")
    monkeypatch.setattr(games, "get", lambda key: GAME if key == GAME.key else registered(key))
    return GAME


def pytest_collection_finish():
    """Thousands of collected tests would be walked by every full collection of garbage."""
    gc.freeze()
    gc.set_threshold(20_000, 20, 20)
