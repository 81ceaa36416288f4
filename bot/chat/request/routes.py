"""Which handler answers each kind of `custom_id`."""

from collections.abc import Awaitable, Callable
from typing import Any, TypeAlias, TypeVar

from bot.chat.request.request import Request
from bot.chat.ui.custom_id import CustomId

Handler: TypeAlias = Callable[[Request, Any], Awaitable[None]]
AnyHandler = TypeVar("AnyHandler", bound=Handler)

HANDLERS: dict[type[CustomId], Handler] = {}


def handles(kind: type[CustomId]) -> Callable[[AnyHandler], AnyHandler]:
    def register(handler: AnyHandler) -> AnyHandler:
        if kind in HANDLERS:
            raise TypeError(f"The kind {kind.kind!r} has a handler already")
        HANDLERS[kind] = handler
        return handler

    return register
