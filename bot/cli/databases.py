"""Opening the host's database for one command."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from bot.cli.failing import fail
from bot.config import Config
from bot.store import upkeep
from bot.store.database import Database, describe, parse_url
from bot.store.errors import StoreError

T = TypeVar("T")


@contextmanager
def naming_faults(url: str, setting: str = "database.url") -> Iterator[None]:
    """End the command at a fault of the database, saying which database and why."""
    try:
        name = describe(parse_url(url))
    except StoreError as error:
        fail(f"{setting}: {error}")
    try:
        yield
    except StoreError as error:
        fail(f"Database {name}: {error}")


def with_database(config: Config, work: Callable[[Database], Awaitable[T]]) -> T:
    async def open_and_work() -> T:
        database = Database(config.database.url)
        try:
            return await work(database)
        finally:
            await database.close()

    with naming_faults(config.database.url):
        return asyncio.run(open_and_work())


async def exists(database: Database) -> bool:
    """Whether Turnwise has run on it. One that it cannot read as it stands is refused."""
    refuse_if_empty(database)
    revision, behind = await upkeep.revision(database)
    if revision and behind:
        raise StoreError("It is from an earlier Turnwise. Start `turnwise run` once to upgrade it.")
    return revision is not None


def refuse_if_empty(database: Database) -> None:
    if upkeep.has_no_bytes(database):
        raise StoreError(
            "The file is empty, as after a copy that failed. Put a backup in its place, "
            "or delete it to start with no games."
        )
