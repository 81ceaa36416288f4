"""One command or press: who sent it, from where, with what, and the ways to answer it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property, partial
from typing import Any, Protocol, TypeAlias

import discord

from bot import games, locales
from bot.chat.members import Members
from bot.chat.messages import pictures
from bot.chat.messages.words import TableVoice, shared_voice
from bot.chat.request.lost_buttons import LostButtons
from bot.chat.request.open_panels import OpenPanels
from bot.chat.request.reply import Outcome, Reply
from bot.chat.request.throttle import Throttle
from bot.chat.ui import permissions
from bot.chat.ui.command_links import CommandLinks
from bot.chat.ui.custom_id import BadPress
from bot.chat.ui.sheet import Form, Sheet
from bot.community.service import ActivityService
from bot.config import Config
from bot.engine import Game, Voice
from bot.store.models import Place, PlaceKind
from bot.store.settings_models import Person
from bot.tables.play.views import TableView
from bot.tables.service import Found, TableService
from bot.tables.session import Access, Caller

Interaction: TypeAlias = discord.Interaction[Any]


class Bot(Protocol):
    """What a request needs of the client."""

    config: Config
    service: TableService
    activities: ActivityService
    throttle: Throttle
    members: Members
    command_links: CommandLinks
    open_panels: OpenPanels
    lost_buttons: LostButtons
    answered: Callable[[float | None], None]


class BadInput(Exception):
    """The text is the sentence to show, in the person's language."""


class Request:
    """Reaching a table loads the caller's settings too. Without a table, call `load_person`."""

    def __init__(self, interaction: Interaction) -> None:
        self.interaction = interaction
        self.bot: Bot = interaction.client
        self.service: TableService = self.bot.service
        self.activities: ActivityService = self.bot.activities
        self.caller = Caller(
            Person(interaction.user.id),
            interaction.user.display_name,
            interaction.guild_id,
            interaction.channel_id or 0,
            permissions.moderates_here(interaction),
            interaction.locale.value,
            may_attach=not permissions.missing(interaction.app_permissions, ("attach_files",)),
            may_post=not self.missing_to_post,
            role_ids=[role.id for role in getattr(interaction.user, "roles", ())],
            may_expel=permissions.expels(interaction.permissions),
            look_up=partial(_access, self.bot.members, interaction.user),
        )
        self.game_meant: Game | None = None
        """The game of a command that reaches no table."""

    @property
    def data(self) -> Mapping[str, Any]:
        return self.interaction.data or {}

    @property
    def values(self) -> list[str]:
        """What was chosen in a menu."""
        return [str(value) for value in self.data.get("values", ())]

    @property
    def value(self) -> str:
        if len(self.values) != 1:
            raise BadPress
        return self.values[0]

    @property
    def fields(self) -> dict[str, str]:
        """What was typed in a form."""
        return dict(_typed(self.data.get("components", ())))

    @property
    def game(self) -> Game | None:
        """The game whose words a refusal is given in."""
        table = self.caller.table
        return games.get(table.game) if table else self.game_meant

    @property
    def voice(self) -> Voice:
        return shared_voice(locales.nearest(self.caller.person.language or self.caller.locale))

    @property
    def place_kind(self) -> PlaceKind:
        return permissions.kind_of(self.interaction.channel)

    @property
    def in_thread(self) -> bool:
        return isinstance(self.interaction.channel, discord.Thread)

    @property
    def parent_id(self) -> int | None:
        channel = self.interaction.channel
        return channel.parent_id if isinstance(channel, discord.Thread) else None

    @property
    def missing_to_post(self) -> list[str]:
        wanted = permissions.to_post(self.place_kind)
        return permissions.missing(self.interaction.app_permissions, wanted)

    def table_voice(self, seen: TableView | Found[Any]) -> TableVoice:
        return TableVoice(seen.table, seen.game, self.voice.language)

    def check_length(self, text: str) -> None:
        if len(text) > (most := self.service.limits.typed_text):
            raise BadInput(
                self.voice.say("That is too long: at most {most} characters.", most=most)
            )

    def require_server(self) -> int:
        """The id of the server that this came from. A DM is refused."""
        if self.caller.guild_id is None:
            raise BadInput(self.voice.say("That is for a server. Type it there."))
        return self.caller.guild_id

    async def load_person(self) -> None:
        await self.service.load_person(self.caller)

    async def access(self, guild_id: int, place: Place) -> Access:
        """Whether the caller sees or moderates a place."""
        return await _access(self.bot.members, self.interaction.user, guild_id, place)

    async def view(self, table_id: int) -> TableView:
        return await self.service.view(table_id, self.caller)

    @cached_property
    def reply(self) -> Reply:
        return Reply(self.interaction, self.bot.command_links)

    async def show(self, sheet: Sheet) -> None:
        """Show a sheet privately, in place of the private message that was pressed."""
        if self.interaction.message:
            self.bot.open_panels.forget_message(self.caller.user_id, self.interaction.message.id)
        if self.caller.gets_pictures:
            sheet = await pictures.FOR_PRESSES.draw(sheet)
        await self._send(sheet, in_place=True)

    async def tell(self, sentence: str) -> None:
        """Say something privately, and leave the message that was pressed as it is."""
        await self._send(Sheet([sentence]), in_place=False)

    async def publish(self, sheet: Sheet) -> None:
        await self._explain(await self.reply.publish(sheet))

    async def ask(self, form: Form) -> None:
        await self._explain(await self.reply.ask(form))

    async def _send(self, sheet: Sheet, *, in_place: bool) -> None:
        outcome = await self.reply.send(sheet, in_place=in_place)
        if outcome is Outcome.REFUSED and sheet.has_files:
            no_file = self.voice.say("⚠️ Discord did not take the file. Try again later.")
            outcome = await self.reply.send(sheet.without_files(no_file), in_place=in_place)
        await self._explain(outcome)

    async def _explain(self, outcome: Outcome) -> None:
        """Say why no answer came, or the person would see only that their press failed."""
        if outcome is Outcome.TOO_LATE:
            await self.tell(self.voice.say("That took too long. Please press it again."))
        elif outcome is Outcome.REFUSED:
            sentence = self.voice.say(
                "Discord would not show my answer. `/play` opens your game as it stands."
            )
            await self.reply.send(Sheet([sentence]), in_place=False)


async def _access(
    members: Members, user: discord.Member | discord.User, guild_id: int, place: Place
) -> Access:
    return await members.access(guild_id, place.channel_id, user)


def _typed(components: Sequence[Mapping[str, Any]]) -> Iterator[tuple[str, str]]:
    for component in components:
        if "value" in component:
            yield component["custom_id"], component["value"] or ""
        inner = component.get("component")
        yield from _typed([inner] if inner else component.get("components", ()))
