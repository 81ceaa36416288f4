"""The tables, as the event loop reaches them. Each call here is one transaction."""

import logging
from collections.abc import Awaitable, Callable
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection

from bot.config import Limits
from bot.store.database import Database
from bot.tables import lobby, transaction
from bot.tables.bell import Bell
from bot.tables.errors import Broken
from bot.tables.glance import Glance, glance, overhears
from bot.tables.sitting import Caller, Moment, Sitting

logger = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")
After = TypeVar("After")


class Desk:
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

    async def open(self, caller: Caller, wish: lobby.Wish) -> Glance:
        def create(db: Connection) -> tuple[Sitting, Glance]:
            transaction.recognise(db, caller)
            sitting = lobby.create(db, self.moment(), caller, wish, self.limits)
            transaction.close(sitting)
            transaction.remember_locale(db, caller)
            return sitting, glance(sitting, caller.user_id)

        return await self.run(create)

    async def change(self, table_id: int, caller: Caller, work: Callable[[Sitting], T]) -> T:
        """Change a table without looking at its game, which may be unreadable."""
        done, _ = await self._change(table_id, caller, work, lambda sitting: None)
        return done

    async def act(
        self, table_id: int, caller: Caller, work: Callable[[Sitting], T]
    ) -> tuple[T, Glance]:
        """Change a table, and see it as the caller then may."""

        def watched(sitting: Sitting) -> T:
            if overhears(sitting.table, caller.user_id):
                sitting.details.undo = []
            return work(sitting)

        return await self._change(table_id, caller, watched, lambda s: glance(s, caller.user_id))

    async def _change(
        self,
        table_id: int,
        caller: Caller,
        work: Callable[[Sitting], T],
        then: Callable[[Sitting], After],
    ) -> tuple[T, After]:
        def change(db: Connection) -> tuple[Sitting, tuple[T, After]]:
            transaction.recognise(db, caller)
            with transaction.changing(db, table_id, self.moment(), caller) as sitting:
                done = work(sitting)
            if sitting.table.guest_number(caller.user_id) is not None:
                transaction.remember_locale(db, caller)
            return sitting, (done, then(sitting))

        return await self.run(change)

    async def look(self, table_id: int, caller: Caller, see: Callable[[Sitting], T]) -> T:
        """Read a table's game. A step that another has seen can no longer be taken back."""

        def unless_overheard(sitting: Sitting) -> tuple[T] | None:
            return None if overhears(sitting.table, caller.user_id) else (see(sitting),)

        def overheard(sitting: Sitting) -> None:
            sitting.details.undo = []

        peek = self.database.peek(self._read, table_id, caller, unless_overheard)
        if seen := await self._guarded(peek):
            return seen[0]
        return (await self._change(table_id, caller, overheard, see))[1]

    async def glance(self, table_id: int, caller: Caller) -> Glance:
        return await self.look(table_id, caller, lambda sitting: glance(sitting, caller.user_id))

    async def read(self, table_id: int, caller: Caller, see: Callable[[Sitting], T]) -> T:
        """Read something of a table that shows nothing of the turn in progress."""
        return await self._guarded(self.database.read(self._read, table_id, caller, see))

    def _read(
        self, db: Connection, table_id: int, caller: Caller, see: Callable[[Sitting], T]
    ) -> T:
        transaction.recognise(db, caller)
        sitting = Sitting.open(db, table_id, self.moment(), lock=False)
        transaction.admit(sitting, caller)
        return see(sitting)

    async def run(self, work: Callable[[Connection], tuple[Sitting, T]]) -> T:
        """Commit work on one table, and then wake whatever it gave something to do."""
        sitting, done = await self._guarded(self.database.write(work))
        if sitting.notices:
            self.mail.ring()
        if sitting.table.due_at is not None and sitting.table.due_at <= sitting.now:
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
