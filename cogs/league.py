"""`/league`: leagues that run themselves."""

from discord import app_commands
from discord.ext import commands

from bot.chat.client import Turnwise
from bot.chat.handlers import activities
from bot.chat.handlers import league as handlers
from bot.chat.messages.names import LONGEST_TITLE
from bot.chat.messages.words import pace_name
from bot.chat.request.answering import answer, suggest
from bot.chat.request.request import Interaction
from bot.chat.slash.game_option import game_option
from bot.chat.slash.translator import choices, spoken
from bot.community.leagues import MOST_AT_ONCE, MOST_GAMES, PACES
from bot.engine import mark
from bot.store.activity_models import League
from bot.store.models import Pace


async def _options(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    game = str(interaction.namespace.game or "")
    return await suggest(interaction, handlers.complete_options, game, typed)


@app_commands.guild_only
class Leagues(
    commands.GroupCog,
    group_name=spoken(mark("league")),
    group_description=spoken(mark("Leagues: several games each, with standings")),
):
    @app_commands.command(name=spoken(mark("new")), description=spoken(mark("Set up a league")))
    @app_commands.rename(
        name=spoken(mark("name")),
        table_size=spoken(mark("table_size")),
        games=spoken(mark("games_each")),
        at_once=spoken(mark("at_once")),
        pace=spoken(mark("pace")),
        options=spoken(mark("options")),
        final=spoken(mark("final")),
        start=spoken(mark("start_date")),
    )
    @app_commands.describe(
        name=spoken(mark("The league's name")),
        table_size=spoken(mark("How many sit at a table; 4 if you leave it out")),
        games=spoken(mark("How many games everyone plays; 3 if you leave it out")),
        at_once=spoken(mark("How many games a person plays at a time; 1 if you leave it out")),
        pace=spoken(mark("How long a turn may take")),
        options=spoken(mark("The game's options, with commas between them")),
        final=spoken(mark("End with a final of the best players")),
        start=spoken(mark("When it begins by itself, such as Jan 5")),
    )
    @app_commands.choices(pace=choices(pace_name, PACES))
    @app_commands.autocomplete(options=_options)
    @game_option
    async def new(
        self,
        interaction: Interaction,
        game: str,
        name: app_commands.Range[str, 1, LONGEST_TITLE],
        table_size: app_commands.Range[int, 2, 25] | None = None,
        games: app_commands.Range[int, 1, MOST_GAMES] = 3,
        at_once: app_commands.Range[int, 1, MOST_AT_ONCE] = 1,
        pace: str = Pace.DAILY.value,
        options: str = "",
        final: bool = False,
        start: str = "",
    ) -> None:
        typed = (game, name, table_size, games, at_once, Pace(pace), options, final, start)
        await answer(interaction, handlers.new_league, handlers.Typed(*typed))

    @app_commands.command(
        name=spoken(mark("list")), description=spoken(mark("This server's leagues"))
    )
    async def list(self, interaction: Interaction) -> None:
        await answer(interaction, activities.show_list, League)


async def setup(bot: Turnwise) -> None:
    await bot.add_cog(Leagues())
