"""The first start from a backup: every open table is told, and its turn begins anew."""

import logging
from contextlib import suppress

from sqlalchemy import Connection

from bot.store import activities, activity_outbox, outbox, serials, settings, tables
from bot.store.activity_models import Board, ShowCard, Tell, Topic
from bot.store.models import Status
from bot.store.notices import Announce, News, ShowLobby
from bot.store.sqlite_copy import RESTORED
from bot.tables import clocks, outages, transaction
from bot.tables.errors import Broken
from bot.tables.play import calls, step, undo
from bot.tables.service import TableService
from bot.tables.session import Moment, TableSession
from bot.tables.waking_hours import DAY

logger = logging.getLogger(__name__)

BATCH = 50
LEAST_IDS_SKIPPED = 1000


async def resume(service: TableService) -> None:
    """Call this before any press is taken. If it is cut short, the next start carries on."""
    if await service.fact(RESTORED) is None:
        return
    logger.warning("The database is a backup. Its tables are told so, and go on from there")
    while await service.change_many(_next_batch):
        pass


def _next_batch(db: Connection, moment: Moment) -> bool:
    told_up_to = settings.fact(db, RESTORED, lock=True)
    if told_up_to is None:  # another process has done it
        return False
    if told_up_to == "0":
        _skip_lost_ids(db)
    batch = tables.open_after(db, int(told_up_to), BATCH)
    for listing in batch:
        _resume_table(db, listing.id, moment)
    if batch:
        settings.save_fact(db, RESTORED, str(batch[-1].id))
    else:
        _tell_activities(db, moment.now)
        settings.remove_fact(db, RESTORED)
    return bool(batch)


def _skip_lost_ids(db: Connection) -> None:
    """Skip the ids that may have been used after the backup, which old buttons still name."""
    for table in serials.counted():
        last = serials.last(db, table)
        serials.count_on(db, table, last + max(LEAST_IDS_SKIPPED, last // 10))


def _tell_activities(db: Connection, now: float) -> None:
    """Redraw each card, which may show sign-ups and results that are lost, and say why."""
    for activity in activities.all_open(db):
        activity_outbox.add(db, activity.id, ShowCard(), now)
        if not isinstance(activity.details, Board):
            activity_outbox.add(db, activity.id, Tell(Topic.RESTORED, until=now + DAY), now)


def _resume_table(db: Connection, table_id: int, moment: Moment) -> None:
    try:
        transaction.close(_begun_anew(db, table_id, moment, carry_on=True))
    except (Broken, tables.Unreadable):
        # Its game fails, which due work will report. Its old buttons must go stale all the same.
        with suppress(Broken, tables.Unreadable):
            transaction.close(_begun_anew(db, table_id, moment, carry_on=False))
    outbox.hurry(db, table_id, moment.now)


def _begun_anew(db: Connection, table_id: int, moment: Moment, *, carry_on: bool) -> TableSession:
    """The table with new decision numbers and fresh clocks, and its turn called again.

    It is not opened in the usual way, since its shard is not known before connecting.
    """
    table = tables.load(db, table_id, lock=True)
    assert table
    outages.set_back(table.details, moment.now)
    session, details = TableSession(db, table, moment), table.details
    table.lease_until, table.lease_owner = 0, ""
    if table.status is Status.LOBBY:
        details.touched_at = moment.now
        session.tell(ShowLobby())
        return session
    for chair in table.chairs:
        consulted = chair.consulted == chair.number
        step.renumber(chair)
        chair.consulted = chair.number if consulted else 0
        clocks.reset(chair)
        chair.misses, chair.asked_at = 0, chair.asked_at and moment.now
    undo.close(table)
    details.untold = details.last_told
    session.tell(Announce(News.RESTORED))
    calls.repeat(session)
    if not carry_on:
        session.mark_advanced()
    return session
