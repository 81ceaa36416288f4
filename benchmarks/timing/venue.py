"""A sandbox with running tables, the real `turnwise run` that serves it, and its players."""

import asyncio
import json
import random
import sqlite3
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.timing.processes import PATIENCE, Program, python
from benchmarks.timing.stock import SEATS, Copy, Pattern, stock
from bot import games
from bot.sandbox import Answer, Channel, Message, Permission, Sandbox, User

NAMES = {"en": "Player", "ja": "プレイヤー", "zh-TW": "玩家"}
LOCALES = {"en": "en-US", "ja": "ja", "zh-TW": "zh-TW"}
SERVERS = 200
UNPACED = 100_000
NEVER = 1e12
_YOUNG = [Pattern(key, seed, moves=8) for key in games.FOLDERS for seed in range(3)]


@dataclass
class Seated:
    """One table, whose players open their panel and tap at random among what is `wanted`."""

    id: int
    thread: Channel
    users: dict[int, User]
    rng: random.Random
    wanted: Callable[[str], bool] | None
    db: sqlite3.Connection
    panel: Message | None = None

    @property
    def moves(self) -> int:
        found = self.db.execute("SELECT moves FROM tables WHERE id = ?", [self.id])
        return int(found.fetchone()[0])

    def waited_for(self) -> list[User]:
        query = "SELECT user_id FROM members WHERE table_id = ? AND waited_for ORDER BY user_id"
        return [self.users[user_id] for (user_id,) in self.db.execute(query, [self.id])]

    def hold_messages(self) -> None:
        """Put a row first in its outbox that is never due, so the courier sends nothing more."""
        row = "INSERT INTO outbox VALUES (NULL, ?, 0, 0, x'', 0, ?, 0, NULL, 0, '')"
        self.db.execute(row, [self.id, NEVER])

    def play(self, user: User) -> Callable[[], Any]:
        post = self.thread.last() or user.say(self.thread, "Hello")
        return partial(self.press, user.click, post, f"play:{self.id}", force=True)

    def next_press(self) -> Callable[[], Any] | None:
        """Play, a part of a move, a move or its confirmation. `None` if no person is asked."""
        if not (waiting := self.waited_for()):
            return None
        panel, rng, wanted = self.panel, self.rng, self.wanted or bool
        user = panel.only_for if panel and panel.only_for in waiting else None
        controls = [c for c in panel.controls if c.custom_id.startswith("move:")] if panel else []
        if not (panel and user and controls):
            return self.play(waiting[0])
        if self.wanted:
            for control in controls:
                tokens = [each.value for each in control.options]
                if control.is_button and wanted(control.custom_id.split(":")[-1][1:]):
                    return partial(self.press, user.click, panel, control)
                if token := next((each for each in tokens if wanted(each[1:])), None):
                    return partial(self.press, user.select, panel, control, [token])
            raise LookupError(f"No wanted move on {panel!r}")
        control = rng.choice(controls)
        if control.is_button:
            return partial(self.press, user.click, panel, control)
        picked = rng.sample(control.options, rng.randint(control.min_values, control.max_values))
        return partial(self.press, user.select, panel, control, [each.value for each in picked])

    async def press(self, how: Callable[..., Any], *args: object, **kwargs: object) -> Answer:
        answer: Answer = await how(*args, **kwargs)
        self.panel = answer.reply
        return answer


