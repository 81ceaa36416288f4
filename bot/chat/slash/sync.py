"""Telling Discord the slash commands, and only when they have changed."""

import hashlib
import json
import logging
from typing import Any

import discord
from discord import app_commands

from bot.chat import discord_internals
from bot.tables.service import TableService

logger = logging.getLogger(__name__)


async def sync_commands(tree: app_commands.CommandTree[Any], service: TableService) -> None:
    assert tree.translator
    payload = [
        await each.get_translated_payload(tree, tree.translator) for each in tree.get_commands()
    ]
    digest = hashlib.sha256(json.dumps(payload, sort_keys=True).encode()).hexdigest()
    name = f"commands of {tree.client.application_id}"
    if await service.fact(name) == digest and await _still_there(tree):
        return
    await tree.sync()
    await service.save_fact(name, digest)
    logger.info("Told Discord the slash commands")


async def _still_there(tree: app_commands.CommandTree[Any]) -> bool:
    """Another program with the same token may have replaced them."""
    try:
        registered = await discord_internals.command_names(tree.client)
    except discord.HTTPException:
        return True
    return registered == {each.name for each in tree.get_commands()}
