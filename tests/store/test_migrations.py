import asyncio
import shutil
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import inspect, text

from bot.store import settings, upkeep
from bot.store.errors import StoreError
from bot.store.schema import metadata
from bot.store.sqlite_copy import RESTORED
from tests.store.rows import everything, fill

NEXT_MIGRATION = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "next", "{head}"

def upgrade():
    recreate = "always" if op.get_bind().dialect.name == "sqlite" else "auto"
    with op.batch_alter_table("tables", recreate=recreate) as batch:
        batch.add_column(sa.Column("added", sa.Text))
    {then}
"""


def head():
    return ScriptDirectory.from_config(upkeep.alembic_config()).get_current_head()


def columns(db):
    return {column["name"] for column in inspect(db).get_columns("tables")}


@pytest.fixture
def release_next(tmp_path, monkeypatch):
    """Turns this Turnwise into the next one, which has one more migration."""

    def release(then=""):
        ours = Path(upkeep.alembic_config().get_main_option("script_location"))
        folder = shutil.copytree(ours, tmp_path / "migrations")
        (folder / "versions" / "next.py").write_text(NEXT_MIGRATION.format(head=head(), then=then))
        present = upkeep.alembic_config

        def config(db=None):
            config = present(db)
            config.set_main_option("script_location", str(folder))
            return config

        monkeypatch.setattr(upkeep, "alembic_config", config)

    return release


async def test_the_migrations_give_the_schema(database):
    def differences(db):
        return compare_metadata(MigrationContext.configure(db), metadata)

    assert await database.read(differences) == []
    assert await upkeep.revision(database) == (head(), False)
    assert await upkeep.migrate(database) is None


async def test_an_upgrade_keeps_every_row_and_backs_sqlite_up(database, connect, release_next):
    await database.write(fill)
    before = await database.read(everything)
    release_next()

    saved = await upkeep.migrate(database)

    assert "added" in await database.read(columns)
    assert await database.read(everything) == before
    assert bool(saved) == bool(database.file)
    if saved:
        backup = connect(f"sqlite:///{saved}")
        await backup.write(settings.remove_fact, RESTORED)
        assert await backup.read(everything) == before
        assert "added" not in await backup.read(columns)


async def test_a_migration_that_fails_changes_nothing(database, release_next):
    await database.write(fill)
    before, revision = await database.read(everything), head()
    release_next(then="raise RuntimeError('half way')")

    with pytest.raises(RuntimeError, match="half way"):
        await upkeep.migrate(database)

    assert await upkeep.revision(database) == (revision, True)
    assert "added" not in await database.read(columns)
    assert await database.read(everything) == before


async def test_a_newer_database_is_refused_untouched(database, connect, database_url, tmp_path):
    await database.write(fill)
    await database.write(lambda db: db.execute(text("UPDATE alembic_version SET version_num='z'")))
    rows = await database.read(everything)
    await database.close()
    files = {path: path.read_bytes() for path in tmp_path.iterdir()}

    again = connect(database_url)
    with pytest.raises(StoreError, match="newer Turnwise"):
        await upkeep.migrate(again)

    assert await again.read(everything) == rows
    await again.close()
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == files


async def test_another_programs_tables_are_left_alone(connect, database_url):
    database = connect(database_url)
    await database.write(lambda db: db.execute(text("CREATE TABLE people (name TEXT)")))
    with pytest.raises(StoreError, match="another program's tables"):
        await upkeep.migrate(database)


async def test_processes_that_start_together_migrate_once(connect, postgres_url):
    databases = [connect(postgres_url) for _ in range(3)]
    await asyncio.gather(*map(upkeep.migrate, databases))
    assert [await upkeep.revision(database) for database in databases] == [(head(), False)] * 3
