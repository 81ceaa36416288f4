"""The `Sandbox` class: start it, add servers and users, wait for changes and read its record."""

import asyncio
import secrets
import time
from collections.abc import Callable
from functools import partial
from typing import Self, TypeVar

from aiohttp import web

from bot.sandbox import events, limits, payloads
from bot.sandbox.buckets import Buckets
from bot.sandbox.commands import ENTRY_POINT, find_command
from bot.sandbox.errors import Json
from bot.sandbox.faults import Faults
from bot.sandbox.gateway import Close
from bot.sandbox.interactions import Interactions
from bot.sandbox.permissions import Permission
from bot.sandbox.portal import Application
from bot.sandbox.rest import PREFIX, Rest
from bot.sandbox.traffic import Request, Violation
from bot.sandbox.world import Channel, Server, Thing, User, World

T = TypeVar("T")

HOST = "127.0.0.1"
_RECHECK_SECONDS = 0.1


class Sandbox:
    """A Discord on loopback, as an async context manager or with `start` and `stop`.

    `clock` gives Unix time in seconds; ids, timestamps, nonces, `answer_within` and a token's 15
    minutes go by it. An action waits at most `patience` real seconds for a deferred answer, or
    for any while the clock stands still. `shards` is the count that the bot is advised to use.
    With `rate_limited`, the 51st request in a second gets a 429 and is a violation. Without
    `keep_files`, attachments keep their name and size but not their bytes.
    """

    def __init__(
        self,
        *,
        clock: Callable[[], float] = time.time,
        answer_within: float = 3.0,
        patience: float = 10.0,
        shards: int = 1,
        rate_limited: bool = False,
        keep_files: bool = True,
        bot_name: str = "Bot",
    ) -> None:
        self.token = _new_token()
        self.faults = Faults(clock)
        self.buckets = Buckets(clock)
        self.world = World(clock, bot_name, self.token)
        self.world.keep_files = keep_files
        self.world.interactions = interactions = Interactions(self.world)
        interactions.answer_within, interactions.patience = answer_within, patience
        self.world.tell_bot = events.tell_bot
        self.world.gateway.greet = partial(events.greet, self.world)
        self.world.gateway.recommended_shards = shards
        app = web.Application(client_max_size=limits.REQUEST_BYTES)
        rest = Rest(self.world, interactions, self.faults, self.buckets, rate_limited=rate_limited)
        rest.add_to(app)
        app.router.add_get("/gateway{slash:/?}", self.world.gateway.serve)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.2)

    async def start(self, port: int = 0) -> None:
        await self._runner.setup()
        await web.TCPSite(self._runner, HOST, port, backlog=1024).start()
        self.world.origin = f"http://{HOST}:{self._runner.addresses[0][1]}"

    async def stop(self) -> None:
        self.world.gateway.close()
        await self._runner.cleanup()

    async def __aenter__(self) -> Self:
        await self.start()
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self.stop()

    @property
    def api_url(self) -> str:
        return self.world.origin + PREFIX

    @property
    def gateway_url(self) -> str:
        return self.world.gateway.url

    @property
    def bot(self) -> User:
        return self.world.bot

    @property
    def application(self) -> Application:
        """The developer portal's settings, which a test may change."""
        return self.world.application

    @property
    def commands(self) -> list[Json]:
        """The global commands, as the bot registered them."""
        return self.world.commands[None]

    @property
    def requests(self) -> list[Request]:
        return self.world.traffic.requests

    @property
    def violations(self) -> list[Violation]:
        """Each time that the bot broke a limit of Discord's: a test should find none."""
        return self.world.traffic.violations

    @property
    def peak_rate(self) -> int:
        """The most counted requests that any one second has seen."""
        return self.world.traffic.peak_rate

    @property
    def connected(self) -> bool:
        """Whether all of the bot's shards are on the gateway."""
        return self.world.gateway.connected

    @property
    def is_ready(self) -> bool:
        """Whether the bot is on the gateway and has registered commands."""
        return self.world.has_bot_ready

    @property
    def logins(self) -> int:
        """How many gateway sessions have begun. Resuming one does not count."""
        return self.world.gateway.identifies

    def add_server(
        self,
        name: str = "Server",
        *,
        locale: str = "en-US",
        bot_permissions: Permission = Permission.BOT,
    ) -> Server:
        """Add a server with the bot in it. Servers go to the shards in turn, from shard 0."""
        server = Server(self.world, self.world.new_server_id(), name, locale, bot_permissions)
        self.world.servers[server.id] = server
        server.add_bot()
        return server

    def add_user(
        self, name: str, *, locale: str = "en-US", permissions: Permission = Permission.NONE
    ) -> User:
        """Add a member of every server, with these permissions beyond an ordinary member's."""
        user = User(self.world, self.world.new_id(), name, locale, Permission.MEMBER | permissions)
        self.world.users[user.id] = user
        for server in self.world.servers.values() if permissions else ():
            events.tell_bot("GUILD_ROLE_CREATE", payloads.own_role(user.permissions), server)
        self.world.changed(user)
        return user

    def add_entry_point(self) -> None:
        """Switch Activities on. A sync that leaves their command out then fails with 50240."""
        ids = {"id": str(self.world.new_id()), "application_id": str(self.bot.id), "version": "1"}
        launch = {"type": ENTRY_POINT, "name": "launch", "description": "Launch", "handler": 2}
        self.commands.append(ids | launch)

    def command_id(self, name: str) -> int:
        """The id in a mention of this command, such as "dice roll". Refused if there is none."""
        return int(find_command(self.commands, name)[0]["id"])

    def channel(self, channel_id: int) -> Channel:
        return self.world.channels[channel_id]

    def watch(self, watcher: Callable[[Thing], None]) -> None:
        """Call this with each message, channel, server or user that is made or changed."""
        self.world.watchers.append(watcher)

    async def until(
        self,
        predicate: Callable[[], T | None],
        timeout: float = 10.0,  # noqa: ASYNC109
        *,
        channel: Channel | None = None,
    ) -> T:
        """Return the predicate's first true value, or raise TimeoutError.

        It is asked at each change (in `channel` and its threads, if given), and ten times a
        second besides, for what the sandbox cannot see.
        """
        deadline = asyncio.get_running_loop().time() + timeout
        while not (value := predicate()):
            if asyncio.get_running_loop().time() > deadline:
                broken = f"; violations: {self.violations[-3:]}" if self.violations else ""
                raise TimeoutError(f"Still not so after {timeout:g} seconds{broken}")
            await self.world.next_change(channel, _RECHECK_SECONDS)
        return value

    async def ready(self, timeout: float = 30.0) -> None:  # noqa: ASYNC109
        await self.until(lambda: self.is_ready, timeout)

    def drop_gateway(self, shard: int | None = None, *, resumable: bool = True) -> None:
        """Cut one shard off, or all. What happens meanwhile is replayed only on a resume."""
        self.world.gateway.drop(shard, Close.UNKNOWN_ERROR, resumable=resumable)

    def close_gateway(self) -> None:
        """Begin an outage: drop every shard, and let none back until `open_gateway`."""
        self.world.gateway.open = False
        self.drop_gateway(resumable=False)

    def open_gateway(self) -> None:
        self.world.gateway.open = True

    def revoke_token(self) -> None:
        """Reset the token, as the developer portal does. `token` is then the new one."""
        self.token = self.world.token = _new_token()
        self.world.gateway.drop(None, Close.AUTHENTICATION_FAILED, resumable=False)


def _new_token() -> str:
    return f"sandbox.{secrets.token_hex(4)}.{secrets.token_hex(16)}"
