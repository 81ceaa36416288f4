"""The Discord client: it hears presses and the gateway's news, and keeps the two loops running."""

import asyncio
import logging
import sys
from collections.abc import Callable, Sequence
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot import games, locales
from bot.chat import discord_internals, introducing, router
from bot.chat.delivery.activity_courier import ActivityCourier
from bot.chat.delivery.courier import Courier
from bot.chat.delivery.pacer import Pacer
from bot.chat.delivery.poster import Poster
from bot.chat.delivery.redrawer import Redrawer
from bot.chat.delivery.sender import Sender
from bot.chat.members import Members
from bot.chat.rate_limits import RateLimits
from bot.chat.request.answering import answer
from bot.chat.request.lost_buttons import LostButtons
from bot.chat.request.open_panels import OpenPanels
from bot.chat.request.request import BadInput, Interaction, Request
from bot.chat.request.throttle import Throttle
from bot.chat.slash.sync import CommandSync
from bot.chat.slash.translator import Catalogues
from bot.chat.ui import permissions
from bot.chat.ui.command_links import CommandLinks
from bot.community import boards
from bot.community.service import ActivityService
from bot.config import Config
from bot.store.models import Place
from bot.tables.background import missing_games, restoring
from bot.tables.background.computer_pool import ComputerPool
from bot.tables.background.timekeeper import Timekeeper
from bot.tables.delivery import server_events
from bot.tables.errors import describe
from bot.tables.loop import Loop
from bot.tables.service import TableService

logger = logging.getLogger(__name__)

discord_internals.silence_voice_warnings()

_PRESSES = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class Tree(app_commands.CommandTree["Turnwise"]):
    async def interaction_check(self, interaction: Interaction) -> bool:
        return self.client.may_answer

    async def on_error(self, interaction: Interaction, error: app_commands.AppCommandError) -> None:
        """Our handlers catch their own faults, so this is a command that we do not have."""
        if isinstance(error, app_commands.CommandInvokeError):
            logger.error("A command failed: %s", describe(error.original))
        if interaction.type is discord.InteractionType.application_command:
            await answer(interaction, _unknown_command)


async def _unknown_command(request: Request) -> None:
    await request.load_person()
    raise BadInput(request.voice.say("I could not read that command. Pick it from the list anew."))


