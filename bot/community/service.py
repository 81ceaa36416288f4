"""The chat's way to the activities, and the loop that serves their due times."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from math import inf
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar

from sqlalchemy import Connection

from bot.community import transaction
from bot.community.league_games import Schedule, Scheduling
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
        def create(db: Connection) -> ActivitySession[D]:
            load_person(db, caller)
            session = make(db, self.tables.moment(), caller, *args, **kw)
            transaction.close(session)
            return session

        session = await self.tables.save(create)
        self._wake_for(session)
        return Done(session.activity.id, session.details, None)

    async def change(
        self,
        kind: type[D],
        activity_id: int,
        caller: Caller,
        action: Callable[Concatenate[ActivitySession[D], Caller, P], T],
        *args: P.args,
        **kw: P.kwargs,
    ) -> Done[D, T]:
        def change(db: Connection) -> tuple[ActivitySession[D], T]:
            moment = self.tables.moment()
            session = transaction.open_for(db, moment, kind, activity_id, caller, lock=True)
            value = action(session, caller, *args, **kw)
            transaction.close(session)
            return session, value

        session, value = await self.tables.save(change)
        self._wake_for(session)
        return Done(activity_id, session.details, value)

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
        """Commit work on any number of activities and tables."""
        done = await self.tables.change_many(work, *args, **kw)
        self.mail.ring()
        self.work.ring()
        return done

    def _wake_for(self, session: ActivitySession[Any]) -> None:
        """Wake the loops that a committed change gave something to do."""
        if session.notices:
            self.mail.ring()
        if session.changed_tables:
            self.tables.mail.ring()
            self.tables.work.ring()
        if session.changed_tables or (session.due_at or inf) <= session.now:
            self.work.ring()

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
        if len(due) == MOST_AT_ONCE:
            self.work.ring()

    async def _run_due(self, activity_id: int, schedule: Schedule | None) -> Scheduling | None:
        tables = self.tables
        session, wanted = await tables.save(
            lambda db: transaction.run_due(
                db, tables.moment(), activity_id, tables.limits, schedule
            )
        )
        self._wake_for(session)
        return wanted

    async def _serve(self, activity_id: int) -> None:
        schedule: Schedule | None = None
        try:
            with suppress(Refused):  # deleted meanwhile
                while wanted := await self._run_due(activity_id, schedule):
                    schedule = await asyncio.to_thread(wanted.solve)
        except Unavailable:
            raise
        except Exception as error:
            logger.error("activity %d: its due work failed: %s", activity_id, describe(error))
            now = self.tables.clock()
            await self.tables.save(transaction.postpone, activity_id, now + HOUR, now)
