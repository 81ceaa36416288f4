"""Posting, editing and deleting one message, within our share of requests."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeVar

import discord

from bot.chat import discord_internals
from bot.chat.delivery.pacer import Pacer
from bot.chat.refusals import Code, lasting, may_be_the_files
from bot.chat.ui.command_links import CommandLinks
from bot.chat.ui.components import AS_V2, lay_out, lay_out_classic
from bot.chat.ui.sheet import Sheet

logger = logging.getLogger(__name__)

T = TypeVar("T")

REQUEST_SECONDS = 25


class Poster:
    def __init__(self, client: discord.Client, pacer: Pacer, links: CommandLinks) -> None:
        self._client = client
        self._pacer = pacer
        self._links = links

    async def request(self, call: Callable[[], Awaitable[T]]) -> T:
        await self._pacer.wait()
        try:
            async with asyncio.timeout(REQUEST_SECONDS):
                return await call()
        except TimeoutError:
            discord_internals.end_global_wait(self._client)
            raise

    async def say(
        self,
        channel_id: int,
        sheet: Sheet,
        nonce: str,
        *,
        embeds: bool = True,
        direct: bool = False,
    ) -> int | None:
        """Post a message. `None` means that it was posted before and has been deleted since.

        Only a classic message has a push, so a larger one goes as its push and is then filled in.
        """
        channel = self._client.get_partial_messageable(channel_id)

        notifies = direct or sheet.pings or sheet.ping_role

        def send(sheet: Sheet) -> Awaitable[discord.Message]:
            message, files = (
                lay_out_classic(sheet, self._links, embeds=embeds)
                if sheet.classic
                else lay_out(sheet, self._links)
            )
            return channel.send(nonce=nonce, files=files, silent=not notifies, **message)

        first = sheet if sheet.classic or not sheet.push else sheet.push_alone()
        try:
            sent = await _or_as_text(
                first, lambda it: self._in_open_thread(channel_id, partial(send, it))
            )
            if sheet.push and not sheet.classic:
                await self._fill_in(sent, sheet)
            elif sheet.classic and embeds and not sent.embeds and sheet.has_body:
                await self._edit_without_embeds(sent, sheet)
        except discord.HTTPException as error:
            if error.code == Code.UNKNOWN_MESSAGE:
                return None
            raise
        return sent.id

    async def _in_open_thread(self, channel_id: int, call: Callable[[], Awaitable[T]]) -> T:
        try:
            return await self.request(call)
        except discord.HTTPException as error:
            if error.code != Code.ARCHIVED:
                raise
        await self.request(lambda: discord_internals.unarchive(self._client, channel_id))
        return await self.request(call)

    async def _fill_in(self, sent: discord.Message, sheet: Sheet) -> None:
        def edit(sheet: Sheet) -> Awaitable[object]:
            message, files = lay_out(sheet, self._links)
            return sent.edit(attachments=files, **message, **AS_V2)

        await _or_as_text(sheet, lambda it: self.request(partial(edit, it)))

    async def _edit_without_embeds(self, sent: discord.Message, sheet: Sheet) -> None:
        """Discord drops the embeds of a bot that lacks Embed Links, and does not say so."""
        await self.request(
            lambda: sent.edit(
                attachments=[], **lay_out_classic(sheet, self._links, embeds=False)[0]
            )
        )

    def may_embed(self, channel_id: int) -> bool:
        """Whether the bot has Embed Links there, as far as the gateway has told us."""
        channel = self._client.get_channel(channel_id)
        if not isinstance(channel, discord.abc.GuildChannel) or channel.guild.me is None:
            return True
        return channel.permissions_for(channel.guild.me).embed_links

    async def rewrite(self, channel_id: int, message_id: int, sheet: Sheet) -> None:
        old = self._client.get_partial_messageable(channel_id).get_partial_message(message_id)
        await self.request(lambda: old.edit(**lay_out(sheet, self._links)[0], **AS_V2))

    async def edit(self, channel_id: int, message_id: int, sheet: Sheet) -> bool:
        """False if it is deleted, archived, or too old to edit so often. A new one will then do."""
        try:
            await self.rewrite(channel_id, message_id, sheet)
        except discord.RateLimited:
            return False
        except discord.HTTPException as error:
            if error.code not in (Code.UNKNOWN_MESSAGE, Code.ARCHIVED, Code.TOO_OLD_TO_EDIT):
                raise
            return False
        return True

    async def delete(self, channel_id: int, message_id: int) -> None:
        """Delete a message. It is no error if it is gone already, or out of reach."""
        old = self._client.get_partial_messageable(channel_id).get_partial_message(message_id)
        try:
            await self.request(old.delete)
        except discord.HTTPException as error:
            if not lasting(error):
                raise


async def _or_as_text(sheet: Sheet, send: Callable[[Sheet], Awaitable[T]]) -> T:
    """Pictures that are refused, or take too long, go as text. A nonce keeps it one message."""
    if sheet.has_pictures:
        try:
            return await send(sheet)
        except TimeoutError:
            logger.warning("An upload took too long, so its message goes as text")
        except discord.HTTPException as error:
            if not may_be_the_files(error):
                raise
            logger.info("A picture was refused (code %d), so it goes as text", error.code)
    return await send(sheet.without_files())
