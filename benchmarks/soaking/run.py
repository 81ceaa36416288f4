"""The soak from start to end: set the stage, keep tables going, kill the bot, then audit."""

import asyncio
import random
import re
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from pathlib import Path

from benchmarks.soaking.audit import audit
from benchmarks.soaking.floor import Floor
from benchmarks.soaking.ledger import Ledger
from benchmarks.soaking.match import Match
from benchmarks.soaking.mishaps import Mishaps
from benchmarks.soaking.players import Stage
from benchmarks.soaking.processes import Bot
from bot.sandbox import Fault, Sandbox
from bot.store import settings, upkeep
from bot.store.database import Database
from bot.store.models import Availability
from bot.store.settings_models import Person
from tests.silent_link import linked

FAULTS = dict.fromkeys(Fault, 0.007) | {Fault.GATEWAY_DROP: 0.002}
MOVES_A_TABLE = 25
"""About half of people's moves in a game, so that the kills are spread over the first games."""
LAST_KILLS = 5
"""Until only these are left, a new table takes the place of each that ends."""
KILLS_FOR_MISHAPS = 5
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
    _ledger: Ledger = field(default_factory=Ledger)
    _findings: list[str] = field(default_factory=list)
    _ahead: dict[int, Callable[[], Awaitable[None]]] = field(default_factory=dict)
    """The mishaps that are not over yet, by the number of kills before each."""

    async def run(self) -> Report:
        began, counts = time.monotonic(), self._ledger.counts
        async with AsyncExitStack() as stack:
            # Speed is not judged here, so a busy machine may answer late.
            sandbox = Sandbox(answer_within=60, patience=60, keep_files=False)
            await stack.enter_async_context(sandbox)
            link = await stack.enter_async_context(linked(self.url)) if self.processes > 1 else None
            url = link.url if link else self.url
            bots = [
                Bot(sandbox, self.folder, url, shard, self.processes, self.sabotage)
                for shard in range(self.processes)
            ]
            stage = Stage(sandbox, bots, Database(self.url), self._ledger, pause=0.04 * self.tables)
            floor = Floor(stage, self.tables, self.seed, self._wants_more_tables)
            try:
                await self._play(Mishaps(stage, floor, self.folder, self.url, link, self._findings))
                await self._judge(stage, floor.matches)
            finally:
                await asyncio.gather(*(bot.kill() for bot in bots))
                await stage.database.close()
        counts["faults"] = sum(bool(request.fault) for request in sandbox.requests)
        counts["seconds"] = round(time.monotonic() - began)
        figures = {"tables": len(floor.matches), "kills": 0, "moves": 0}
        return Report(figures | dict(sorted(counts.items())), self._findings)

    def _wants_more_tables(self) -> bool:
        return bool(self._ahead) or self._ledger.counts["kills"] < self.kills - LAST_KILLS

    async def _play(self, mishaps: Mishaps) -> None:
        stage, floor, sandbox = mishaps.stage, mishaps.floor, mishaps.stage.sandbox
        for bot in stage.bots:
            await bot.start()
        try:
            async with asyncio.timeout(600 + 30 * (self.kills + self.tables)):
                await sandbox.ready(STANDSTILL_SECONDS)
                for user in floor.crowd[::3]:
                    person = Person(user.id, habits=Availability(dms=True))
                    await stage.database.write(settings.save_person, person)
                sandbox.faults.hang_seconds = 2
                sandbox.faults.at_random(FAULTS, self.seed)
                floor.start()
                await self._kill_at_random(stage, mishaps)
                await self._play_out(stage, floor)
        except TimeoutError:
            self._findings.append("The soak came to a standstill, or ran out of time.")
        finally:
            await floor.stop()

    async def _play_out(self, stage: Stage, floor: Floor) -> None:
        told, changed_at = -1, time.monotonic()
        while not floor.done or await _undelivered(stage.database):
            if told != (told := self._ledger.counts["moves_told"]):
                changed_at = time.monotonic()
            if time.monotonic() - changed_at > STANDSTILL_SECONDS:
                raise TimeoutError
            await stage.tick(0.5)

    async def _kill_at_random(self, stage: Stage, mishaps: Mishaps) -> None:
        """Lives are counted in answered moves, so a slow machine is killed amid as much play."""
        rng, counts = random.Random(self.seed), self._ledger.counts
        ahead = mishaps.all() if self.kills >= KILLS_FOR_MISHAPS else []
        self._ahead = {(at + 1) * self.kills // 5: each for at, each in enumerate(ahead)}
        while counts["kills"] < self.kills:
            if mishap := self._ahead.get(counts["kills"]):
                await mishap()
                del self._ahead[counts["kills"]]
            victim = rng.choice(stage.bots)
            if not victim.up and rng.random() < KILLED_WHILE_STARTING:
                await asyncio.sleep(rng.uniform(0.5, 3))
            else:
                usual = MOVES_A_TABLE * self.tables / self.kills
                await stage.play_on(rng.uniform(0, 2 * usual), [victim])
                await asyncio.sleep(rng.uniform(0, 0.05))
            await victim.revive()
            await victim.kill()
            counts["kills"] += 1
            counts["moves_told_amid_kills"] = counts["moves_told"]
            await victim.start()

    async def _judge(self, stage: Stage, matches: Sequence[Match]) -> None:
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
        if not matches:
            return
        findings += await stage.database.read(upkeep.integrity)
        for match in matches:
            found = await stage.database.read(
                audit, match.table_id, match.channel, self._ledger, logged
            )
            findings += [f"table {match.table_id}: {finding}" for finding in found]


async def _undelivered(database: Database) -> int:
    return (await database.read(upkeep.counts))["outbox"]
