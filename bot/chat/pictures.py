"""Drawing off the event loop. A picture that fails is left out, and its text goes instead."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor

from bot.chat.words import Speech
from bot.engine import Event, Picture
from bot.tables.errors import describe

logger = logging.getLogger(__name__)

# One thread, because fonts are shared and Pillow's are not safe to use from two.
_EASEL = ThreadPoolExecutor(1, thread_name_prefix="drawing")


async def draw(speech: Speech, paint: Callable[[], Picture]) -> Picture | None:
    try:
        picture = await asyncio.get_running_loop().run_in_executor(_EASEL, paint)
    except Exception as error:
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
