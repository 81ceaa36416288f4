"""Discord's buckets, its long waits, and Cloudflare's ban."""

import asyncio

import pytest

from bot.chat.delivery import poster
from bot.sandbox import Fault
from bot.tables.waking_hours import HOUR, MINUTE
from tests.e2e.club import offered
from tests.e2e.mishaps import duel, hand_off, unsent, warnings_in

pytestmark = pytest.mark.usefixtures("text_only")


async def test_a_channels_second_game_gets_its_thread_at_once(club):
    games = [await duel(club) for _ in range(3)]
    assert all(game.lobby.thread and game.posts for game in games)


async def test_a_spent_bucket_holds_a_lane_only_for_a_while(club, monkeypatch):
    monkeypatch.setattr(poster, "REQUEST_SECONDS", 0.5)
    club.sandbox.buckets.set("POST", "/channels/{channel}/messages", 1000, 5)
    club.sandbox.buckets.set("PATCH", "/channels/{channel}/messages/{message}", 1000, 5)
    club.sandbox.buckets.set("POST", "/channels/{channel}/threads", 1, 300)
    club.sandbox.buckets.enforced = True
    game = await asyncio.wait_for(duel(club), 20)
    assert (await game.stored()).details.undelivered and not warnings_in(club.channel)


async def test_a_long_429_is_not_slept_through(club):
    game = await duel(club)
    club.sandbox.faults.retry_after = HOUR
    club.sandbox.faults.once(Fault.RATE_LIMIT, "POST", "/messages")
    called = await hand_off(game)
    await asyncio.wait_for(club.wait(1), 15)
    await asyncio.wait_for(club.wait(1), 15)
    assert game.posts[-1].pinged == (called,)


async def test_a_ban_stops_all_requests_and_all_clocks_for_its_time(club, expected_errors):
    game, other = await duel(club), await duel(club, pace="live")
    (user,) = await other.waited_for()
    panel, moves = await other.panel(user), (await other.stored()).moves
    async with club.bot.courier._claiming, club.bot.courier._claiming:
        called = await hand_off(game)
        club.sandbox.faults.ban(20 * MINUTE)
    await club.sandbox.until(lambda: club.sandbox.requests[-1].fault and club.bot.courier.idle)
    club.sandbox.world.interactions.answer_within = club.sandbox.world.interactions.patience = 0.2
    for _ in range(2):
        club.clock.now += 9 * MINUTE
        await club.bot.timekeeper.sweep()
        await club.bot.courier.sweep()
        await club.sandbox.until(lambda: club.bot.courier.idle)
    await asyncio.gather(
        user.click(panel, offered(panel, "move:")[0]), user.slash(other.home, "play")
    )
    assert [each.fault for each in club.sandbox.requests if each.fault] == ["ban"]

    club.clock.now += 2 * MINUTE
    await club.bot.timekeeper.sweep()
    await club.settle()
    assert game.posts[-1].pinged == (called,) and not await unsent(club)
    assert (await other.stored()).moves == moves


async def test_cloudflares_403_is_no_trouble_with_the_channel(club):
    game = await duel(club)
    club.sandbox.faults.refuse(40333, "POST", "/messages")
    called = await hand_off(game)
    await club.settle()
    await club.wait(1)
    assert game.posts[-1].pinged == (called,) and not warnings_in(club.channel)


@pytest.mark.parametrize(("code", "still_on"), [(50007, False), (50278, False), (50001, True)])
async def test_only_closed_dms_and_no_shared_server_switch_dms_off(club, code, still_on):
    for user in club.users[:2]:
        await club.change_settings(user, dms=True)
    club.sandbox.faults.refuse(code, "POST", "/users/@me/channels")
    game = await duel(club)
    table = await game.stored()
    assert table.holder(table.waited_for()[0]).habits.dms == still_on
