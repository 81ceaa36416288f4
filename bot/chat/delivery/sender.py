"""Wording a parcel and handing it to Discord, with the fallbacks that one try can make."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Final, TypeVar

import discord
from msgspec.structs import replace

from bot import locales
from bot.chat import discord_internals
from bot.chat.delivery.pacer import Pacer
from bot.chat.delivery.poster import Poster
from bot.chat.members import Members
from bot.chat.messages import buttons, pictures
from bot.chat.messages.finding import call_for_players
from bot.chat.messages.lobby import lobby_sheet
from bot.chat.messages.news import moved_line
from bot.chat.messages.panel import Panel
from bot.chat.messages.table import bare_message, direct_push, word_post
from bot.chat.messages.trouble import trouble_line
from bot.chat.messages.words import TableVoice
from bot.chat.refusals import Code, lasting
from bot.chat.ui import markdown
from bot.chat.ui.sheet import Row, Sheet
from bot.store.models import Place
from bot.store.notices import (
    CallPlayers,
    DirectPanel,
    OpenThread,
    PointAway,
    ShowLobby,
    TellTrouble,
)
from bot.store.settings_models import Person
from bot.tables.delivery import callouts, parcels
from bot.tables.delivery.parcels import Parcel
from bot.tables.errors import describe
from bot.tables.service import TableService

logger = logging.getLogger(__name__)

T = TypeVar("T")

WEEK_MINUTES: Final = 10080
LONGEST_THREAD_NAME = 100


class Sender:
    def __init__(
        self,
        client: discord.Client,
        service: TableService,
        pacer: Pacer,
        poster: Poster,
        members: Members,
    ) -> None:
        self._poster = poster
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
            case CallPlayers():
                await self._call_players(parcel)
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

    async def _call_players(self, parcel: Parcel) -> None:
        """Only those of whom Discord says that they see the channel."""
        guild_id, channel_id = parcel.table.guild_id, parcel.table.details.place.channel_id
        found = {}
        for user_id in parcel.to_call:
            await self._pacer.wait()
            found[user_id] = await self._members.access(guild_id, channel_id, user_id)
        seeing = [user_id for user_id, access in found.items() if access.sees]
        gone = [user_id for user_id, access in found.items() if access.gone]
        where = self._service.moment(), guild_id, parcel.nonce
        if not (called := await self._service.save(callouts.book, *where, seeing, gone)):
            return
        embeds = self._poster.may_embed(channel_id)
        await _or_nameless(
            parcel,
            lambda table_voice: self._poster.say(
                channel_id, call_for_players(table_voice, called), parcel.nonce, embeds=embeds
            ),
        )

    async def _point_away(self, parcel: Parcel, channel_id: int) -> None:
        """Say in a table's former place where it has gone. A lasting refusal is ignored."""
        sheet = Sheet([], push=moved_line(_table_voice(parcel)), classic=True)
        try:
            await self._poster.say(channel_id, sheet, parcel.nonce)
        except discord.HTTPException as error:
            if not lasting(error):
                raise

    async def _post(self, parcel: Parcel) -> None:
        """Leave out whatever Discord refuses: the names, or all but the call."""
        post, place = parcel.post, parcel.table.details.place
        assert post
        embeds = self._poster.may_embed(place.channel_id)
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
                await self._poster.say(place.home_id, sheet, parcel.nonce, embeds=embeds)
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
        await self._poster.say(place.home_id, bare_message(table_voice, post), parcel.nonce)

    async def _show_lobby(self, parcel: Parcel, role_id: int | None) -> Place | None:
        return await _or_nameless(
            parcel, lambda table_voice: self._put_lobby(parcel, lobby_sheet(table_voice, role_id))
        )

    async def _put_lobby(self, parcel: Parcel, sheet: Sheet) -> Place | None:
        place = parcel.table.details.place
        old_id = place.lobby_message_id
        if old_id and await self._poster.edit(place.channel_id, old_id, sheet):
            return None
        if not parcel.table.open and parcel.table.snapshot is None:
            return None
        message_id = await self._poster.say(place.channel_id, sheet, parcel.nonce)
        return replace(place, lobby_message_id=message_id)

    async def _open_thread(self, parcel: Parcel) -> Place | None:
        """A thread shares the id of the message that it starts from, so a retry finds it."""
        place = parcel.table.details.place
        if (message_id := place.lobby_message_id) is None:
            return None

        def start(table_voice: TableVoice) -> Awaitable[object]:
            name = markdown.clip(table_voice.plain_title(), LONGEST_THREAD_NAME)
            where = self._client, place.channel_id, message_id
            return self._poster.request(
                lambda: discord_internals.start_thread(*where, name, WEEK_MINUTES)
            )

        try:
            await _or_nameless(parcel, start)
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
                await self._poster.say(person.dm_channel_id, sheet, nonce, direct=True)
                return
        channel_id = await self._poster.request(
            lambda: discord_internals.open_dm(self._client, person.user_id)
        )
        await self._service.save(parcels.keep_dm_channel, person.user_id, channel_id)
        await self._poster.say(channel_id, sheet, nonce, direct=True)

    async def _tell_trouble(self, parcel: Parcel) -> None:
        """Tell the host in the thread's channel, where moderators see it too, or else by DM."""
        table, person = parcel.table, parcel.person
        assert person
        place = table.details.place
        if place.thread_id:
            line = trouble_line(table, _table_voice(parcel).voice)
            row = Row([buttons.translate(table.id, "trouble")])
            unblockable = _table_voice(parcel, nameless=True)
            push = unblockable.push(f"{markdown.mention(person.user_id)} {line}")
            sheet = Sheet([row], pings=[person.user_id], push=push, classic=True)
            try:
                await self._poster.say(place.channel_id, sheet, parcel.nonce)
                return
            except discord.HTTPException as error:
                if not lasting(error):
                    raise
        if not person.habits.dms:
            return  # `/games` and the panel say it
        table_voice = _table_voice(parcel, person)
        push = table_voice.push(trouble_line(table, table_voice.voice))
        await self._direct(person, Sheet([], push=push, classic=True), parcel.nonce)


async def _or_nameless(parcel: Parcel, send: Callable[[TableVoice], Awaitable[T]]) -> T:
    """What AutoMod blocks goes once more, without the words that people typed."""
    try:
        return await send(_table_voice(parcel))
    except discord.HTTPException as error:
        if error.code not in (Code.BLOCKED_BY_AUTOMOD, Code.TITLE_BLOCKED_BY_AUTOMOD):
            raise
    return await send(_table_voice(parcel, nameless=True))


def _table_voice(
    parcel: Parcel, reader: Person | None = None, *, nameless: bool = False
) -> TableVoice:
    wanted = (reader and (reader.language or reader.locale)) or parcel.table.details.language
    return TableVoice(parcel.table, parcel.game, locales.nearest(wanted), nameless=nameless)
