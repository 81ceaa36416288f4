"""Nights and leagues against sore losers, lost rights, lost channels and backups."""

from functools import partial

import pytest

from bot.community.service import ActivityService
from bot.sandbox import Permission
from bot.store import activities, uptime
from bot.store.activity_models import Stage
from bot.store.database import Database
from bot.store.models import Status
from bot.tables.service import TableService
from bot.tables.waking_hours import MINUTE
from tests.community.hall import new_league, new_night
from tests.community.test_leagues import for_good, play_all, withdraw
from tests.e2e.club import offered
from tests.e2e.test_restores import save

pytestmark = pytest.mark.usefixtures("text_only")


@pytest.mark.parametrize("way_out", ["withdraw", "delete"])
async def test_a_moderator_who_drops_out_gains_no_power_over_the_league(club, way_out):
    loser = club.sandbox.add_user("Loser", permissions=club.moderator.permissions)
    people = [loser, *club.users[:3]]
    hall = await new_league(club, club.users[5], people, games_each=1, table_size=2)
    if way_out == "withdraw":
        await withdraw(hall, loser)
    else:
        await loser.click(await hall.card(), "data:0:delete", force=True)
    for action, value in (("end", ""), ("remove", people[1].id), ("extend", 2)):
        assert "moderator who does not" in (await hall.forge(loser, action, value)).text
    for table in await hall.tables():
        await for_good(loser, table, "end")
        assert (await table.stored()).status is Status.PLAYING
    await hall.forge(club.moderator, "end")
    league = await hall.stored()
    assert (league.stage, league.barred) == (Stage.CALLED_OFF, [])


async def test_a_ready_check_goes_out_once_the_bot_may_post_again(club):
    ana = club.users[0]
    hall = await new_night(club, ana, "in 5 minutes")
    club.channel.deny(Permission.SEND_MESSAGES, club.sandbox.bot)
    await club.wait(6 * MINUTE)
    assert not hall.said("Are you there?")
    club.channel.allow(Permission.SEND_MESSAGES, club.sandbox.bot)
    await club.sandbox.until(lambda: hall.said("Are you there?"))
    assert [each.pinged for each in hall.said("Are you there?")] == [(ana,)]


async def test_a_league_whose_channel_is_deleted_can_be_found_and_moved(club):
    ana, ben, cho = club.users[:3]
    hall = await new_league(club, ana, [ana, ben], begin=False)
    other = club.server.add_channel("other")
    club.channel.delete()
    await club.sandbox.until(lambda: not club.bot.get_channel(club.channel.id))
    assert "Spring" not in (await cho.slash(other, "league list")).message.text
    assert "Spring" in (await ben.slash(other, "league list")).message.text
    page = (await club.moderator.slash(other, "league list")).message
    card = (await club.moderator.select(page, page.controls[0], [str(hall.id)])).message
    await hall.press(club.moderator, "post", await hall.press(club.moderator, "manage", card))
    assert (await hall.card()).channel is other


async def test_after_a_restore_a_card_shows_what_is_kept_and_says_so(club, tmp_path):
    ana, ben = club.users[:2]
    halls = [await new_night(club, ana), await new_league(club, ana, begin=False)]
    go_back = await save(club, "backup", tmp_path)
    for hall in halls:
        await hall.press(ben, "in")
    await go_back()
    assert ["Ben" in (await hall.card()).text for hall in halls] == [False, False]
    assert len(halls[0].said("restored from a backup")) == 2


@pytest.mark.slow
async def test_after_a_restore_a_league_plays_and_counts_each_game_once(club, tmp_path):
    players = club.users[:2]
    hall = await new_league(club, players[0], players, table_size=2, games_each=2)
    go_back = await save(club, "backup", tmp_path)
    (first,) = await hall.tables()
    await first.play_out()
    (lost,) = await hall.tables()
    await go_back()
    assert "Games played: 0 of 2" in (await hall.card()).text
    await play_all(hall)
    played = [each.id for each in await hall.tables("finished")]
    league = await hall.stored()
    assert [fixture.table_id for fixture in league.fixtures] == played
    assert (len(played), played[0], league.stage) == (2, first.id, Stage.FINISHED)
    assert lost.id not in played


async def test_the_longest_names_leave_a_card_whole(club):
    people = [club.sandbox.add_user(f"{number:02}{'_' * 30}") for number in range(20)]
    hall = await new_league(club, people[0], people, begin=False, name="_" * 50)
    text = (await hall.card()).text
    assert "Signed up (20)" in text and text.endswith("and 4 more")


async def test_a_league_table_offers_a_seat_only_to_one_who_can_take_it_back(club):
    ana, ben, cho, dee, eli = club.users[:5]
    hall = await new_league(club, eli, [ana, ben, cho, dee], games_each=1)
    (table,) = await hall.tables()
    await withdraw(hall, dee)
    await for_good(cho, table, "resign")
    assert "A league game has begun" in table.lobby.text
    assert any("Cho resigned. The computer plays unless" in post.text for post in table.posts)
    (offer,) = offered(table.posts[-1], "take:")
    assert offer.label == "Cho: take your seat back"
    await cho.click(table.posts[-1], offer)
    assert (await table.stored()).seat_of(cho.id) is not None


async def test_dates_that_come_to_nothing_ping_the_organiser_once_a_day(club):
    ana = club.users[0]
    hall = await new_league(club, ana, begin=False)
    for _ in range(3):
        await hall.forge(club.moderator, "date", int(club.clock.now) + MINUTE)
        await club.wait(2 * MINUTE)
    assert [each.pinged for each in hall.said("could not begin")] == [(ana,), (), ()]


async def test_due_work_wakes_only_the_loops_that_it_gives_something_to_do(club):
    hall = await new_night(club, club.users[0], "in 20 minutes")
    database = Database(club.database_url)
    service = ActivityService(TableService(database, club.clock, club.limits))
    bells = {"mail": service.mail, "work": service.work}
    bells |= {"tables' mail": service.tables.mail, "tables' work": service.tables.work}
    await club.stop()

    async def woken():
        now, rung = club.clock.now, set()
        for name, bell in bells.items():
            bell.ring = partial(rung.add, name)
        await database.write(uptime.beat, 0, now, unbroken=True)
        await database.write(activities.add_due, hall.id, now, now)
        await service.sweep()
        return rung

    assert await woken() == set()
    club.clock.now += 6 * MINUTE
    assert await woken() == {"mail"}
    await database.close()
    await club.start()
