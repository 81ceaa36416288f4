"""Review: a player's own turning points, worked out once and shown only to them."""

import asyncio
import logging

from bot.chat.messages import pictures
from bot.chat.messages.review import review_sheet
from bot.chat.request.open_panels import TOKEN_SECONDS
from bot.chat.request.request import Request
from bot.chat.request.routes import handles
from bot.chat.ui import ids
from bot.chat.ui.sheet import Sheet
from bot.tables.errors import describe
from bot.tables.play import reviews

logger = logging.getLogger(__name__)

FIRST_LOOK_SECONDS, LONGEST_LOOK_SECONDS = 0.5, 5.0


@handles(ids.Review)
async def review(request: Request, pressed: ids.Review) -> None:
    service, caller = request.service, request.caller
    if (await service.read_settled(pressed.table_id, caller, reviews.look)).value is None:
        await service.change(pressed.table_id, caller, reviews.ask)
    sheet, done = await _page(request, pressed)
    await request.show(sheet)
    if not done:
        waiting = _show_when_done(request, pressed)
        request.bot.open_panels.redraw_later(caller.user_id, request.reply, waiting)


async def _page(request: Request, pressed: ids.Review) -> tuple[Sheet, bool]:
    found = await request.service.read_settled(pressed.table_id, request.caller, reviews.look)
    sheet = review_sheet(request.table_voice(found), found.value, pressed.point or 0)
    return sheet, found.value is None or found.value.found is not None


async def _show_when_done(request: Request, pressed: ids.Review) -> None:
    """It asks the database, since another process may do the work. Refresh does the same."""
    waited, pause = 0.0, FIRST_LOOK_SECONDS
    try:
        while (waited := waited + pause) < TOKEN_SECONDS:
            await asyncio.sleep(pause)
            sheet, done = await _page(request, pressed)
            if done:
                await _redraw(request, sheet)
                return
            pause = min(1.1 * pause, LONGEST_LOOK_SECONDS)
    except Exception as error:
        logger.warning("table %d: a review was not shown: %s", pressed.table_id, describe(error))


async def _redraw(request: Request, sheet: Sheet) -> None:
    if request.caller.gets_pictures:
        sheet = await pictures.FOR_PRESSES.draw(sheet)
    async with request.bot.open_panels.redraw(request.caller.user_id):
        await request.reply.redraw(sheet)
