"""The tables, as the event loop reaches them. Each call here is one transaction."""

import logging
from collections.abc import Awaitable, Callable
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection

from bot.config import Limits
from bot.store.database import Database
from bot.tables import transaction
from bot.tables.bell import Bell
from bot.tables.errors import Broken
from bot.tables.manage import lobby
from bot.tables.play.views import TableView, overhears, table_view
from bot.tables.session import Caller, Moment, TableSession

logger = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")
After = TypeVar("After")


class TableService:
    def __init__(
        self, database: Database, clock: Callable[[], float], limits: Limits, owner: str = "all"
    ) -> None:
        """`owner` names this process in its claims. The same name takes them over at once."""
        self.database = database
        self.clock = clock
        self.limits = limits
        self.owner = owner
        self.shard_count = 1
        self.mail = Bell()
        self.work = Bell()

    def moment(self) -> Moment:
        return Moment(self.clock(), self.shard_count)

    async def open(self, caller: Caller, new_table: lobby.NewTable) -> TableView:
        def create(db: Connection) -> tuple[TableSession, TableView]:
            transaction.recognise(db, caller)
            session = lobby.create(db, self.moment(), caller, new_table, self.limits)
            transaction.close(session)
            transaction.remember_locale(db, caller)
            return session, table_view(session, caller.user_id)

        return await self.run(create)

    async def change(self, table_id: int, caller: Caller, work: Callable[[TableSession], T]) -> T:
        """Change a table without looking at its game, which may be unreadable."""
        done, _ = await self._change(table_id, caller, work, lambda session: None)
        return done

    async def act(
        self, table_id: int, caller: Caller, work: Callable[[TableSession], T]
    ) -> tuple[T, TableView]:
        """Change a table, and see it as the caller then may."""

        def watched(session: TableSession) -> T:
            if overhears(session.table, caller.user_id):
                session.details.undo = []
            return work(session)

        return await self._change(
            table_id, caller, watched, lambda s: table_view(s, caller.user_id)
        )

    async def _change(
        self,
        table_id: int,
        caller: Caller,
        work: Callable[[TableSession], T],
        then: Callable[[TableSession], After],
    ) -> tuple[T, After]:
        def change(db: Connection) -> tuple[TableSession, tuple[T, After]]:
            transaction.recognise(db, caller)
            with transaction.changing(db, table_id, self.moment(), caller) as session:
                done = work(session)
            if session.table.guest_number(caller.user_id) is not None:
                transaction.remember_locale(db, caller)
            return session, (done, then(session))

        return await self.run(change)

    async def look(self, table_id: int, caller: Caller, see: Callable[[TableSession], T]) -> T:
        """Read a table's game. A step that another has seen can no longer be taken back."""

        def unless_overheard(session: TableSession) -> tuple[T] | None:
            return None if overhears(session.table, caller.user_id) else (see(session),)

        def overheard(session: TableSession) -> None:
            session.details.undo = []

        peek = self.database.peek(self._read, table_id, caller, unless_overheard)
        if seen := await self._guarded(peek):
            return seen[0]
        return (await self._change(table_id, caller, overheard, see))[1]

    async def table_view(self, table_id: int, caller: Caller) -> TableView:
        return await self.look(
            table_id, caller, lambda session: table_view(session, caller.user_id)
        )

    async def read(self, table_id: int, caller: Caller, see: Callable[[TableSession], T]) -> T:
        """Read something of a table that shows nothing of the turn in progress."""
        return await self._guarded(self.database.read(self._read, table_id, caller, see))

    def _read(
        self, db: Connection, table_id: int, caller: Caller, see: Callable[[TableSession], T]
    ) -> T:
        transaction.recognise(db, caller)
        session = TableSession.open(db, table_id, self.moment(), lock=False)
        transaction.admit(session, caller)
        return see(session)

    async def run(self, work: Callable[[Connection], tuple[TableSession, T]]) -> T:
        """Commit work on one table, and then wake whatever it gave something to do."""
        session, done = await self._guarded(self.database.write(work))
        if session.notices:
            self.mail.ring()
        if session.table.due_at is not None and session.table.due_at <= session.now:
            self.work.ring()
        return done

    async def write(
        self, work: Callable[Concatenate[Connection, Moment, P], T], *args: P.args, **kw: P.kwargs
    ) -> T:
        """Commit work on any number of tables."""
        done = await self.database.write(lambda db: work(db, self.moment(), *args, **kw))
        self.mail.ring()
        self.work.ring()
        return done

    async def _guarded(self, work: Awaitable[T]) -> T:
        try:
            return await work
        except Broken as broken:
            logger.error("%s", broken)
            await self.database.write(transaction.set_aside, broken.table_id, self.moment())
            raise
