"""All that the stand-in Discord holds, and word of each change to it."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from datetime import UTC, datetime
from typing import TypeAlias

from bot.sandbox.errors import Json
from bot.sandbox.gateway import Gateway
from bot.sandbox.interactions import Interactions
from bot.sandbox.messages import File, Message
from bot.sandbox.permissions import Permission
from bot.sandbox.places import Channel, Server
from bot.sandbox.traffic import Traffic
from bot.sandbox.users import User

Thing: TypeAlias = Message | Channel | Server | User

BOT_ID = 700_000_000_000_000_001
_EPOCH_MS = 1_420_070_400_000
# Divisible by every shard count up to 16, so the nth server is on shard n % count.
_FIRST_SERVER = 720_720 * 200_000


class World:
    def __init__(self, clock: Callable[[], float], bot_name: str, token: str) -> None:
        self.clock = clock
        self.token = token
        self.origin = ""
        self.keep_files = True
        self.bot = User(self, BOT_ID, bot_name, permissions=Permission.BOT)
        self.users: dict[int, User] = {}
        self.servers: dict[int, Server] = {}
        self.channels: dict[int, Channel] = {}
        self.messages: dict[int, Message] = {}
        self.files: dict[int, File] = {}
        self.nonces: dict[str, Message] = {}
        # By server id; the global ones are under None.
        self.commands: dict[int | None, list[Json]] = {None: []}
        self.traffic = Traffic()
        self.gateway = Gateway(self)
        self.interactions = Interactions(self)
        self.watchers: list[Callable[[Thing], None]] = []
        self.last_id = 0
        self._waiting: dict[Channel | None, set[asyncio.Future[None]]] = {}

    @property
    def has_bot_ready(self) -> bool:
        return self.gateway.connected and any(self.commands.values())

    def new_id(self) -> int:
        """A snowflake for this moment, greater than all before it."""
        self.last_id = max(self.last_id + 1, int(self.clock() * 1000 - _EPOCH_MS) << 22)
        return self.last_id

    def new_server_id(self) -> int:
        return (_FIRST_SERVER + len(self.servers)) << 22

    @staticmethod
    def timestamp(seconds: float) -> str:
        return datetime.fromtimestamp(seconds, UTC).isoformat()

    def changed(self, thing: Thing) -> None:
        for watcher in self.watchers:
            watcher(thing)
        place = thing.channel if isinstance(thing, Message) else thing
        if isinstance(place, Channel):
            self.wake(place)
            self.wake(place.parent)
        self.wake()

    def wake(self, channel: Channel | None = None) -> None:
        for waiter in self._waiting.pop(channel, ()):
            if not waiter.done():
                waiter.set_result(None)

    async def next_change(self, channel: Channel | None, at_most: float) -> None:
        """Wait for a change in this channel, or anywhere, or for so many seconds."""
        waiter = asyncio.get_running_loop().create_future()
        waiting = self._waiting.setdefault(channel, set())
        waiting.add(waiter)
        try:
            await asyncio.wait([waiter], timeout=at_most)
        finally:
            waiting.discard(waiter)
