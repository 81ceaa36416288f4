"""Wording a parcel and handing it to Discord, with the fallbacks that one try can make."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Final, TypeVar

import discord
from msgspec.structs import replace

from bot import locales
from bot.chat import discord_internals
from bot.chat.delivery.pacer import Pacer
from bot.chat.members import Members
from bot.chat.messages import buttons, pictures
from bot.chat.messages.lobby import lobby_sheet
from bot.chat.messages.news import moved_line, trouble_line
from bot.chat.messages.panel import Panel
from bot.chat.messages.table import bare_message, direct_push, word_post
from bot.chat.messages.words import TableVoice, table_title
from bot.chat.refusals import Code, lasting, may_be_the_files
from bot.chat.ui import markdown
from bot.chat.ui.command_links import CommandLinks
from bot.chat.ui.components import AS_V2, lay_out, lay_out_classic
from bot.chat.ui.sheet import Row, Sheet
from bot.store.models import Person, Place
from bot.store.notices import DirectPanel, OpenThread, PointAway, ShowLobby, TellTrouble
from bot.tables.delivery import parcels
from bot.tables.delivery.parcels import Parcel
from bot.tables.errors import describe
from bot.tables.service import TableService

logger = logging.getLogger(__name__)

T = TypeVar("T")

REQUEST_SECONDS = 25
WEEK_MINUTES: Final = 10080


class Sender:
    def __init__(
        self,
        client: discord.Client,
        service: TableService,
        pacer: Pacer,
        links: CommandLinks,
        members: Members,
    ) -> None:
        self._links = links
        self._members = members
        self._client = client
        self._service = service
        self._pacer = pacer

    async def send(self, parcel: Parcel) -> Place | None:
        """Returns the table's place if sending changed it."""
        match parcel.notices[0]:
            case ShowLobby(role_id):
                return await self._show_lobby(parcel, role_id)
            case OpenThread():
                return await self._open_thread(parcel)
            case DirectPanel():
                await self._send_panel(parcel)
            case TellTrouble():
                await self._tell_trouble(parcel)
            case PointAway(channel_id):
                await self._point_away(parcel, channel_id)
            case _:
                await self._post(parcel)
        return None

    async def who_is_gone(self, parcel: Parcel) -> list[int]:
        gone = []
        for user_id in parcel.to_check:
            await self._pacer.wait()
            if await self._members.is_gone(parcel.table.guild_id, user_id):
                gone.append(user_id)
        return gone

    async def _point_away(self, parcel: Parcel, channel_id: int) -> None:
        """A former place that refuses it is no trouble of the table's."""
        sheet = Sheet([], push=moved_line(_table_voice(parcel)), classic=True)
        try:
            await self._say(channel_id, sheet, parcel.nonce)
        except discord.HTTPException as error:
            if not lasting(error):
                raise

    async def _request(self, call: Callable[[], Awaitable[T]]) -> T:
        await self._pacer.wait()
        try:
            async with asyncio.timeout(REQUEST_SECONDS):
                return await call()
        except TimeoutError:
            discord_internals.end_global_wait(self._client)
            raise

    async def _say(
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
            return await self._request(call)
        except discord.HTTPException as error:
            if error.code != Code.ARCHIVED:
                raise
        await self._request(lambda: discord_internals.unarchive(self._client, channel_id))
        return await self._request(call)

    async def _fill_in(self, sent: discord.Message, sheet: Sheet) -> None:
        def edit(sheet: Sheet) -> Awaitable[object]:
            message, files = lay_out(sheet, self._links)
            return sent.edit(attachments=files, **message, **AS_V2)

        await _or_as_text(sheet, lambda it: self._request(partial(edit, it)))

    async def _edit_without_embeds(self, sent: discord.Message, sheet: Sheet) -> None:
        """Discord drops the embeds of a bot that lacks Embed Links, and does not say so."""
        await self._request(
            lambda: sent.edit(
                attachments=[], **lay_out_classic(sheet, self._links, embeds=False)[0]
            )
        )

    def _may_embed(self, place: Place) -> bool:
        """As far as the gateway has told us. A thread has its channel's permissions."""
        channel = self._client.get_channel(place.channel_id)
        if not isinstance(channel, discord.abc.GuildChannel) or channel.guild.me is None:
            return True
        return channel.permissions_for(channel.guild.me).embed_links

    async def _post(self, parcel: Parcel) -> None:
        """Leave out whatever Discord refuses: the names, or all but the call."""
        post, place = parcel.post, parcel.table.details.place
        assert post
        embeds = self._may_embed(place)
        as_picture, nameless = place.pictures and embeds, False
        while True:
            table_voice = _table_voice(parcel, nameless=nameless)
            try:
                sheet = await word_post(table_voice, post, parcel.now)
            except Exception as error:
                logger.error("table %d: wording failed: %s", parcel.table.id, describe(error))
                break
            if as_picture:
                sheet = await pictures.FOR_POSTS.draw(sheet)
            try:
                await self._say(place.home_id, sheet, parcel.nonce, embeds=embeds)
                return
            except discord.HTTPException as error:
                if error.code == Code.BLOCKED_BY_AUTOMOD and not nameless:
                    nameless = True
                elif error.code == Code.BLOCKED_BY_AUTOMOD:
                    break
                elif error.code == Code.MALFORMED:
                    logger.error("table %d: malformed message: %s", parcel.table.id, error.text)
                    break
                else:
                    raise
        await self._say(place.home_id, bare_message(table_voice, post), parcel.nonce)

    async def _show_lobby(self, parcel: Parcel, role_id: int | None) -> Place | None:
        try:
            return await self._put_lobby(parcel, lobby_sheet(_table_voice(parcel), role_id))
        except discord.HTTPException as error:
            if error.code != Code.BLOCKED_BY_AUTOMOD:
                raise
        return await self._put_lobby(
            parcel, lobby_sheet(_table_voice(parcel, nameless=True), role_id)
        )

    async def _put_lobby(self, parcel: Parcel, sheet: Sheet) -> Place | None:
        place = parcel.table.details.place
        if place.lobby_message_id:
            channel = self._client.get_partial_messageable(place.channel_id)
            old = channel.get_partial_message(place.lobby_message_id)
            # Deleted, archived, or too old to edit so often: a new one will do.
            try:
                await self._request(lambda: old.edit(**lay_out(sheet, self._links)[0], **AS_V2))
                return None
            except discord.RateLimited:
                pass
            except discord.HTTPException as error:
                if error.code not in (Code.UNKNOWN_MESSAGE, Code.ARCHIVED, Code.TOO_OLD_TO_EDIT):
                    raise
        if not parcel.table.open and parcel.table.snapshot is None:
            return None
        message_id = await self._say(place.channel_id, sheet, parcel.nonce)
        return replace(place, lobby_message_id=message_id)

    async def _open_thread(self, parcel: Parcel) -> Place | None:
        """A thread shares the id of the message that it starts from, so a retry finds it."""
        place = parcel.table.details.place
        if (message_id := place.lobby_message_id) is None:
            return None
        name = table_title(parcel.table, _table_voice(parcel).voice)
        try:
            await self._request(
                lambda: discord_internals.start_thread(
                    self._client, place.channel_id, message_id, name, WEEK_MINUTES
                )
            )
        except discord.HTTPException as error:
            if not lasting(error):
                raise
            if error.code != Code.THREAD_EXISTS:
                logger.info("table %d has no thread (code %d)", parcel.table.id, error.code)
                return None
        return replace(place, thread_id=message_id)

    async def _send_panel(self, parcel: Parcel) -> None:
        seen, person = parcel.table_view, parcel.person
        assert seen and person
        table_voice, link = (
            _table_voice(parcel, person),
            markdown.channel(seen.table.details.place.home_id),
        )
        sheet = Panel(seen, person, table_voice, link=link).sheet()
        sheet.push = direct_push(table_voice, seen, parcel.public_view)
        sheet.stand_in = [Row([buttons.play(seen.table.id, table_voice.voice)])]
        await self._direct(
            person, await pictures.FOR_POSTS.draw(sheet) if person.pictures else sheet, parcel.nonce
        )

    async def _direct(self, person: Person, sheet: Sheet, nonce: str) -> None:
        if person.dm_channel_id:
            with suppress(discord.NotFound):
                await self._say(person.dm_channel_id, sheet, nonce, direct=True)
                return
        channel_id = await self._request(
            lambda: discord_internals.open_dm(self._client, person.user_id)
        )
        await self._service.save(parcels.keep_dm_channel, person.user_id, channel_id)
        await self._say(channel_id, sheet, nonce, direct=True)

    async def _tell_trouble(self, parcel: Parcel) -> None:
        """In the thread's channel, where moderators see it too; failing that, by DM if wanted."""
        table, person = parcel.table, parcel.person
        assert person
        place = table.details.place
        if place.thread_id:
            line = trouble_line(table, _table_voice(parcel).voice)
            row = Row([buttons.translate(table.id, "trouble")])
            push = _table_voice(parcel).push(f"{markdown.mention(person.user_id)} {line}")
            sheet = Sheet([row], pings=[person.user_id], push=push, classic=True)
            try:
                await self._say(place.channel_id, sheet, parcel.nonce)
                return
            except discord.HTTPException as error:
                if not lasting(error):
                    raise
        if not person.habits.dms:
            return  # `/games` and the panel say it
        table_voice = _table_voice(parcel, person)
        push = table_voice.push(trouble_line(table, table_voice.voice))
        await self._direct(person, Sheet([], push=push, classic=True), parcel.nonce)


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


def _table_voice(
    parcel: Parcel, reader: Person | None = None, *, nameless: bool = False
) -> TableVoice:
    wanted = (reader and (reader.language or reader.locale)) or parcel.table.details.language
    return TableVoice(parcel.table, parcel.game, locales.nearest(wanted), nameless=nameless)
