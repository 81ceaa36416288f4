"""The waiting panels that can still be redrawn, for as long as their tokens last.

They are kept in memory only. Losing one costs nothing but the redraw: the usual call goes out.
"""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Callable, Coroutine, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass

from bot.chat.request.reply import Reply
from bot.chat.ui.sheet import Part
from bot.tables.play.views import TableView

TOKEN_SECONDS = 14.5 * 60
"""A little under Discord's 15 minutes, so that a redraw that is begun can finish."""
PATIENCE_SECONDS = 3.0


@dataclass
class OpenPanel:
    reply: Reply
    language: str
    pictures: bool
    offers_plan: bool
    channel_id: int
    below: Sequence[Part]
    """What was shown under the panel, such as the one offer of settings."""
    expires_at: float = 0
    redraw: asyncio.Task[TableView | None] | None = None
    """Set once its turn has come. It gives what was shown."""


class OpenPanels:
    """A person's presses and redraws never overlap, so neither overwrites the other."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._panels: dict[int, dict[int, OpenPanel]] = {}
        """By person and table. Whoever has opened one last comes last."""
        self._promised: dict[int, tuple[int | None, asyncio.Task[None]]] = {}
        """For each person, a page that says "working", and the task that will redraw it."""
        self._pressing = Counter[int]()
        self._redrawing = Counter[int]()
        self._changed = asyncio.Condition()

    def keep(self, user_id: int, table_id: int, panel: OpenPanel) -> None:
        now = self._clock()
        panel.expires_at = now + TOKEN_SECONDS
        self._panels[user_id] = {**self._panels.pop(user_id, {}), table_id: panel}
        while self._panels:
            oldest, panels = next(iter(self._panels.items()))
            if any(each.expires_at > now for each in panels.values()):
                break
            del self._panels[oldest]

    def find(self, user_id: int, table_id: int) -> OpenPanel | None:
        panel = self._panels.get(user_id, {}).get(table_id)
        return panel if panel and panel.expires_at > self._clock() else None

    def forget_message(self, user_id: int, message_id: int | None) -> None:
        """Stop redrawing a message, because it shows another page now."""
        panels = self._panels.get(user_id, {})
        for table_id in [t for t, each in panels.items() if each.reply.message_id == message_id]:
            del panels[table_id]
        if user_id in self._promised and self._promised[user_id][0] == message_id:
            self._promised.pop(user_id)[1].cancel()

    def redraw_later(self, user_id: int, reply: Reply, work: Coroutine[None, None, None]) -> None:
        """Run work that redraws an answer, unless its message comes to show another page."""
        if earlier := self._promised.get(user_id):
            earlier[1].cancel()
        promise = self._promised[user_id] = reply.message_id, asyncio.create_task(work)

        def forget(_: object) -> None:
            if self._promised.get(user_id) is promise:
                del self._promised[user_id]

        promise[1].add_done_callback(forget)

    async def close(self) -> None:
        tasks = [task for _, task in self._promised.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    @asynccontextmanager
    async def press(self, user_id: int) -> AsyncIterator[None]:
        async with self._counted(self._pressing, user_id):
            await self._until(lambda: not self._redrawing[user_id])
            yield

    @asynccontextmanager
    async def redraw(self, user_id: int) -> AsyncIterator[bool]:
        """Gives whether the person's presses have all been answered."""
        idle = await self.idle(user_id)
        async with self._counted(self._redrawing, user_id):
            yield idle

    async def idle(self, user_id: int) -> bool:
        """Wait until the person's presses are answered, and say whether they were in time.

        A computer can finish its move before the answer to the person's own has been sent.
        """
        return await self._until(lambda: not self._pressing[user_id])

    async def _until(self, so: Callable[[], bool]) -> bool:
        if not so():
            with suppress(TimeoutError):
                async with asyncio.timeout(PATIENCE_SECONDS), self._changed:
                    await self._changed.wait_for(so)
        return so()

    @asynccontextmanager
    async def _counted(self, counts: Counter[int], user_id: int) -> AsyncIterator[None]:
        counts[user_id] += 1
        try:
            yield
        finally:
            counts[user_id] -= 1
            if not counts[user_id]:
                del counts[user_id]
            async with self._changed:
                self._changed.notify_all()
