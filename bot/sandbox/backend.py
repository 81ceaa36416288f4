"""What the stand-in Discord runs on: its clock and ids, the bot's connection, and waiting."""

import asyncio
from collections.abc import Callable, Hashable
from datetime import UTC, datetime

from bot.sandbox.commands import is_entry_point
from bot.sandbox.errors import Json
from bot.sandbox.gateway import Gateway
from bot.sandbox.portal import Application
from bot.sandbox.traffic import Traffic

_EPOCH_MS = 1_420_070_400_000


class Backend:
    """`World` adds the servers, channels, messages and users."""

    def __init__(self, clock: Callable[[], float], token: str) -> None:
        self.clock = clock
        self.token = token
        self.origin = ""
        # By server id; the global ones are under None.
        self.commands: dict[int | None, list[Json]] = {None: []}
        self.application = Application()
        self.traffic = Traffic()
        self.gateway = Gateway(self)
        self.last_id = 0
        self._waiting: dict[Hashable, set[asyncio.Future[None]]] = {}

    @property
    def has_bot_ready(self) -> bool:
        registered = (command for listed in self.commands.values() for command in listed)
        return self.gateway.connected and not all(map(is_entry_point, registered))

    def new_id(self) -> int:
        """A snowflake for this moment, greater than all before it."""
        self.last_id = max(self.last_id + 1, int(self.clock() * 1000 - _EPOCH_MS) << 22)
        return self.last_id

    @staticmethod
    def timestamp(seconds: float) -> str:
        return datetime.fromtimestamp(seconds, UTC).isoformat()

    def wake(self, channel: Hashable = None) -> None:
        """End the waits for a change in this channel or, by default, those for any change."""
        for waiter in self._waiting.pop(channel, ()):
            if not waiter.done():
                waiter.set_result(None)

    async def next_change(self, channel: Hashable, at_most: float) -> None:
        """Wait for a change in this channel, or with None anywhere, or for so many seconds."""
        waiter = asyncio.get_running_loop().create_future()
        waiting = self._waiting.setdefault(channel, set())
        waiting.add(waiter)
        try:
            await asyncio.wait([waiter], timeout=at_most)
        finally:
            waiting.discard(waiter)
