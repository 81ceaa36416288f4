"""`/rules`."""

import discord
from discord import app_commands
from discord.ext import commands

from bot import games
from bot.chat.client import Turnwise
from bot.chat.handlers import rules as help_pages
from bot.chat.request.answering import answer, suggest
from bot.chat.slash.game_option import game_option
from bot.chat.slash.translator import spoken
from bot.engine import mark


async def _pages(
    interaction: discord.Interaction[Turnwise], typed: str
) -> list[app_commands.Choice[str]]:
    game = interaction.namespace.game
    return await suggest(
        interaction, help_pages.complete, game if game in games.installed() else "", typed
    )


class Rules(commands.Cog):
    @app_commands.command(
        name=spoken(mark("rules")),
        description=spoken(mark("Learn a game, look up a card, or see how the bot works")),
    )
    @game_option
    @app_commands.rename(search=spoken(mark("search")))
    @app_commands.describe(search=spoken(mark("A card, a character or a rule, in any language")))
    @app_commands.autocomplete(search=_pages)
    async def rules(
        self, interaction: discord.Interaction[Turnwise], game: str = "", search: str = ""
    ) -> None:
        await answer(interaction, help_pages.open_rules, game, search)


async def setup(bot: Turnwise) -> None:
    await bot.add_cog(Rules())
