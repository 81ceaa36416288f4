"""`/settings`."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.chat.client import Turnwise
from bot.chat.handlers import settings
from bot.chat.request.answering import answer, autocomplete
from bot.chat.slash.translator import spoken
from bot.engine import mark


class Settings(commands.Cog):
    @app_commands.command(
        name=spoken(mark("settings")),
        description=spoken(mark("Your time zone, quiet hours, days away, DMs, language and data")),
    )
    @app_commands.rename(
        time_zone=spoken(mark("time_zone")),
        quiet_hours=spoken(mark("quiet_hours")),
        away_until=spoken(mark("away_until")),
        stand_in=spoken(mark("stand_in")),
    )
    @app_commands.describe(
        time_zone=spoken(mark("Your time zone or city")),
        quiet_hours=spoken(mark("When not to ping you, such as 23:00-8:00; or off")),
        away_until=spoken(mark("Your last day away, such as Friday or Jan 5; or off")),
        stand_in=spoken(mark("While you are away, a computer plays. Otherwise your clocks stand")),
    )
    @app_commands.autocomplete(time_zone=autocomplete(settings.complete_zone))
    async def settings(
        self,
        interaction: discord.Interaction[Turnwise],
        time_zone: str = "",
        quiet_hours: str = "",
        away_until: str = "",
        stand_in: bool | None = None,
    ) -> None:
        given = {"zone": time_zone, "quiet": quiet_hours, "away": away_until}
        typed = {key: text for key, text in given.items() if text}
        await answer(interaction, settings.open_settings, typed, stand_in)


async def setup(bot: Turnwise) -> None:
    await bot.add_cog(Settings())
