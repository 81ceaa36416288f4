"""`/setup`."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.chat.client import Turnwise
from bot.chat.handlers.setup import open_setup
from bot.chat.request.answering import answer
from bot.chat.slash.translator import spoken
from bot.engine import mark


class Setup(commands.Cog):
    @app_commands.command(
        name=spoken(mark("setup")),
        description=spoken(mark("This server's channels and defaults, and a check of permissions")),
    )
    @app_commands.guild_only
    @app_commands.default_permissions(manage_guild=True)
    async def setup(self, interaction: discord.Interaction[Turnwise]) -> None:
        await answer(interaction, open_setup)


async def setup(bot: Turnwise) -> None:
    await bot.add_cog(Setup())
