"""`/play` and `/games`."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.chat.client import Turnwise
from bot.chat.handlers import games
from bot.chat.request.answering import answer
from bot.chat.slash.translator import spoken
from bot.engine import mark


class Play(commands.Cog):
    @app_commands.command(
        name=spoken(mark("play")),
        description=spoken(mark("Open your panel: of this game, or the one that waits for you")),
    )
    async def play(self, interaction: discord.Interaction[Turnwise]) -> None:
        await answer(interaction, games.play)

    @app_commands.command(
        name=spoken(mark("games")),
        description=spoken(mark("Your tables, and this server's lobbies and free seats")),
    )
    async def games(self, interaction: discord.Interaction[Turnwise]) -> None:
        await answer(interaction, games.show_games)


async def setup(bot: Turnwise) -> None:
    await bot.add_cog(Play())
