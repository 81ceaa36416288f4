"""The tables layer with no Discord: a real database, service and timekeeper, on a moved clock."""

import asyncio
from dataclasses import dataclass
from datetime import UTC, datetime

import pytest

from bot import games
from bot.config import Limits
from bot.engine import FastChance
from bot.store import log, outbox, tables
from bot.store.models import Pace, Place
from bot.store.notices import DirectPanel
from bot.store.settings_models import Person
from bot.tables import clocks
from bot.tables.accounts import people
from bot.tables.background.timekeeper import Timekeeper
from bot.tables.delivery import parcels
from bot.tables.errors import Denied
from bot.tables.manage import lobby, new_tables, starting, votes
from bot.tables.play import moves
from bot.tables.service import TableService
from bot.tables.session import Access, Caller
from bot.tables.waking_hours import HOUR

NAMES = ("Ana", "Ben", "Cho", "Dee", "Eli", "Mod")
NOON = datetime(2027, 3, 8, 12, tzinfo=UTC).timestamp()
"""When every test begins: the Monday before New York's clocks go forward."""
SERVER = 1 << 23
"""On shard 0 of 2."""
OTHER_SERVER = SERVER + (1 << 22)


def person(name, server=SERVER, *, moderator=False):
    """Someone in channel 1, who sees every channel and moderates all or none."""
    moderator = moderator or name == "Mod"

    async def look_up(guild_id, place):
        return Access(sees=True, moderates=moderator)

    return Caller(Person(NAMES.index(name) + 1), name, server, 1, moderator, look_up=look_up)


def denied(reason):
    return pytest.raises(Denied, match=f"^{reason.value}$")


class QuickComputers:
    """Computers that think in this process."""

    async def answer(self, table_id, asked):
        chance = FastChance(asked.seed)
        return games.get(asked.game).choose(asked.level, asked.view, asked.decision, chance)

    async def close_idle(self):
        pass

    async def close(self):
        pass


@dataclass
class Sent:
    """A table message, as far as these tests read it."""

    hour: float
    news: list[str]
    pinged: set[str]
    asleep: set[str]


class Room:
    def __init__(self, database):
        self.database, self.now = database, NOON
        self.service = TableService(database, lambda: self.now, Limits())
        self.service.shard_count = 2
        self.tables = {}
        self.delivering = True
        self.gone = set()
        """The ids of those who have left the server."""

    @property
    def hour(self):
        """Hours since the test began."""
        return round((self.now - NOON) / HOUR, 4)

    async def start(self, down_for=0):
        self.now += down_for
        self.timekeeper = Timekeeper(self.service, QuickComputers())
        for shard in range(self.service.shard_count):
            self.timekeeper.shard_up(shard)
        await self.settle()

    async def settle(self):
        """Do all that is due, and deliver all that can be."""
        for _ in range(100):
            await self.timekeeper.sweep()
            busy = not self.timekeeper.idle
            while not self.timekeeper.idle:  # noqa: ASYNC110
                await asyncio.sleep(0.001)
            if not await self.database.write(self._deliver) and not busy:
                return
        raise AssertionError("The due work never ends")

    async def wait(self, seconds):
        """Let time pass with the bot up, stopping at each due time on the way."""
        await self.settle()
        end = self.now + seconds
        while self.now < end:
            due = await self.database.write(tables.next_due)
            self.now = min(end, max(due or end, self.now + 1))
            await self.settle()

    def _deliver(self, db):
        moment, owner = self.service.moment(), self.service.owner
        lanes = outbox.ready(db, self.now, owner, 100) if self.delivering else []
        for lane in lanes:
            if parcel := parcels.claim(db, lane, moment, owner):
                self.tables[lane.table_id].receive(parcel)
                if parcel.to_check:
                    parcels.members_checked(db, moment, parcel, self.gone & {*parcel.to_check})
                else:
                    parcels.delivered(db, moment, parcel)
        return bool(lanes)

    async def set_habits(self, name, **habits):
        await self.service.change_many(people.change, person(name).user_id, habits)
        await self.settle()

    async def lobby(self, names="Ana Ben", *, game="bids", server=SERVER, **wishes):
        """The first of these people opens a table, and the others join."""
        host, *others = names.split()
        wishes = {"pace": Pace.DAILY, "seed": b"seed"} | wishes
        seen = await self.service.open(
            person(host, server), new_tables.NewTable(game, Place(1), **wishes)
        )
        table = self.tables[seen.table.id] = RoomTable(self, seen.table.id, server)
        for name in others:
            await table.do(name, lobby.join, self.service.limits)
        await self.settle()
        return table

    async def game(self, names="Ana Ben", **wishes):
        """A game that has begun. In Bids everybody is asked at once, for five rounds."""
        if "game" not in wishes:
            wishes["options"] = {"rounds": 5}
        table = await self.lobby(names, **wishes)
        await table.do(names.split()[0], starting.start)
        return table


class RoomTable:
    def __init__(self, room, table_id, server):
        self.room, self.id, self.server = room, table_id, server
        self.sent, self.dms = [], []

    def receive(self, parcel):
        table, hour = parcel.table, self.room.hour
        if post := parcel.post:
            pinged = {table.details.guests[number].name for number in post.pinged}
            asleep = {table.holder(seat).name for seat in post.asleep}
            self.sent.append(Sent(hour, [each.news for each in post.news], pinged, asleep))
        elif isinstance(notice := parcel.notices[0], DirectPanel):
            self.dms.append((hour, table.details.guests[notice.guest].name))

    def pings(self, name):
        """The hours at which someone was pinged."""
        return [sent.hour for sent in self.sent if name in sent.pinged]

    def told(self, news):
        """The hours at which something was announced."""
        return [sent.hour for sent in self.sent for each in sent.news if each is news]

    async def do(self, name, action, *args, moderator=False, **more):
        caller = person(name, self.server, moderator=moderator)
        done = await self.room.service.change(self.id, caller, action, *args, **more)
        await self.room.settle()
        return done

    async def vote(self, name, agrees):
        """Answer the latest proposal."""
        number = (await self.stored()).details.votes_opened
        return await self.do(name, votes.answer, number, agrees)

    async def seen_by(self, name):
        return await self.room.service.view(self.id, person(name, self.server))

    async def move(self, *names):
        """Each makes their first legal move."""
        for name in names:
            seen = await self.seen_by(name)
            await self.do(name, moves.make, seen.seat, seen.chair.number, seen.decision.moves[0])

    async def stored(self):
        return await self.room.database.write(tables.load, self.id)

    async def seat(self, name):
        """The seat that someone holds or held."""
        table = await self.stored()
        return table.details.guests[table.guest_number(person(name).user_id)].seat

    async def holders(self):
        return {guest.name for guest in (await self.stored()).people().values()}

    async def waited_for(self):
        table = await self.stored()
        return {table.holder(seat).name for seat in table.waited_for() if table.holder(seat)}

    async def deadline(self, name):
        """The hour at which someone's panel says that their time runs out."""
        seen = await self.seen_by(name)
        return round((clocks.deadline(seen.table, seen.seat, seen.now) - NOON) / HOUR, 4)

    async def movers(self, name):
        """Who made each move of someone's seat."""
        rows = await self.room.database.write(log.between, self.id, 1, 10_000)
        seat = await self.seat(name)
        return [row.mover for row in rows if row.seat == seat]
