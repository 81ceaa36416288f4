"""Paces, reminders, quiet hours and being away."""

from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.store import settings
from bot.store.models import Availability, Guest, Mover, Pace, Status
from bot.store.notices import News
from bot.store.settings_models import Server
from bot.tables.errors import Reason
from bot.tables.manage import seats, votes
from bot.tables.waking_hours import DAY, HOUR, MINUTE, waking
from tests.tables.room import NOON, SERVER, denied

NIGHT = (23 * 60, 8 * 60)
AFTERNOON = (11 * 60, 15 * 60)


@pytest.mark.parametrize(
    ("pace", "reminders", "allowed"),
    [
        (Pace.LIVE, [2.5 / 60, 4 / 60], 5 / 60),
        (Pace.DAILY, [12, 22], 24),
        (Pace.RELAXED, [36, 66], 72),
    ],
)
async def test_reminders_come_at_half_time_and_near_the_end(room, pace, reminders, allowed):
    table = await room.game(pace=pace)
    await table.move("Ana")
    await room.wait(allowed * HOUR - 20)
    assert table.pings("Ben") == pytest.approx([0, *reminders], abs=0.001)
    assert table.pings("Ana") == [0]
    assert await table.movers("Ben") == []
    await room.wait(20)
    assert await table.movers("Ben") == [Mover.CARETAKER]


async def test_with_no_limit_reminders_come_at_growing_gaps_and_stop(room):
    table = await room.game(pace=Pace.NONE)
    await room.wait(29 * DAY)
    assert [hour / 24 for hour in table.pings("Ben")] == [0, 1, 3, 7, 14]
    stored = await table.stored()
    assert (stored.status, stored.moves) == (Status.PLAYING, 0)


async def test_a_clock_starts_with_the_wait_and_small_steps_do_not_restart_it(room):
    table = await room.game("Ana Ben Cho Dee", game="citadels")
    while (await table.seen_by(name := min(await table.waited_for()))).decision.kind != "turn":
        assert await table.deadline(name) == room.hour + 24
        await room.wait(HOUR)
        await table.move(name)
    began = room.hour
    await room.wait(5 * HOUR)
    await table.move(name)
    assert await table.waited_for() == {name}
    assert await table.deadline(name) == began + 24


async def test_those_waited_for_together_share_a_reminder_though_their_clocks_differ(room):
    await room.set_habits("Ben", quiet=(13 * 60, 14 * 60))
    table = await room.game("Ana Ben Cho")
    await room.wait(23.5 * HOUR)
    everybody = {"Ana", "Ben", "Cho"}
    assert [(sent.hour, sent.pinged) for sent in table.sent] == [
        (hour, everybody) for hour in (0, 12, 22)
    ]


async def test_with_reminders_off_only_the_turn_pings_and_the_clock_runs(room):
    await room.set_habits("Ben", reminders=False)
    table = await room.game()
    await room.wait(23 * HOUR)
    assert (table.pings("Ana"), table.pings("Ben")) == ([0, 12, 22], [0])
    assert await table.deadline("Ben") == 24


async def test_in_quiet_hours_the_clock_stands_and_the_ping_and_dm_wait(room):
    await room.set_habits("Ben", quiet=AFTERNOON, dms=True)
    table = await room.game()
    assert (table.sent[0].pinged, table.sent[0].asleep) == ({"Ana"}, {"Ben"})
    await table.move("Ana")
    await room.wait(31 * HOUR)
    assert table.pings("Ben")[:3] == [3, 15, 29]
    assert [hour for hour, _ in table.dms][:3] == [3, 15, 29]
    assert table.told(News.TIMED_OUT) == [31]


async def test_whoever_moves_in_their_quiet_hours_is_not_pinged_on_waking(room):
    await room.set_habits("Ben", quiet=AFTERNOON)
    table = await room.game()
    await table.move("Ben")
    await room.wait(6 * HOUR)
    assert table.pings("Ben") == []


async def test_quiet_hours_follow_a_clock_change(room):
    await room.set_habits("Ben", zone="America/New_York", quiet=NIGHT)
    await room.wait(datetime(2027, 3, 14, 5, tzinfo=UTC).timestamp() - NOON)
    table = await room.game()
    await room.wait(8 * HOUR)
    assert table.pings("Ben") == [room.hour - 1], "midnight to 8:00 is seven hours that night"


@given(
    st.sampled_from(["America/New_York", "Europe/London", "Australia/Lord_Howe", "Asia/Tokyo"]),
    st.sampled_from([(23, 8), (4, 12), (20, 0), (0, 6)]),
    st.sampled_from([5, 19, 26, 208, 236, 243]),
    st.integers(0, 72 * 4),
)
def test_waking_time_is_what_the_wall_clock_says(zone, hours, days, quarter):
    start = NOON + (days - 1) * DAY
    at = start + quarter * 15 * MINUTE
    guest = Guest(1, "Ana", Availability(zone, (hours[0] * 60, hours[1] * 60)))
    hour = datetime.fromtimestamp(at, ZoneInfo(zone)).hour
    quiet = (hour - hours[0]) % 24 < (hours[1] - hours[0]) % 24
    assert any(a <= at < b for a, b in waking(guest, start, start + 4 * DAY)) != quiet


