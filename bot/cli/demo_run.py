"""Starting and stopping the demo's parts: its folder, the sandbox, the page and the real bot."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from filelock import FileLock, Timeout
from sqlalchemy import URL

from bot.app import serve
from bot.cli.demo_clock import DemoClock
from bot.cli.demo_stage import set_stage
from bot.config import Config, DatabaseConfig, DiscordConfig
from bot.sandbox import Sandbox
from bot.sandbox.journal import DamagedJournal, kept_in
from bot.sandbox.page import Page
from bot.store.database import Database


class CannotStart(Exception):
    """Its text says why, and what to do."""


@dataclass(frozen=True)
class Demo:
    sandbox: Sandbox
    page: Page
    bot: asyncio.Task[None]


@asynccontextmanager
async def running_demo(folder: Path, port: int = 0) -> AsyncIterator[Demo]:
    """The demo, from when its bot is ready for commands."""
    async with AsyncExitStack() as stack:
        clock = DemoClock(folder / "seconds-ahead")
        sandbox = Sandbox(clock=clock, bot_name="Turnwise")
        stack.enter_context(_claimed(folder, sandbox))
        await stack.enter_async_context(sandbox)

        page = Page(set_stage(sandbox))
        stack.push_async_callback(page.stop)
        try:
            await page.start(port)
        except OSError:
            await page.start()

        config = _config(sandbox, folder)
        bot = asyncio.create_task(serve(config, clock))
        stack.push_async_callback(_stop, bot)
        await sandbox.until(lambda: bot.done() or sandbox.is_ready, timeout=120)
        if bot.done():
            raise CannotStart(f"The bot did not start: {bot.exception()}\n{_way_out(folder)}")
        database = Database(config.database.url)
        stack.push_async_callback(database.close)
        page.stage.skip = partial(clock.skip, database, lambda: page.stage.version)
        yield Demo(sandbox, page, bot)


@contextmanager
def _claimed(folder: Path, sandbox: Sandbox) -> Iterator[None]:
    """Keep the sandbox in the folder, and any other demo out of it."""
    with ExitStack() as stack:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            stack.enter_context(FileLock(folder / "demo.lock", timeout=0))
            stack.enter_context(kept_in(folder / "sandbox", sandbox))
        except Timeout:
            raise CannotStart(
                f"A demo is already running in {folder}. Stop it, or name another --folder."
            ) from None
        except DamagedJournal as error:
            raise CannotStart(f"{error}.\n{_way_out(folder)}") from None
        except OSError as error:
            raise CannotStart(
                f"The demo cannot keep its games in {folder}: {error.strerror}. "
                "Name another place with --folder."
            ) from None
        yield


def _way_out(folder: Path) -> str:
    return f"To start afresh, name another --folder than {folder}."


def _config(sandbox: Sandbox, folder: Path) -> Config:
    """Made from nothing, so that no host's token, database or setting can reach the demo."""
    database = URL.create("sqlite", database=str(folder / "demo.db"))
    return Config(
        discord=DiscordConfig(sandbox.token, sandbox.api_url, sandbox.gateway_url),
        database=DatabaseConfig(database.render_as_string()),
    )


async def _stop(bot: asyncio.Task[None]) -> None:
    bot.cancel()
    await asyncio.wait([bot])
