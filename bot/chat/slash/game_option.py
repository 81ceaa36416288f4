"""The `game` option of the commands that all games share."""

from functools import partial
from typing import TypeVar

from discord import app_commands

from bot import games
from bot.chat.messages.words import game_title
from bot.chat.slash.translator import spoken, worded
from bot.engine import mark

T = TypeVar("T")


def game_option(callback: T) -> T:
    choices = [
        app_commands.Choice(name=worded(partial(game_title, game)), value=game.key)
        for game in games.offered()
    ]
    app_commands.rename(game=spoken(mark("game")))(callback)
    app_commands.describe(game=spoken(mark("Which game")))(callback)
    return app_commands.choices(game=choices)(callback)
