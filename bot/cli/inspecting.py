"""`turnwise check`, `tables` and `export`: the verbs that only read the database."""

import asyncio
import json
from functools import partial
from typing import Annotated

import typer

from bot import games
from bot.cli.config_file import TOKEN_VARIABLE, config_of, file_of
from bot.cli.databases import exists, refuse_if_empty, with_database
from bot.cli.failing import fail
from bot.config import BackupsConfig
from bot.store import tables as stored_tables
from bot.store import upkeep
from bot.store.daily_backups import DailyBackups
from bot.store.database import Database
from bot.store.models import Listing, Status
from bot.tables.background import missing_games
from bot.tables.errors import Broken, Denied
from bot.tables.play import history

COLUMNS = ("id", "game", "status", "moves")
HIGHEST_ID = 2**63 - 1


def check(context: typer.Context) -> None:
    """Check the config, the games and the database, without connecting or changing anything."""
    config = config_of(context)
    typer.echo(f"Config: {file_of(context) or 'no file, so the defaults'}. OK.")
    if config.discord.token:
        typer.echo("Token: set. Discord checks it when the bot connects.")
    else:
        typer.echo(f"Token: none yet. `turnwise run` needs {TOKEN_VARIABLE} or discord.token.")
    games.offer(config.games.offered)
    typer.echo(f"Games: {', '.join(game.key for game in games.offered()) or 'none'}.")
    for fault in (faults := games.faults()):
        typer.echo(fault)
    typer.echo(with_database(config, _health))
    typer.echo(with_database(config, partial(_backups, config.backups)))
    if faults:
        fail("The bot would start, but without a game that is named above.")


async def _health(database: Database) -> str:
    refuse_if_empty(database)
    revision, behind = await upkeep.revision(database)
    upkeep.check_writable(database)
    if revision is None:
        return f"Database {database}: new. `turnwise run` will set it up. OK."
    await upkeep.check(database)
    if behind:
        return f"Database {database}: revision {revision}. `turnwise run` will upgrade it. OK."
    count = await database.read(stored_tables.count)
    for key, waiting in (await database.read(missing_games.counts)).items():
        typer.echo(missing_games.sentence(key, waiting))
    return f"Database {database}: revision {revision}, tables: {count:,}. OK."


async def _backups(config: BackupsConfig, database: Database) -> str:
    if not database.file or not config.keep:
        return "Backups: the bot makes none by itself here. `turnwise backup FILE` makes one."
    backups = DailyBackups(database, config)
    found = await asyncio.to_thread(backups.survey)
    newest = f"The newest is {found[0].file.name}." if found else "There is none yet."
    return f"Backups: daily, {config.keep} kept in {backups.folder}. {newest}"


def tables(
    context: typer.Context,
    as_json: Annotated[bool, typer.Option("--json", help="Print only JSON.")] = False,
) -> None:
    """List every table with its game, status and number of moves."""

    async def listed(database: Database) -> list[Listing]:
        return await database.read(stored_tables.everything) if await exists(database) else []

    found = with_database(config_of(context), listed)
    rows = [{column: getattr(table, column) for column in COLUMNS} for table in found]
    if as_json:
        typer.echo(json.dumps(rows))
    elif not rows:
        typer.echo("No tables yet.")
    else:
        line = "{id:>8}  {game:<11} {status:<10}{moves:>6}".format_map
        typer.echo("\n".join(map(line, [{column: column for column in COLUMNS}, *rows])))


def export(
    context: typer.Context,
    table_id: Annotated[int, typer.Argument(metavar="ID", help="As `turnwise tables` shows it.")],
) -> None:
    """Print a finished game as JSON, which `turnwise replay` reads."""

    async def exported(database: Database) -> str:
        known = await exists(database) and 0 < table_id <= HIGHEST_ID
        table = await database.read(stored_tables.listing, table_id) if known else None
        if table is None:
            fail(f"There is no table {table_id}. `turnwise tables` lists them.")
        if table.status != Status.FINISHED:
            fail(f"Only a finished game is exported, and table {table_id} is: {table.status}.")
        try:
            return (await database.read(history.of_table, table_id)).export()
        except (Broken, Denied) as error:
            fail(f"Table {table_id} cannot be exported: {error}")

    # As bytes, so that the file is UTF-8 whatever the console's encoding.
    typer.echo(with_database(config_of(context), exported).encode(), nl=False)
