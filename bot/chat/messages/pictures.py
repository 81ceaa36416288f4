"""Drawing off the event loop. A picture that fails, or finds a long queue, goes as text."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import cache

from bot.chat.messages.words import TableVoice
from bot.chat.ui.sheet import Figure, Sheet
from bot.drawing import assets, memory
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

    async def draw(self, sheet: Sheet) -> Sheet:
        """The sheet with its figures drawn, as far as they can be."""
        parts = list(sheet.parts)
        for at, part in enumerate(parts):
            if isinstance(part, Figure) and part.paint and not part.pictures:
                parts[at] = replace(part, pictures=await self._paint(part.paint))
        return replace(sheet, parts=parts)

    async def _paint(self, paint: Callable[[], Sequence[Picture]]) -> Sequence[Picture]:
        loop = asyncio.get_running_loop()
        if loop.time() < self._paused_until:
            return ()
        if self._waiting >= MOST_WAITING:
            self._paused_until = loop.time() + PAUSE_SECONDS
            return ()
        if self._rest:
            self._rest.cancel()
        self._rest = loop.call_later(IDLE_SECONDS, self._thread.submit, memory.give_back)
        self._waiting += 1
        try:
            return await loop.run_in_executor(self._thread, paint)
        finally:
            self._waiting -= 1


FOR_PRESSES = DrawingThread()
FOR_POSTS = DrawingThread()
"""Apart, so that a backlog of table messages never stands in front of a press."""


def figure(
    table_voice: TableVoice, paint: Callable[[], Sequence[Picture]] | None, lines: Sequence[str]
) -> Figure:
    """A game's pictures, and the game's lines of text for where there are none."""

    def paint_or_log() -> Sequence[Picture]:
        try:
            pictures = paint() if paint else ()
        except assets.Missing as missing:
            _warn_once(str(missing))
            return ()
        except Exception as error:  # caught here, since asyncio cannot pass a StopIteration on
            logger.error("table %d: a picture failed: %s", table_voice.table.id, describe(error))
            return ()
        return [Picture(each.png, table_voice.label(each.alt)) for each in pictures]

    return Figure(paint and paint_or_log, table_voice.text("\n".join(lines)))


@cache
def _warn_once(cause: str) -> None:
    logger.warning("Boards go as text, since %s. Install Turnwise again", cause)


def board(table_voice: TableVoice, view: object, recent: Sequence[Event], *, whole: bool) -> Figure:
    """The whole board, or the part of it that matters now."""
    presenter, voice = table_voice.game.presenter, table_voice.game_voice
    bands, artist = presenter.bands, presenter.artist

    def paint() -> Sequence[Picture]:
        if bands:
            return (bands.board if whole else bands.table)(view, recent, voice)
        return [artist.draw(view, recent, voice)] if artist else []

    return figure(
        table_voice, paint if bands or artist else None, presenter.board.lines(view, voice)
    )
