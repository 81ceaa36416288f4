"""The queries whose meaning must not depend on the kind of database."""

import pytest
from sqlalchemy import text

from bot.store import outbox, settings, tables, upkeep, uptime
from bot.store.models import Availability
from bot.store.notices import DirectPanel, Lane, Remind, Turn
from bot.store.tables import Membership
from tests.store.rows import SNOWFLAKE, add_table, fill


async def test_a_table_comes_back_as_it_was_saved(database):
    table_id = await database.write(add_table, snapshot=b"\x00\xff", due_at=1_800_000_000.125)
    table = await database.read(tables.load, table_id)
    assert (table.guild_id, table.snapshot) == (SNOWFLAKE, b"\x00\xff")
    assert await database.read(tables.next_due) == 1_800_000_000.125

    table.details.seed, table.moves = bytes(range(16)), 3
    await database.write(tables.save, table)
    assert await database.read(tables.load, table_id) == table


async def test_a_damaged_table_can_still_be_listed_and_ended(database):
    table_id = await database.write(add_table, due_at=1.0)
    await database.write(lambda db: db.execute(text("UPDATE tables SET details = '{'")))
    with pytest.raises(tables.Unreadable):
        await database.read(tables.load, table_id)
    await database.write(tables.abandon, table_id)
    assert (await database.read(tables.listing, table_id)).status == "abandoned"
    assert await database.read(tables.due, 2.0, "me", 10) == []


async def test_a_deleted_table_takes_its_rows_and_its_id_with_it(database):
    table_id = await database.write(fill)
    await database.write(tables.remove, table_id)
    counts = await database.read(upkeep.counts)
    assert [counts[name] for name in ("members", "log", "outbox", "posts")] == [0, 0, 0, 0]
    assert await database.write(add_table) > table_id


async def test_due_work_is_one_processes_until_its_lease_ends(database):
    late = await database.write(add_table, due_at=20.0)
    leased = await database.write(add_table, due_at=10.0, lease_owner="a", lease_until=60.0)
    await database.write(add_table, due_at=100.0)
    assert await database.read(tables.due, 30.0, "a", 10) == [leased, late]
    assert await database.read(tables.due, 30.0, "b", 10) == [late]
    assert await database.read(tables.due, 60.0, "b", 10) == [leased, late]


async def test_a_claimed_lane_passes_on_with_its_nonce(database):
    table_id = await database.write(add_table)
    lane = Lane(table_id, 0)
    await database.write(outbox.add, table_id, [Turn(0, 1, (0,)), Turn(2, 2, (1,))], 1.0)
    first, second = await database.read(outbox.waiting, lane)

    await database.write(outbox.claim, lane, first.id, "nonce", "a", 60.0)

    assert await database.read(outbox.ready, 30.0, "b", 10) == []
    assert await database.read(outbox.ready, 60.0, "b", 10) == [lane]
    assert [row.nonce for row in await database.read(outbox.waiting, lane)] == ["nonce", None]
    assert await database.write(outbox.remove, lane, first.id) == 1
    assert await database.read(outbox.waiting, lane) == [second]


async def test_turns_go_before_reminders_and_a_stuck_lane_holds_up_no_other(database):
    reminded, stuck = await database.write(add_table), await database.write(add_table)
    await database.write(outbox.add, reminded, [Remind((0,))], 1.0)
    await database.write(outbox.add, stuck, [Turn(0, 1, (0,)), DirectPanel(0)], 1.0)
    await database.write(outbox.put_off, Lane(stuck, 0), 500.0, 1)
    await database.write(outbox.add, stuck, [Turn(2, 2, (1,))], 2.0)
    assert await database.read(outbox.ready, 3.0, "a", 10) == [Lane(stuck, 1), Lane(reminded, 0)]


@pytest.mark.parametrize("most", [2, 3, 10])
@pytest.mark.parametrize(("first_call_at", "place"), [(10.0, 3), (60.5, 1), (100.0, 0)])
async def test_a_reminder_gives_way_to_calls_for_a_minute(database, most, first_call_at, place):
    reminded, *called = [await database.write(add_table) for _ in range(4)]
    await database.write(outbox.add, reminded, [Remind((0,))], 1.0)
    for later, table_id in enumerate(called):
        await database.write(outbox.add, table_id, [Turn(0, 1, (0,))], first_call_at + later)
    lanes = await database.read(outbox.ready, 200.0, "a", most)
    called.insert(place, reminded)
    assert [lane.table_id for lane in lanes] == called[:most]


async def test_a_persons_tables_come_with_those_that_wait_first(database):
    idle, waiting = await database.write(add_table), await database.write(add_table)
    seated = {SNOWFLAKE: Membership(True, False)}
    for table_id in (idle, waiting):
        await database.write(tables.save_members, table_id, {}, seated)
    await database.write(tables.save_members, waiting, seated, {SNOWFLAKE: Membership(True, True)})
    found = await database.read(tables.seated_at, SNOWFLAKE)
    assert [(listing.id, waits) for listing, waits in found] == [(waiting, True), (idle, False)]


async def test_settings_are_made_on_first_use_and_then_kept(database):
    person = await database.write(settings.lock_person, SNOWFLAKE)
    person.habits = Availability("Asia/Tokyo", (1380, 480))
    await database.write(settings.save_person, person)
    assert await database.write(settings.lock_person, SNOWFLAKE) == person


async def test_a_break_in_the_heartbeat_is_an_outage(database):
    for now, unbroken in ((10.0, False), (20.0, True), (90.0, False)):
        await database.write(uptime.beat, 0, now, unbroken=unbroken)
    assert await database.read(uptime.outages_since, 0, 0.0) == [(20.0, 90.0)]
