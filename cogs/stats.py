"""`/stats`."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.chat.client import Turnwise
from bot.chat.handlers.stats import show_stats
from bot.chat.request.answering import answer
from bot.chat.slash.game_option import game_option
from bot.chat.slash.translator import spoken
from bot.engine import mark


class Stats(commands.Cog):
    @app_commands.command(
        name=spoken(mark("stats")),
        description=spoken(mark("Games, wins and ratings, and this server's leaderboards")),
    )
    @app_commands.guild_only
    @app_commands.rename(player=spoken(mark("player")))
    @app_commands.describe(player=spoken(mark("Whose results, if not yours")))
    @game_option
    async def stats(
        self,
        interaction: discord.Interaction[Turnwise],
        player: discord.User | None = None,
        game: str = "",
    ) -> None:
        meant = player or interaction.user
        await answer(interaction, show_stats, meant.id, game, meant.display_name)


async def setup(bot: Turnwise) -> None:
    await bot.add_cog(Stats())
