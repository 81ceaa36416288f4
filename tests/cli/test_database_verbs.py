import asyncio
import json
import sqlite3
import threading
from contextlib import closing
from pathlib import Path

import pytest

from bot.cli.verbs import MODULES
from bot.store import shards, upkeep
from bot.store.database import Database
from bot.store.models import Status
from tests.cli.running import output_of, refusal_of
from tests.store.rows import add_table

LISTED = [
    {"id": 1, "game": "bids", "status": "playing", "moves": 12},
    {"id": 2, "game": "bids", "status": "lobby", "moves": 0},
]


def configure(url, file="config.toml"):
    Path(file).write_text(f"[database]\nurl = '{url}'\n")


def use(url):
    """Make this the database, with two tables in it."""

    async def fill():
        database = Database(url)
        await upkeep.migrate(database)
        await database.write(add_table, moves=12)
        await database.write(add_table, status=Status.LOBBY)
        await database.close()

    asyncio.run(fill())
    configure(url)


def listed(*options):
    return json.loads(output_of(*options, "tables", "--json"))


def test_help_lists_every_verb():
    assert all(f" {verb} " in output_of("--help") for verb in MODULES)


def test_looking_at_an_empty_folder_leaves_it_empty(tmp_path):
    assert "turnwise.db: new" in output_of("check")
    assert listed() == []
    assert "no table 1" in refusal_of("export", 1)
    assert "nothing to copy" in refusal_of("backup", "copy.db")
    assert "nothing to copy" in refusal_of("copy-db", "sqlite:///copy.db")
    assert list(tmp_path.iterdir()) == []


def test_a_database_is_checked_listed_and_backed_up(database_url):
    use(database_url)
    assert "tables: 2. OK" in output_of("check")
    assert listed() == LISTED
    assert output_of("tables").splitlines()[1].split() == ["1", "bids", "playing", "12"]

    output_of("backup", "copy.db")
    configure("sqlite:///copy.db", "other.toml")
    assert listed("--config", "other.toml") == LISTED
    assert "exists already" in refusal_of("backup", "copy.db")


def test_a_long_key_stays_apart_from_the_status(sqlite_url):
    use(sqlite_url)
    with closing(sqlite3.connect("turnwise.db", isolation_level=None)) as db:
        db.execute("UPDATE tables SET game = 'snakes-and-ladders'")
    row = output_of("tables").splitlines()[1]
    assert row.split() == ["1", "snakes-and-ladders", "playing", "12"]


def test_only_a_finished_game_is_exported(sqlite_url):
    use(sqlite_url)
    assert "table 1 is: playing" in refusal_of("export", 1)
    assert "no table 3" in refusal_of("export", 3)
    assert "no table" in refusal_of("export", 10**30)


def test_a_damaged_game_is_named_as_such(sqlite_url):
    use(sqlite_url)
    with closing(sqlite3.connect("turnwise.db", isolation_level=None)) as careless:
        careless.execute("UPDATE tables SET status = 'finished', details = x'00'")
    assert "Table 1 cannot be exported" in refusal_of("export", 1)


def test_copy_db_moves_to_postgres_once(sqlite_url, postgres_url):
    use(sqlite_url)
    password = Database(postgres_url).url.password
    said = output_of("copy-db", postgres_url)
    assert "2  tables" in said and password not in said
    assert "not empty" in refusal_of("copy-db", postgres_url)
    configure(postgres_url)
    assert listed() == LISTED


async def test_copy_db_waits_for_the_bot_to_stop(sqlite_url):
    await asyncio.to_thread(use, sqlite_url)
    async with shards.sole_use(Database(sqlite_url), None):
        assert "Stop it first" in await asyncio.to_thread(refusal_of, "copy-db", "sqlite:///b.db")


@pytest.mark.parametrize(
    ("target", "cause"),
    [
        ("nonsense", "URL: That is not a database URL"),
        ("sqlite:///nowhere/b.db", "nowhere does not exist"),
        ("sqlite:///./turnwise.db", "the database in use"),
    ],
)
def test_copy_db_names_a_bad_target(sqlite_url, target, cause):
    use(sqlite_url)
    assert cause in refusal_of("copy-db", target)


def test_a_refused_login_is_named_without_the_password(postgres_url):
    configure(postgres_url.replace("@", "wrong@"))
    said = refusal_of("check")
    assert "password authentication failed" in said and "wrong" not in said


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("turnwise.db", "database.url: That is not a database URL"),
        ("sqlite:///nowhere/turnwise.db", "The folder nowhere does not exist"),
        ("sqlite:///config.toml", "Database config.toml: file is not a database"),
        ("sqlite:///~turnwise.db", "write ~/ and then the name"),
        ("sqlite:///.", "Database .: unable to open"),
    ],
)
def test_check_names_what_is_wrong_with_a_database(url, cause):
    configure(url)
    before = set(threading.enumerate())
    assert cause in refusal_of("check")
    for thread in set(threading.enumerate()) - before:
        thread.join(5)
        assert not thread.is_alive()


def test_check_finds_a_damaged_file(sqlite_url):
    use(sqlite_url)
    with closing(sqlite3.connect("turnwise.db", isolation_level=None)) as careless:
        careless.execute("INSERT INTO members VALUES (9, 1, 1, 1)")
    assert "It is damaged" in refusal_of("check")


@pytest.mark.parametrize("verb", [["check"], ["backup", "b.db"], ["copy-db", "sqlite:///b.db"]])
def test_zeroed_pages_are_laid_to_the_source(sqlite_url, verb):
    use(sqlite_url)
    with closing(sqlite3.connect("turnwise.db")) as db:
        size = db.execute("PRAGMA page_size").fetchone()[0]
        (page,) = db.execute("SELECT rootpage FROM sqlite_master WHERE name = 'log'").fetchone()
    with Path("turnwise.db").open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(bytes(2 * size))
    said = refusal_of(*verb)
    assert "turnwise.db: " in said and "It is damaged" in said and "b.db" not in said
    assert not list(Path().glob("b.db*"))


@pytest.mark.parametrize("verb", [["check"], ["tables"], ["backup", "b.db"]])
def test_a_file_of_no_bytes_is_called_empty(verb):
    Path("turnwise.db").touch()
    assert "is empty" in refusal_of(*verb)
    assert Path("turnwise.db").stat().st_size == 0


def test_check_names_the_newest_backup_or_a_folder_that_will_not_do():
    Path("backups").mkdir()
    for name in ("00009-2027-01-02T0000Z", "00010-2026-01-03T0000Z"):
        Path(f"backups/turnwise-daily-{name}.db").touch()
    assert "newest is turnwise-daily-00010" in output_of("check")
    Path("config.toml").write_text("backups.folder = 'config.toml/inside'")
    assert "backups go to config.toml/inside" in refusal_of("check")


def test_check_names_what_is_wrong_with_a_config():
    assert "gone.toml: It cannot be read" in refusal_of("--config", "gone.toml", "check")
    Path("config.toml").write_text("[databse]")
    assert "Did you mean [database]?" in refusal_of("check")
