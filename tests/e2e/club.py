"""A server in the sandbox with the real bot in it, on a clock that the test moves."""

import asyncio
import random
from datetime import UTC, datetime

import discord
from msgspec.structs import asdict
from sqlalchemy import select

from bot import app, games, locales
from bot.chat.messages.words import game_title
from bot.config import Config, DatabaseConfig, DiscordConfig, Limits
from bot.engine import Voice
from bot.sandbox import Message, Permission
from bot.store import activities, activity_outbox, outbox, schema, tables, upkeep
from bot.store.database import Database
from bot.tables.accounts import people

NAMES = ("Ana", "Ben", "Cho", "Dee", "Eli", "Fay", "Gus")
QUICK = {"citadels": {"target_districts": 3}}
"""Options that make a game short, where it has any."""


class Clock:
    def __init__(self):
        self.now = datetime(2027, 3, 8, 12, tzinfo=UTC).timestamp()

    def __call__(self):
        return self.now


class Club:
    def __init__(self, sandbox, database_url, clock):
        self.sandbox, self.clock, self.database_url = sandbox, clock, database_url
        self.server = sandbox.add_server("Club")
        self.channel = self.server.add_channel("games")
        self.users = [sandbox.add_user(name) for name in NAMES]
        self.moderator = sandbox.add_user("Mod", permissions=Permission.MANAGE_GUILD)
        self.limits = Limits(presses_per_second=10_000)
        self.rng = random.Random(1)
        self.bot = self.database = None
        self.bad_pushes, self._checked = [], set()

    def check_push(self, message):
        """Whatever notifies is created with a line that names its game, and all else is silent."""
        if not isinstance(message, Message) or message.id in self._checked:
            return
        self._checked.add(message.id)
        if message.author is not self.sandbox.bot or message.ephemeral:
            return
        first_line = message.content.partition("\n")[0]
        if message.pinged or message.channel.server is None or "<@&" in first_line:
            named = "<@&" in first_line or all(
                each.mention in message.content for each in message.pinged
            )
            titles = {
                game_title(game, Voice(each))
                for game in games.every()
                for each in locales.languages()
            }
            sound = named and not message.silent and any(each in first_line for each in titles)
        else:
            sound = message.silent
        if not sound:
            self.bad_pushes.append(message.text)

    async def start(self):
        sandbox = self.sandbox
        reach = DiscordConfig(
            sandbox.token, sandbox.api_url, sandbox.gateway_url, requests_per_second=10_000
        )
        config = Config(reach, DatabaseConfig(self.database_url), self.limits)
        self.database = Database(self.database_url)
        await upkeep.migrate(self.database)
        self.bot = app.build(config, self.database, self.clock)
        self.bot._connection.guild_ready_timeout = 0.01
        await self.bot.login(sandbox.token)
        self._connection = asyncio.create_task(self.bot.connect())
        await asyncio.wait_for(self.bot.wait_until_ready(), 30)
        await self.settle()

    async def stop(self):
        await self.bot.close()
        await asyncio.gather(self._connection, return_exceptions=True)
        await self.database.close()
        await self.sandbox.until(lambda: not self.sandbox.connected)

    async def restart(self, down_for=0):
        await self.stop()
        self.clock.now += down_for
        await self.start()

    async def settle(self):
        """Wait until the bot has done all that is due, and delivered all that it can."""
        bot, service = self.bot, self.bot.service
        loops = (bot.timekeeper, bot.courier, bot.activities, bot.activity_courier)

        def work(db):
            now = self.clock()
            row = schema.tables.c
            asks_a_computer = (row.lease_owner == service.owner, row.due_at <= row.lease_until)
            return (
                db.scalar(select(row.id).where(*asks_a_computer))
                or tables.due(db, now, service.owner, 1)
                or outbox.ready(db, now, service.owner, 1)
                or activities.due(db, now, 1)
                or activity_outbox.ready(db, now, service.owner, 1)
            )

        async with asyncio.timeout(60):
            while True:
                if all(each.idle for each in loops):
                    if not await self.database.read(work):
                        return
                    for bell in (
                        service.work,
                        service.mail,
                        bot.activities.work,
                        bot.activities.mail,
                    ):
                        bell.ring()
                await asyncio.sleep(0.003)

    async def wait(self, seconds):
        """Let time pass with the bot up, stopping at each due time on the way."""
        end = self.clock.now + seconds
        while self.clock.now < end:
            due = await self.database.read(next_due)
            self.clock.now = min(end, max(due or end, self.clock.now + 1))
            await self.bot.timekeeper.sweep()
            await self.settle()

    async def table(self, table_id):
        """A table as it is stored, secrets and all."""
        return await self.database.read(tables.load, table_id)

    async def change_settings(self, user, **settings):
        if habits := settings.pop("habits", None):
            settings |= asdict(habits)
        await self.bot.service.change_many(people.change, user.id, settings)

    async def lobby(self, key, users, channel=None, **options):
        """The first user opens a table and the others join it."""
        channel = channel or self.channel
        await users[0].slash(channel, f"{key} new", **options)
        await self.settle()
        table_id = (await self.database.read(tables.everything))[-1].id
        place = (await self.table(table_id)).details.place
        seated = Seated(self, table_id, channel.messages[place.lobby_message_id], users)
        for user in users[1:]:
            await user.click(seated.lobby, seated.lobby.control("join:"))
        await self.settle()
        return seated

    async def game(self, key, users, channel=None, *, computers=0, **options):
        """A short game that has begun."""
        options = QUICK.get(key, {}) | options | {"players": len(users) + computers}
        return await self.lobby(key, users, channel, computers=computers, **options)


