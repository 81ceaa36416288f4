"""The gateway: sessions by shard, heartbeats, and resuming with the events that were missed."""

from __future__ import annotations

import asyncio
import secrets
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Protocol

import msgspec
from aiohttp import WSMsgType, web

from bot.sandbox.compression import compressor
from bot.sandbox.errors import Json
from bot.sandbox.traffic import Traffic

_GUILDS_INTENT = 1
_PRIVILEGED_INTENTS = 1 << 1 | 1 << 8 | 1 << 15
_ENDS_SESSION = (1000, 1001)
# An instant answer can come before discord.py's thread has noted its beat, and it then warns.
_ACK_SECONDS = 0.2


class Op(IntEnum):
    DISPATCH = 0
    HEARTBEAT = 1
    IDENTIFY = 2
    RESUME = 6
    INVALID_SESSION = 9
    HELLO = 10
    HEARTBEAT_ACK = 11


class Close(IntEnum):
    UNKNOWN_ERROR = 4000
    AUTHENTICATION_FAILED = 4004
    INVALID_SHARD = 4010
    DISALLOWED_INTENTS = 4014


class Host(Protocol):
    """What the gateway needs of the backend."""

    origin: str
    token: str
    traffic: Traffic

    def wake(self) -> None: ...


class Guild(Protocol):
    """What the gateway needs of a server."""

    id: int
    has_bot: bool


class Connection:
    """A socket with a queue before it, so that events are sent in order from plain functions."""

    def __init__(
        self, socket: web.WebSocketResponse, compress: Callable[[bytes], bytes] | None
    ) -> None:
        self._compress = compress
        self.socket = socket
        self.session: Session | None = None
        self._queue: asyncio.Queue[bytes | Close] = asyncio.Queue()

    def send(self, frame: bytes) -> None:
        self._queue.put_nowait(frame)

    def send_op(self, op: Op, data: object = None) -> None:
        self.send(msgspec.json.encode({"op": op, "d": data}))

    def close(self, code: Close) -> None:
        self.detach()
        self._queue.put_nowait(code)

    def detach(self) -> None:
        if self.session:
            self.session.connection = None
            self.session = None

    async def write(self) -> None:
        with suppress(ConnectionError):
            while isinstance(frame := await self._queue.get(), bytes):
                if self._compress:
                    await self.socket.send_bytes(self._compress(frame))
                else:
                    await self.socket.send_frame(frame, WSMsgType.TEXT)
            await self.socket.close(code=frame)


@dataclass(eq=False)
class Session:
    shard: int
    shard_count: int
    intents: int
    id: str = field(default_factory=lambda: secrets.token_hex(16))
    connection: Connection | None = None
    sequence: int = 0
    recent: deque[tuple[int, bytes]] = field(default_factory=lambda: deque(maxlen=2000))

    @property
    def hears_of_servers(self) -> bool:
        return bool(self.intents & _GUILDS_INTENT)

    def serves(self, server: Guild | None) -> bool:
        return self.shard == ((server.id >> 22) % self.shard_count if server else 0)

    def attach(self, connection: Connection) -> None:
        if self.connection:
            self.connection.close(Close.UNKNOWN_ERROR)
        self.connection, connection.session = connection, self

    def dispatch(self, event: str, data: Json) -> None:
        self.sequence += 1
        frame = msgspec.json.encode({"op": Op.DISPATCH, "t": event, "s": self.sequence, "d": data})
        self.recent.append((self.sequence, frame))
        if self.connection:
            self.connection.send(frame)


