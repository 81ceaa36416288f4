"""`turnwise backup` and `copy-db`."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.config_file import config_of
from bot.cli.databases import exists, naming_faults, refuse_if_empty, with_database
from bot.cli.progress import progress_bar
from bot.store import shards, upkeep
from bot.store.database import Database
from bot.store.errors import StoreError

NOTHING_THERE = "Turnwise has not run on it, so there is nothing to copy."


def backup(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The SQLite file to write.")],
) -> None:
    """Write a consistent copy of the database, also while the bot runs."""

    async def back_up(database: Database) -> None:
        refuse_if_empty(database)
        # SQLite copies its own file, so that may be of any revision.
        if not (database.file.exists() if database.file else await exists(database)):
            raise StoreError(NOTHING_THERE)
        await upkeep.backup(database, file)
        typer.echo(f"Backed up {database} to {file}.")

    with_database(config_of(context), back_up)


def copy_db(
    context: typer.Context,
    url: Annotated[
        str, typer.Argument(metavar="URL", help="An empty database: postgresql://user@host/name")
    ],
) -> None:
    """Copy everything to another database. Stop the bot first, so that no move stays behind."""

    async def copy(source: Database) -> None:
        if not await exists(source):
            raise StoreError(NOTHING_THERE)
        async with shards.sole_use(source, None):
            await upkeep.check(source)  # or its damage would be laid to the target
            with naming_faults(url, "URL"):
                await _copy(source, Database(url))

    with_database(config_of(context), copy)


async def _copy(source: Database, target: Database) -> None:
    try:
        same_file = target.file and source.file and target.file.resolve() == source.file.resolve()
        if same_file or target.url == source.url:
            raise StoreError("That is the database in use. Name an empty one.")
        async with shards.sole_use(target, None):
            with progress_bar("Copying rows") as progress:
                counts = await upkeep.copy(source, target, progress)
    finally:
        await target.close()
    typer.echo("\n".join(f"{count:>12,}  {name}" for name, count in counts.items()))
    typer.echo(
        f"Copied to {target}, and the counts match. Set database.url to it, and start the bot."
    )
