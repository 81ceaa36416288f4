"""What the tests of bad days share."""

import asyncio
import sqlite3
from contextlib import closing, contextmanager

from bot.store import upkeep
from bot.tables import clocks
from tests.e2e.club import offered, tap


async def duel(club, channel=None, **options):
    """A game for two, whose host is the first user."""
    return await club.game("citadels", club.users[:2], channel, **options)


async def heard(club):
    """Wait until the bot has dealt with all that the gateway has told it so far."""
    await club.moderator.slash(club.moderator.dm, "games")
    listeners = ("discord.py: on_guild", "discord.py: on_member", "discord.py: on_raw")
    await asyncio.gather(*(t for t in asyncio.all_tasks() if t.get_name().startswith(listeners)))
    async with club.bot._in_order:
        pass
    await club.settle()


async def hand_off(game):
    """Play until someone else is waited for, without waiting for the table message."""
    (user,) = await game.waited_for()
    panel = await game.panel(user)
    while offered(panel, "move:"):
        panel = await tap(user, panel, game.club.rng)
    return next(iter(await game.waited_for()), None)


async def time_left(game):
    table, now = await game.stored(), game.club.clock()
    return clocks.deadline(table, table.waited_for()[0], now) - now


async def unsent(club):
    return (await club.database.read(upkeep.counts))["outbox"]


def sends_to(club, channel):
    path = f"/channels/{channel.id}/messages"
    return [each for each in club.sandbox.requests if (each.method, each.path) == ("POST", path)]


def warnings_in(*channels):
    messages = (message for channel in channels for message in channel.messages.values())
    return [message for message in messages if "⚠️" in message.text and not message.ephemeral]


@contextmanager
def another_program(club):
    """A connection of its own to the bot's SQLite file."""
    with closing(sqlite3.connect(club.database.file, isolation_level=None, timeout=30)) as db:
        yield db


async def eventually(condition):
    """Wait for something that only the database shows."""
    async with asyncio.timeout(60):
        while not await condition():  # noqa: ASYNC110
            await asyncio.sleep(0.01)
