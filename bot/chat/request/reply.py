"""Answering one interaction: always privately, in time, and in place where that is private."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from typing import Any

import aiohttp
import discord

from bot.chat.ui.components import AS_V2, lay_out, modal
from bot.chat.ui.sheet import Form, Sheet

logger = logging.getLogger(__name__)

DEFER_SECONDS = 1.5
ALREADY_ANSWERED = 40060
NETWORK_ERRORS = (OSError, aiohttp.ClientError, TimeoutError)


class Reply:
    def __init__(self, interaction: discord.Interaction[Any]) -> None:
        self._interaction = interaction
        message = interaction.message
        in_dm = interaction.context.dm_channel or interaction.guild_id is None
        self._on_private = message is not None and (message.flags.ephemeral or in_dm)
        self._deferral: asyncio.Task[bool] | None = None
        self._timer = asyncio.get_running_loop().call_later(DEFER_SECONDS, self._defer)
        self._shown = False
        self.message_id: int | None = None
        """Of the first answer, once it is there."""
        self._began = time.perf_counter()
        self.seconds: float | None = None
        """How long the first response took."""

    def _defer(self) -> None:
        response = self._interaction.response
        thinking = not self._on_private
        self._deferral = asyncio.create_task(
            self._try(lambda: response.defer(ephemeral=True, thinking=thinking))
        )

    async def _settle(self) -> bool:
        """Stop the timer, and say whether it has deferred already."""
        self._timer.cancel()
        return self._deferral is not None and await self._deferral

    async def send(self, sheet: Sheet, *, in_place: bool) -> None:
        interaction, deferred = self._interaction, await self._settle()

        async def request() -> None:
            message, files = lay_out(sheet)
            if deferred and not self._shown and (in_place or not self._on_private):
                edited = await interaction.edit_original_response(
                    attachments=files, **message, **AS_V2
                )
                self.message_id = edited.id
            elif deferred or self._shown:
                await interaction.followup.send(ephemeral=True, files=files, **message)
            elif in_place and self._on_private:
                await interaction.response.edit_message(attachments=files, **message, **AS_V2)
                self.message_id = interaction.message.id if interaction.message else None
            else:
                sent = await interaction.response.send_message(
                    ephemeral=True, files=files, **message
                )
                self.message_id = sent.message_id

        self._shown |= await self._try(request)

    async def redraw(self, sheet: Sheet) -> bool:
        """Change the first answer unasked, which its token allows for 15 minutes."""

        def request() -> Awaitable[object]:
            message, files = lay_out(sheet)
            return self._interaction.edit_original_response(attachments=files, **message)

        return await self._try(request)

    async def publish(self, sheet: Sheet) -> bool:
        """Answer where all can see it. After a deferral that, like a form, is too late."""
        if await self._settle():
            return False
        response = self._interaction.response
        self._shown = await self._try(
            lambda: response.send_message(silent=True, **lay_out(sheet)[0])
        )
        return True

    async def ask(self, form: Form) -> bool:
        if await self._settle():
            return False
        await self._try(lambda: self._interaction.response.send_modal(modal(form)))
        return True

    async def _try(self, request: Callable[[], Awaitable[object]]) -> bool:
        """A lost answer loses nothing else: what it told of is saved, and Play shows it."""
        cause = ""
        for _ in range(2):
            try:
                await request()
            except NETWORK_ERRORS as error:
                cause = type(error).__name__
                continue
            except discord.HTTPException as error:
                if error.status == 400 and error.code == 50035:
                    logger.error("Discord refused an answer as malformed: %s", error.text)
                if error.code != ALREADY_ANSWERED:
                    cause = f"{error.status}, code {error.code}"
                    break
            self.seconds = self.seconds or time.perf_counter() - self._began
            return True
        logger.warning("An answer did not reach Discord (%s)", cause)
        return False
