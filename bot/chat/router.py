"""The one place where every press and form arrives. Nothing is kept for a message."""

from bot.chat.handlers import (
    games,
    lobby,
    my_data,
    panel,
    panel_tools,
    replay,
    rules,
    settings,
    setup,
    stats,
    table,
)
from bot.chat.request.request import Handler, Request
from bot.chat.ui.custom_id import BadPress, Press

_OF_A_TABLE = (panel_tools, table, lobby, panel, replay)
_SHARED = (games, my_data, rules, settings, setup, stats)
HANDLERS: dict[str, Handler] = {
    kind: handler
    for screens in (*_OF_A_TABLE, *_SHARED)
    for kind, handler in screens.HANDLERS.items()
}


async def route(request: Request) -> None:
    try:
        press = Press.read(request.interaction.data or {})
        if press.kind not in HANDLERS:
            raise BadPress
        await HANDLERS[press.kind](request, press)
    except BadPress:
        await request.load_person()  # to be told so in their own language
        raise
