"""The slash commands of the games that packages add."""

from bot import games
from bot.chat.client import Turnwise
from bot.chat.game_cog import cog_of


async def setup(bot: Turnwise) -> None:
    for game in games.every():
        if game.key not in games.FOLDERS:
            await cog_of(game).install(bot)
