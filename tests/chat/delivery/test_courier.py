"""Table messages get through Discord's faults and refusals, once each and at a lawful pace."""

import asyncio
import sqlite3
from types import SimpleNamespace

import pytest

from bot.chat.delivery import courier, pacer, poster
from bot.sandbox import Fault, Permission, rest
from bot.store import outbox
from bot.store.models import Availability
from bot.store.notices import CHANNEL_LANE, Lane, Remind
from bot.tables import loop, transaction
from bot.tables.delivery import parcels
from bot.tables.play import calls
from bot.tables.waking_hours import DAY, HOUR, MINUTE
from tests.e2e.mishaps import (
    duel,
    hand_off,
    sends_to,
    time_left,
    unsent,
    warnings_in,
)

pytestmark = pytest.mark.usefixtures("text_only")


@pytest.fixture
def backlog(club):
    """While this is held the courier claims nothing, as behind a long queue."""
    club.bot.courier._claiming = held = asyncio.Lock()
    return held


async def test_each_passing_fault_costs_one_retry_and_posts_one_message(club):
    game = await club.game("colt", club.users[:3])
    club.sandbox.faults.hang_seconds = 0.05
    for fault in Fault:
        posts = len(game.posts)
        club.sandbox.faults.once(fault, "POST", "/messages")
        called = await hand_off(game)
        await club.settle()
        await club.wait(1)
        await club.sandbox.ready()
        assert len(game.posts) == posts + 1 and game.posts[-1].pinged == (called,), fault
    assert not await unsent(club) and not warnings_in(club.channel)


async def test_a_backlog_folds_into_one_message_that_calls_who_is_waited_for_now(club, backlog):
    game = await club.game("colt", club.users[:3])
    async with backlog:
        for _ in range(4):
            called = await hand_off(game)
        assert await unsent(club) == 4
    await club.settle()
    assert len(game.posts) == 2 and game.posts[-1].pinged == (called,)


async def test_turns_go_before_reminders(club, backlog, monkeypatch):
    monkeypatch.setattr(courier, "MOST_AT_ONCE", 1)
    monkeypatch.setattr(courier, "SLOW_SECONDS", 60)
    first, reminded, turning = [await duel(club) for _ in range(3)]
    async with backlog:
        await hand_off(first)
        seats = tuple((await reminded.stored()).waited_for())
        await club.database.write(outbox.add, reminded.id, [Remind(seats)], club.clock())
        await hand_off(turning)
    await club.settle()
    assert first.posts[-1].id < turning.posts[-1].id < reminded.posts[-1].id


async def test_a_request_that_hangs_delays_no_other_table(club, monkeypatch):
    monkeypatch.setattr(courier, "MOST_AT_ONCE", 1)
    monkeypatch.setattr(courier, "SLOW_SECONDS", 0.05)
    stuck, other = await duel(club), await duel(club)
    club.sandbox.faults.hang_seconds = 60
    club.sandbox.faults.once(Fault.TIMEOUT, "POST", f"/{stuck.home.id}/messages")
    await hand_off(stuck)
    await club.sandbox.until(lambda: sends_to(club, stuck.home)[-1].fault)
    await hand_off(other)
    await club.sandbox.until(lambda: len(other.posts) == 2)
    assert len(stuck.posts) == 1


async def test_giving_up_on_a_global_rate_limit_blocks_nothing_later(club, monkeypatch):
    game, limited = await duel(club), rest._rate_limited
    with monkeypatch.context() as patch:
        patch.setattr(rest, "_rate_limited", lambda wait: limited(20, is_global=True))
        patch.setattr(poster, "REQUEST_SECONDS", 1)
        club.sandbox.faults.once(Fault.RATE_LIMIT, "POST", "/messages")
        called = await hand_off(game)
        await club.settle()
    await club.wait(1)
    assert game.posts[-1].pinged == (called,)


@pytest.mark.parametrize(("per_second", "most"), [(50, 45), (12.5, 11), (1, 1)])
async def test_no_second_holds_more_requests_than_allowed(monkeypatch, per_second, most):
    times = [0.0]

    async def sleep(seconds):
        times[-1] += seconds

    monkeypatch.setattr(pacer, "time", SimpleNamespace(monotonic=lambda: times[-1]))
    monkeypatch.setattr(pacer, "asyncio", SimpleNamespace(sleep=sleep, Lock=asyncio.Lock))
    paced = pacer.Pacer(per_second)
    for _ in range(200):
        await paced.wait()
        times.append(times[-1])
    sent = times[:-1]
    assert max(sum(at <= other <= at + 1 for other in sent) for at in sent) == most
    assert sent[-1] < 200 / most * 1.15


@pytest.mark.parametrize("late_by", [2 * MINUTE, 20 * MINUTE])
async def test_a_late_call_costs_no_time(club, backlog, late_by):
    game = await duel(club, pace="live")
    async with backlog:
        await hand_off(game)
        moves = (await game.stored()).moves
        club.clock.now += late_by
        await club.bot.timekeeper.sweep()
        await club.sandbox.until(lambda: club.bot.timekeeper.idle)
    await club.settle()
    assert (await game.stored()).moves == moves
    assert await time_left(game) == 5 * MINUTE


