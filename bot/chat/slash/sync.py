"""Telling Discord the slash commands, and only when they have changed."""

import hashlib
import json
import logging
from typing import Any

import discord
from discord import app_commands

from bot.store import settings
from bot.store.database import Database

logger = logging.getLogger(__name__)


async def sync_commands(tree: app_commands.CommandTree[Any], database: Database) -> None:
    assert tree.translator
    payload = [
        await each.get_translated_payload(tree, tree.translator) for each in tree.get_commands()
    ]
    digest = hashlib.sha256(json.dumps(payload, sort_keys=True).encode()).hexdigest()
    name = f"commands of {tree.client.application_id}"
    if await database.read(settings.fact, name) == digest and await _still_there(tree):
        return
    await tree.sync()
    await database.write(settings.save_fact, name, digest)
    logger.info("Told Discord the slash commands")


async def _still_there(tree: app_commands.CommandTree[Any]) -> bool:
    """Another program with the same token may have replaced them."""
    client = tree.client
    try:
        registered = await client.http.get_global_commands(client.application_id)
    except discord.HTTPException:
        return True
    return {each["name"] for each in registered} == {each.name for each in tree.get_commands()}
