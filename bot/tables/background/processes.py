"""Starting and ending the child processes that think."""

import asyncio
import os
import sys
from asyncio.subprocess import DEVNULL, PIPE, Process
from contextlib import suppress


async def start(module: str) -> Process:
    environment = {name: value for name, value in os.environ.items() if name != "DISCORD_TOKEN"}
    environment["PYTHONPATH"] = os.pathsep.join(sys.path)
    # A traceback on its standard error could name a card.
    return await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", f"bot.tables.background.{module}"),
        stdin=PIPE,
        stdout=PIPE,
        stderr=DEVNULL,
        env=environment,
    )


async def end(process: Process) -> None:
    with suppress(ProcessLookupError):
        process.kill()
    await process.communicate()
