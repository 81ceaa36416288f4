"""Telling a button of a table that the database has lost from one of the table that has its id now.

After a restore, or on an empty database, ids are given out again. But a message that was written
before some start of the bot cannot mean a table that was opened after it. All times here are
Discord's own, so the host's date plays no part.
"""

import asyncio

import discord

from bot.chat.ui.custom_id import CustomId
from bot.store.starts import Start
from bot.tables.service import TableService


class LostButtons:
    def __init__(self, service: TableService) -> None:
        self._service = service
        self._starts: list[Start] = []
        self._noting = asyncio.Lock()
        self._redrawn: set[int] = set()

    async def note_start(self, interaction_id: int) -> None:
        """The first interaction tells Discord's time, before it can open any table."""
        async with self._noting:
            self._starts = self._starts or await self._service.note_start(interaction_id)

    def note_redraw(self, message: discord.Message) -> None:
        """Discord may not count a change of components alone as an edit."""
        if self._starts and message.id < self._starts[-1].snowflake:
            self._redrawn.add(message.id)

    def is_lost(self, message: discord.Message, pressed: CustomId) -> bool:
        if message.id in self._redrawn:
            return False
        edited = discord.utils.time_snowflake(message.edited_at) if message.edited_at else 0
        written = max(message.id, edited)
        start = next((each for each in self._starts if each.snowflake > written), None)
        return start is not None and pressed.table_id > start.last_ids.get(pressed.counted_in, 0)
