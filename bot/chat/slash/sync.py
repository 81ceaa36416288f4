"""Telling Discord the slash commands when they have changed, and learning their ids."""

import asyncio
import hashlib
import json
import logging
from typing import Any

import discord
from discord import app_commands

from bot.chat import discord_internals
from bot.chat.refusals import NETWORK_ERRORS, lasting
from bot.chat.ui.command_links import CommandLinks
from bot.store.errors import Unavailable
from bot.tables.service import TableService

logger = logging.getLogger(__name__)

ENTRY_POINT = 4
TRY_SECONDS = 15
FIRST_WAIT, LONGEST_WAIT = 1, 600


class CommandSync:
    """A failure never stops the bot: buttons, and the commands that Discord has, work without."""

    def __init__(
        self, tree: app_commands.CommandTree[Any], service: TableService, links: CommandLinks
    ) -> None:
        self._tree = tree
        self._service = service
        self._retries: asyncio.Task[None] | None = None
        self._links = links

    async def start(self, *, may_write: bool) -> None:
        """Try once, and then in the background. Of several processes only one may write."""
        if not await self._try(may_write):
            self._retries = asyncio.create_task(self._retry(may_write))

    def stop(self) -> None:
        if self._retries:
            self._retries.cancel()

    async def _retry(self, may_write: bool) -> None:
        wait = FIRST_WAIT
        while True:
            await asyncio.sleep(wait)
            if await self._try(may_write):
                return
            wait = min(2 * wait, LONGEST_WAIT)

    async def _try(self, may_write: bool) -> bool:
        """False if another try may do better."""
        try:
            async with asyncio.timeout(TRY_SECONDS):
                return await self._sync(may_write)
        except discord.HTTPException as error:
            level = logging.ERROR if lasting(error) else logging.WARNING
            logger.log(level, "The slash commands were not synced: %s", error)
            return lasting(error)
        except (*NETWORK_ERRORS, Unavailable) as error:
            logger.warning("The slash commands were not synced: %s", type(error).__name__)
            return False

    async def _sync(self, may_write: bool) -> bool:
        tree, client = self._tree, self._tree.client
        assert tree.translator
        ours = [await c.get_translated_payload(tree, tree.translator) for c in tree.get_commands()]
        registered = await discord_internals.registered_commands(client)
        self._links.learn(registered)
        # Discord adds an Entry Point for an app with Activities, and refuses a list without it.
        kept = [each for each in registered if each.get("type") == ENTRY_POINT]
        # Another program with the same token may have replaced ours.
        all_there = {c["name"] for c in registered if c not in kept} == {c["name"] for c in ours}
        digest = hashlib.sha256(json.dumps(ours, sort_keys=True).encode()).hexdigest()
        fact = f"commands of {client.application_id}"
        if all_there and await self._service.fact(fact) == digest:
            return True
        if may_write:
            self._links.learn(await discord_internals.set_commands(client, ours + kept))
            await self._service.save_fact(fact, digest)
            logger.info("Told Discord the slash commands")
        return may_write
