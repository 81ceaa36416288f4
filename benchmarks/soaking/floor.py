"""All the soak's tables. A new one takes the place of each that ends, for as long as is wanted."""

import asyncio
from collections.abc import Callable, Sequence

from benchmarks.soaking.match import Match
from benchmarks.soaking.players import Stage
from bot.sandbox import Channel, Message, Permission


class Floor:
    def __init__(self, stage: Stage, size: int, seed: int, wanted: Callable[[], bool]) -> None:
        self._stage = stage
        self._size = size
        self._seed = seed
        self._wanted = wanted
        sandbox = stage.sandbox
        self._servers = [sandbox.add_server(f"Server {number}") for number in range(4)]
        self.crowd = [sandbox.add_user(f"Guest {n:03}") for n in range(8 + size // 2)]
        self.matches: list[Match] = []
        self._tasks: list[asyncio.Task[None]] = []
        sandbox.watch(self._hear)

    @property
    def done(self) -> bool:
        """Whether all have been played out. A fault of the soak's own is raised here."""
        for task in self._tasks:
            if task.done():
                task.result()
        return all(task.done() for task in self._tasks)

    def start(self, under_way: Sequence[Match] = ()) -> None:
        room = self._size - len(under_way) if self._wanted() or not self.matches else 0
        new = [self._new() for _ in range(room)]
        self._tasks = [asyncio.create_task(self._play(match)) for match in (*under_way, *new)]

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def resume(self) -> None:
        """Go on from a backup, in which some tables are not over yet and some not begun."""
        self.start([match for match in self.matches if await match.go_back()])

    async def _play(self, match: Match) -> None:
        await match.play()
        while self._wanted():
            await self._new().play()

    def _new(self) -> Match:
        number = len(self.matches)
        match = Match(self._stage, number, self._channel(number), self.crowd, self._seed)
        self.matches.append(match)
        return match

    def _channel(self, number: int) -> Channel:
        """Drawing is most of the cost of a turn, so only some tables have pictures."""
        channel = self._servers[number // 2 % len(self._servers)].add_channel(f"games-{number}")
        if number % 5:
            channel.deny(Permission.ATTACH_FILES)
        if number % 7 == 3:
            channel.deny(Permission.CREATE_PUBLIC_THREADS)
        return channel

    def _hear(self, thing: object) -> None:
        if isinstance(thing, Message) and not thing.loading:
            shown = self._stage.ledger.see(thing)
            for match in self.matches:
                if match.table_id == shown.table_id:
                    match.hear(thing, shown)
