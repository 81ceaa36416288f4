"""`/night`: game nights."""

from discord import app_commands
from discord.ext import commands

from bot.chat.client import Turnwise
from bot.chat.handlers import activities
from bot.chat.handlers.night import new_night
from bot.chat.handlers.settings import complete_zone
from bot.chat.request.answering import answer, autocomplete
from bot.chat.request.request import Interaction
from bot.chat.slash.game_option import game_option
from bot.chat.slash.translator import spoken
from bot.engine import mark
from bot.store.activity_models import Night


@app_commands.guild_only
class Nights(
    commands.GroupCog,
    group_name=spoken(mark("night")),
    group_description=spoken(mark("Game nights: live tables at a set time")),
):
    @app_commands.command(name=spoken(mark("new")), description=spoken(mark("Set up a game night")))
    @app_commands.rename(
        time=spoken(mark("time")), weekly=spoken(mark("weekly")), zone=spoken(mark("time_zone"))
    )
    @app_commands.describe(
        time=spoken(mark("When it starts, such as Friday 20:00")),
        weekly=spoken(mark("Repeat it every week")),
        zone=spoken(mark("The zone of that time, if not the one in your settings")),
    )
    @app_commands.autocomplete(zone=autocomplete(complete_zone))
    @game_option
    async def new(
        self, interaction: Interaction, game: str, time: str, weekly: bool = False, zone: str = ""
    ) -> None:
        await answer(interaction, new_night, game, time, weekly, zone)

    @app_commands.command(
        name=spoken(mark("list")), description=spoken(mark("This server's game nights"))
    )
    async def list(self, interaction: Interaction) -> None:
        await answer(interaction, activities.show_list, Night)


async def setup(bot: Turnwise) -> None:
    await bot.add_cog(Nights())
