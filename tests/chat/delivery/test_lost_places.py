"""A table's thread, channel or server is taken away: the game is kept, and its clock waits."""

import pytest

from bot.sandbox import Permission
from bot.store import upkeep
from bot.store.models import Availability, Status
from bot.tables.waking_hours import DAY, HOUR
from tests.e2e.mishaps import duel, hand_off, heard, sends_to, time_left, unsent, warnings_in
from tests.e2e.pressing import as_written, confirmed

pytestmark = pytest.mark.usefixtures("text_only")


async def assert_stands_for_a_week(game):
    club, before, left = game.club, await game.stored(), await time_left(game)
    requests = len(club.sandbox.requests)
    for _ in range(7 * 4):
        await club.wait(6 * HOUR)
    after = await game.stored()
    assert (after.status, after.moves) == (Status.PLAYING, before.moves)
    assert await time_left(game) == left
    assert sum(each.status >= 400 for each in club.sandbox.requests[requests:]) <= 10


async def assert_goes_on(game, home):
    (user,) = await game.waited_for()
    assert home.last().pinged[0] is user
    assert len(home.last().pinged) == 1 or "Your game has begun" in home.last().text
    left = await time_left(game)
    await game.club.wait(HOUR)
    assert await time_left(game) == left - HOUR
    assert "⚠️" not in (await user.click(home.last(), f"play:{game.id}")).message.text


async def test_an_archived_thread_is_opened_for_the_next_message(club):
    game = await duel(club)
    (user,) = await game.waited_for()
    game.home.archive()
    club.sandbox.faults.refuse(50083, "POST", "/messages")
    await club.wait(12 * HOUR + 1)
    assert not game.home.archived and game.home.last().pinged == (user,)
    assert len(game.posts) == 2 and not warnings_in(club.channel)


async def test_a_locked_thread_stops_the_clock_until_it_is_unlocked(club):
    game = await duel(club)
    await club.wait(HOUR)
    game.home.lock()
    await heard(club)
    assert await time_left(game) == 23 * HOUR
    await assert_stands_for_a_week(game)
    (warning,) = warnings_in(club.channel, club.users[0].dm)
    assert warning.pinged == (club.users[0],) and "locked" in warning.text

    game.home.unlock()
    await heard(club)
    await assert_goes_on(game, game.home)


@pytest.mark.parametrize("lost", ["thread", "channel"])
async def test_a_table_whose_place_is_deleted_can_be_moved(club, lost):
    game = await duel(club)
    host, guest = game.users
    await club.change_settings(host, dms=lost == "channel")
    (game.home if lost == "thread" else club.channel).delete()
    await heard(club)
    await assert_stands_for_a_week(game)
    (warning,) = warnings_in(club.channel if lost == "thread" else host.dm)
    assert f"/table move table:{game.id}" in as_written(warning.text)

    elsewhere = club.server.add_channel("elsewhere")
    elsewhere.deny(Permission.ATTACH_FILES)
    await guest.slash(elsewhere, "table move", table=str(game.id))
    await club.settle()
    game.lobby = elsewhere.last()
    await assert_goes_on(game, game.lobby.thread)
    assert (await game.play_out()).status is Status.FINISHED


async def test_only_the_host_moves_a_sound_table_and_only_within_its_server(club):
    game = await duel(club)
    host, guest = game.users
    elsewhere = club.server.add_channel("elsewhere")
    abroad = club.sandbox.add_server("Abroad").add_channel("games")
    for user, channel, refusal in [
        (guest, elsewhere, "host"),
        (club.users[2], elsewhere, "host"),
        (host, abroad, "server"),
    ]:
        answer = await user.slash(channel, "table move", table=str(game.id))
        assert refusal in answer.message.text
    assert (await game.stored()).details.place.home_id == game.home.id

    elsewhere.deny(Permission.ATTACH_FILES)
    await confirmed(host, host.slash(elsewhere, "table move"))
    await club.settle()
    await assert_goes_on(game, elsewhere.last().thread)


async def test_a_lost_permission_holds_up_one_table_until_it_is_given_back(club):
    other_channel = club.server.add_channel("other")
    other_channel.deny(Permission.ATTACH_FILES)
    game, other = await duel(club), await duel(club, other_channel, pace="none")
    club.channel.deny(Permission.SEND_MESSAGES_IN_THREADS)
    await heard(club)
    waiting = await hand_off(game)
    called = await hand_off(other)
    await club.settle()
    assert other.home.last().pinged == (called,)
    assert [request.status for request in sends_to(club, game.home)] == [200, 403]
    assert "Send Messages in Threads" in (await game.panel(waiting)).text
    await assert_stands_for_a_week(game)
    assert len(warnings_in(club.channel)) == 1

    club.channel.allow(Permission.SEND_MESSAGES_IN_THREADS)
    await heard(club)
    assert await time_left(game) == DAY
    await assert_goes_on(game, game.home)