async def test_new_quiet_hours_count_from_now_on(room):
    table = await room.game()
    await room.wait(10 * HOUR)
    await room.set_habits("Ben", quiet=(13 * 60, 20 * 60))
    assert await table.deadline("Ben") == 24


@pytest.mark.parametrize("quiet", [(0, 0), (0, 17 * 60), (60, 0)])
async def test_quiet_hours_cannot_fill_the_day(room, quiet):
    with denied(Reason.LONG_QUIET):
        await room.set_habits("Ben", quiet=quiet)


async def test_a_live_table_heeds_neither_quiet_hours_nor_away(room):
    await room.set_habits("Ana", away_until=NOON + DAY, stand_in=True)
    await room.set_habits("Ben", quiet=AFTERNOON, away_until=NOON + DAY)
    table = await room.game(pace=Pace.LIVE)
    assert (table.sent[0].pinged, table.sent[0].news) == ({"Ana", "Ben"}, [News.STARTED])
    await room.wait(5 * MINUTE)
    assert len(table.told(News.TIMED_OUT)) == 2


async def test_away_begins_and_ends_with_a_change_of_pace(room):
    await room.set_habits("Ben", away_until=NOON + 3 * DAY)
    table = await room.game(pace=Pace.LIVE)
    for name in ("Ana", "Ben"):
        await table.do(name, votes.change_pace, Pace.DAILY)
    assert await table.deadline("Ben") == 96
    await room.wait(HOUR)
    for name in ("Ana", "Ben"):
        await table.do(name, votes.change_pace, Pace.LIVE)
    assert (table.told(News.AWAY), table.told(News.BACK)) == ([0], [1])


async def test_away_stops_the_clock_at_every_table_and_each_is_told(room):
    both = [await room.game(), await room.game()]
    await room.wait(4 * HOUR)
    for table in both:
        await table.move("Ana")
    await room.set_habits("Ben", away_until=NOON + 7 * DAY)
    await room.wait(7 * DAY)
    for table in both:
        assert (table.told(News.AWAY), table.told(News.BACK)) == ([4], [168])
        assert table.pings("Ben") == [0, 168]
        assert await table.deadline("Ben") == 168 + 20


async def test_the_servers_limit_on_away_is_for_all_absences_together(room):
    await room.database.write(settings.save_server, Server(SERVER, away_days=3))
    table = await room.game()
    await table.move("Ana")
    await room.set_habits("Ben", away_until=NOON + 30 * DAY)
    await room.wait(DAY)
    await room.set_habits("Ben", away_until=0)
    await room.set_habits("Ben", away_until=NOON + 30 * DAY)
    assert await table.deadline("Ben") == 72 + 24
    await room.wait(2 * DAY)
    await room.set_habits("Ben", away_until=NOON + 31 * DAY)
    await room.wait(DAY)
    assert table.told(News.TIMED_OUT) == [96]


async def test_resigning_and_returning_brings_no_new_days_away(room):
    await room.database.write(settings.save_server, Server(SERVER, away_days=3))
    table = await room.game()
    await room.set_habits("Ben", away_until=NOON + 30 * DAY)
    await table.move("Ana")
    await room.wait(2 * DAY)
    await table.do("Ben", seats.resign)
    await table.do("Ben", seats.take, await table.seat("Ben"), room.service.limits)
    await room.set_habits("Ben", away_until=NOON + 31 * DAY)
    assert (await table.stored()).holder(await table.seat("Ben")).away[1] == NOON + 3 * DAY


@pytest.mark.parametrize(("stand_in", "news"), [(False, News.AWAY), (True, News.STAND_IN)])
async def test_a_new_date_is_told_without_a_return(room, stand_in, news):
    table = await room.game(pace=Pace.NONE)
    await room.set_habits("Ben", away_until=NOON + DAY, stand_in=stand_in)
    await room.set_habits("Ben", away_until=NOON + 2 * DAY)
    await room.wait(3 * DAY)
    assert (table.told(news), table.told(News.BACK)) == ([0, 0], [48])


async def test_a_stand_in_keeps_the_seat_until_its_owner_is_back(room):
    await room.set_habits("Ben", away_until=NOON + 20 * DAY, stand_in=True)
    table = await room.game(pace=Pace.NONE)
    await table.move("Ana")
    assert await table.movers("Ben") == [Mover.COMPUTER] * 2
    with denied(Reason.SEAT_TAKEN):
        await table.do("Cho", seats.take, await table.seat("Ben"), room.service.limits)
    await room.wait(20 * DAY)
    await table.move("Ana")
    assert (table.told(News.STAND_IN), table.told(News.BACK)) == ([0], [480])
    assert table.pings("Ben") == [480]


async def test_a_stand_ins_owner_can_come_back_early(room):
    table = await room.game()
    await room.set_habits("Ben", away_until=NOON + 9 * DAY, stand_in=True)
    await table.do("Ben", seats.take, await table.seat("Ben"), room.service.limits)
    await table.move("Ana")
    assert await table.deadline("Ben") == 24


async def test_a_table_whose_people_are_all_away_waits_for_them(room):
    table = await room.game(pace=Pace.NONE)
    await table.do("Ana", seats.resign)
    await room.set_habits("Ben", away_until=NOON + 40 * DAY, stand_in=True)
    await room.wait(40 * DAY)
    assert await table.movers("Ben") == []
    assert table.pings("Ben") == [0, 0, 960], "his turn, that Ana resigned, and his return"
