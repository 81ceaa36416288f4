"""A program in a process of its own, and what Linux knows of its CPU time and memory."""

import asyncio
import os
import sys
import time
from asyncio.subprocess import DEVNULL, PIPE, Process
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PATIENCE = 120


def cpu_of(pid: int) -> float:
    """A process's seconds so far, in all of its threads and in the kernel for it."""
    # What `clock_getcpuclockid` gives. The figures in /proc count only in hundredths.
    return time.clock_gettime(~pid << 3 | 2)


class Program:
    def __init__(self, process: Process) -> None:
        self.process = process
        self._threads = Path(f"/proc/{process.pid}/task")

    def cpu(self) -> float:
        return cpu_of(self.process.pid)

    def workers(self) -> list[int]:
        return [int(pid) for each in self._of_threads("children") for pid in each.split()]

    def memory(self) -> float:
        """Resident megabytes of it and its workers. What they share counts for each."""
        pages = 0
        for pid in (self.process.pid, *self.workers()):
            with suppress(OSError):
                pages += int(Path(f"/proc/{pid}/statm").read_text().split()[1])
        return pages * os.sysconf("SC_PAGE_SIZE") / 1e6

    async def asleep(self) -> None:
        """Wait until none of its threads runs, wants to run or waits for the disk."""
        async with asyncio.timeout(PATIENCE):
            while True:
                before = self.cpu()
                await asyncio.sleep(0.002)
                states = {each.rpartition(")")[2].split()[0] for each in self._of_threads("stat")}
                if states == {"S"} and self.cpu() == before:
                    return

    def _of_threads(self, name: str) -> list[str]:
        found = []
        for thread in self._threads.iterdir():
            with suppress(OSError):  # it has ended meanwhile
                found.append((thread / name).read_text())
        return found


@asynccontextmanager
async def python(*arguments: str, log: Path, token: str = "") -> AsyncIterator[Program]:
    environment = os.environ | {"PYTHONPATH": str(ROOT), "DISCORD_TOKEN": token}
    with log.open("ab") as errors:
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, *arguments),
            cwd=log.parent,
            env=environment,
            stdin=PIPE,
            stdout=DEVNULL,
            stderr=errors,
        )
    try:
        yield Program(process)
    finally:
        with suppress(ProcessLookupError):
            process.terminate()
        await process.wait()
