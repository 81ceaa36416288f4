"""Posting the bot's kinds of message, and removing them again.

The bot sends less when Discord refuses something. Here nothing is left out, so a refusal shows.
"""

import asyncio
from collections.abc import Coroutine
from contextlib import suppress
from dataclasses import replace
from typing import Any

import discord

from bot.chat import discord_internals
from bot.chat.delivery.sender import WEEK_MINUTES
from bot.chat.messages import buttons, pictures
from bot.chat.messages.lobby import lobby_sheet
from bot.chat.messages.panel import Panel
from bot.chat.messages.table import table_message
from bot.chat.messages.words import TableVoice
from bot.chat.ui.components import AS_V2, lay_out, lay_out_classic
from bot.chat.ui.sheet import Document, Figure, Row, Sheet
from bot.cli.doctor import advice
from bot.cli.doctor.report import Failed, Forbidden
from bot.cli.doctor.samples import TABLE_ID, Sample
from bot.store.models import Table
from bot.store.settings_models import Person

THREAD_NAME = "Turnwise doctor"
SETTLE_SECONDS = 5


class Trial:
    """The messages of one run. They go to the channel, and to the thread once there is one."""

    def __init__(self, client: discord.Client, channel_id: int) -> None:
        self.posted: list[discord.Message] = []
        self._client = client
        self._channel_id = channel_id
        self._thread_id: int | None = None
        self._making: asyncio.Task[None] | None = None

    async def lobby(self, sample: Sample) -> None:
        sent = await self._post(lobby_sheet(_voice(sample, sample.lobby)))
        await self._edit(sent, lobby_sheet(_voice(sample, sample.fullest.table)))

    async def thread(self) -> None:
        async def start(lobby_id: int) -> None:
            await discord_internals.start_thread(
                self._client, self._channel_id, lobby_id, THREAD_NAME, WEEK_MINUTES
            )
            self._thread_id = lobby_id

        await self._make(start(self.posted[0].id))

    async def table_message(self, sample: Sample) -> None:
        seen = sample.fullest
        await self._post(
            await _drawn(table_message(_voice(sample, seen.table), sample.call, seen.now))
        )

    async def board(self, sample: Sample) -> None:
        sheet = await _drawn(_panel(sample).board(as_text=False))
        await self._edit(await self._post(sheet), sheet)

    async def panel(self, sample: Sample) -> None:
        """As in a DM: a line for the lock screen, which an edit turns into the panel."""
        panel = _panel(sample)
        sheet = await _drawn(panel.sheet())
        call = table_message(panel.table_voice, sample.call, sample.fullest.now)
        await self._edit(await self._post(replace(sheet, push=call.push).push_alone()), sheet)

    async def result(self, sample: Sample) -> None:
        assert sample.result.history
        table_voice = _voice(sample, sample.result.history.table)
        await self._post(
            await _drawn(table_message(table_voice, sample.result, sample.fullest.now))
        )

    async def document(self, sample: Sample) -> None:
        assert sample.result.history
        export = Document(f"{sample.game.key}.json", sample.result.history.export().encode())
        back = buttons.back_to_panel(TABLE_ID, _voice(sample, sample.lobby).voice)
        await self._post(Sheet([export, Row([back])]))

    async def settle(self) -> None:
        """Wait for what was being made when the run was cut short, so that it can be removed."""
        if self._making:
            await asyncio.wait([self._making], timeout=SETTLE_SECONDS)
            self._making.cancel()

    async def clean_up(self) -> str | None:
        refusals = []
        for message in reversed(self.posted):
            try:
                with suppress(discord.NotFound):
                    await message.delete()
            except discord.HTTPException as error:
                if advice.shuts_out(error):
                    raise
                refusals.append(error)
        remark = await self._remove_thread(self._thread_id) if self._thread_id else None
        if refusals:
            left = f"Delete {len(refusals)} of the sample messages yourself."
            raise Failed(f"{left} {advice.refusal(refusals[0])}")
        return remark

    async def _remove_thread(self, thread_id: int) -> str | None:
        with suppress(discord.NotFound):
            thread = await self._client.fetch_channel(thread_id)
            assert isinstance(thread, discord.Thread)
            try:
                await thread.delete()
            except discord.Forbidden:
                await thread.edit(archived=True)
                return (
                    f'The empty thread "{THREAD_NAME}" is closed, and you may delete it. '
                    "That takes Manage Threads, which the bot does not need."
                )
        return None

    async def _make(self, work: Coroutine[Any, Any, None]) -> None:
        self._making = asyncio.create_task(work)
        await asyncio.shield(self._making)

    async def _post(self, sheet: Sheet) -> discord.Message:
        channel = self._client.get_partial_messageable(self._thread_id or self._channel_id)
        sheet = replace(sheet, pings=(), ping_role=None)
        message, files = lay_out_classic(sheet) if sheet.classic else lay_out(sheet)

        async def send() -> None:
            self.posted.append(await channel.send(files=files, silent=True, **message))

        await self._make(send())
        sent = self.posted[-1]
        if message.get("embeds") and not sent.embeds:
            raise Forbidden("Discord dropped the story and the board. Allow the bot Embed Links.")
        return sent

    async def _edit(self, sent: discord.Message, sheet: Sheet) -> None:
        message, files = lay_out(replace(sheet, pings=(), ping_role=None))
        await sent.edit(attachments=files, **message, **AS_V2)


def _voice(sample: Sample, table: Table) -> TableVoice:
    return TableVoice(table, sample.game, table.details.language)


def _panel(sample: Sample) -> Panel:
    seen = sample.fullest
    return Panel(seen, Person(seen.user_id), _voice(sample, seen.table))


async def _drawn(sheet: Sheet) -> Sheet:
    sheet = await pictures.FOR_POSTS.draw(sheet)
    if any(isinstance(part, Figure) and part.paint and not part.pictures for part in sheet.parts):
        raise Failed("A picture could not be drawn. Install Turnwise again, for its fonts.")
    return sheet
