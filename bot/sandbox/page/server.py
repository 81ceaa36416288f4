"""The page's web server: its files, a socket that keeps each tab up to date, and its actions."""

import asyncio
from contextlib import suppress
from pathlib import Path

import msgspec
from aiohttp import WSMsgType, web

from bot.sandbox.errors import Refused
from bot.sandbox.page import guard
from bot.sandbox.page.actions import Action
from bot.sandbox.page.stage import Stage
from bot.sandbox.page.views import Focus, view
from bot.sandbox.sandbox import HOST

STATIC = Path(__file__).with_name("static")
# Named here, because some systems' own tables call a script plain text, and browsers then balk.
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
_RECHECK_SECONDS = 1.0


class Tab:
    """One open page. It is sent the parts of its view that differ from what it has."""

    def __init__(self, socket: web.WebSocketResponse, stage: Stage) -> None:
        self.socket = socket
        self.stage = stage
        self.focus: Focus | None = None
        self.stale = asyncio.Event()
        self._opened_at = stage.world.last_id
        self._sent: dict[str, bytes] = {}

    async def keep_fresh(self) -> None:
        with suppress(ConnectionError):
            while True:
                # The bot's coming and going is no change to any thing, so look now and then.
                with suppress(TimeoutError):
                    async with asyncio.timeout(_RECHECK_SECONDS):
                        await self.stale.wait()
                self.stale.clear()
                if self.focus and (changes := self._changes(self.focus)):
                    await self.socket.send_frame(msgspec.json.encode(changes), WSMsgType.TEXT)

    def _changes(self, focus: Focus) -> dict[str, msgspec.Raw]:
        seen = view(self.stage, focus, self._opened_at)
        parts = {name: msgspec.json.encode(part) for name, part in seen.items()}
        sent, self._sent = self._sent, parts
        return {name: msgspec.Raw(part) for name, part in parts.items() if sent.get(name) != part}


class Page:
    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.port = 0
        self._tabs: set[Tab] = set()
        app = web.Application()
        guard.protect(app)
        app.router.add_get("/events", self._events)
        app.router.add_post("/actions", self._act)
        app.router.add_get("/attachments/{file:[0-9]{1,20}}/{name}", self._attachment)
        app.router.add_get("/offers/{offer:[0-9]{1,3}}/{locale}.png", self._offer_picture)
        app.router.add_get("/font.ttf", self._font)
        app.router.add_get(r"/{name:([a-z-]+\.[a-z]+)?}", self._static)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.2)
        stage.world.watchers.append(lambda thing: self._refresh())

    async def start(self, port: int = 0) -> None:
        """Listen on loopback. After an `OSError`, another port may be tried."""
        if self._runner.server is None:
            await self._runner.setup()
        await web.TCPSite(self._runner, HOST, port).start()
        self.port = self._runner.addresses[0][1]

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self.port}/"

    async def stop(self) -> None:
        await asyncio.gather(*(tab.socket.close() for tab in self._tabs))
        await self._runner.cleanup()

    def _refresh(self) -> None:
        self.stage.version += 1
        for tab in self._tabs:
            tab.stale.set()

    async def _events(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(compress=False, timeout=0.2)
        await socket.prepare(request)
        tab = Tab(socket, self.stage)
        self._tabs.add(tab)
        writer = asyncio.create_task(tab.keep_fresh())
        try:
            async for frame in socket:
                tab.focus = msgspec.json.decode(frame.data, type=Focus)
                tab.stale.set()
        except (msgspec.DecodeError, TypeError) as error:
            await socket.close(code=1007, message=str(error).encode()[:120])
        finally:
            self._tabs.discard(tab)
            writer.cancel()
        return socket

    async def _act(self, request: web.Request) -> web.Response:
        try:
            action: Action = msgspec.json.decode(await request.read(), type=Action)
            outcome, status = await action.perform(self.stage), 200
        except (msgspec.DecodeError, UnicodeError, Refused) as error:
            outcome, status = {"refused": str(error)}, 400
        body = msgspec.json.encode({**outcome, "version": self.stage.version})
        return web.json_response(body=body, status=status)

    async def _attachment(self, request: web.Request) -> web.Response:
        file = self.stage.world.files.get(int(request.match_info["file"]))
        if file is None:
            raise web.HTTPNotFound
        # Whatever else the bot attaches is saved, and never run as a page of ours.
        kind = "image/png" if file.pixels else "application/octet-stream"
        lasting = {"Cache-Control": "private, max-age=86400, immutable"}
        return web.Response(body=file.data, content_type=kind, headers=lasting)

    async def _offer_picture(self, request: web.Request) -> web.Response:
        number, locale = int(request.match_info["offer"]), request.match_info["locale"]
        if number >= len(self.stage.offers):
            raise web.HTTPNotFound
        png = await asyncio.to_thread(self.stage.offers[number].picture, locale)
        if png is None:
            raise web.HTTPNotFound
        return web.Response(body=png, content_type="image/png")

    async def _font(self, request: web.Request) -> web.FileResponse:
        if self.stage.font is None:
            raise web.HTTPNotFound
        return web.FileResponse(self.stage.font)

    async def _static(self, request: web.Request) -> web.FileResponse:
        path = STATIC / (request.match_info["name"] or "index.html")
        if path.suffix not in _TYPES:
            raise web.HTTPNotFound
        return web.FileResponse(path, headers={"Content-Type": _TYPES[path.suffix]})
