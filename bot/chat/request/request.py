"""One command or press, from its arrival to its answer."""

from __future__ import annotations

import logging
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Concatenate, ParamSpec, TypeAlias, TypeVar

import discord
from discord import app_commands

from bot import locales
from bot.chat.messages import denials
from bot.chat.messages.words import TableVoice, shared_voice
from bot.chat.request.reply import Reply
from bot.chat.ui import markdown, permissions
from bot.chat.ui.custom_id import BadPress, Press
from bot.chat.ui.sheet import MOST_ITEMS, Form, Sheet
from bot.engine import Game, Refusal, Voice
from bot.store import outbox
from bot.store.database import Unavailable, Uncertain
from bot.store.models import Person, Table
from bot.tables import transaction
from bot.tables.errors import Broken, Denied, Stale, describe
from bot.tables.play.views import TableView, table_view
from bot.tables.session import Caller, TableSession

if TYPE_CHECKING:
    from bot.chat.client import Turnwise

logger = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")
Interaction: TypeAlias = "discord.Interaction[Turnwise]"
Handler: TypeAlias = "Callable[[Request, Press], Awaitable[None]]"


class BadInput(Exception):
    """Bad input. The text is the sentence to show, in the visitor's language."""


class Request:
    """Each way of reaching a table also loads the visitor's settings; without one, call `meet`."""

    def __init__(self, interaction: Interaction) -> None:
        self.interaction = interaction
        self.bot = interaction.client
        self.service = self.bot.service
        self.caller = Caller(
            Person(interaction.user.id),
            interaction.user.display_name,
            interaction.guild_id,
            interaction.channel_id or 0,
            permissions.moderates(interaction.permissions),
            interaction.locale.value,
            not permissions.missing(interaction.app_permissions, ("attach_files",)),
        )
        self.game: Game | None = None
        self.table: Table | None = None
        """The table last reached, whose game and names a refusal is worded with."""
        self._reply: Reply | None = None

    @property
    def voice(self) -> Voice:
        return shared_voice(locales.nearest(self.caller.person.language or self.caller.locale))

    @property
    def in_thread(self) -> bool:
        return isinstance(self.interaction.channel, discord.Thread)

    @property
    def parent_id(self) -> int | None:
        channel = self.interaction.channel
        return channel.parent_id if isinstance(channel, discord.Thread) else None

    @property
    def missing_to_post(self) -> list[str]:
        wanted = permissions.to_post(in_thread=self.in_thread)
        return permissions.missing(self.interaction.app_permissions, wanted)

    def table_voice(self, seen: TableView | TableSession) -> TableVoice:
        return TableVoice(seen.table, seen.game, self.voice.language)

    def check_length(self, text: str) -> None:
        if len(text) > (most := self.service.limits.typed_text):
            raise BadInput(
                self.voice.say("That is too long: at most {most} characters.", most=most)
            )

    async def load_person(self) -> None:
        await self.service.database.read(transaction.recognise, self.caller)

    async def act(self, table_id: int, work: Callable[[TableSession], T]) -> tuple[T, TableView]:
        return await self.service.act(table_id, self.caller, self._noting(work))

    async def change(self, table_id: int, work: Callable[[TableSession], T]) -> T:
        return await self.service.change(table_id, self.caller, self._noting(work))

    async def look(self, table_id: int, see: Callable[[TableSession], T]) -> T:
        return await self.service.look(table_id, self.caller, self._noting(see))

    async def read(self, table_id: int, see: Callable[[TableSession], T]) -> T:
        return await self.service.read(table_id, self.caller, self._noting(see))

    async def table_view(self, table_id: int) -> TableView:
        return await self.look(table_id, lambda session: table_view(session, self.caller.user_id))

    def _noting(self, work: Callable[[TableSession], T]) -> Callable[[TableSession], T]:
        def noted(session: TableSession) -> T:
            self.table, self.game = session.table, session.game
            return work(session)

        return noted

    @property
    def reply(self) -> Reply:
        self._reply = self._reply or Reply(self.interaction)
        return self._reply

    async def show(self, sheet: Sheet) -> None:
        """Show a sheet privately, in place of the private message that was pressed."""
        await self.reply.send(sheet, in_place=True)

    async def tell(self, sentence: str) -> None:
        """Say something privately, and leave the message that was pressed as it is."""
        await self.reply.send(Sheet([sentence]), in_place=False)

    async def publish(self, sheet: Sheet) -> None:
        if not await self.reply.publish(sheet):
            await self._too_late()

    async def ask(self, form: Form) -> None:
        if not await self.reply.ask(form):
            await self._too_late()

    async def _too_late(self) -> None:
        await self.tell(self.voice.say("That took too long. Please press it again."))