class Turnwise(commands.AutoShardedBot):
    def __init__(
        self, config: Config, service: TableService, cogs: Sequence[str], **options: Any
    ) -> None:
        self.timekeeper = Timekeeper(service, ComputerPool(config.computers.workers))
        self._rate_limits = limits = RateLimits(service.clock, self.timekeeper.cut_off)
        super().__init__(
            command_prefix=(),
            help_command=None,
            tree_cls=Tree,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            max_messages=None,
            http_trace=limits.trace,
            **options,
        )
        discord_internals.forget_lost_servers(self)
        self.config = config
        self.service = service
        self.throttle = Throttle(config.limits.presses_per_second)
        self.command_links = CommandLinks()
        self._commands = CommandSync(self.tree, service, self.command_links)
        share = len(self.shard_ids) / self.shard_count if self.shard_ids and self.shard_count else 1
        pacer = Pacer(config.discord.requests_per_second * share)
        self.members = Members(self, service.clock)
        poster = Poster(self, pacer, self.command_links)
        self.activities = ActivityService(service)
        self.activity_courier = ActivityCourier(self.activities, poster, self.members)
        sender = Sender(self, service, pacer, poster, self.members)
        self.token_refused = asyncio.Event()
        self.lost_buttons = LostButtons(service)
        self.open_panels = OpenPanels(service.clock)
        self.courier = Courier(
            service, sender, Redrawer(service, self.open_panels), self.token_refused.set
        )
        self.answered: Callable[[float | None], None] = lambda seconds: None
        """Told how long each first response took, or `None` if it was lost."""
        self._cog_modules = cogs
        self._gateway = Loop("News from the gateway")
        self._in_order = asyncio.Lock()
        self._ready_shards: set[int] = set()
        self._loops: list[asyncio.Task[None]] = []

    @property
    def may_answer(self) -> bool:
        """During a ban a press is ignored, since its player could not be shown what it did."""
        return not self._rate_limits.banned_for

    async def load_cogs(self) -> None:
        for module in self._cog_modules:
            await self.load_extension(module)
        await self.tree.set_translator(Catalogues())

    async def setup_hook(self) -> None:
        await restoring.resume(self.service)
        await self._review_games()
        await self.load_cogs()
        await self._commands.start(may_write=self.shard_ids is None or 0 in self.shard_ids)
        assert self.application_id
        link = permissions.invite_link(self.application_id)
        logger.info("Invite the bot to a server with this link: %s", link)

    async def _review_games(self) -> None:
        for fault in games.faults():
            logger.warning("%s", fault)
        for key, count in (await self.service.change_many(missing_games.review)).items():
            logger.warning("%s", missing_games.sentence(key, count))

    async def close(self) -> None:
        self._commands.stop()
        for loop in self._loops:
            loop.cancel()
        await asyncio.gather(*self._loops, return_exceptions=True)
        await self.open_panels.close()
        await super().close()

    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type in _PRESSES and self.may_answer:
            await answer(interaction, router.route)

    async def on_shard_connect(self, shard_id: int) -> None:
        self.service.shard_count = self.shard_count or 1
        self._ready_shards.discard(shard_id)
        self.timekeeper.shard_up(shard_id)
        if not self._loops:
            loops = (self.timekeeper, self.courier, self.activities, self.activity_courier)
            self._loops = [asyncio.create_task(each.run()) for each in loops]

    async def on_shard_resumed(self, shard_id: int) -> None:
        self.timekeeper.shard_up(shard_id)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self.timekeeper.shard_down(shard_id)

    async def on_shard_ready(self, shard_id: int) -> None:
        self._ready_shards.add(shard_id)
        present = {guild.id for guild in self.guilds}
        await self._note(server_events.take_stock, shard_id, present)
        logger.info("Shard %d is ready", shard_id)
        for guild in self.guilds:
            if guild.shard_id == shard_id:
                await self._introduce(guild)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._note(server_events.joined, guild.id)
        await self._introduce(guild)

    async def _introduce(self, guild: discord.Guild) -> None:
        if channel := introducing.channel_for(guild, self.service.clock()):
            language = locales.nearest(guild.preferred_locale.value)
            await self._note(boards.introduce, guild.id, Place(channel.id), language)
            self.activities.mail.ring()

    async def on_guild_available(self, guild: discord.Guild) -> None:
        """Until a shard is ready this comes for each of its servers; later it may be a join."""
        if guild.shard_id in self._ready_shards:
            await self.on_guild_join(guild)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._note(server_events.removed, guild.id)

    async def on_guild_channel_update(
        self, before: discord.abc.GuildChannel, after: discord.abc.GuildChannel
    ) -> None:
        if before.overwrites != after.overwrites:
            await self._note(boards.refresh, after.guild.id)
        me = after.guild.me
        if me is None or before.permissions_for(me) != after.permissions_for(me):
            await self._note(server_events.rights_changed, after.guild.id)

    async def on_guild_role_update(self, before: discord.Role, after: discord.Role) -> None:
        if after.permissions.value & ~before.permissions.value:
            await self._note(server_events.rights_changed, after.guild.id)

    async def on_member_update(self, before: discord.Member, after: discord.Member) -> None:
        if after.id == after.guild.me.id and before.roles != after.roles:
            await self._note(server_events.rights_changed, after.guild.id)

    async def on_raw_thread_update(self, update: discord.RawThreadUpdateEvent) -> None:
        locked = update.data["thread_metadata"].get("locked")
        await self._note(
            server_events.thread_lost if locked else server_events.thread_opened, update.thread_id
        )

    async def on_raw_thread_delete(self, deleted: discord.RawThreadDeleteEvent) -> None:
        await self._note(server_events.thread_lost, deleted.thread_id)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._note(server_events.channel_lost, channel.guild.id, channel.id)
        await self._note(boards.refresh, channel.guild.id)

    async def on_error(self, event: str, /, *args: object, **kwargs: object) -> None:
        """Log an error's kind and place, and not a traceback, whose text might name a card."""
        if error := sys.exception():
            logger.error("Handling %s failed: %s", event, describe(error))

    async def _note(self, work: Callable[..., None], *args: object) -> None:
        """Save news from the gateway, in order and without fail.

        If a server's return were missed, it would count as gone and its data would be deleted.
        """
        async with self._in_order:
            await self._gateway.insist(lambda: self.service.change_many(work, *args))
