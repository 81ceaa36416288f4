"""People at a table: they wait for their ping, and press impatiently and at random."""

import asyncio
import random
import time
from collections.abc import Coroutine, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection

from benchmarks.soaking.ledger import Ledger
from benchmarks.soaking.processes import Bot
from bot.sandbox import Answer, Channel, Control, Message, Sandbox, User
from bot.store import tables
from bot.store.database import Database
from bot.store.errors import Unavailable
from bot.tables.clocks import TURN_SECONDS

PATIENCE_SECONDS = 12
LONGEST_LIFE_SECONDS = 15
DOUBLED, RACING, INTRUDING, PLANNING = 0.15, 0.1, 0.05, 0.3


@dataclass
class Stage:
    """What all tables share. `pause` is the longest that a player takes to react."""

    sandbox: Sandbox
    bots: Sequence[Bot]
    database: Database
    ledger: Ledger
    pause: float

    def bot_of(self, channel: Channel) -> Bot:
        return self.bots[(channel.server.id >> 22) % len(self.bots) if channel.server else 0]

    async def tick(self, seconds: float) -> None:
        await asyncio.sleep(seconds)
        for bot in self.bots:
            await bot.revive()

    async def play_on(self, moves: float, bots: Sequence[Bot] = ()) -> None:
        """Wait until these bots, or all, are up, and then for about so many moves."""
        while not all(bot.up for bot in bots or self.bots):
            await self.tick(0.05)
        counts, end = self.ledger.counts, time.monotonic() + LONGEST_LIFE_SECONDS
        goal = counts["moves_told"] + moves
        while counts["moves_told"] < goal and time.monotonic() < end:
            await self.tick(0.02)

    async def wait_for_bot(self, channel: Channel, rng: random.Random) -> None:
        while not self.bot_of(channel).up:  # noqa: ASYNC110
            await asyncio.sleep(0.2 + rng.uniform(0, self.pause))

    async def do(self, channel: Channel, action: Coroutine[Any, Any, Answer]) -> Message | None:
        """An action's answer, unless the bot dies first or the player gives up."""
        task = asyncio.create_task(action)
        either: list[asyncio.Future[Any]] = [task, self.bot_of(channel).ended]
        try:
            await asyncio.wait(either, timeout=PATIENCE_SECONDS, return_when="FIRST_COMPLETED")
            self.ledger.counts["presses" if channel.server else "presses_in_dms"] += 1
            if task.done() and not task.result().unanswered:
                return task.result().reply
            self.ledger.counts["unanswered"] += 1
            return None
        finally:
            task.cancel()


def offered(panel: Message, kind: str) -> list[Control]:
    return [c for c in panel.controls if c.custom_id.startswith(f"{kind}:") and not c.disabled]