async def test_a_press_finds_a_permission_that_came_back_while_the_bot_was_down(club):
    game = await duel(club)
    club.channel.deny(Permission.SEND_MESSAGES_IN_THREADS)
    waiting = await hand_off(game)
    await club.settle()
    await club.stop()
    club.channel.allow(Permission.SEND_MESSAGES_IN_THREADS)
    await club.start()
    await game.panel(waiting)
    await club.sandbox.until(lambda: game.home.last().pinged == (waiting,))


async def test_news_of_trouble_waits_out_quiet_hours(club):
    game = await duel(club)
    (asked,) = await game.waited_for()
    if asked is club.users[0]:
        await hand_off(game)
        await club.settle()
    await club.change_settings(club.users[0], habits=Availability(quiet=(11 * 60, 15 * 60)))
    game.home.lock()
    await heard(club)
    await club.wait(3 * HOUR - 1)
    assert (await game.stored()).details.place.trouble and not warnings_in(club.channel)
    await club.wait(1)
    assert len(warnings_in(club.channel)) == 1


async def test_a_deleted_lobby_is_posted_again(club):
    game = await club.lobby("citadels", club.users[:1])
    game.lobby.delete()
    await club.users[1].click(game.lobby, f"join:{game.id}", force=True)
    await club.settle()
    (lobby,) = club.channel.history()
    assert club.users[1].name in lobby.text
    await club.users[0].click(lobby, lobby.control("start:"))
    await club.settle()
    assert lobby.thread.last().pinged


async def test_a_message_deleted_before_its_retry_is_not_posted_again(club):
    game = await duel(club)
    club.sandbox.faults.refuse(10008, "POST", "/messages")
    await hand_off(game)
    await club.settle()
    assert not await unsent(club) and not (await game.stored()).details.place.trouble


async def test_with_no_room_for_a_thread_the_game_is_played_in_the_channel(club):
    club.sandbox.faults.refuse(160006, "POST", "/threads")
    game = await duel(club)
    assert game.home is club.channel
    await assert_goes_on(game, club.channel)


@pytest.mark.parametrize("bot_is_up", [True, False])
async def test_a_server_that_adds_the_bot_again_keeps_its_games(club, bot_is_up):
    game = await duel(club)

    async def meanwhile(change):
        if not bot_is_up:
            await club.stop()
        change()
        if not bot_is_up:
            await club.start()
        await heard(club)

    await meanwhile(club.server.remove_bot)
    await assert_stands_for_a_week(game)
    await club.wait(22 * DAY)
    await meanwhile(club.server.add_bot)
    await assert_goes_on(game, game.home)
    await club.wait(2 * DAY)
    assert await game.stored()


async def test_a_servers_data_goes_thirty_days_after_the_bot(club):
    staying = club.sandbox.add_server("Staying").add_channel("games")
    staying.deny(Permission.ATTACH_FILES)
    kept = await duel(club, staying, pace="none")
    before = await club.database.read(upkeep.counts)
    finished = await duel(club)
    await finished.play_out()
    playing = await duel(club)
    club.server.remove_bot()
    await heard(club)
    await club.wait(30 * DAY - 2 * HOUR)
    assert await finished.stored() and await playing.stored()
    await club.wait(3 * HOUR)
    assert await kept.stored() and not await finished.stored() and not await playing.stored()
    after = await club.database.read(upkeep.counts)
    for rows in ("tables", "members", "log", "outbox", "outcomes", "ratings", "servers"):
        assert after[rows] == before[rows], rows


async def test_locking_a_thread_again_and_again_pings_only_so_often(club):
    game = await duel(club)
    (asked,) = await game.waited_for()
    before = len(game.posts)
    for _ in range(5):
        game.home.lock()
        await heard(club)
        assert (await game.stored()).details.undelivered, "so the clock stands"
        game.home.unlock()
        await heard(club)
    assert [post.pinged for post in game.posts[before:]] == [(asked,)] * 3 + [()] * 2
    assert len(warnings_in(club.channel)) == 3

    game.home.lock()
    await heard(club)
    await club.wait(7 * 24 * HOUR)
    assert len(warnings_in(club.channel)) == 4, "a lock that stays is still told, once"
