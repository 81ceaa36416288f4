"""Drawing off the event loop. A picture that fails is left out, and its text goes instead."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor

from bot.chat.words import Speech
from bot.engine import Event, Picture
from bot.tables.errors import describe

logger = logging.getLogger(__name__)

# One thread, because most of drawing holds the interpreter's lock, which presses need too.
_EASEL = ThreadPoolExecutor(1, thread_name_prefix="drawing")


async def draw(speech: Speech, paint: Callable[[], Picture]) -> Picture | None:
    return await asyncio.get_running_loop().run_in_executor(_EASEL, _try, speech, paint)


def _try(speech: Speech, paint: Callable[[], Picture]) -> Picture | None:
    try:
        picture = paint()
    except Exception as error:  # caught here, since asyncio cannot pass a StopIteration on
        logger.error("table %d: a picture failed: %s", speech.table.id, describe(error))
        return None
    return Picture(picture.png, speech.label(picture.alt))


async def board(
    speech: Speech, view: object, recent: Sequence[Event], *, as_picture: bool
) -> Picture | str:
    presenter, voice = speech.game.presenter, speech.game_voice
    artist = presenter.artist
    if as_picture and artist:
        picture = await draw(speech, lambda: artist.draw(view, recent, voice))
        if picture:
            return picture
    return speech.text("\n".join(presenter.board.lines(view, voice)))