async def test_the_clock_goes_on_when_the_message_that_it_waited_for_lapses(club):
    game = await duel(club)
    (user,) = await game.waited_for()
    club.sandbox.faults.once(Fault.UNAVAILABLE, "POST", "/messages")
    await club.wait(12 * HOUR)
    assert (await game.stored()).details.undelivered
    await club.change_settings(user, habits=Availability(quiet=(0, 60)))
    await club.wait(1)
    await club.wait(2 * HOUR - 1)
    assert game.posts[-1].pinged == (user,) and len(game.posts) == 2
    assert await time_left(game) == 11 * HOUR


async def test_a_message_is_not_sent_again_while_its_delivery_cannot_be_saved(club, monkeypatch):
    game, tries = await duel(club), []

    def on_a_full_disk(*arguments):
        tries.append(arguments)
        raise sqlite3.OperationalError("database or disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(loop, "POLL_SECONDS", 0.01)
        patch.setattr(parcels, "delivered", on_a_full_disk)
        await hand_off(game)
        await club.sandbox.until(lambda: len(tries) > 5)
        assert len(sends_to(club, game.home)) == 2
    await club.restart()
    assert len(game.posts) == 2 and not await unsent(club)


async def test_a_notice_that_has_lapsed_wakes_nobody(club, monkeypatch):
    game, rings = await duel(club), []
    await club.database.write(outbox.add, game.id, [Remind(())], club.clock())
    monkeypatch.setattr(club.bot.service.mail, "ring", lambda: rings.append(1))
    await club.bot.courier.sweep()
    await club.sandbox.until(lambda: club.bot.courier.idle)
    assert not await unsent(club) and not rings


async def test_a_damaged_notice_holds_up_no_later_one(club):
    game = await duel(club)
    await club.database.write(outbox.add, game.id, [{"type": "unknown"}], club.clock())
    called = await hand_off(game)
    await club.settle()
    assert game.posts[-1].pinged == (called,) and not await unsent(club)


async def test_closed_dms_are_tried_once_and_the_ping_still_comes(club):
    game = await duel(club)
    (asked,) = await game.waited_for()
    (other,) = set(game.users) - {asked}
    await club.change_settings(other, habits=Availability(dms=True))
    other.dms_open = False
    for _ in range(3):
        await hand_off(game)
        await club.settle()
        if not game.posts[2:]:
            assert game.posts[-1].pinged == (other,)
            assert "could not DM you" in (await game.panel(other)).text
    assert [request.code for request in sends_to(club, other.dm)] == [50007]


async def test_opening_dms_too_fast_is_tried_again(club):
    for user in club.users[:2]:
        await club.change_settings(user, habits=Availability(dms=True))
    club.sandbox.faults.refuse(40003, "POST", "/users/@me/channels")
    game = await duel(club)
    await club.wait(1)
    (asked,) = await game.waited_for()
    assert asked.dm.last().control("move:")


async def test_a_name_that_automod_blocks_is_left_out(club):
    club.server.blocked_words.append(club.users[0].name)
    game = await duel(club)
    called = await hand_off(game)
    await club.settle()
    assert "Player 1" in game.lobby.text and game.posts[-1].pinged == (called,)
    assert not warnings_in(club.channel)


async def test_automod_that_blocks_everything_is_trouble(club):
    await club.change_settings(club.users[0], dms=True)
    game = await duel(club)
    club.server.blocked_words.append("table")
    called = await hand_off(game)
    await club.settle()
    await club.wait(2 * DAY)
    (warning,) = warnings_in(club.channel, club.users[0].dm)
    assert "AutoMod" in warning.text and await time_left(game) == DAY
    club.server.blocked_words.clear()
    await club.wait(DAY)
    assert game.posts[-1].pinged == (called,)


async def test_without_attach_files_the_board_comes_as_text(club):
    club.channel.allow(Permission.ATTACH_FILES)
    game = await duel(club)
    assert game.posts[-1].files
    club.channel.deny(Permission.ATTACH_FILES)
    await club.database.write(_call_again, game.id, club.bot.service.moment())
    await club.settle()
    assert [request.code for request in sends_to(club, game.home)] == [0, 50013, 0]
    assert len(game.posts) == 2 and not game.posts[-1].files and not warnings_in(club.channel)


def _call_again(db, table_id, moment):
    with transaction.changing(db, table_id, moment) as session:
        calls.repeat(session)


@pytest.mark.parametrize("code", [10062, 50027])
async def test_a_move_whose_answer_is_lost_is_kept_and_announced(club, code):
    game = await club.game("colt", club.users[:3])
    (user,) = await game.waited_for()
    panel, moves = await game.panel(user), (await game.stored()).moves
    club.sandbox.faults.refuse(code, "POST", "/callback")
    press = asyncio.create_task(user.click(panel, panel.control("move:")))
    await club.sandbox.until(lambda: game.posts[1:] and any(r.code for r in club.sandbox.requests))
    press.cancel()
    assert (await game.stored()).moves == moves + 1 and not club.bot.token_refused.is_set()
    club.sandbox.violations[:] = [each for each in club.sandbox.violations if each.code != code]


async def test_a_dead_processs_claim_on_a_message_passes_on(club, backlog):
    game = await duel(club)
    async with backlog:
        called = await hand_off(game)
        lane, moment = Lane(game.id, CHANNEL_LANE), club.bot.service.moment()
        parcel = await club.database.write(parcels.claim, lane, moment, "shards [1]")
    await club.wait(parcels.LEASE_SECONDS - 1)
    assert len(game.posts) == 1
    await club.wait(1)
    assert game.posts[-1].pinged == (called,)
    assert sends_to(club, game.home)[-1].body["nonce"] == parcel.nonce
