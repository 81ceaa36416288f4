"""Receives each REST request: records it, checks its token and applies limits and faults."""

import asyncio
import math
import re
import time
from functools import partial
from typing import Any

import msgspec
from aiohttp import BodyPartReader, web

from bot.sandbox import limits
from bot.sandbox.buckets import Buckets
from bot.sandbox.errors import ApiError
from bot.sandbox.faults import Fault, Faults
from bot.sandbox.gateway import Close
from bot.sandbox.interactions import Interactions
from bot.sandbox.routes import ROUTES, Call, Handler
from bot.sandbox.traffic import Request
from bot.sandbox.world import World

PREFIX = "/api/v10"
REQUESTS_A_SECOND = 50
_BY_INTERACTION_TOKEN = ("/interactions/", "/webhooks/")
_SERVER_ERRORS = (Fault.SERVER_ERROR, Fault.BAD_GATEWAY, Fault.UNAVAILABLE)
_MAJOR = ("channel", "server", "token")
# Every answer that comes from Discord itself has this. A 429 without it is Cloudflare's ban.
_VIA = {"Via": "1.1 google"}
_UPLOAD = re.compile(r"files\[(\d+)\]")


class Rest:
    def __init__(
        self,
        world: World,
        interactions: Interactions,
        faults: Faults,
        buckets: Buckets,
        *,
        rate_limited: bool,
    ) -> None:
        self.world = world
        self.interactions = interactions
        self.faults = faults
        self.buckets = buckets
        self.rate_limited = rate_limited
        # After an injected fault, a late or repeated answer is not the bot's doing.
        self._struck_tokens: set[str] = set()

    def add_to(self, app: web.Application) -> None:
        for method, pattern, handler in ROUTES:
            app.router.add_route(method, PREFIX + pattern, partial(self._serve, pattern, handler))
        app.router.add_route(
            "*", PREFIX + "/{rest:.*}", partial(self._serve, "/{unknown}", _unknown)
        )
        app.router.add_get("/attachments/{file:[0-9]+}/{name}", self._attachment)

    async def _attachment(self, http: web.Request) -> web.Response:
        file = self.world.files.get(int(http.match_info["file"]))
        if file is None:
            raise web.HTTPNotFound
        return web.Response(body=file.data)

    async def _serve(self, pattern: str, handler: Handler, http: web.Request) -> web.Response:
        counted = not pattern.startswith(_BY_INTERACTION_TOKEN)
        request = Request(
            http.method, pattern, http.path.removeprefix(PREFIX), time.monotonic(), counted
        )
        response = await self._answer(request, handler, http)
        self.world.wake()
        if response is None:
            if http.transport:
                http.transport.abort()
            return web.Response()
        request.status = response.status
        return response

    async def _answer(
        self, request: Request, handler: Handler, http: web.Request
    ) -> web.Response | None:
        """The response, or None to cut the connection."""
        rate = self.world.traffic.record(request)
        if wait := self.faults.banned_for:
            request.fault = "ban"
            self._struck_tokens.add(http.match_info.get("token", ""))
            return _banned(wait)
        if request.counted and http.headers.get("Authorization") != f"Bot {self.world.token}":
            return _json({"code": 0, "message": "401: Unauthorized"}, 401)
        if self.rate_limited and rate > REQUESTS_A_SECOND:
            self.world.traffic.violate(f"{request.method} {request.route}", 429, "over 50 a second")
            return _rate_limited(1.0, is_global=True)
        major = next((http.match_info[key] for key in _MAJOR if key in http.match_info), "")
        headers, wait = self.buckets.take(request.method, request.route, major)
        response = _rate_limited(wait) if wait else await self._attempt(request, handler, http)
        if response is not None and response.status < 500:
            response.headers.update(headers | _VIA)
        return response

    async def _attempt(
        self, request: Request, handler: Handler, http: web.Request
    ) -> web.Response | None:
        fault = self.faults.draw(request)
        if fault is None:
            return await self._perform(request, handler, http)
        self._struck_tokens.add(http.match_info.get("token", ""))
        if isinstance(fault, int):
            request.fault = str(fault)
            return self._error(request, ApiError(fault))
        request.fault = fault.value
        return await self._suffer(fault, request, handler, http)

    async def _suffer(
        self, fault: Fault, request: Request, handler: Handler, http: web.Request
    ) -> web.Response | None:
        if fault is Fault.RATE_LIMIT:
            return _rate_limited(self.faults.retry_after)
        if fault in _SERVER_ERRORS:
            return web.Response(status=int(fault.value), text="upstream error")
        if fault is Fault.TIMEOUT:
            await asyncio.sleep(self.faults.hang_seconds)
        if fault in (Fault.TIMEOUT, Fault.RESET):
            return None
        response = await self._perform(request, handler, http)
        if fault is Fault.GATEWAY_DROP:
            self.world.gateway.drop(None, Close.UNKNOWN_ERROR, resumable=True)
            return response
        return (
            None if fault is Fault.LOST_REPLY else web.Response(status=502, text="upstream error")
        )

    async def _perform(
        self, request: Request, handler: Handler, http: web.Request
    ) -> web.Response | None:
        try:
            request.body, uploads = await _read(http)
            if uploads:
                await self._upload(request)
            result = _call(
                handler,
                Call(
                    self.world,
                    self.interactions,
                    http.match_info,
                    http.query,
                    request.body,
                    uploads,
                ),
            )
        except ConnectionError:
            return None
        except ApiError as error:
            struck = http.match_info.get("token") in self._struck_tokens
            if error.is_violation and not (struck and error.code in (10015, 10062, 40060)):
                self.world.traffic.violate(
                    f"{request.method} {request.route}", error.code, str(error)
                )
            return self._error(request, error)
        return web.Response(status=204) if result is None else _json(result)

    async def _upload(self, request: Request) -> None:
        if self.faults.upload_seconds:
            await asyncio.sleep(self.faults.upload_seconds)
        if code := self.faults.refuse_uploads:
            request.fault = str(code)
            raise ApiError(code)

    def _error(self, request: Request, error: ApiError) -> web.Response:
        request.code = error.code
        if error.status == 429:
            return _rate_limited(self.faults.retry_after, code=error.code)
        return _json({"code": error.code, "message": str(error)}, error.status)


