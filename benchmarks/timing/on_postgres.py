"""A move on PostgreSQL, beside the same move on SQLite."""

import asyncio
import re
from collections.abc import Coroutine, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from itertools import count
from statistics import mean
from typing import Any, TypeVar, cast

import asyncpg  # type: ignore[import-untyped]

from benchmarks.timing.figure import Figure, of_cpu
from benchmarks.timing.processes import cpu_of
from benchmarks.timing.stock import Pattern
from benchmarks.timing.venue import Venue, venue
from bot import games
from bot.store import upkeep
from bot.store.database import Database
from tests import postgres

T = TypeVar("T")

MOVES = 60
WARM_UP = 10


class _Rows(list[Any]):
    def fetchone(self) -> Any:
        return self[0]

    def fetchall(self) -> list[Any]:
        return self


class _Server:
    """PostgreSQL, asked in the way that a venue asks `sqlite3`."""

    def __init__(self, url: str) -> None:
        self._thread, self._runner = ThreadPoolExecutor(1), asyncio.Runner()
        self._db = self._run(asyncpg.connect(url))

    def execute(self, query: str, values: Sequence[object] = ()) -> _Rows:
        numbers = count(1)
        numbered = re.sub(r"\?", lambda _: f"${next(numbers)}", query)
        return _Rows(self._run(self._db.fetch(numbered, *values)))

    def cpu(self) -> dict[int, float]:
        """Seconds so far in each of its processes, but for the one that answers us."""
        others = self.execute("SELECT pid FROM pg_stat_activity WHERE pid <> pg_backend_pid()")

        def living() -> Iterator[tuple[int, float]]:
            for (pid,) in others:
                with suppress(OSError):
                    yield pid, cpu_of(pid)

        return dict(living())

    def close(self) -> None:
        self._run(self._db.close())
        self._thread.submit(self._runner.close)
        self._thread.shutdown()

    def _run(self, work: Coroutine[Any, Any, T]) -> T:
        return self._thread.submit(self._runner.run, work).result()


async def measure() -> list[Figure]:
    """Two bots get the same presses, by turns. Table messages go as text."""
    patterns = [Pattern(key, seed) for key in games.FOLDERS for seed in range(2)]
    costs = []
    with (
        postgres.cluster(durable=True) as cluster,
        cluster.database() as url,
        closing(_Server(url)) as server,
    ):
        async with venue(patterns) as moved, venue(patterns) as plain:
            await _move_to(url, server, moved)
            async with moved.running(), plain.running():
                for number in range(MOVES):
                    for there, here in zip(moved.tables, plain.tables, strict=True):
                        before = server.cpu()
                        ours = await moved.move(there)
                        theirs = sum(now - before.get(pid, 0) for pid, now in server.cpu().items())
                        baseline = await plain.move(here)
                        if ours and baseline and number >= WARM_UP:
                            costs.append((ours, theirs, baseline))
    in_bot, in_server, on_sqlite = map(mean, zip(*costs, strict=True))
    return [
        of_cpu(f"the bot ({len(costs)} moves)", in_bot, on_sqlite),
        of_cpu("the server, for all of a move's presses", in_server, on_sqlite, judged=False),
    ]


async def _move_to(url: str, server: _Server, place: Venue) -> None:
    file_url = f"sqlite:///{place.folder / 'turnwise.db'}"
    source, target = Database(file_url), Database(url)
    await upkeep.copy(source, target)
    await source.close()
    await target.close()
    place.config.write_text(place.config.read_text().replace(file_url, url))
    for asker in (place, *place.tables):
        cast(Any, asker).db = server
