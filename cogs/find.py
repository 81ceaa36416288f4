"""`/find`."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.chat.client import Turnwise
from bot.chat.handlers import find
from bot.chat.messages.words import pace_name
from bot.chat.request.answering import answer
from bot.chat.slash.game_option import game_option
from bot.chat.slash.translator import choices, spoken
from bot.engine import mark
from bot.store.models import Pace


class Find(commands.Cog):
    @app_commands.command(
        name=spoken(mark("find")), description=spoken(mark("Find people to play with"))
    )
    @game_option
    @app_commands.rename(pace=spoken(mark("pace")))
    @app_commands.describe(pace=spoken(mark("How long a turn may take")))
    @app_commands.choices(pace=choices(pace_name, Pace))
    async def find(
        self,
        interaction: discord.Interaction[Turnwise],
        game: str | None = None,
        pace: str | None = None,
    ) -> None:
        await answer(interaction, find.show, game, Pace(pace) if pace else None)


async def setup(bot: Turnwise) -> None:
    await bot.add_cog(Find())
