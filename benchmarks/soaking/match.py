"""One table's life, from `/new` to its result."""

import asyncio
import random
from contextlib import suppress

from benchmarks.soaking.ledger import Shown
from benchmarks.soaking.players import Player, Stage
from bot import games
from bot.sandbox import Channel, Message, User
from bot.store import tables
from bot.store.models import Status, Table

LOOK_IN_SECONDS = 15
VARIANTS: dict[str, list[dict[str, int | bool]]] = {
    "citadels": [{"target_districts": 3}, {"target_districts": 4}],
    "colt": [{}, {"sealed_rounds": True}],
    "tokaido": [{}, {"crossroads": True}],
}


class Match:
    """`number` decides its game, its computers and whether someone oversleeps."""

    def __init__(
        self, stage: Stage, number: int, channel: Channel, crowd: list[User], seed: int
    ) -> None:
        self._stage = stage
        self._number = number
        self._rng = random.Random(f"{seed} {number}")
        self._players: dict[User, Player] = {}
        self._over = asyncio.Event()
        self.channel = channel
        self.table_id = 0
        self._onlooker, *self._users = self._rng.sample(crowd, 1 + self._rng.choice((2, 2, 3)))

    async def play(self) -> None:
        lobby = await self._open()
        if not self._players:
            for user in self._users:
                seed = self._rng.random()
                self._players[user] = Player(
                    self._stage, user, lobby, self.table_id, self._onlooker, seed
                )
            self._players[self._users[-1]].oversleeps = self._number % 2 == 0
        async with asyncio.TaskGroup() as group:
            for user in self._users[1:]:
                await self._join(lobby, user)
            playing = [group.create_task(player.play()) for player in self._players.values()]
            await self._watch()
            for task in playing:
                task.cancel()

    async def go_back(self) -> bool:
        """Follow the database back to a backup. Says whether there is anything left to play."""
        self._over.clear()
        table = await self._stage.database.read(tables.load, self.table_id)
        if table is None:
            self.table_id, self._players = 0, {}
        return table is None or table.open

    def hear(self, message: Message, shown: Shown) -> None:
        """Take a message of this table as its players would."""
        if message.ephemeral or message.edited_at:
            return
        if shown.reader in self._players and shown.reader:
            self._players[shown.reader].direct = message
            self._players[shown.reader].called.set()
        elif shown.has("rematch:"):
            self._over.set()
        for user in message.pinged:
            if user in self._players:
                self._players[user].called.set()

    async def _open(self) -> Message:
        stage, channel, keys = self._stage, self.channel, list(games.FOLDERS)
        turn, at = divmod(self._number, len(keys))
        variants, computers = VARIANTS.get(keys[at], [{}]), max(turn % 2, 3 - len(self._users))
        options = variants[turn % len(variants)] | {
            "players": len(self._users) + computers,
            "computers": computers,
            "level": "hard" if self._number % 25 == 5 else "normal",
            "pace": "daily",
        }
        while not self.table_id:
            if found := await stage.database.read(tables.at_home, channel.id, tables.OPEN, 9):
                self.table_id = found[-1].id
            else:
                await stage.wait_for_bot(channel, self._rng)
                await stage.do(channel, self._users[0].slash(channel, f"{keys[at]} new", **options))
        while not (lobby_id := (await self._stored()).details.place.lobby_message_id):  # noqa: ASYNC110
            await asyncio.sleep(0.3 + stage.pause)
        return channel.messages[lobby_id]

    async def _join(self, lobby: Message, user: User) -> None:
        while (await self._stored()).seat_of(user.id) is None:
            await self._stage.wait_for_bot(self.channel, self._rng)
            press = user.click(lobby, f"join:{self.table_id}", force=True)
            await self._stage.do(self.channel, press)

    async def _watch(self) -> None:
        """People also look in uncalled, so a lost call is a finding and not a hang."""
        moves = -1
        while (table := await self._stored()).status is Status.PLAYING:
            if table.moves == moves:
                waited_for = {g.user_id for g in map(table.holder, table.waited_for()) if g}
                for user, player in self._players.items():
                    if user.id in waited_for:
                        player.called.set()
            moves = table.moves
            with suppress(TimeoutError):
                await asyncio.wait_for(self._over.wait(), LOOK_IN_SECONDS)

    async def _stored(self) -> Table:
        table = await self._stage.database.read(tables.load, self.table_id)
        assert table
        return table
