"""Keeping other sites out. Any page in the visitor's browser can send requests to loopback."""

from aiohttp import web
from aiohttp.typedefs import Handler

_OWN_NAMES = ("127.0.0.1", "localhost")
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def protect(app: web.Application) -> None:
    app.middlewares.append(_own_page_only)
    app.on_response_prepare.append(_add_headers)


@web.middleware
async def _own_page_only(request: web.Request, handler: Handler) -> web.StreamResponse:
    # A site that points its own name at 127.0.0.1 still sends that name. Any port will do,
    # so that a forwarded one works.
    host = request.headers.get("Host", "")
    if host.partition(":")[0] not in _OWN_NAMES:
        raise web.HTTPForbidden(text="This page answers only at 127.0.0.1 or localhost.")
    # Browsers name the sender of whatever can change something: a POST or a WebSocket.
    origin = request.headers.get("Origin")
    acts = request.method not in ("GET", "HEAD") or "Upgrade" in request.headers
    if (origin or acts) and origin != f"http://{host}":
        raise web.HTTPForbidden(text="Only the demo's own page may do that.")
    return await handler(request)


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)
    response.headers.setdefault("Cache-Control", "no-cache")
