"""The bot's own absence costs nobody time."""

import pytest
from sqlalchemy import text

from bot.store import uptime
from bot.store.models import Pace, Status
from bot.store.notices import CHANNEL_LANE, Lane, News
from bot.tables import clocks, timers
from bot.tables.delivery import parcels
from bot.tables.manage import seats, votes
from bot.tables.session import Moment, TableSession
from bot.tables.waking_hours import DAY, HOUR, MINUTE
from tests.tables.room import OTHER_SERVER


async def test_each_outage_moves_deadlines_and_reminders_once(room):
    table = await room.game()
    await table.move("Ana")
    for _ in range(2):
        await room.wait(5 * HOUR)
        await room.start(down_for=30 * HOUR)
    await room.wait(14 * HOUR)
    assert table.pings("Ben")[:3] == [0, 60 + 12, 60 + 22]
    assert table.told(News.TIMED_OUT) == [60 + 24]


async def test_an_outage_in_quiet_hours_is_not_credited_twice(room):
    await room.set_habits("Ben", quiet=(13 * 60, 17 * 60))
    table = await room.game()
    await table.move("Ana")
    await room.wait(2 * HOUR)
    await room.start(down_for=5 * HOUR)
    await room.wait(20 * HOUR)
    assert await table.deadline("Ben") == 24 + 4 + 2 + 4


async def test_an_outage_rewrites_no_table_before_its_time(room):
    table = await room.game()
    before = await table.stored()
    await room.start(down_for=HOUR)
    assert await table.stored() == before


async def test_a_lost_shard_stops_the_clocks_of_its_own_servers_only(room):
    heard, unheard = await room.game(), await room.game(server=OTHER_SERVER)
    await room.wait(20 * HOUR)
    room.timekeeper.shard_down(1)
    await room.wait(5 * HOUR)
    room.timekeeper.shard_up(1)
    await room.wait(4 * HOUR + 5 * MINUTE)
    assert heard.told(News.TIMED_OUT) == [24, 24]
    assert unheard.told(News.TIMED_OUT) == [29, 29]
    assert unheard.pings("Ben") == [0, 12, 27, 29]


async def test_a_clock_waits_for_a_notice_that_cannot_be_delivered(room):
    table = await room.game()
    await table.move("Ben")
    room.delivering = False
    await table.move("Ana")

    def fail(db, moment):
        parcel = parcels.claim(db, Lane(table.id, CHANNEL_LANE), moment, room.service.owner)
        parcels.failed(db, moment, parcel)

    await room.wait(HOUR)
    await room.service.change_many(fail)
    await room.wait(49 * HOUR)
    room.delivering = True
    await room.settle()
    assert table.pings("Ben") == [0, 50]
    assert await table.deadline("Ben") == 50 + 24


async def test_downtime_is_not_silence(room):
    table = await room.game(pace=Pace.NONE)
    await table.do("Ana", votes.pause)
    await room.wait(DAY)
    await room.start(down_for=10 * DAY)
    await room.wait(2 * DAY)
    assert table.told(News.PAUSED) == [12 * 24]


@pytest.mark.parametrize("absence", ["process", "shard"])
async def test_lobbies_and_deserted_tables_wait_for_the_bot(room, absence):
    deserted = await room.game()
    for name in ("Ana", "Ben"):
        await deserted.do(name, seats.resign)
    await room.wait(23 * DAY)
    lobby = await room.lobby()
    await room.wait(7 * DAY - HOUR)
    if absence == "shard":
        room.timekeeper.shard_down(0)
        await room.wait(2 * HOUR)
        room.timekeeper.shard_up(0)
    else:
        await room.start(down_for=2 * HOUR)
    for seconds, closed in ((HOUR - MINUTE, False), (MINUTE, True)):
        await room.wait(seconds)
        for table in (lobby, deserted):
            assert ((await table.stored()).status is Status.ABANDONED) == closed


@pytest.mark.parametrize(
    "damage",
    ["UPDATE heartbeats SET beat_at = 'x'", "INSERT INTO outages VALUES (0, 'x', 'y')"],
)
async def test_a_damaged_row_of_uptime_stops_no_clock(room, damage):
    table = await room.game()
    await room.database.write(lambda db: db.execute(text(damage)))
    await room.start()
    await room.wait(DAY)
    assert table.told(News.TIMED_OUT) == [24, 24]


async def test_the_panel_shows_the_moved_deadline_after_a_short_outage(room):
    table = await room.game()
    before = await table.seen_by("Ben")
    await room.start(down_for=HOUR)
    after = await table.seen_by("Ben")
    first, later = (clocks.deadline(each.table, each.seat, each.now) for each in (before, after))
    assert later == first + HOUR


async def test_an_outage_that_ends_after_the_table_was_opened_times_nobody_out(room):
    table = await room.game()
    before = await table.stored()
    later = before.details.opened_at + 3 * DAY

    def serve(db):
        session = TableSession.open(db, before.id, Moment(later), lock=True)
        uptime.beat(db, session.shard_id, later, unbroken=False)  # as another process would
        timers.run_due(session)
        return [chair.misses for chair in session.table.chairs]

    assert not any(await room.database.write(serve))
