"""Answering one interaction: always privately, in time, and in place where that is private."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from enum import Enum, auto
from typing import Any

import discord

from bot.chat.refusals import NETWORK_ERRORS, Code
from bot.chat.ui.command_links import CommandLinks
from bot.chat.ui.components import AS_V2, lay_out, modal
from bot.chat.ui.sheet import Form, Sheet

logger = logging.getLogger(__name__)

DEFER_SECONDS = 1.5
UPLOAD_SECONDS = 6.0
_EXPIRED = (Code.UNKNOWN_INTERACTION, Code.UNKNOWN_WEBHOOK)


class Outcome(Enum):
    SENT = auto()
    REFUSED = auto()
    """This answer did not get through, but another may."""
    LOST = auto()
    """No answer can get through."""
    TOO_LATE = auto()
    """It had to be the first response, and a deferral was."""


class Reply:
    def __init__(self, interaction: discord.Interaction[Any], links: CommandLinks) -> None:
        self._links = links
        self._interaction = interaction
        message = interaction.message
        in_dm = interaction.context.dm_channel or interaction.guild_id is None
        self._on_private = message is not None and (message.flags.ephemeral or in_dm)
        self._deferral: asyncio.Task[Outcome] | None = None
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
        return self._deferral is not None and await self._deferral is Outcome.SENT

    async def send(self, sheet: Sheet, *, in_place: bool) -> Outcome:
        if sheet.has_files and self._deferral is None and not self._shown:
            self._defer()  # An upload would count against the first response's 3 seconds.
        interaction, deferred = self._interaction, await self._settle()

        async def request() -> None:
            message, files = lay_out(sheet, self._links)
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

        outcome = await self._upload(request) if sheet.has_files else await self._try(request)
        self._shown |= outcome is Outcome.SENT
        return outcome

    async def redraw(self, sheet: Sheet) -> bool:
        """Change the first answer unasked, which its token allows for 15 minutes."""

        def request(sheet: Sheet) -> Awaitable[object]:
            message, files = lay_out(sheet, self._links)
            return self._interaction.edit_original_response(attachments=files, **message)

        outcome = await self._upload(lambda: request(sheet))
        if outcome is Outcome.REFUSED and sheet.has_files:
            outcome = await self._try(lambda: request(sheet.without_files()))
        return outcome is Outcome.SENT

    async def publish(self, sheet: Sheet) -> Outcome:
        """Answer where all can see it, without files."""
        if await self._settle():
            return Outcome.TOO_LATE
        response = self._interaction.response
        message, _ = lay_out(sheet.without_files(), self._links)
        outcome = await self._try(lambda: response.send_message(silent=True, **message))
        self._shown = outcome is Outcome.SENT
        return outcome

    async def ask(self, form: Form) -> Outcome:
        if await self._settle():
            return Outcome.TOO_LATE
        return await self._try(lambda: self._interaction.response.send_modal(modal(form)))

    async def _upload(self, request: Callable[[], Awaitable[object]]) -> Outcome:
        try:
            async with asyncio.timeout(UPLOAD_SECONDS):
                return await self._try(request)
        except TimeoutError:
            logger.warning("An answer's upload took too long")
            return Outcome.REFUSED

    async def _try(self, request: Callable[[], Awaitable[object]]) -> Outcome:
        """A lost answer loses nothing else: what it told of is saved, and Play shows it."""
        cause, outcome = "", Outcome.REFUSED
        for _ in range(2):
            try:
                await request()
            except discord.RateLimited:
                cause, outcome = "a long rate limit", Outcome.LOST
                break
            except NETWORK_ERRORS as error:
                cause = type(error).__name__
                continue
            except discord.HTTPException as error:
                if error.code == Code.MALFORMED:
                    logger.error("Discord refused an answer as malformed: %s", error.text)
                if error.code != Code.ALREADY_ANSWERED:
                    cause = f"{error.status}, code {error.code}"
                    if error.status == 401 or error.code in _EXPIRED:
                        outcome = Outcome.LOST
                    break
            self.seconds = self.seconds or time.perf_counter() - self._began
            return Outcome.SENT
        logger.warning("An answer did not reach Discord (%s)", cause)
        return outcome
