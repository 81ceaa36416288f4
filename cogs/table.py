"""`/table`: managing one table."""

from collections.abc import Callable, Coroutine
from typing import Any, TypeAlias

import discord
from discord import app_commands
from discord.ext import commands

from bot.chat.client import Turnwise
from bot.chat.handlers import table as handlers
from bot.chat.messages.words import pace_name
from bot.chat.request.answering import answer, autocomplete
from bot.chat.slash.translator import choices, spoken
from bot.chat.ui.ids import Deed
from bot.engine import mark
from bot.store.models import Pace
from bot.tables.clocks import LONGEST_PAUSE_DAYS
from bot.tables.manage import votes

Interaction: TypeAlias = discord.Interaction[Turnwise]
Callback: TypeAlias = Callable[..., Coroutine[Any, Any, None]]


def _command(
    name: str, description: str
) -> Callable[[Callback], app_commands.Command[Any, ..., None]]:
    """A subcommand whose last option is the table."""

    def declare(callback: Callback) -> app_commands.Command[Any, ..., None]:
        app_commands.rename(table=spoken(mark("table")))(callback)
        app_commands.describe(table=spoken(mark("Which table, if not this one")))(callback)
        app_commands.autocomplete(table=autocomplete(handlers.complete_table))(callback)
        return app_commands.command(name=spoken(name), description=spoken(description))(callback)

    return declare


class Table(
    commands.GroupCog,
    group_name=spoken(mark("table")),
    group_description=spoken(mark("Manage this table")),
):
    @_command(mark("nudge"), mark("Remind whoever is waited for"))
    async def nudge(self, interaction: Interaction, table: str = "") -> None:
        await answer(interaction, handlers.nudge, table)

    @_command(mark("pause"), mark("Pause the game, if the players agree"))
    @app_commands.rename(days=spoken(mark("days")))
    @app_commands.describe(days=spoken(mark("For how many days, if not a week")))
    async def pause(
        self,
        interaction: Interaction,
        days: app_commands.Range[int, 1, LONGEST_PAUSE_DAYS] | None = None,
        table: str = "",
    ) -> None:
        await answer(interaction, handlers.propose, table, votes.pause, days)

    @_command(mark("resume"), mark("Go on with a paused game, if the players agree"))
    async def resume(self, interaction: Interaction, table: str = "") -> None:
        await answer(interaction, handlers.propose, table, votes.resume)

    @_command(mark("pace"), mark("Change how long a turn may take, if the players agree"))
    @app_commands.rename(pace=spoken(mark("pace")))
    @app_commands.describe(pace=spoken(mark("How long a turn may take")))
    @app_commands.choices(pace=choices(pace_name, Pace))
    async def pace(self, interaction: Interaction, pace: str, table: str = "") -> None:
        await answer(interaction, handlers.propose, table, votes.change_pace, Pace(pace))

    @_command(mark("resign"), mark("Give up your seat, which the computer then plays"))
    async def resign(self, interaction: Interaction, table: str = "") -> None:
        await answer(interaction, handlers.ask_first, table, Deed.RESIGN)

    @_command(mark("claim"), mark("Claim the win, once everyone else has left"))
    async def claim(self, interaction: Interaction, table: str = "") -> None:
        await answer(interaction, handlers.ask_first, table, Deed.CLAIM)

    @_command(
        mark("replace"),
        mark("Free a player's seat: as a moderator, or after 30 days"),
    )
    @app_commands.rename(player=spoken(mark("player")))
    @app_commands.describe(player=spoken(mark("Whose seat")))
    async def replace(
        self, interaction: Interaction, player: discord.User, table: str = ""
    ) -> None:
        await answer(interaction, handlers.ask_first, table, Deed.REPLACE, player.id)

    @_command(mark("move"), mark("Carry a table to this channel"))
    async def move(self, interaction: Interaction, table: str = "") -> None:
        await answer(interaction, handlers.move, table)

    @_command(
        mark("end"),
        mark("End the game with no result, by agreement or as a moderator"),
    )
    async def end(self, interaction: Interaction, table: str = "") -> None:
        await answer(interaction, handlers.ask_first, table, Deed.END)


async def setup(bot: Turnwise) -> None:
    await bot.add_cog(Table())
