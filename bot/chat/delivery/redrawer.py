"""Redrawing a waiting panel when its wait is over. Discord notifies nobody of an edit."""

import asyncio
import logging
from collections.abc import Awaitable
from typing import TypeVar

from bot.chat.messages import pictures
from bot.chat.messages.panel import Panel, link_home
from bot.chat.messages.result import result_parts
from bot.chat.messages.words import TableVoice
from bot.chat.request.open_panels import OpenPanel, OpenPanels
from bot.chat.ui.sheet import Accent, Sheet
from bot.store.errors import Unavailable
from bot.tables.delivery import redraws
from bot.tables.errors import Denied, describe
from bot.tables.play.history import History
from bot.tables.play.views import TableView
from bot.tables.service import TableService

logger = logging.getLogger(__name__)

T = TypeVar("T")

REDRAW_SECONDS = 10
SAME_CALL_SECONDS = 30
"""A turn's table message and its DM go out side by side, and one redraw stands in for both."""


class Redrawer:
    def __init__(self, service: TableService, panels: OpenPanels) -> None:
        self._service = service
        self._panels = panels

    async def redraw(self, table_id: int, user_id: int, number: int) -> TableView | None:
        """What the person's panel now shows of their decision `number`, if it could be redrawn."""
        await self._panels.idle(user_id)
        panel = self._panels.find(user_id, table_id)
        if panel is None:
            return None
        if panel.redraw is None:
            panel.expires_at = min(panel.expires_at, self._service.clock() + SAME_CALL_SECONDS)
            redrawing = self._redraw(table_id, user_id, panel)
            panel.redraw = asyncio.create_task(self._try(table_id, redrawing))
        shown = await panel.redraw
        return shown if shown and shown.chair.number == number else None

    async def show_result(self, history: History, user_id: int) -> None:
        """For a panel that was waiting for the moves that ended the game."""
        await self._panels.idle(user_id)
        if panel := self._panels.find(user_id, history.table.id):
            await self._try(history.table.id, self._show_result(history, user_id, panel))

    async def _try(self, table_id: int, redrawing: Awaitable[T]) -> T | None:
        """Whatever goes wrong, the usual message still goes out."""
        try:
            async with asyncio.timeout(REDRAW_SECONDS):
                return await redrawing
        except (TimeoutError, Unavailable):
            logger.warning("table %d: a panel was not redrawn in time", table_id)
        except Denied:
            logger.debug("table %d was deleted with a redraw on its way", table_id)
        except Exception as error:
            logger.error("table %d: a redraw failed: %s", table_id, describe(error))
        return None

    async def _redraw(self, table_id: int, user_id: int, panel: OpenPanel) -> TableView | None:
        service = self._service
        ready = await service.save(redraws.prepare, service.moment(), table_id, user_id)
        if ready is None:
            return None
        table_voice = TableVoice(ready.seen.table, ready.seen.game, panel.language)
        link = link_home(ready.seen.table, panel.channel_id)
        sheet = Panel(
            ready.seen, ready.person, table_voice, ask_first=panel.offers_plan, link=link
        ).sheet()
        sheet.parts = [*sheet.parts, *panel.below]
        return ready.seen if await self._show(table_id, user_id, panel, sheet) else None

    async def _show_result(self, history: History, user_id: int, panel: OpenPanel) -> None:
        table_voice = TableVoice(history.table, history.game, panel.language)
        past = await self._service.work_out(history.review)
        sheet = Sheet([table_voice.heading(), *result_parts(table_voice, past)], Accent.DONE)
        await self._show(history.table.id, user_id, panel, sheet)

    async def _show(self, table_id: int, user_id: int, panel: OpenPanel, sheet: Sheet) -> bool:
        if panel.pictures:
            sheet = await pictures.FOR_PRESSES.draw(sheet)
        async with self._panels.redraw(user_id) as idle:
            unchanged = idle and self._panels.find(user_id, table_id) is panel
            return unchanged and await panel.reply.redraw(sheet)
