"""The one place where the parts are wired together."""

import asyncio
import logging
import pkgutil
import time
from collections.abc import Callable
from functools import partial

import discord

import cogs
from bot import games, metrics
from bot.chat import discord_internals
from bot.chat.client import Turnwise
from bot.chat.refusals import NETWORK_ERRORS
from bot.config import Config
from bot.store import shards, upkeep
from bot.store.database import Database
from bot.tables.background.backing_up import BackingUp
from bot.tables.service import TableService

logger = logging.getLogger(__name__)

TRIES_TO_CONNECT = 5
AUTHENTICATION_FAILED = 4004
TOKEN_REFUSED = """Discord refused the token.
1. Open https://discord.com/developers/applications and choose your application.
2. Under Bot, press Reset Token and copy the new one.
3. Set DISCORD_TOKEN to it, or put it in the config as `token` under [discord]."""


class StartError(Exception):
    """The bot cannot serve. The message says why, to whoever hosts it."""


def cog_modules() -> list[str]:
    return [f"cogs.{module.name}" for module in pkgutil.iter_modules(cogs.__path__)]


def build(config: Config, database: Database, clock: Callable[[], float] = time.time) -> Turnwise:
    """The bot, not yet connected, on a database that has been migrated."""
    games.offer(config.games.offered)
    settings = config.discord
    if settings.api_url:
        discord_internals.use_api(settings.api_url)
    served = settings.shard_ids
    owner = "all shards" if served is None else f"shards {sorted(served)}"
    service = TableService(database, clock, config.limits, owner)
    # Asking Discord for the count would also bring its own gateway's address.
    count = settings.shard_count or (1 if settings.gateway_url else None)
    bot = Turnwise(config, service, cog_modules(), shard_count=count, shard_ids=served)
    if settings.gateway_url:
        discord_internals.use_gateway(bot, settings.gateway_url)
    return bot


async def serve(config: Config, clock: Callable[[], float] = time.time) -> None:
    """Migrate the database and serve until cancelled."""
    database = Database(config.database.url)
    try:
        if upkeep.has_no_bytes(database):
            logger.warning("%s is an empty file, so the bot starts with no games", database)
        await upkeep.revision(database)
        async with shards.sole_use(database, config.discord.shard_ids):
            if saved := await upkeep.migrate(database):
                logger.info("The database was backed up to %s and upgraded", saved)
            backups = BackingUp(database, config.backups, clock)
            async with backups.running():
                await _stay_connected(partial(build, config, database, clock), backups)
    finally:
        await database.close()


async def _stay_connected(new_bot: Callable[[], Turnwise], backups: BackingUp) -> None:
    """Once connected, discord.py reconnects by itself. Getting there may take a few tries."""
    for attempt in range(TRIES_TO_CONNECT):
        try:
            await _run(new_bot(), backups)
            return
        except metrics.CannotServe as error:
            raise StartError(str(error)) from None
        except discord.LoginFailure:
            raise StartError(TOKEN_REFUSED) from None
        except discord.ConnectionClosed as error:
            if error.code == AUTHENTICATION_FAILED:
                raise StartError(TOKEN_REFUSED) from None
            raise StartError(f"Discord closed the gateway with code {error.code}.") from None
        except discord.RateLimited as error:
            cause = "it blocks this address for now"
            logger.warning("Waiting %.0f seconds, as Discord asks", error.retry_after)
            await asyncio.sleep(error.retry_after)
        except (*NETWORK_ERRORS, discord.HTTPException, discord.GatewayNotFound) as error:
            cause = str(error) or type(error).__name__
            logger.warning("Could not reach Discord: %s", cause)
            await asyncio.sleep(0.25 * 2**attempt)
    raise StartError(f"Could not reach Discord: {cause}")


async def _run(bot: Turnwise, backups: BackingUp) -> None:
    async with bot, metrics.serving(bot, backups):
        await bot.login(bot.config.discord.token)
        connected = asyncio.create_task(bot.connect())
        refused = asyncio.create_task(bot.token_refused.wait())
        try:
            await asyncio.wait([connected, refused], return_when=asyncio.FIRST_COMPLETED)
            if not connected.done():
                raise discord.LoginFailure
            connected.result()
        finally:
            connected.cancel()
            refused.cancel()
