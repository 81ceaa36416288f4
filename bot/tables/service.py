"""The chat's one way to the tables. Each call opens one transaction.

The functions that it is handed come from `bot.tables`, and their arguments are plain data, so no
code of the chat runs inside a transaction.

Only the methods with `view` in their names may show the turn in progress. They close Undo for the
steps that they show, since what another person has seen can no longer be taken back.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Concatenate, Generic, ParamSpec, TypeAlias, TypeVar

from sqlalchemy import Connection

from bot.config import Limits
from bot.engine import Game
from bot.store import erasing, settings, starts
from bot.store.database import Database
from bot.store.models import Table
from bot.tables import transaction
from bot.tables.errors import Broken
from bot.tables.loop import Bell
from bot.tables.manage import new_tables, ready
from bot.tables.play import calls, undo
from bot.tables.play.views import TableView, table_view
from bot.tables.session import UNKNOWN, Caller, Moment, TableSession, Unverified

logger = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")
Action: TypeAlias = Callable[Concatenate[TableSession, Caller, P], T]


@dataclass
class Found(Generic[T]):
    """What a query gave, and the table that it was about."""

    table: Table
    game: Game
    value: T


def nothing(session: TableSession, caller: Caller) -> None:
    """The query for whoever wants only the table."""


async def _verified(run: Callable[[], Awaitable[T]]) -> T:
    """Nothing is locked across a call to Discord, so a transaction that needs one runs again."""
    while True:
        try:
            return await run()
        except Unverified as need:
            caller, place = need.caller, need.place
            found = await caller.look_up(need.guild_id, place) if caller.look_up else UNKNOWN
            caller.access[place.channel_id] = found


class TableService:
    def __init__(
        self, database: Database, clock: Callable[[], float], limits: Limits, owner: str = "all"
    ) -> None:
        """`owner` names this process in its claims. The same name takes them over at once."""
        self._database = database
        self.clock = clock
        self.limits = limits
        self.owner = owner
        self.shard_count = 1
        self.mail = Bell()
        """Wakes the courier."""
        self.work = Bell()
        """Wakes the timekeeper."""

    def moment(self) -> Moment:
        return Moment(self.clock(), self.shard_count)

    async def open(self, caller: Caller, new_table: new_tables.NewTable) -> TableView:
        def create(db: Connection) -> tuple[TableSession, TableView]:
            transaction.load_person(db, caller)
            session = new_tables.create(db, self.moment(), caller, new_table, self.limits)
            transaction.close(session)
            transaction.remember_locale(db, caller)
            return session, table_view(session, caller.user_id)

        return await self.commit(create)

    async def change(
        self, table_id: int, caller: Caller, action: Action[P, T], *args: P.args, **kw: P.kwargs
    ) -> T:
        """Change a table without looking at its game, which may be unreadable."""

        def change(db: Connection) -> tuple[TableSession, T]:
            moment = self.moment()
            with transaction.changing_for(db, table_id, moment, caller, looking=False) as session:
                return session, action(session, caller, *args, **kw)

        return await self.commit(change)

    async def change_and_view(
        self, table_id: int, caller: Caller, action: Action[P, T], *args: P.args, **kw: P.kwargs
    ) -> tuple[T, TableView]:
        """Change a table, and see it as the caller then may."""

        def change(db: Connection) -> tuple[TableSession, tuple[T, TableView]]:
            with transaction.changing_for(db, table_id, self.moment(), caller) as session:
                undo.close_if_seen(session.table, caller.user_id)
                done = action(session, caller, *args, **kw)
            return session, (done, table_view(session, caller.user_id))

        return await self.commit(change)

    async def view(self, table_id: int, caller: Caller) -> TableView:
        """See a table as the caller may now."""
        return (await self.view_with(table_id, caller, nothing))[1]

    async def view_with(
        self, table_id: int, caller: Caller, query: Action[P, T], *args: P.args, **kw: P.kwargs
    ) -> tuple[T, TableView]:
        """As `view`, with something more of the game. It writes only where a look matters."""

        def read(db: Connection) -> tuple[T, TableView] | None:
            session = transaction.reading_for(db, table_id, self.moment(), caller)
            table, user_id = session.table, caller.user_id
            if undo.would_see(table, user_id) or calls.held_for(table, user_id):
                return None
            if ready.heeds_presses(table, user_id):
                return None
            return query(session, caller, *args, **kw), table_view(session, caller.user_id)

        async with self.setting_aside_if_broken():
            seen = await _verified(lambda: self._database.read(read))
        return seen or await self.change_and_view(table_id, caller, query, *args, **kw)

    async def read_settled(
        self, table_id: int, caller: Caller, query: Action[P, T], *args: P.args, **kw: P.kwargs
    ) -> Found[T]:
        """Read something of a table that shows nothing of the turn in progress."""

        def read(db: Connection) -> Found[T]:
            session = transaction.reading_for(db, table_id, self.moment(), caller)
            return Found(session.table, session.game, query(session, caller, *args, **kw))

        async with self.setting_aside_if_broken():
            return await _verified(lambda: self._database.read(read))

    async def work_out(self, work: Callable[P, T], *args: P.args, **kw: P.kwargs) -> T:
        """Run long work on what has been read, such as a `History`, off the event loop."""
        async with self.setting_aside_if_broken():
            return await asyncio.to_thread(work, *args, **kw)

    async def change_many(
        self, work: Callable[Concatenate[Connection, Moment, P], T], *args: P.args, **kw: P.kwargs
    ) -> T:
        """Commit work on any number of tables."""
        write = self._database.write
        done = await _verified(lambda: write(lambda db: work(db, self.moment(), *args, **kw)))
        self.mail.ring()
        self.work.ring()
        return done

    async def query(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kw: P.kwargs
    ) -> T:
        """Read what belongs to no one table: settings, lists or results."""
        return await _verified(lambda: self._database.read(work, *args, **kw))

    async def save(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kw: P.kwargs
    ) -> T:
        """Commit work, and wake no loop."""
        return await _verified(lambda: self._database.write(work, *args, **kw))

    async def note_start(self, snowflake: int) -> list[starts.Start]:
        return await self._database.write(starts.note, snowflake)

    async def erase_traces(self) -> bool:
        """Remove what deleted data has left in a SQLite file. Says whether there was any."""
        return bool(self._database.file) and await self._database.maintain(erasing.during_play)

    async def load_person(self, caller: Caller) -> None:
        await self._database.read(transaction.load_person, caller)

    async def fact(self, name: str) -> str | None:
        """Something that the bot noted for its next start."""
        return await self._database.read(settings.fact, name)

    async def save_fact(self, name: str, value: str) -> None:
        await self._database.write(settings.save_fact, name, value)

    async def commit(self, work: Callable[[Connection], tuple[TableSession, T]]) -> T:
        """Commit work on one table, and then wake the loop that it gave something to do."""
        async with self.setting_aside_if_broken():
            session, done = await _verified(lambda: self._database.write(work))
        if session.notices:
            self.mail.ring()
        if session.table.due_at is not None and session.table.due_at <= session.now:
            self.work.ring()
        return done

    @asynccontextmanager
    async def setting_aside_if_broken(self) -> AsyncIterator[None]:
        """Stop the clocks of a table whose game fails, since its players cannot move."""
        try:
            yield
        except Broken as broken:
            logger.log(broken.log_level, "%s", broken)
            await self._database.write(transaction.set_aside, broken.table_id, self.moment())
            raise