class Gateway:
    """`greet` sends a new session its first events. The sandbox sets it."""

    greet: Callable[[Session], None]

    def __init__(self, world: Host) -> None:
        self.world = world
        self.sessions: dict[str, Session] = {}
        self.identifies = 0
        self.resumes = 0
        self.recommended_shards = 1
        self.open = True
        self.compression = ""  # What the latest connection asked for.
        self._connections: set[Connection] = set()

    @property
    def url(self) -> str:
        return f"{self.world.origin.replace('http', 'ws', 1)}/gateway"

    @property
    def shards(self) -> set[int]:
        return {session.shard for session in self.sessions.values() if session.connection}

    @property
    def connected(self) -> bool:
        """Whether every shard of the bot is here."""
        count = max((s.shard_count for s in self.sessions.values() if s.connection), default=1)
        return len(self.shards) == count

    def dispatch(self, event: str, data: Json, server: Guild | None) -> None:
        if server and not server.has_bot and event != "INTERACTION_CREATE":
            return
        for session in self.sessions.values():
            wanted = event == "INTERACTION_CREATE" or session.hears_of_servers
            if wanted and session.serves(server):
                session.dispatch(event, data)

    def drop(self, shard: int | None, code: Close, *, resumable: bool) -> None:
        for session in list(self.sessions.values()):
            if shard in (None, session.shard):
                if session.connection:
                    session.connection.close(code)
                if not resumable:
                    del self.sessions[session.id]
        self.world.wake()

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        if not self.open:
            raise web.HTTPServiceUnavailable
        self.compression = request.query.get("compress", "")
        compress = compressor(self.compression)
        if self.compression and compress is None:
            raise web.HTTPBadRequest(text=f"Cannot compress as {self.compression}")
        socket = web.WebSocketResponse(compress=False, timeout=0.5)
        await socket.prepare(request)
        connection = Connection(socket, compress)
        self._connections.add(connection)
        writer = asyncio.create_task(connection.write())
        connection.send_op(Op.HELLO, {"heartbeat_interval": 41250})
        try:
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    self._receive(connection, msgspec.json.decode(frame.data))
        finally:
            if connection.session and socket.close_code in _ENDS_SESSION:
                self.sessions.pop(connection.session.id, None)
            connection.detach()
            self._connections.discard(connection)
            self.world.wake()
            # A writer that is closing the socket must finish, or its close code is lost.
            connection.close(Close.UNKNOWN_ERROR)
            await asyncio.wait([writer], timeout=1)
            writer.cancel()
        return socket

    def close(self) -> None:
        for connection in self._connections:
            connection.close(Close.UNKNOWN_ERROR)

    def _receive(self, connection: Connection, frame: Json) -> None:
        op, data = frame["op"], frame.get("d")
        if op == Op.HEARTBEAT:
            loop = asyncio.get_running_loop()
            loop.call_later(_ACK_SECONDS, connection.send_op, Op.HEARTBEAT_ACK)
        elif op in (Op.IDENTIFY, Op.RESUME) and isinstance(data, dict):
            if data.get("token") != self.world.token:
                connection.close(Close.AUTHENTICATION_FAILED)
            elif op == Op.IDENTIFY:
                self._identify(connection, data)
            else:
                self._resume(connection, data)
            self.world.wake()

    def _identify(self, connection: Connection, data: Json) -> None:
        shard, count = data.get("shard") or (0, 1)
        if not 0 <= shard < count:
            connection.close(Close.INVALID_SHARD)
        elif data.get("intents", 0) & _PRIVILEGED_INTENTS:
            self.world.traffic.violate("gateway", Close.DISALLOWED_INTENTS, "a privileged intent")
            connection.close(Close.DISALLOWED_INTENTS)
        else:
            self._begin(connection, Session(shard, count, data.get("intents", 0)))

    def _begin(self, connection: Connection, session: Session) -> None:
        self.identifies += 1
        self.sessions = {
            key: old
            for key, old in self.sessions.items()
            if old.connection or old.shard != session.shard
        }
        self.sessions[session.id] = session
        session.attach(connection)
        self.greet(session)

    def _resume(self, connection: Connection, data: Json) -> None:
        session, seen = self.sessions.get(data.get("session_id", "")), data.get("seq") or 0
        if session is None or session.recent[0][0] > seen + 1:
            connection.send_op(Op.INVALID_SESSION, False)
            return
        self.resumes += 1
        session.attach(connection)
        for sequence, frame in session.recent:
            if sequence > seen:
                connection.send(frame)
        session.dispatch("RESUMED", {})