class Player:
    def __init__(
        self, stage: Stage, user: User, lobby: Message, table_id: int, intruder: User, seed: float
    ) -> None:
        self._stage = stage
        self._user = user
        self._lobby = lobby
        self._table_id = table_id
        self._intruder = intruder
        self._rng = random.Random(seed)
        self.oversleeps = False
        self.called = asyncio.Event()
        self.direct: Message | None = None
        """A panel that came by DM and is yet to be used."""
        self._last_press: tuple[Message, Control, list[str]] | None = None

    async def play(self) -> None:
        if self._last_press:  # the database has been restored since
            await self._stage.wait_for_bot(self._last_press[0].channel, self._rng)
            self._stage.ledger.counts["presses_from_before_the_restore"] += 1
            await self._press(*self._last_press, 1)
        while True:
            await self.called.wait()
            await asyncio.sleep(self._rng.uniform(0, self._stage.pause))
            self.called.clear()
            if self.oversleeps:
                self.oversleeps = not await self._oversleep()
            await self._take_turn()

    async def _take_turn(self) -> None:
        panel, self.direct = self.direct, None
        if panel:
            self.called.set()  # it may be an old one, so look at the table afterwards too
        while panel is None or offered(panel, "move"):
            panel = await self._move(panel) if panel else await self._open_panel()
        for _ in range(4 if self._rng.random() < PLANNING else 0):
            if panel and offered(panel, "plan"):
                panel = await self._tap(panel, "plan")
        if panel is None or offered(panel, "move"):
            self.called.set()

    async def _open_panel(self, user: User | None = None) -> Message | None:
        lobby, user = self._lobby, user or self._user
        await self._stage.wait_for_bot(lobby.channel, self._rng)
        press = user.click(lobby, f"play:{self._table_id}", force=True)
        panel = await self._stage.do(lobby.channel, press)
        return panel if panel and panel.controls else None

    async def _move(self, panel: Message) -> Message | None:
        """Returns the panel to go on with, if this one is still good."""
        counts, roll = self._stage.ledger.counts, self._rng.random()
        if roll < DOUBLED:
            counts["doubled"] += 1
            return await self._tap(panel, "move", presses=2)
        if roll < DOUBLED + RACING and (other := await self._open_panel()):
            if not offered(other, "move"):
                return other
            counts["racing"] += 1
            return (await asyncio.gather(self._tap(panel, "move"), self._tap(other, "move")))[0]
        if roll > 1 - INTRUDING:
            await self._intrude(self._rng.choice(offered(panel, "move")))
        return await self._tap(panel, "move")

    async def _intrude(self, control: Control) -> None:
        """Someone without a seat looks on, and sends the very press that the player could."""
        self._stage.ledger.counts["onlookers"] += 1
        await self._open_panel(self._intruder)
        if control.is_button:
            press = self._intruder.click(self._lobby, control, force=True)
            await self._stage.do(self._lobby.channel, press)

    async def _tap(self, panel: Message, kind: str, presses: int = 1) -> Message | None:
        rng = self._rng
        await self._stage.wait_for_bot(panel.channel, rng)
        if not offered(panel, kind):
            return None
        control, values = rng.choice(offered(panel, kind)), []
        if control.is_select:
            count = rng.randint(control.min_values, control.max_values)
            values = [option.value for option in rng.sample(control.options, count)]
        if kind == "move":
            self._last_press = panel, control, values
        return await self._press(panel, control, values, presses)

    async def _press(
        self, panel: Message, control: Control, values: list[str], presses: int
    ) -> Message | None:
        stage, user, channel = self._stage, self._user, panel.channel
        attempt = stage.ledger.press(panel, control.custom_id, next(iter(values), None), presses)

        def press() -> Coroutine[Any, Any, Answer]:
            if control.is_button:
                return user.click(panel, control, force=True)
            return user.select(panel, control, values, force=True)

        async def answer_to_press() -> Message | None:
            answer = await stage.do(channel, press())
            if attempt and answer is panel:
                stage.ledger.answered(attempt, panel)
            return answer

        ended = stage.bot_of(channel).ended
        answers = await asyncio.gather(*(answer_to_press() for _ in range(presses)))
        if ended.done():  # no late answer can come, so press on where we were
            await asyncio.sleep(0.2)
            return panel if offered(panel, "move") else None
        return panel if all(answer is panel for answer in answers) else None

    async def _oversleep(self) -> bool:
        """Let this turn's time run out, if it is our turn."""
        database, who = self._stage.database, (self._table_id, self._user.id)
        self._stage.ledger.overslept.add(who)
        with suppress(Unavailable):
            if await database.write(_use_up_clock, *who):
                while await database.read(_overdue, *who):  # noqa: ASYNC110
                    await asyncio.sleep(1)
                return True
        return False


def _use_up_clock(db: Connection, table_id: int, user_id: int) -> bool:
    """The soak's one write: the day has been slept through. Timing out is left to the bot."""
    table = tables.load(db, table_id, lock=True)
    assert table
    seat = table.seat_of(user_id)
    if seat is None or not table.chairs[seat].asked:
        return False
    table.chairs[seat].spent, table.due_at = TURN_SECONDS[table.details.pace], time.time()
    tables.save(db, table)
    return True


def _overdue(db: Connection, table_id: int, user_id: int) -> bool:
    table = tables.load(db, table_id)
    assert table
    seat = table.seat_of(user_id)
    return seat is not None and table.chairs[seat].asked and table.chairs[seat].spent > 0
