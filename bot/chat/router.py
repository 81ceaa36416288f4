"""The one place where every press and form arrives. Nothing is kept for a message."""

import pkgutil
from importlib import import_module

from bot.chat import handlers
from bot.chat.request.request import BadInput, Request
from bot.chat.request.routes import HANDLERS
from bot.chat.ui import custom_id

# Each module registers its handlers as it is imported.
for _module in pkgutil.iter_modules(handlers.__path__):
    import_module(f"{handlers.__name__}.{_module.name}")


async def route(request: Request) -> None:
    try:
        pressed = custom_id.parse(str(request.data.get("custom_id", "")))
        message = request.interaction.message
        if message and request.bot.lost_buttons.is_lost(message, pressed):
            await request.load_person()
            raise BadInput(
                request.voice.say(
                    "That belongs to a game that I no longer have. `/games` lists yours."
                )
            )
        await HANDLERS[type(pressed)](request, pressed)
    except custom_id.BadPress:
        await request.load_person()  # to be told so in their own language
        raise