class Venue:
    bot: Program

    def __init__(self, sandbox: Sandbox, folder: Path, db: sqlite3.Connection) -> None:
        self.sandbox = sandbox
        self.folder = folder
        self.db = db
        self.tables: list[Seated] = []
        self.config = folder / "config.toml"
        self.log = folder / "log"

    @asynccontextmanager
    async def running(self) -> AsyncIterator[Program]:
        """Start the bot, and wait until it has taken stock of its servers."""
        self.log.write_text("")
        command = ("-m", "bot.cli", "--config", str(self.config), "run")
        async with python(*command, log=self.log, token=self.sandbox.token) as self.bot:
            await self.sandbox.until(self._is_ready, PATIENCE)
            await self.bot.asleep()
            yield self.bot
            if " ERROR " in self.log.read_text():
                raise RuntimeError(f"The bot logged an error:\n{self.log.read_text()}")

    def _is_ready(self) -> bool:
        if self.bot.process.returncode is not None:
            raise RuntimeError(f"The bot ended:\n{self.log.read_text()}")
        return "is ready" in self.log.read_text()

    async def settle(self) -> None:
        """Wait until all is delivered and the bot sleeps."""
        unsent = "SELECT 1 FROM outbox GROUP BY table_id HAVING max(not_before) < ?"
        async with asyncio.timeout(PATIENCE):
            await self.bot.asleep()
            while self.db.execute(unsent, [NEVER]).fetchall():
                await self.bot.asleep()

    async def cost(self, action: Callable[[], Any]) -> float:
        """The bot's CPU seconds for an action and all that follows from it."""
        before = self.bot.cpu()
        if (await action()).unanswered:
            raise RuntimeError(f"The bot did not answer:\n{self.log.read_text()}")
        await self.settle()
        return self.bot.cpu() - before

    async def move(self, table: Seated) -> float | None:
        """Make one move, and give the cost of the press that made it. `None` if none is asked."""
        before = table.moves
        while press := table.next_press():
            seconds = await self.cost(press)
            if table.moves != before:
                return seconds
        return None


@asynccontextmanager
async def venue(
    patterns: Sequence[Pattern], *, stored: int = 0, pictures: bool = False, paced: bool = False
) -> AsyncIterator[Venue]:
    """A table for each pattern, and others up to `stored` in all, at which nobody presses.

    With `paced`, Discord's 50 requests a second hold.
    """
    async with Sandbox(keep_files=False, rate_limited=paced) as sandbox:
        with TemporaryDirectory() as name:
            folder = Path(name)
            file = folder / "turnwise.db"
            channels = [sandbox.add_server().add_channel("games") for _ in range(SERVERS)]
            if not pictures:
                for channel in channels:
                    channel.deny(Permission.ATTACH_FILES)
            live = [_seat(each, channel) for each, channel in zip(patterns, cycle(channels))]
            await stock(file, [*live, *_others(channels, stored - len(live))], pictures=pictures)
            with closing(sqlite3.connect(file, isolation_level=None)) as db:
                made = Venue(sandbox, folder, db)
                made.config.write_text(_config(sandbox, file, paced))
                for table_id, copy in enumerate(live, 1):
                    users = {id_: sandbox.world.users[id_] for id_, _ in copy.people}
                    thread, rng = sandbox.channel(copy.thread_id), random.Random(table_id)
                    made.tables.append(
                        Seated(table_id, thread, users, rng, copy.pattern.wanted, db)
                    )
                yield made


def _seat(pattern: Pattern, channel: Channel) -> Copy:
    assert channel.server
    world, people = channel.world, []
    for _ in range(pattern.people):
        name = f"{NAMES[pattern.language]} {len(world.users) + 1}"
        user = User(world, world.new_id(), name, LOCALES[pattern.language])
        world.users[user.id] = user
        people.append((user.id, name))
    return Copy(pattern, channel.server.id, channel.id, channel.add_thread("table").id, people)


def _others(channels: list[Channel], count: int) -> list[Copy]:
    """Each of their players sits at two tables."""
    places = islice(zip(cycle(_YOUNG), cycle(channels)), max(count, 0))
    return [
        Copy(
            pattern,
            channel.server.id if channel.server else 0,
            channel.id,
            10**17 + number,
            [(10**17 + 2 * number + seat, f"Guest {seat}") for seat in range(SEATS)],
        )
        for number, (pattern, channel) in enumerate(places)
    ]


def _config(sandbox: Sandbox, file: Path, paced: bool) -> str:
    settings: dict[str, object] = {
        "database.url": f"sqlite:///{file}",
        "discord.api_url": sandbox.api_url,
        "discord.gateway_url": sandbox.gateway_url,
        "limits.presses_per_second": UNPACED,
        "backups.keep": 0,  # or each measurement would begin with one
    }
    if not paced:
        settings["discord.requests_per_second"] = UNPACED
    return "".join(f"{key} = {json.dumps(value)}\n" for key, value in settings.items())