def next_due(db):
    times = (tables.next_due(db), activities.next_due(db), activity_outbox.next_try(db))
    return min(filter(None, times), default=None)


class Seated:
    """One table, as its players reach it."""

    def __init__(self, club, table_id, lobby, users):
        self.club, self.id, self.lobby, self.users = club, table_id, lobby, users

    @property
    def home(self):
        return self.lobby.thread or self.lobby.channel

    @property
    def posts(self):
        """The public messages of its thread or channel."""
        return [message for message in self.home.messages.values() if not message.ephemeral]

    async def stored(self):
        return await self.club.table(self.id)

    async def allow_hints(self):
        """As if the host had switched them on in the lobby."""

        def allow(db):
            table = tables.load(db, self.id, lock=True)
            table.details.hints = True
            tables.save(db, table)

        await self.club.database.write(allow)

    async def waited_for(self):
        table = await self.stored()
        guests = filter(None, map(table.holder, table.waited_for()))
        return [self.club.sandbox.world.users[guest.user_id] for guest in guests]

    async def panel(self, user):
        post = (self.posts or [self.lobby])[-1]
        return (await user.click(post, f"play:{self.id}", force=True)).message

    async def take_turn(self, user, *, plans=False):
        """Tap at random until the panel offers no move, and then perhaps a few plan controls."""
        panel = await self.panel(user)
        while offered(panel, "move:"):
            panel = await tap(user, panel, self.club.rng)
        for _ in range(3 if plans else 0):
            if offered(panel, "plan:"):
                panel = await tap(user, panel, self.club.rng, "plan:")
        await self.club.settle()
        return panel

    async def play_out(self, *, turns=2000, plans=False):
        for _ in range(turns):
            await self.club.settle()
            if not (waiting := await self.waited_for()):
                break
            await self.take_turn(waiting[0], plans=plans)
        return await self.stored()


def offered(message, prefix):
    return [c for c in message.controls if c.custom_id.startswith(prefix) and not c.disabled]


async def tap(user, message, rng, prefix="move:"):
    control = rng.choice(offered(message, prefix))
    if control.is_button:
        return (await user.click(message, control)).message
    count = rng.randint(control.min_values, control.max_values)
    values = [option.value for option in rng.sample(control.options, count)]
    return (await user.select(message, control, values)).message


def keep_discord_py_settings(monkeypatch):
    """`app.build` points the library at the sandbox. Undo that after the test, and skip waits."""
    gateway = discord.gateway.DiscordWebSocket
    monkeypatch.setattr(discord.http.Route, "BASE", discord.http.Route.BASE)
    monkeypatch.setattr(gateway, "DEFAULT_GATEWAY", gateway.DEFAULT_GATEWAY)
    monkeypatch.setattr(discord.backoff.ExponentialBackoff, "delay", lambda self: 0.01)
