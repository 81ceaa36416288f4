"""One start with a wrong date leaves nights and leagues as they were."""

import pytest

from bot.store import activities
from bot.store.activity_models import Attendance, Stage
from bot.tables.waking_hours import DAY, HOUR, MINUTE
from tests.community.hall import new_league, new_night
from tests.community.test_nights import CHECK, berlin, until

pytestmark = pytest.mark.usefixtures("text_only")
YEAR = 365 * DAY
either_way = pytest.mark.parametrize("error", [YEAR, -YEAR], ids=["ahead", "behind"])


async def wrong_start(club, error, lasting=HOUR):
    for jump, seconds in ((error, lasting), (-error, MINUTE)):
        await club.restart(down_for=jump)
        await club.bot.activities.sweep()
        await club.wait(seconds)


@either_way
async def test_nights_keep_their_hour_and_their_people(club, error):
    ana, ben = club.users[:2]
    once = await new_night(club, ana, "March 19 20:00")
    weekly = await new_night(club, ben, weekly=True)
    await weekly.forge(ben, "skip", 0)
    await once.press(ben, "in")
    await weekly.press(ana, "in")
    await wrong_start(club, error)
    for hall, count in ((once, 2), (weekly, 1)):
        night = await hall.stored()
        assert (night.stage, night.starts_at) == (Stage.SIGN_UP, berlin(3, 19))
        assert sum(each.attendance is Attendance.IN for each in night.people.values()) == count
    await until(club, berlin(3, 19))
    assert len(once.said(CHECK)) == 2 and not once.said("did not take place")


@either_way
async def test_leagues_neither_begin_early_nor_lapse(club, error):
    ana, players = club.users[0], club.users[:2]
    dated = await new_league(club, ana, players, begin=False, start_date="in 5 hours")
    undated = await new_league(club, ana, players, begin=False, name="Autumn")
    await wrong_start(club, error)
    assert [(await each.stored()).stage for each in (dated, undated)] == [Stage.SIGN_UP] * 2
    await club.wait(5 * HOUR)
    assert (await dated.stored()).stage is Stage.PLAYING
    await club.wait(61 * DAY)
    assert (await undated.stored()).stage is Stage.CALLED_OFF


@either_way
async def test_a_past_night_is_kept_for_its_30_days(club, error):
    hall = await new_night(club, club.users[0])
    await hall.forge(club.users[0], "cancel", 0)
    await wrong_start(club, error)
    await club.wait(29 * DAY)
    assert await club.database.read(activities.load, hall.id)
    await club.wait(2 * DAY)
    assert not await club.database.read(activities.load, hall.id)


async def test_a_date_that_stands_is_believed(club):
    hall = await new_night(club, club.users[0])
    await club.restart(down_for=YEAR)
    await club.wait(7 * DAY + MINUTE)
    assert (await hall.stored()).stage is Stage.CALLED_OFF and hall.said("did not take place")


async def test_a_weekly_night_comes_back_from_a_date_that_was_believed(club):
    hall = await new_night(club, club.users[0], weekly=True)
    await wrong_start(club, 20 * DAY, lasting=MINUTE)
    assert (await hall.stored()).starts_at == berlin(3, 12)
