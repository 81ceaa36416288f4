"""The one place where every press and form arrives. Nothing is kept for a message."""

from bot.chat import (
    aids,
    listing,
    managing,
    opening,
    own_data,
    playing,
    rereading,
    rulebook,
    settings,
    setup,
    stats,
)
from bot.chat.press import BadPress, Press
from bot.chat.visit import Handler, Visit

_OF_A_TABLE = (aids, managing, opening, playing, rereading)
_SHARED = (listing, own_data, rulebook, settings, setup, stats)
HANDLERS: dict[str, Handler] = {
    kind: handler
    for screens in (*_OF_A_TABLE, *_SHARED)
    for kind, handler in screens.HANDLERS.items()
}


async def route(visit: Visit) -> None:
    try:
        press = Press.read(visit.interaction.data or {})
        if press.kind not in HANDLERS:
            raise BadPress
        await HANDLERS[press.kind](visit, press)
    except BadPress:
        await visit.meet()  # to be told so in their own language
        raise
