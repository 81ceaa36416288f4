"""One start with the date a year out costs nobody their turn, and spoils no clock."""

import pytest

from bot.store import settings
from bot.store.models import Pace, Status
from bot.store.notices import News
from bot.tables.manage import votes
from bot.tables.waking_hours import DAY, HOUR
from tests.tables.room import SERVER, person

YEAR = 365 * DAY

pytestmark = pytest.mark.parametrize("error", [YEAR, -YEAR], ids=["ahead", "behind"])


async def test_clocks_are_normal_afterwards(room, error):
    played, untouched = await room.game(), await room.game()
    await room.wait(20 * HOUR)
    await room.start(down_for=error)
    await played.move("Ana", "Ben")
    new, lobby = await room.game(), await room.lobby()
    await room.wait(HOUR)
    await room.start(down_for=HOUR - error)
    await room.wait(2 * HOUR)
    await room.start(down_for=30 * HOUR)  # a later outage is credited as ever
    assert not any(table.told(News.TIMED_OUT) for table in (played, untouched, new))

    await room.wait(18 * HOUR)
    assert not played.told(News.TIMED_OUT) and not new.told(News.TIMED_OUT)
    await room.wait(5 * HOUR)
    assert all(len(table.told(News.TIMED_OUT)) == 2 for table in (played, untouched, new))
    await room.wait(6 * DAY)
    assert (await lobby.stored()).status is Status.ABANDONED


async def test_clocks_run_while_it_is_wrong(room, error):
    table = await room.game()
    await room.start(down_for=error)
    await room.wait(23 * HOUR)
    assert not table.told(News.TIMED_OUT)
    await room.wait(HOUR)
    assert len(table.told(News.TIMED_OUT)) == 2


async def test_a_message_of_that_start_is_still_sent(room, error):
    await room.start(down_for=error)
    room.delivering = False
    table = await room.game()
    room.delivering = True
    await room.start(down_for=HOUR - error)
    assert table.pings("Ben")


async def test_whoever_is_away_stays_away(room, error):
    table = await room.game()
    await table.move("Ana")
    await room.set_habits("Ben", away_until=room.now + 12 * DAY)
    await room.wait(DAY)
    await room.start(down_for=error)
    await room.wait(HOUR)
    await room.start(down_for=HOUR - error)
    await room.wait(11 * DAY)
    assert not table.told(News.TIMED_OUT)
    await room.wait(DAY)
    assert table.told(News.TIMED_OUT)


@pytest.mark.parametrize("share", [1, 1 / 6], ids=["a year", "two months"])
async def test_no_server_loses_its_data_early(room, error, share):
    error *= share
    table = await room.lobby()
    await room.database.write(settings.mark_removed, [SERVER], room.now)
    for jump in (error, -error):
        await room.start(down_for=jump)
        await room.wait(2 * HOUR)
    assert await table.stored()


async def wrong_start(room, error):
    for jump in (error, -error):
        await room.start(down_for=jump)
        await room.wait(2 * HOUR)


async def test_a_pause_keeps_its_length(room, error):
    table = await room.game()
    await table.do("Mod", votes.pause, 10)
    await wrong_start(room, error)
    await room.wait(9 * DAY)
    assert not table.told(News.RESUMED)
    await room.wait(DAY + HOUR)
    assert table.told(News.RESUMED)


async def test_a_learning_game_is_neither_ended_nor_deleted(room, error):
    table = await room.game("Ana", server=None, computers=["easy"], learning=True, pace=Pace.NONE)
    await wrong_start(room, error)
    assert (await table.stored()).status is Status.PLAYING
    await room.wait(7 * DAY + HOUR)
    assert (await table.stored()).status is Status.ABANDONED
    await wrong_start(room, error)
    assert await table.stored()


async def test_invitations_of_that_start_silence_no_later_ones(room, error):
    ben = {person("Ben").user_id: "Ben"}
    await room.start(down_for=error)
    for _ in range(3):
        await (await room.lobby("Ana", invited=ben)).do("Ana", votes.end)
    await room.start(down_for=-error)
    assert (await room.lobby("Ana", invited=ben)).pings("Ben")
