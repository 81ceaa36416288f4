"""What must not grow: the cost of things with the tables stored, and of a move with its game."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from statistics import mean, median

from benchmarks.timing.figure import Figure, of_cpu
from benchmarks.timing.stock import Pattern, usual_length
from benchmarks.timing.venue import Venue, venue
from bot import games

FEW, MANY = 100, 100_000
STARTS = 3
MOVES = 40
LISTINGS = 200
IDLE_SECONDS = 20
ENDLESS_GAME = "citadels"
ENDLESS_MOVES = 300


async def many_tables() -> list[Figure]:
    """Two bots get the same presses, by turns."""
    patterns = [Pattern(key, seed, moves=20) for key in games.FOLDERS for seed in range(4)]
    async with venue(patterns, stored=MANY) as many, venue(patterns, stored=FEW) as few:

        async def by_turns(
            count: int, cost: Callable[[Venue, int], Awaitable[float]]
        ) -> list[list[float]]:
            costs: dict[Venue, list[float]] = {many: [], few: []}
            for number in range(count):
                for each in (many, few) if number % 2 else (few, many):
                    costs[each].append(await cost(each, number))
            return list(costs.values())

        starts = await by_turns(STARTS, _start)
        async with many.running(), few.running():
            moves = await by_turns(MOVES * len(patterns), _move)
            listings = await by_turns(LISTINGS, _list_games)
            sweeps = await asyncio.gather(_idle(many), _idle(few))
            return [
                of_cpu("a move", *map(mean, moves)),
                of_cpu("start-up", *map(median, starts)),
                of_cpu("/games", *map(mean, listings)),
                of_cpu("a second of sweeps", *sweeps),
                Figure("memory", many.bot.memory(), few.bot.memory(), "MB"),
            ]


async def _start(place: Venue, number: int) -> float:
    async with place.running() as bot:
        return bot.cpu()


async def _move(place: Venue, number: int) -> float:
    seconds = await place.move(place.tables[number % len(place.tables)])
    assert seconds is not None
    return seconds


async def _list_games(place: Venue, number: int) -> float:
    table = place.tables[number % len(place.tables)]
    return await place.cost(partial(table.waited_for()[0].slash, table.thread, "games"))


async def _idle(place: Venue) -> float:
    """With nobody pressing, all that a bot does is the clock's sweep and the courier's."""
    before = place.bot.cpu()
    await asyncio.sleep(IDLE_SECONDS)
    return (place.bot.cpu() - before) / IDLE_SECONDS


def _builds_nothing(move: str) -> bool:
    """Nor does it draw, as the Architect must: an empty deck would end the game."""
    verb, _, choice = move.partition(" ")
    return choice == "nobody" or (verb in ("pick", "coins", "end") and choice != "architect")


async def long_game() -> list[Figure]:
    """Players who never build can go on for ever, so the long game is really played."""
    length = 10 * usual_length(ENDLESS_GAME)
    late = Pattern(ENDLESS_GAME, 1, length, wanted=_builds_nothing)
    early = Pattern(ENDLESS_GAME, 1, wanted=_builds_nothing)
    per_table = 30
    async with venue([late, early] * (1 + ENDLESS_MOVES // per_table)) as place, place.running():
        costs: list[list[float]] = [[], []]
        for first in range(0, len(place.tables), 2):
            for _ in range(per_table):
                for which, each in enumerate(costs):
                    each.append(await _move(place, first + which))
    warm = (mean(each[per_table:]) for each in costs)
    return [of_cpu(f"the {per_table} moves after move {length}", *warm)]
