"""A sandbox with a tiny discord.py bot on it, whose answers each test supplies."""

import asyncio
import time
from contextlib import asynccontextmanager, suppress

import discord
import pytest
import yarl
from discord import app_commands, ui

from bot.sandbox import Sandbox


class Clock:
    def __init__(self):
        self.now = time.time()

    def __call__(self):
        return self.now


class TinyBot(discord.AutoShardedClient):
    """Hands every command, press and form to `answer`, and keeps what that raises."""

    def __init__(self, **options):
        super().__init__(intents=discord.Intents(guilds=True), guild_ready_timeout=0.01, **options)
        self.tree = app_commands.CommandTree(self)
        self.answer = None
        self.seen = []
        self.errors = []
        dice = app_commands.Group(name="dice", description="Dice")

        @dice.command(description="Roll")
        async def roll(
            interaction: discord.Interaction,
            sides: app_commands.Range[int, 2, 20] = 6,
            colour: str = "",
            against: discord.Member | None = None,
            role: discord.Role | None = None,
            where: discord.TextChannel | None = None,
        ):
            await self.handle(interaction)

        @roll.autocomplete("colour")
        async def colours(interaction, typed):
            names = [f"{typed}{n}" for n in range(26 if typed == "many" else 2)]
            return [app_commands.Choice(name=name.upper(), value=name) for name in names]

        @self.tree.command(description="Set up")
        @app_commands.guild_only()
        @app_commands.default_permissions(manage_guild=True)
        async def setup(interaction: discord.Interaction):
            await self.handle(interaction)

        self.tree.add_command(dice)

    async def setup_hook(self):
        await self.tree.sync()

    async def before_identify_hook(self, shard_id, *, initial=False):
        """Skip the library's five seconds between shards."""

    async def on_interaction(self, interaction):
        if interaction.type.name in ("component", "modal_submit"):
            await self.handle(interaction)

    async def handle(self, interaction):
        self.seen.append(interaction)
        try:
            await self.answer(interaction)
        except discord.HTTPException as error:
            self.errors.append(error.code)

    def at(self, channel):
        return self.get_partial_messageable(channel.id)


def layout(*items):
    view = ui.LayoutView()
    for item in items:
        view.add_item(ui.TextDisplay(item) if isinstance(item, str) else item)
    view.stop()
    return view


def buttons(*ids):
    return ui.ActionRow(*(ui.Button(label=name.title(), custom_id=name) for name in ids))


async def error_code(call):
    with pytest.raises(discord.HTTPException) as caught:
        await call
    return caught.value.code


def point_at(sandbox, monkeypatch):
    monkeypatch.setattr(discord.http.Route, "BASE", sandbox.api_url)
    monkeypatch.setattr(
        discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(sandbox.gateway_url)
    )
    monkeypatch.setattr(discord.backoff.ExponentialBackoff, "delay", lambda self: 0.01)


@asynccontextmanager
async def running(sandbox, **options):
    client = TinyBot(**options)
    await client.login(sandbox.token)
    task = asyncio.create_task(client.connect())
    await asyncio.wait_for(client.wait_until_ready(), 20)
    client.task = task
    try:
        yield client
    finally:
        await client.close()
        with suppress(discord.ConnectionClosed):
            await task


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
async def sandbox(clock, monkeypatch):
    async with Sandbox(clock=clock) as sandbox:
        point_at(sandbox, monkeypatch)
        yield sandbox


@pytest.fixture
def server(sandbox):
    return sandbox.add_server("Club")


@pytest.fixture
def channel(server):
    return server.add_channel("games")


@pytest.fixture
def ana(sandbox):
    return sandbox.add_user("Ana", locale="ja")


@pytest.fixture
def ben(sandbox):
    return sandbox.add_user("Ben")


@pytest.fixture
async def bot(sandbox, channel):
    async with running(sandbox) as client:
        yield client
