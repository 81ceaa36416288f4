"""What the bot uses up: Discord's requests, and memory."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from benchmarks.timing.figure import Figure
from benchmarks.timing.processes import PATIENCE, Program, python
from benchmarks.timing.stock import Pattern
from benchmarks.timing.venue import NAMES, venue
from bot import games
from bot.engine import Level

FIRST_MOVE, LAST_MOVE = 20, 55
IMPORTS = """
import importlib, sys
import bot.cli, bot.app
for module in bot.app.cog_modules():
    importlib.import_module(module)
sys.stdin.read()
"""


async def requests_per_handoff() -> list[Figure]:
    """One whole game of each. A hand-off is a move after which someone new is waited for."""
    patterns = [Pattern(key, seed=1) for key in games.FOLDERS]
    hand_offs = 0
    async with venue(patterns, pictures=True) as place, place.running():
        started = len(place.sandbox.requests)
        for table in place.tables:
            while before := set(table.waited_for()):
                await place.move(table)
                after = set(table.waited_for())
                hand_offs += not after or not after <= before  # the result is the last one
        counted = sum(request.counted for request in place.sandbox.requests[started:])
    return [Figure("requests, and hand-offs", counted, hand_offs, "")]


async def idle_memory() -> list[Figure]:
    async with _played() as (bot, _, baseline):
        await asyncio.sleep(30)
        return [Figure("half a minute after play", bot.memory(), baseline, "MB")]


async def peak_memory() -> list[Figure]:
    async with _played() as (_, most, baseline):
        return [Figure("the most during play", most, baseline, "MB")]


@asynccontextmanager
async def _played() -> AsyncIterator[tuple[Program, float, float]]:
    """Play and draw every game in every language, with `hard` computers.

    Gives the bot, the most memory that it took, and the memory of its imports alone.
    """
    patterns = [
        Pattern(key, seed, moves=FIRST_MOVE, computers=(Level.HARD,), language=language)
        for key in games.FOLDERS
        for seed, language in enumerate(NAMES)
    ]
    async with venue(patterns, pictures=True) as place, place.running() as bot:
        async with python("-c", IMPORTS, log=place.folder / "imports") as imports:
            await asyncio.sleep(1)
            await imports.asleep()
            baseline = imports.memory()
        most = bot.memory()
        async with asyncio.timeout(5 * PATIENCE):
            while behind := [table for table in place.tables if table.moves < LAST_MOVE]:
                for table in behind:
                    await place.move(table)
                    most = max(most, bot.memory())
                await asyncio.sleep(0.05)
        yield bot, most, baseline
