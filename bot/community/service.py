"""The chat's way to the activities, and the loop that serves their due times."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from math import inf
from typing import Concatenate, Generic, ParamSpec, TypeVar

from sqlalchemy import Connection

from bot.community import transaction
from bot.community.league_games import Schedule
from bot.community.session import ActivitySession, D, Refused
from bot.store import activities
from bot.store.errors import Unavailable
from bot.tables.errors import describe
from bot.tables.loop import Bell, Loop
from bot.tables.service import TableService
from bot.tables.session import Caller, Moment
from bot.tables.transaction import load_person
from bot.tables.waking_hours import HOUR

logger = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

MOST_AT_ONCE = 50


@dataclass
class Done(Generic[D, T]):
    """An activity as an action left it, and what the action gave."""

    id: int
    details: D
    value: T


class ActivityService:
    def __init__(self, tables: TableService) -> None:
        self.tables = tables
        self.mail = Bell()
        """Wakes the courier of activities."""
        self.work = Bell()
        self.idle = True
        self._swept_at = inf
        self._loop = Loop("The clock of nights and leagues")

    async def create(
        self,
        caller: Caller,
        make: Callable[Concatenate[Connection, Moment, Caller, P], ActivitySession[D]],
        *args: P.args,
        **kw: P.kwargs,
    ) -> Done[D, None]:
        def create(db: Connection, moment: Moment) -> Done[D, None]:
            load_person(db, caller)
            session = make(db, moment, caller, *args, **kw)
            transaction.close(session)
            return Done(session.activity.id, session.details, None)

        return await self.commit(create)

    async def change(
        self,
        kind: type[D],
        activity_id: int,
        caller: Caller,
        action: Callable[Concatenate[ActivitySession[D], Caller, P], T],
        *args: P.args,
        **kw: P.kwargs,
    ) -> Done[D, T]:
        def change(db: Connection, moment: Moment) -> Done[D, T]:
            session = transaction.open_for(db, moment, kind, activity_id, caller, lock=True)
            value = action(session, caller, *args, **kw)
            transaction.close(session)
            return Done(activity_id, session.details, value)

        return await self.commit(change)

    async def read(
        self,
        kind: type[D],
        activity_id: int,
        caller: Caller,
        query: Callable[Concatenate[ActivitySession[D], Caller, P], T],
        *args: P.args,
        **kw: P.kwargs,
    ) -> Done[D, T]:
        def read(db: Connection, moment: Moment) -> Done[D, T]:
            session = transaction.open_for(db, moment, kind, activity_id, caller, lock=False)
            return Done(activity_id, session.details, query(session, caller, *args, **kw))

        return await self.tables.query(read, self.tables.moment())

    async def commit(
        self, work: Callable[Concatenate[Connection, Moment, P], T], *args: P.args, **kw: P.kwargs
    ) -> T:
        done = await self.tables.change_many(work, *args, **kw)
        self.mail.ring()
        self.work.ring()
        return done

    async def run(self) -> None:
        await self._loop.run(self.sweep, self.work)

    async def sweep(self) -> None:
        now = self.tables.clock()
        if now < self._swept_at:  # at each start, and when the date has gone back
            await self.tables.save(activities.set_back, now)
        self._swept_at = now
        due = await self.tables.save(activities.due, now, MOST_AT_ONCE)
        self.idle = not due
        try:
            for activity_id in due:
                await self._serve(activity_id)
        finally:
            self.idle = True

    async def _serve(self, activity_id: int) -> None:
        schedule: Schedule | None = None
        try:
            with suppress(Refused):  # deleted meanwhile
                where = (activity_id, self.tables.limits)
                while wanted := await self.commit(transaction.run_due, *where, schedule):
                    schedule = await asyncio.to_thread(wanted.solve)
        except Unavailable:
            raise
        except Exception as error:
            logger.error("activity %d: its due work failed: %s", activity_id, describe(error))
            now = self.tables.clock()
            await self.tables.save(transaction.postpone, activity_id, now + HOUR, now)
