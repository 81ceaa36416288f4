"""Redrawing a waiting panel when its player's turn comes. Discord notifies nobody of an edit."""

import asyncio
import logging

from bot.chat.messages import pictures
from bot.chat.messages.panel import Panel, link_home
from bot.chat.messages.words import TableVoice
from bot.chat.request.open_panels import OpenPanel, OpenPanels
from bot.store.errors import Unavailable
from bot.tables.delivery import redraws
from bot.tables.errors import describe
from bot.tables.play.views import TableView
from bot.tables.service import TableService

logger = logging.getLogger(__name__)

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
            panel.redraw = asyncio.create_task(self._try(table_id, user_id, panel))
        shown = await panel.redraw
        return shown if shown and shown.chair.number == number else None

    async def _try(self, table_id: int, user_id: int, panel: OpenPanel) -> TableView | None:
        """Whatever goes wrong, the usual call still goes out."""
        try:
            async with asyncio.timeout(REDRAW_SECONDS):
                return await self._redraw(table_id, user_id, panel)
        except (TimeoutError, Unavailable):
            logger.warning("table %d: a panel was not redrawn in time", table_id)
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
        if panel.pictures:
            sheet = await pictures.FOR_PRESSES.draw(sheet)
        async with self._panels.redraw(user_id) as idle:
            unchanged = idle and self._panels.find(user_id, table_id) is panel
            return ready.seen if unchanged and await panel.reply.redraw(sheet) else None
