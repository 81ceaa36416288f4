"""Delivering the outbox: in order within a lane, lanes side by side, with retries."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeAlias

import discord

from bot.chat.delivery.redrawer import Redrawer
from bot.chat.delivery.sender import Sender
from bot.chat.delivery.tasks import Tasks
from bot.chat.messages.trouble import Trouble
from bot.chat.refusals import CANNOT_DM, NETWORK_ERRORS, Code, lasting
from bot.store.errors import Unavailable
from bot.store.notices import CHANNEL_LANE, MEMBERS_LANE, Lane
from bot.tables.delivery import parcels, redraws
from bot.tables.delivery.parcels import Parcel
from bot.tables.errors import Broken, Denied, describe
from bot.tables.loop import Loop
from bot.tables.play.views import TableView
from bot.tables.service import TableService
from bot.tables.waking_hours import HOUR

logger = logging.getLogger(__name__)

MOST_AT_ONCE = 32
SLOW_SECONDS = 2.0
"""A lane that hangs for longer no longer counts towards the above, so it delays no other."""

Outcome: TypeAlias = Callable[[], Awaitable[None]]
"""The write that records how a delivery went."""

_TROUBLES: dict[int, Trouble] = {
    Code.UNKNOWN_CHANNEL: Trouble.GONE,
    Code.UNKNOWN_GUILD: Trouble.GONE,
    Code.LOCKED: Trouble.LOCKED,
    Code.ARCHIVED: Trouble.LOCKED,
    Code.BLOCKED_BY_AUTOMOD: Trouble.BLOCKED,
}


class Courier:
    def __init__(
        self,
        service: TableService,
        sender: Sender,
        redrawer: Redrawer,
        token_refused: Callable[[], None],
    ) -> None:
        self._service = service
        self._sender = sender
        self._redrawer = redrawer
        self._token_refused = token_refused
        self._busy = Tasks(self._serve)
        self._claiming = asyncio.Semaphore(2)
        self._crowded = False
        """Whether the last sweep left lanes waiting for room."""
        self._loop = Loop("The courier")

    @property
    def idle(self) -> bool:
        return not self._busy

    async def run(self) -> None:
        try:
            await self._loop.run(self.sweep, self._service.mail)
        finally:
            await self._busy.cancel()

    async def sweep(self) -> None:
        service = self._service
        room = MOST_AT_ONCE - self._busy.started_within(SLOW_SECONDS)
        if room <= 0 or len(self._busy) >= 10 * MOST_AT_ONCE:
            self._crowded = True
            return
        most = room + len(self._busy)
        ready = await service.save(parcels.ready, service.clock(), service.owner, most)
        lanes = [lane for lane in ready if lane not in self._busy]
        self._crowded = len(lanes) >= room
        for lane in lanes[:room]:
            self._busy.start(lane)

    async def _serve(self, lane: Lane) -> None:
        try:
            if await self._send_next(lane) or self._crowded:
                self._service.mail.ring()
        except Unavailable as error:
            self._loop.warn(error)
        except Denied:
            logger.debug("table %d was deleted with a message on its way", lane.table_id)
        except Exception as error:
            cause = str(error) if isinstance(error, Broken) else describe(error)
            level = error.log_level if isinstance(error, Broken) else logging.ERROR
            logger.log(level, "table %d: a message is held back: %s", lane.table_id, cause)
            await self._loop.insist(
                partial(self._service.change_many, parcels.hold_back, lane, HOUR)
            )

    async def _send_next(self, lane: Lane) -> bool:
        service = self._service
        async with self._claiming:
            parcel = await service.save(parcels.claim, lane, service.moment(), service.owner)
        if parcel:
            # The lane stays busy until this is saved, or the message would go again and again.
            await self._loop.insist(await self._deliver(parcel))
        return parcel is not None

    async def _deliver(self, parcel: Parcel) -> Outcome:
        """Send a parcel and redraw waiting panels. At a solo table a redraw replaces the ping."""
        service, turn_of = self._service, parcel.turn_of
        if parcel.lane.number == MEMBERS_LANE:
            gone = await self._sender.who_is_gone(parcel)
            return partial(service.change_many, parcels.members_checked, parcel, gone)
        if not parcel.replaceable or not turn_of:
            turns = (self._redraw(parcel, user_id) for user_id in turn_of)
            redrawing = asyncio.gather(*turns, self._show_result(parcel))
            try:
                return await self._send(parcel)
            finally:
                await redrawing
        if (shown := await self._redraw(parcel, turn_of[0])) is None:
            return await self._send(parcel)
        if parcel.lane.number != CHANNEL_LANE:
            return partial(service.change_many, parcels.delivered, parcel)
        return partial(service.change_many, redraws.replaced_call, parcel, shown)

    async def _redraw(self, parcel: Parcel, user_id: int) -> TableView | None:
        table = parcel.table
        seat = table.seat_of(user_id)
        assert seat is not None
        return await self._redrawer.redraw(table.id, user_id, table.chairs[seat].number)

    async def _show_result(self, parcel: Parcel) -> None:
        """Turn a solo player's waiting panel into the result.

        Not at a table with others, where Rematch could appear just as they tap a plan's button.
        """
        if parcel.table.solo and parcel.post and parcel.post.history:
            for guest in parcel.table.people().values():
                await self._redrawer.show_result(parcel.post.history, guest.user_id)

    async def _send(self, parcel: Parcel) -> Outcome:
        service, table_id = self._service, parcel.table.id
        try:
            place = await self._sender.send(parcel)
        except discord.HTTPException as error:
            logger.warning("table %d: Discord said %d, code %d", table_id, error.status, error.code)
            return self._refused(parcel, error)
        except NETWORK_ERRORS as error:
            logger.warning("table %d: no answer from Discord (%s)", table_id, type(error).__name__)
            return partial(service.change_many, parcels.failed, parcel)
        return partial(service.save, parcels.delivered, service.moment(), parcel, place)

    def _refused(self, parcel: Parcel, error: discord.HTTPException) -> Outcome:
        write = self._service.change_many
        if error.status == 401:
            self._token_refused()
        if not lasting(error):
            return partial(write, parcels.failed, parcel)
        if parcel.lane.number == CHANNEL_LANE:
            trouble = _TROUBLES.get(error.code, Trouble.FORBIDDEN)
            return partial(write, parcels.failed, parcel, trouble)
        if parcel.table_view and error.code in CANNOT_DM:
            return partial(write, parcels.dms_closed, parcel)
        return partial(write, parcels.delivered, parcel)
