"""Ready checks, for live clocks and for terms that changed."""

import pytest

from bot.store.models import Pace, Status
from bot.store.notices import News
from bot.tables.errors import Reason
from bot.tables.manage import lobby, ready, starting, votes
from bot.tables.waking_hours import DAY, HOUR, MINUTE
from tests.tables.room import denied


async def press_ready(table, name):
    await table.do(name, starting.answer, ready.terms_of(await table.stored()))


async def status(table):
    return (await table.stored()).status


async def pace(table):
    return (await table.stored()).details.pace


async def test_a_live_lobby_that_fills_while_its_host_sleeps_waits_for_them(room):
    await room.set_habits("Ana", quiet=(23 * 60, 8 * 60))
    table = await room.lobby("Ana", pace=Pace.LIVE, players=2)
    await room.wait(15 * HOUR)
    await table.do("Ben", lobby.join, room.service.limits)
    with denied(Reason.FULL):
        await table.do("Cho", lobby.join, room.service.limits)
    await room.wait(6 * HOUR)
    assert await status(table) is Status.LOBBY
    assert table.pings("Ana") == [20]
    await press_ready(table, "Ana")
    assert (await status(table), table.pings("Ben")) == (Status.LOBBY, [21])
    await press_ready(table, "Ben")
    assert await status(table) is Status.PLAYING


async def test_any_press_answers_and_a_slow_check_keeps_its_early_answers(room):
    table = await room.lobby("Ana Ben Cho", pace=Pace.LIVE)
    await room.wait(HOUR)
    await table.do("Ana", starting.start)
    assert table.sent[-1].pinged == {"Ben", "Cho"}
    await table.seen_by("Ben")
    await room.wait(4 * MINUTE)
    await press_ready(table, "Cho")
    assert await status(table) is Status.PLAYING


async def test_starting_again_and_again_pings_three_times_a_day(room):
    table = await room.lobby(pace=Pace.LIVE)
    for _ in range(6):
        await room.wait(10 * MINUTE)
        await table.do("Ana", starting.start)
    assert len(table.pings("Ben")) == 3


@pytest.mark.parametrize("answers", [True, False])
async def test_a_game_is_daily_until_everyone_is_ready_for_live(room, answers):
    table = await room.game(pace=Pace.RELAXED)
    await table.do("Ana", votes.change_pace, Pace.LIVE)
    await room.wait(5 * HOUR)
    await table.vote("Ben", True)
    assert (await pace(table), table.told(News.READY)) == (Pace.DAILY, [5])
    await room.wait(4 * MINUTE)
    if answers:
        await press_ready(table, "Ana")
    await room.wait(2 * MINUTE)
    assert await pace(table) is (Pace.LIVE if answers else Pace.DAILY)
    assert bool(table.told(News.NOT_READY)) != answers


@pytest.mark.parametrize("stop", ["pause", "outage"])
async def test_live_clocks_do_not_start_again_by_themselves(room, stop):
    table = await room.game(pace=Pace.LIVE)
    if stop == "pause":
        for name in ("Ana", "Ben"):
            await table.do(name, votes.pause, 1)
        await room.wait(DAY)
    else:
        await room.start(down_for=DAY)
    await room.wait(HOUR)
    assert (await pace(table), table.told(News.TIMED_OUT)) == (Pace.DAILY, [])
    assert table.told(News.READY) == [24]


async def test_a_quick_restart_leaves_a_game_live(room):
    table = await room.game(pace=Pace.LIVE)
    await room.wait(3 * MINUTE)
    await room.start(down_for=MINUTE)
    await table.move("Ana")
    assert await pace(table) is Pace.LIVE and not table.told(News.READY)


async def test_whoever_joined_on_other_terms_gets_twelve_waking_hours_to_leave(room):
    await room.set_habits("Ben", quiet=(11 * 60, 15 * 60))
    table = await room.lobby()
    await table.do("Ana", lobby.choose_options, {"rounds": 5})
    await table.do("Cho", lobby.join, room.service.limits)
    await table.do("Ana", starting.start)
    await room.wait(15 * HOUR - 1)
    assert await status(table) is Status.LOBBY
    assert (table.pings("Ben"), table.pings("Cho")) == ([3], [])
    await room.wait(1)
    assert await status(table) is Status.PLAYING


async def test_ready_counts_only_for_the_terms_that_were_shown(room):
    table = await room.lobby()
    await table.do("Ana", lobby.arrange, pace=Pace.RELAXED)
    await table.do("Ana", starting.start)
    shown = ready.terms_of(await table.stored())
    await table.do("Ana", lobby.arrange, pace=Pace.LIVE)
    await table.do("Ana", starting.start)
    with denied(Reason.NEW_TERMS):
        await table.do("Ben", starting.answer, shown)
    assert await status(table) is Status.LOBBY
    await press_ready(table, "Ben")
    assert await status(table) is Status.PLAYING


async def test_terms_that_were_changed_back_need_no_answer(room):
    table = await room.lobby()
    for each in (Pace.NONE, Pace.DAILY):
        await table.do("Ana", lobby.arrange, pace=each)
    await table.do("Ana", starting.start)
    assert await status(table) is Status.PLAYING
