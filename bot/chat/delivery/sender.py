"""Wording a parcel and handing it to Discord, with the fallbacks that one try can make."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from enum import IntEnum
from typing import Final, TypeVar

import discord
from msgspec.structs import replace

from bot import locales
from bot.chat import discord_internals
from bot.chat.delivery.pacer import Pacer
from bot.chat.messages import buttons
from bot.chat.messages.lobby import lobby_sheet
from bot.chat.messages.news import trouble_line
from bot.chat.messages.panel import Panel
from bot.chat.messages.table import bare_message, table_message
from bot.chat.messages.words import TableVoice, table_title
from bot.chat.ui import markdown
from bot.chat.ui.components import lay_out
from bot.chat.ui.sheet import Row, Sheet
from bot.store.models import Person, Place
from bot.store.notices import DirectPanel, OpenThread, ShowLobby, TellTrouble
from bot.tables.delivery import parcels
from bot.tables.delivery.parcels import Parcel
from bot.tables.errors import describe
from bot.tables.service import TableService

logger = logging.getLogger(__name__)

T = TypeVar("T")

REQUEST_SECONDS = 25
WEEK_MINUTES: Final = 10080


class Code(IntEnum):
    UNKNOWN_CHANNEL = 10003
    UNKNOWN_GUILD = 10004
    UNKNOWN_MESSAGE = 10008
    TOO_OLD_TO_EDIT = 30046
    OPENING_DMS_TOO_FAST = 40003
    TOO_LARGE = 40005
    MISSING_PERMISSION = 50013
    MALFORMED = 50035
    ARCHIVED = 50083
    THREAD_EXISTS = 160004
    LOCKED = 160005
    BLOCKED_BY_AUTOMOD = 200000


def lasting(error: discord.HTTPException) -> bool:
    """Whether trying the same again would get the same answer."""
    return error.status in (400, 403, 404, 413) and error.code != Code.OPENING_DMS_TOO_FAST


class Sender:
    def __init__(self, client: discord.Client, service: TableService, pacer: Pacer) -> None:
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
            case _:
                await self._post(parcel)
        return None

    async def _request(self, call: Callable[[], Awaitable[T]]) -> T:
        await self._pacer.wait()
        try:
            async with asyncio.timeout(REQUEST_SECONDS):
                return await call()
        except TimeoutError:
            discord_internals.end_global_wait(self._client)
            raise

    async def _say(self, channel_id: int, sheet: Sheet, nonce: str) -> int | None:
        """Post a message. `None` means that it was posted before and has been deleted since."""
        channel = self._client.get_partial_messageable(channel_id)

        def send() -> Awaitable[discord.Message]:
            message, files = lay_out(sheet)
            return channel.send(nonce=nonce, files=files, **message)

        try:
            return (await self._request(send)).id
        except discord.HTTPException as error:
            if error.code == Code.UNKNOWN_MESSAGE:
                return None
            if error.code != Code.ARCHIVED:
                raise
        await self._request(lambda: discord_internals.unarchive(self._client, channel_id))
        return (await self._request(send)).id

    async def _post(self, parcel: Parcel) -> None:
        """Leave out whatever Discord refuses: the picture, the names, or all but the call."""
        post, place = parcel.post, parcel.table.details.place
        assert post
        as_picture, nameless = place.pictures, False
        while True:
            table_voice = _table_voice(parcel, nameless=nameless)
            try:
                sheet = await table_message(table_voice, post, parcel.now, as_picture=as_picture)
            except Exception as error:
                logger.error("table %d: wording failed: %s", parcel.table.id, describe(error))
                break
            try:
                await self._say(place.home_id, sheet, parcel.nonce)
                return
            except discord.HTTPException as error:
                drawn = as_picture and post.scene is not None
                if drawn and error.code in (Code.MISSING_PERMISSION, Code.TOO_LARGE):
                    as_picture = False
                elif error.code == Code.BLOCKED_BY_AUTOMOD and not nameless:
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
                await self._request(lambda: old.edit(**lay_out(sheet)[0]))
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
        assert parcel.table_view and parcel.person
        sheet = Panel(parcel.table_view, parcel.person, _table_voice(parcel, parcel.person)).sheet()
        link = markdown.small(markdown.channel(parcel.table.details.place.home_id))
        await self._direct(parcel.person, Sheet([*sheet.parts, link], sheet.accent), parcel.nonce)

    async def _direct(self, person: Person, sheet: Sheet, nonce: str) -> None:
        if person.dm_channel_id:
            with suppress(discord.NotFound):
                await self._say(person.dm_channel_id, sheet, nonce)
                return
        channel_id = await self._request(
            lambda: discord_internals.open_dm(self._client, person.user_id)
        )
        await self._service.save(parcels.keep_dm_channel, person.user_id, channel_id)
        await self._say(channel_id, sheet, nonce)

    async def _tell_trouble(self, parcel: Parcel) -> None:
        """In the thread's channel, where moderators see it too; failing that, by DM."""
        table, person = parcel.table, parcel.person
        assert person
        place = table.details.place
        if place.thread_id:
            line = trouble_line(table, _table_voice(parcel).voice)
            row = Row([buttons.translate(table.id, "trouble")])
            sheet = Sheet(
                [f"{markdown.mention(person.user_id)} {line}", row], pings=[person.user_id]
            )
            try:
                await self._say(place.channel_id, sheet, parcel.nonce)
                return
            except discord.HTTPException as error:
                if not lasting(error):
                    raise
        line = trouble_line(table, _table_voice(parcel, person).voice)
        await self._direct(person, Sheet([line]), parcel.nonce)


def _table_voice(
    parcel: Parcel, reader: Person | None = None, *, nameless: bool = False
) -> TableVoice:
    wanted = (reader and (reader.language or reader.locale)) or parcel.table.details.language
    return TableVoice(parcel.table, parcel.game, locales.nearest(wanted), nameless=nameless)