def _unknown(call: Call) -> None:
    raise ApiError(0, f"the sandbox does not serve /{call.path['rest']}")


def _call(handler: Handler, call: Call) -> object:
    try:
        return handler(call)
    except (KeyError, TypeError, ValueError, AttributeError) as error:
        raise ApiError(50035, f"a field is missing or of the wrong type ({error!r})") from error


async def _read(http: web.Request) -> tuple[Any, dict[int, tuple[str, bytes]]]:
    """A request's JSON and its uploads."""
    if (http.content_length or 0) > limits.REQUEST_BYTES:
        raise ApiError(40005, f"the request has {http.content_length} bytes")
    uploads = {}
    text = b""
    if http.content_type != "multipart/form-data":
        text = await http.read()
    else:
        async for part in await http.multipart():
            if isinstance(part, BodyPartReader):
                data = bytes(await part.read())
                if upload := _UPLOAD.fullmatch(part.name or ""):
                    uploads[int(upload[1])] = (part.filename or "", data)
                elif part.name == "payload_json":
                    text = data
    try:
        return msgspec.json.decode(text or b"{}"), uploads
    except msgspec.DecodeError as error:
        raise ApiError(50109, str(error)) from error


def _json(data: object, status: int = 200) -> web.Response:
    # discord.py reads JSON only if the content type names no charset.
    return web.Response(
        body=msgspec.json.encode(data), status=status, content_type="application/json"
    )


def _rate_limited(wait: float, *, is_global: bool = False, code: int = 0) -> web.Response:
    body = {"message": "You are being rate limited.", "retry_after": wait, "global": is_global}
    response = _json(body | {"code": code}, 429)
    response.headers.update(_VIA | {"Retry-After": str(wait)})
    return response


def _banned(wait: float) -> web.Response:
    page = "<!DOCTYPE html><title>Access denied</title>Error 1015: You are being rate limited"
    headers = {"Retry-After": str(math.ceil(wait))}
    return web.Response(status=429, text=page, content_type="text/html", headers=headers)
