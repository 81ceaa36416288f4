"""Drawing off the event loop. A picture that fails, or finds a long queue, goes as text."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor

from bot.chat.messages.words import TableVoice
from bot.drawing import memory
from bot.engine import Event, Picture
from bot.tables.errors import describe

logger = logging.getLogger(__name__)

MOST_WAITING = 16
"""Fewer than the courier's lanes, so that calls to play still go out when drawing is behind."""
PAUSE_SECONDS = 20.0
"""After the queue was full. Drawing without a break would starve the courier of CPU time."""
IDLE_SECONDS = 20.0


class DrawingThread:
    """One thread, because much of drawing holds the interpreter's lock, which presses need too."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="drawing")
        self._waiting = 0
        self._paused_until = 0.0
        self._rest: asyncio.TimerHandle | None = None

    async def draw(self, table_voice: TableVoice, paint: Callable[[], Picture]) -> Picture | None:
        loop = asyncio.get_running_loop()
        if loop.time() < self._paused_until:
            return None
        if self._waiting >= MOST_WAITING:
            self._paused_until = loop.time() + PAUSE_SECONDS
            return None
        if self._rest:
            self._rest.cancel()
        self._rest = loop.call_later(IDLE_SECONDS, self._thread.submit, memory.give_back)
        self._waiting += 1
        try:
            return await loop.run_in_executor(self._thread, _try, table_voice, paint)
        finally:
            self._waiting -= 1


def _try(table_voice: TableVoice, paint: Callable[[], Picture]) -> Picture | None:
    try:
        picture = paint()
    except Exception as error:  # caught here, since asyncio cannot pass a StopIteration on
        logger.error("table %d: a picture failed: %s", table_voice.table.id, describe(error))
        return None
    return Picture(picture.png, table_voice.label(picture.alt))


FOR_PRESSES = DrawingThread()
FOR_POSTS = DrawingThread()
"""Apart, so that a backlog of table messages never stands in front of a press."""


async def board(
    table_voice: TableVoice,
    view: object,
    recent: Sequence[Event],
    *,
    as_picture: bool,
    drawing: DrawingThread = FOR_PRESSES,
) -> Picture | str:
    presenter, voice = table_voice.game.presenter, table_voice.game_voice
    artist = presenter.artist
    if as_picture and artist:
        picture = await drawing.draw(table_voice, lambda: artist.draw(view, recent, voice))
        if picture:
            return picture
    return table_voice.text("\n".join(presenter.board.lines(view, voice)))
