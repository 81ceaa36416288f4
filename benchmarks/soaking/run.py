"""The soak from start to end: set the stage, keep tables going, kill the bot, then audit."""

import asyncio
import random
import re
import time
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from benchmarks.soaking.audit import audit
from benchmarks.soaking.ledger import Ledger
from benchmarks.soaking.match import Match
from benchmarks.soaking.players import Stage
from benchmarks.soaking.processes import Bot
from bot.sandbox import Channel, Fault, Message, Permission, Sandbox
from bot.store import settings, upkeep
from bot.store.database import Database
from bot.store.models import Availability, Person

FAULTS = dict.fromkeys(Fault, 0.007) | {Fault.GATEWAY_DROP: 0.002}
MOVES_A_TABLE = 25
"""About half of people's moves in a game, so that the kills are spread over the first games."""
LAST_KILLS = 5
"""Until only these are left, a new table takes the place of each that ends."""
LONGEST_LIFE_SECONDS = 15
KILLED_WHILE_STARTING = 0.15
STANDSTILL_SECONDS = 240
LATE_ANSWERS = (10015, 10062, 40060)
_ERROR_LINE = re.compile(r"^\S+ (?:ERROR (?:bot|cogs)\.|.*Ignoring exception).*", re.MULTILINE)


@dataclass
class Report:
    figures: dict[str, int]
    findings: list[str]


@dataclass
class Soak:
    folder: Path
    url: str
    processes: int
    tables: int
    kills: int
    seed: int
    sabotage: str | None = None
    _matches: list[Match] = field(default_factory=list)
    _ledger: Ledger = field(default_factory=Ledger)
    _findings: list[str] = field(default_factory=list)

    async def run(self) -> Report:
        began, database = time.monotonic(), Database(self.url)
        # Speed is not judged here, so a busy machine may answer late.
        async with Sandbox(answer_within=60, patience=60, keep_files=False) as sandbox:
            bots = [
                Bot(sandbox, self.folder, self.url, shard, self.processes, self.sabotage)
                for shard in range(self.processes)
            ]
            stage = Stage(sandbox, bots, database, self._ledger, pause=0.04 * self.tables)
            try:
                await self._play(stage)
                await self._judge(stage)
            finally:
                await asyncio.gather(*(bot.kill() for bot in bots))
                await database.close()
        counts = self._ledger.counts
        counts["faults"] = sum(bool(request.fault) for request in sandbox.requests)
        counts["seconds"] = round(time.monotonic() - began)
        figures = {"tables": len(self._matches), "kills": 0, "moves": 0}
        return Report(figures | dict(sorted(counts.items())), self._findings)

    async def _play(self, stage: Stage) -> None:
        sandbox = stage.sandbox
        self._servers = [sandbox.add_server(f"Server {number}") for number in range(4)]
        self._crowd = [sandbox.add_user(f"Guest {n:03}") for n in range(8 + self.tables // 2)]
        sandbox.watch(self._hear)
        for bot in stage.bots:
            await bot.start()
        try:
            async with asyncio.timeout(600 + 30 * (self.kills + self.tables)):
                await sandbox.ready(STANDSTILL_SECONDS)
                for user in self._crowd[::3]:
                    person = Person(user.id, habits=Availability(dms=True))
                    await stage.database.write(settings.save_person, person)
                sandbox.faults.hang_seconds = 2
                sandbox.faults.at_random(FAULTS, self.seed)
                await self._keep_playing(stage)
        except* TimeoutError:
            self._findings.append("The soak came to a standstill, or ran out of time.")

    async def _keep_playing(self, stage: Stage) -> None:
        numbers = count()

        async def one_after_another() -> None:
            while True:
                number = next(numbers)
                match = Match(stage, number, self._channel(number), self._crowd, self.seed)
                self._matches.append(match)
                await match.play()
                if self._ledger.counts["kills"] >= self.kills - LAST_KILLS:
                    return

        async with asyncio.TaskGroup() as group:
            tables = [group.create_task(one_after_another()) for _ in range(self.tables)]
            await self._kill_at_random(stage)
            told, changed_at = -1, time.monotonic()
            while not all(task.done() for task in tables) or await _undelivered(stage.database):
                if told != (told := self._ledger.counts["moves_told"]):
                    changed_at = time.monotonic()
                if time.monotonic() - changed_at > STANDSTILL_SECONDS:
                    raise TimeoutError
                await self._tick(stage, 0.5)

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
            shown = self._ledger.see(thing)
            for match in self._matches:
                if match.table_id == shown.table_id:
                    match.hear(thing, shown)

    async def _kill_at_random(self, stage: Stage) -> None:
        """Lives are counted in answered moves, so a slow machine is killed amid as much play."""
        rng, counts = random.Random(self.seed), self._ledger.counts
        while counts["kills"] < self.kills:
            victim = rng.choice(stage.bots)
            if not victim.up and rng.random() < KILLED_WHILE_STARTING:
                await asyncio.sleep(rng.uniform(0.5, 3))
            else:
                while not victim.up:
                    await self._tick(stage, 0.05)
                usual = MOVES_A_TABLE * self.tables / self.kills
                goal = counts["moves_told"] + rng.uniform(0, 2 * usual)
                end = time.monotonic() + LONGEST_LIFE_SECONDS
                while counts["moves_told"] < goal and time.monotonic() < end:
                    await self._tick(stage, 0.02)
                await asyncio.sleep(rng.uniform(0, 0.05))
            await victim.revive()
            await victim.kill()
            counts["kills"] += 1
            counts["moves_told_amid_kills"] = counts["moves_told"]
            await victim.start()

    async def _tick(self, stage: Stage, seconds: float) -> None:
        await asyncio.sleep(seconds)
        for bot in stage.bots:
            await bot.revive()

    async def _judge(self, stage: Stage) -> None:
        findings, sandbox = self._findings, stage.sandbox
        for bot in stage.bots:
            serving = bot.up  # while it still loads, SIGTERM simply ends it
            if not await bot.stop() and serving:
                findings.append("The bot did not end cleanly at SIGTERM.")
            crashes = [line for line in bot.own_exits if "Could not reach Discord" not in line]
            findings += [f"The bot ended by itself: {line}" for line in crashes[:3]]
        logged = "\n".join(bot.log for bot in stage.bots)
        findings += [f"An error was logged: {line}" for line in _ERROR_LINE.findall(logged)]
        if sandbox.token in logged:
            findings.append("The token was logged.")
        findings += [str(each) for each in sandbox.violations if each.code not in LATE_ANSWERS]
        if not self._matches:
            return
        findings += await stage.database.read(upkeep.integrity)
        for match in self._matches:
            found = await stage.database.read(
                audit, match.table_id, match.channel, self._ledger, logged
            )
            findings += [f"table {match.table_id}: {finding}" for finding in found]


async def _undelivered(database: Database) -> int:
    return (await database.read(upkeep.counts))["outbox"]