async def answer(
    interaction: Interaction,
    handler: Callable[Concatenate[Request, P], Awaitable[None]],
    *args: P.args,
    **kwargs: P.kwargs,
) -> None:
    """Run a handler. Whatever goes wrong, the visitor gets a private sentence."""
    request = Request(interaction)
    reply = request.reply
    try:
        if not request.bot.throttle.allows(request.caller.user_id):
            raise BadInput(request.voice.say("That is too many presses. Wait half a minute."))
        await handler(request, *args, **kwargs)
    except Exception as error:
        await request.tell(_explain(request, error))
    request.bot.answered(reply.seconds)
    await _try_delivery_again(request)


async def suggest(
    interaction: Interaction,
    handler: Callable[Concatenate[Request, P], Awaitable[list[tuple[str, str]]]],
    *args: P.args,
    **kwargs: P.kwargs,
) -> list[app_commands.Choice[str]]:
    """Run an autocomplete handler, which gives each choice's name and value."""
    request = Request(interaction)
    if not request.bot.throttle.allows(request.caller.user_id):
        return []
    try:
        found = await handler(request, *args, **kwargs)
    except Exception as error:
        _explain(request, error)
        return []
    return [
        app_commands.Choice(name=markdown.clip(name, 100), value=value)
        for name, value in found
        if name and 0 < len(value) <= 100
    ][:MOST_ITEMS]


def _explain(request: Request, error: Exception) -> str:
    voice = request.voice
    match error:
        case BadInput():
            return str(error)
        case Denied():
            return denials.denied(error, voice)
        case Refusal():
            sentence = denials.refused(error, request.game, voice)
            if request.table and request.game:
                return TableVoice(request.table, request.game, voice.language).text(sentence)
            return sentence
        case Stale():
            return voice.say("The game has moved on since then. Press Play to see it as it is.")
        case BadPress():
            return voice.say("I do not know that button. `/play` opens your game.")
        case Broken():
            return voice.say(
                "Something is wrong with this game, so nothing was changed and its clocks stand. "
                "Whoever hosts the bot can see why, and `/table end` ends it."
            )
        case Uncertain():
            logger.warning("The database was lost during a commit: %s", error)
            return voice.say("I lost the database just then. Press Play to see if that counted.")
        case Unavailable():
            logger.warning("The database is unavailable: %s", error)
            return voice.say(
                "That was not done: I cannot use my database just now. Try again soon."
            )
    where = f"table {request.table.id}: " if request.table else ""
    logger.error("%sa press failed: %s", where, describe(error))
    return voice.say("Something went wrong on my side. Press Play to see where the game stands.")


async def _try_delivery_again(request: Request) -> None:
    """A press in a stuck table's own channel shows whether the bot may post there again."""
    table = request.table
    if table is None or not table.details.place.trouble:
        return
    if table.details.place.home_id == request.caller.channel_id and not request.missing_to_post:
        try:
            await request.service.write(lambda db, moment: outbox.hurry(db, table.id, moment.now))
        except Unavailable as error:
            logger.warning("table %d waits for the database: %s", table.id, error)
