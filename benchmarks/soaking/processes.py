"""One `turnwise run` in a process of its own, started again whenever it ends."""

import asyncio
import json
import os
import sys
from asyncio.subprocess import DEVNULL, PIPE, Process
from contextlib import suppress
from pathlib import Path

from bot.sandbox import Sandbox

ROOT = Path(__file__).resolve().parents[2]
STOP_SECONDS = 30


class Bot:
    """It serves one shard of `shards`."""

    def __init__(
        self,
        sandbox: Sandbox,
        folder: Path,
        url: str,
        shard: int,
        shards: int,
        sabotage: str | None,
    ) -> None:
        self._sandbox = sandbox
        self._shard = shard
        self._folder = folder
        self._log = folder / f"shard-{shard}.log"
        config = folder / f"shard-{shard}.toml"
        settings: dict[str, object] = {
            "database.url": url,
            "discord.api_url": sandbox.api_url,
            "discord.gateway_url": sandbox.gateway_url,
            "log.level": "debug",
        }
        if shards > 1:
            settings |= {"discord.shard_count": shards, "discord.shard_ids": [shard]}
        config.write_text("".join(f"{k} = {json.dumps(v)}\n" for k, v in settings.items()))
        self.config = config
        self._program = ["benchmarks.soaking.sabotage", sabotage] if sabotage else ["bot.cli"]
        self.date_error = 0.0
        """By how many seconds its date is wrong, from its next start on."""
        self._process: Process | None = None
        self.ended: asyncio.Future[int] = asyncio.Future()
        """Done when the present process has ended."""
        self.own_exits: list[str] = []
        """The last line of the log, for each time that it ended unasked."""

    @property
    def up(self) -> bool:
        return not self.ended.done() and self._shard in self._sandbox.world.gateway.shards

    @property
    def pid(self) -> int:
        assert self._process
        return self._process.pid

    @property
    def log(self) -> str:
        return self._log.read_text()

    async def start(self) -> None:
        environment = os.environ | {"DISCORD_TOKEN": self._sandbox.token, "PYTHONPATH": str(ROOT)}
        wrong_date = ["benchmarks.soaking.wrong_date", str(self.date_error)]
        program = wrong_date if self.date_error else self._program
        command = [sys.executable, "-m", *program, "--config", str(self.config), "run"]
        with self._log.open("ab") as log:
            self._process = await asyncio.create_subprocess_exec(
                *command, cwd=self._folder, env=environment, stdout=DEVNULL, stderr=log
            )
        self.ended = asyncio.ensure_future(self._process.wait())

    async def revive(self) -> None:
        """Start it again if it has ended by itself, as a service manager would."""
        if self.ended.done():
            self.own_exits.append(self.log.strip().rpartition("\n")[2])
            await self.start()

    async def kill(self) -> None:
        if self._process:
            with suppress(ProcessLookupError):
                self._process.kill()
            await self._process.wait()
            with suppress(TimeoutError):
                await self._sandbox.until(
                    lambda: self._shard not in self._sandbox.world.gateway.shards
                )

    async def stop(self) -> bool:
        """Send SIGTERM, and say whether it ended cleanly."""
        assert self._process
        with suppress(ProcessLookupError):
            self._process.terminate()
        await asyncio.wait([self.ended], timeout=STOP_SECONDS)
        return self._process.returncode == 0


async def turnwise(config: Path, *arguments: str) -> None:
    """Run another verb, as the host would."""
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "bot.cli", "--config", str(config), *arguments),
        env=os.environ | {"PYTHONPATH": str(ROOT)},
        stdout=DEVNULL,
        stderr=PIPE,
    )
    _, said = await process.communicate()
    if process.returncode:
        raise RuntimeError(f"turnwise {arguments[0]} failed: {said.decode()}")
