"""The time to answer a click while moves arrive at random, at a set rate, whatever the bot does."""

import asyncio
import gc
import random
import time
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import compress, count
from math import ceil, inf
from operator import not_

from benchmarks.timing.figure import Figure
from benchmarks.timing.processes import python
from benchmarks.timing.stock import Pattern
from benchmarks.timing.venue import NAMES, Seated, Venue, venue
from bot import games
from bot.engine import Level
from bot.sandbox import Answer

TABLES_PER_RATE = 10
"""500 tables at 50 moves a second. With fewer, players would wait for the bot and so spare it."""
STORED = 20_000
"""So that a backup has something to copy."""
BACKUP_PAUSE = 10
BACKUP_RATE, BACKUP_SECONDS = 15, 90
MOST_PRESSES = 8
_COMPUTERS = {0: (Level.HARD,), 3: (Level.NORMAL,), 6: (Level.NORMAL,)}


@dataclass
class Outcome:
    rate: int
    tables: int
    moves_per_second: float
    computer_moves_per_second: float
    clicks: int
    median_ms: float
    p99_ms: float
    worst_ms: float
    deferred: int
    missed: int
    requests_per_second: float
    pictures_per_second: float
    oldest_message_seconds: float
    latest_due_work_seconds: float
    backups: int
    bot_cores: float
    sandbox_cores: float
    memory_mb: float
    violations: int


@dataclass
class _Watch:
    answers: list[Answer] = field(default_factory=list)
    beside_backup: list[bool] = field(default_factory=list)
    """For each answer, whether a backup ran as its click was made."""
    backing_up: bool = False
    outbox_age: float = 0
    overdue: float = 0
    memory: float = 0
    backups: int = 0


def _patterns(tables: int) -> list[Pattern]:
    """All games and languages at many stages. One table in five has a `normal` computer, and
    one in ten a `hard` one."""
    keys, languages = list(games.FOLDERS), list(NAMES)
    kinds = [
        Pattern(keys[n % 3], n, n * 2 // 3, _COMPUTERS.get(n % 10, ()), languages[n // 3 % 3])
        for n in range(90)
    ]
    return [kinds[number % len(kinds)] for number in range(tables)]


async def run(rate: int, seconds: float) -> Outcome:
    patterns, watch = _patterns(rate * TABLES_PER_RATE), _Watch()
    async with venue(patterns, stored=STORED, pictures=True, paced=True) as place, place.running():
        began, requests = time.time(), len(place.sandbox.requests)
        cpu, own_cpu = place.bot.cpu(), time.process_time()
        await _play(place, watch, rate, seconds)
        took = time.time() - began
        movers = "SELECT mover, count(*) FROM log WHERE at BETWEEN ? AND ? GROUP BY mover"
        moved = dict(place.db.execute(movers, [began, began + seconds]))
        times = _milliseconds(watch.answers)
        posted = place.sandbox.world.messages.values()
        return Outcome(
            rate,
            len(patterns),
            moved.get("person", 0) / seconds,
            moved.get("computer", 0) / seconds,
            len(times),
            median_ms=times[len(times) // 2],
            p99_ms=_p99(times),
            worst_ms=times[-1],
            deferred=sum(answer.deferred for answer in watch.answers),
            missed=times.count(inf),
            requests_per_second=sum(r.counted for r in place.sandbox.requests[requests:]) / took,
            pictures_per_second=sum(bool(m.files) for m in posted) / took,
            oldest_message_seconds=watch.outbox_age,
            latest_due_work_seconds=watch.overdue,
            backups=watch.backups,
            bot_cores=(place.bot.cpu() - cpu) / took,
            sandbox_cores=(time.process_time() - own_cpu) / took,
            memory_mb=watch.memory,
            violations=len(place.sandbox.violations),
        )


async def backup_delay() -> list[Figure]:
    """Backups and pauses take turns in one run, so that a busy machine slows both alike."""
    patterns, watch = _patterns(BACKUP_RATE * TABLES_PER_RATE), _Watch()
    async with venue(patterns, stored=STORED, pictures=True, paced=True) as place, place.running():
        await _arrive(place, _Watch(), BACKUP_RATE, BACKUP_PAUSE)  # the fonts and workers load
        await _play(place, watch, BACKUP_RATE, BACKUP_SECONDS)
    during = _milliseconds(compress(watch.answers, watch.beside_backup))
    between = _milliseconds(compress(watch.answers, map(not_, watch.beside_backup)))
    what = f"99th percentile of {len(during)} clicks, and of {len(between)}"
    return [Figure(what, _p99(during), _p99(between), "ms")]


def _milliseconds(answers: Iterable[Answer]) -> list[float]:
    return sorted(inf if each.seconds is None else each.seconds * 1000 for each in answers)


def _p99(ordered: list[float]) -> float:
    return ordered[ceil(len(ordered) * 0.99) - 1]


async def _play(place: Venue, watch: _Watch, rate: int, seconds: float) -> None:
    gc.disable()  # or the sandbox's pauses would pass for the bot's
    beside = [asyncio.create_task(each(place, watch)) for each in (_back_up, _observe)]
    try:
        await _arrive(place, watch, rate, seconds)
    finally:
        gc.enable()
        for task in beside:
            task.cancel()
        await asyncio.wait(beside)
    for task in beside:
        if not task.cancelled():
            task.result()


async def _arrive(place: Venue, watch: _Watch, rate: int, seconds: float) -> None:
    rng, free = random.Random(1), deque(place.tables)
    rng.shuffle(free)

    async def move(table: Seated) -> None:
        before = table.moves
        for _ in range(MOST_PRESSES):
            if table.moves != before or not (press := table.next_press()):
                break
            backing_up = watch.backing_up
            watch.answers.append(answer := await press())
            watch.beside_backup.append(backing_up)
            if answer.unanswered:
                break
        free.append(table)

    began = time.monotonic()
    async with asyncio.TaskGroup() as players:
        for at in sorted(rng.uniform(0, seconds) for _ in range(round(rate * seconds))):
            if (early := began + at - time.monotonic()) > 0:
                await asyncio.sleep(early)
            for _ in range(len(free)):
                if free[0].waited_for():
                    players.create_task(move(free.popleft()))
                    break
                free.rotate(-1)


async def _back_up(place: Venue, watch: _Watch) -> None:
    log, file = place.folder / "backups", place.folder / "backup.db"
    for watch.backups in count():
        command = ("-m", "bot.cli", "--config", str(place.config), "backup", str(file))
        watch.backing_up = True
        async with python(*command, log=log) as backup:
            if await backup.process.wait():
                raise RuntimeError(f"A backup failed:\n{log.read_text()}")
        await asyncio.to_thread(file.unlink)
        watch.backing_up = False
        await asyncio.sleep(BACKUP_PAUSE)


async def _observe(place: Venue, watch: _Watch) -> None:
    began = time.time()

    def age(query: str) -> float:
        now = time.time()
        return now - max(began, float(place.db.execute(query).fetchone()[0] or now))

    while True:
        await asyncio.sleep(0.25)
        watch.outbox_age = max(watch.outbox_age, age("SELECT min(created_at) FROM outbox"))
        watch.overdue = max(watch.overdue, age("SELECT min(due_at) FROM tables"))
        watch.memory = max(watch.memory, place.bot.memory())
