"""`turnwise run`."""

import gc

import typer

from bot.cli.config_file import config_of
from bot.cli.failing import fail
from bot.cli.logs import start_logging
from bot.cli.stopping import run_until_stopped

NO_TOKEN = """\
Turnwise needs a Discord bot token, and none is set.

  1. Open https://discord.com/developers/applications and choose New Application.
  2. On its Bot page, choose Reset Token and copy the token.
  3. Put it in the environment as DISCORD_TOKEN, or in config.toml:

         [discord]
         token = "..."

  4. Run this again. Turnwise logs a link that invites it to your server.

To try the games without Discord: turnwise demo (or make demo)"""


def run(context: typer.Context) -> None:
    """Migrate the database, connect to Discord and serve until stopped."""
    config = config_of(context)
    if not config.discord.token:
        fail(NO_TOKEN)
    start_logging(config)
    # These take a second to import, which --help and a missing token need not wait for.
    from bot.app import StartError, serve
    from bot.cli.databases import naming_faults
    from bot.drawing import memory

    memory.share_one_heap()
    gc.freeze()  # or each full collection walks all that was imported, and holds up presses
    try:
        with naming_faults(config.database.url):
            run_until_stopped(serve(config))
    except StartError as error:
        fail(error)
