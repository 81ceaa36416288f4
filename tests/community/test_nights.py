import asyncio
import sys
from contextlib import asynccontextmanager
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.community import night_timers, nights
from bot.config import Limits
from bot.sandbox import Fault, Permission
from bot.store import activities
from bot.store.activity_models import Night, Stage
from bot.store.models import Pace
from bot.tables.waking_hours import DAY, HOUR, MINUTE
from tests.community.hall import Hall, crowd, new_night

pytestmark = pytest.mark.usefixtures("text_only")
CHECK = "Are you there?"


def berlin(month, day, hour=20):
    return datetime(2027, month, day, hour, tzinfo=ZoneInfo("Europe/Berlin")).timestamp()


async def until(club, at):
    await club.wait(at - club.clock.now)


async def seat(club, users, **options):
    """A night that has begun, with these people at its tables."""
    hall = await new_night(club, users[0], "now", **options)
    for user in users:
        await hall.press(user, "here")
    await club.wait(night_timers.CHECK_SECONDS)
    return hall


async def open_nights(club):
    await club.settle()
    return await club.database.read(activities.in_server, club.server.id, Night)


async def test_only_those_who_answer_are_seated_at_even_live_tables(club):
    people = crowd(club, 11)
    *signed, latecomer = people
    hall = await new_night(club, signed[0])
    for user in signed[1:]:
        await hall.press(user, "in")
    assert "already signed up" in (await hall.press(signed[1], "in")).text
    assert "Signed up (10)" in (await hall.card()).text

    await until(club, berlin(3, 12) - 15 * MINUTE)
    (reminder,) = hall.said("starts soon")
    assert set(reminder.pinged) == set(signed) and not hall.said(CHECK)
    await until(club, berlin(3, 12))
    (check,) = hall.said(CHECK)
    assert set(check.pinged) == set(signed)
    present = [*signed[2:], latecomer]
    for user in [*present, latecomer]:
        assert "You will get a seat" in (await hall.press(user, "here", check)).text
    assert not await hall.tables()

    await club.wait(night_timers.CHECK_SECONDS)
    tables = await hall.tables()
    assert [len(each.users) for each in tables] == [5, 4]
    assert sorted(user.id for each in tables for user in each.users) == [u.id for u in present]
    for each in tables:
        stored = await each.stored()
        assert stored.details.pace is Pace.LIVE and len(stored.chairs) == len(each.users)
        assert {user for post in each.posts for user in post.pinged} == set(each.users)
        assert f"<#{each.home.id}>" in (await hall.card()).text
    assert "Citadels" in (await tables[0].panel(signed[0])).text  # someone who only watches
    assert "still playing" in (await hall.press(latecomer, "here")).text


@pytest.mark.slow
async def test_players_ask_for_another_table_and_the_night_closes_with_one_summary(club):
    ana, ben, cho = club.users[:3]
    hall = await seat(club, [ana, ben])
    (first,) = await hall.tables()
    await first.play_out()
    result = first.posts[-1]
    assert not [each for each in result.controls if each.custom_id.startswith("rematch")]
    await hall.press(ana, "again", result)
    await hall.press(cho, "here")
    await club.wait(night_timers.GATHER_SECONDS)
    (second,) = await hall.tables()
    assert set(second.users) == {ana, cho}

    await hall.press(ben, "again", result)
    await second.play_out()
    await club.wait(night_timers.ALONE_SECONDS)
    (third,) = await hall.tables()
    assert third.users == [ben] and len((await third.stored()).chairs) == 2
    await third.play_out()
    await club.wait(HOUR)
    (summary,) = hall.said("That was the night")
    assert "Games: 3. Players: 3" in summary.content and summary.text.count("🏆") == 3
    assert "is over" in (await hall.card()).text
    assert "That is over" in (await hall.press(ana, "again", result)).text
    await club.wait(31 * DAY)
    assert await club.database.read(activities.load, hall.id) is None


async def test_a_table_that_agrees_to_finish_daily_no_longer_holds_up_the_night(club):
    ana, ben, cho = club.users[:3]
    hall = await seat(club, [ana, ben])
    (table,) = await hall.tables()
    assert "none of this night" in (await hall.press(cho, "daily")).text
    await hall.press(ana, "daily")
    assert (await table.stored()).details.pace is Pace.LIVE
    await hall.press(ben, "daily")
    assert (await table.stored()).details.pace is Pace.DAILY
    await club.wait(night_timers.IDLE_SECONDS)
    (summary,) = hall.said("That was the night")
    assert "play on" in summary.text and (await table.stored()).moving


async def test_a_night_whose_hour_passed_while_the_bot_was_down_is_not_started(club):
    ana, ben = club.users[:2]
    hall = await new_night(club, ana, weekly=True)
    await hall.press(ben, "in")
    await club.restart(down_for=berlin(3, 12, 21) - club.clock.now)
    await club.wait(MINUTE)
    (news,) = hall.said("did not take place")
    assert set(news.pinged) == {ana, ben}
    assert not hall.said(CHECK) and not hall.said("starts soon") and not await hall.tables()
    assert (await hall.stored()).starts_at == berlin(3, 19)


@pytest.mark.parametrize(
    ("down_for", "checks", "seated"), [(MINUTE, 1, 1), (6 * MINUTE, 2, 0), (HOUR, 1, 0)]
)
async def test_an_outage_in_the_ready_check_seats_nobody_who_may_have_gone(
    club, down_for, checks, seated
):
    hall = await new_night(club, club.users[0], "now")
    for user in club.users[:2]:
        await hall.press(user, "here")
    await club.restart(down_for)
    await club.wait(2.5 * MINUTE)
    assert not await hall.tables()
    await club.wait(MINUTE)
    assert (len(hall.said(CHECK)), len(await hall.tables())) == (checks, seated)


async def test_a_weekly_night_that_is_always_missed_ends_like_an_empty_one(club):
    hall = await new_night(club, club.users[0], weekly=True)
    for _ in range(night_timers.MOST_EMPTY_WEEKS):
        assert await open_nights(club)
        await club.restart(down_for=(await hall.stored()).starts_at + HOUR - club.clock.now)
    assert not await open_nights(club)


async def test_a_call_whose_answer_is_lost_is_still_sent_once(club):
    hall = await new_night(club, club.users[0], "in 10 minutes")
    club.sandbox.faults.once(Fault.LOST_REPLY, "POST", "/messages")
    await club.wait(11 * MINUTE)
    assert len(hall.said(CHECK)) == 1


async def test_moving_tells_those_signed_up_a_limited_number_of_times(club):
    ana, ben, cho = club.users[:3]
    hall = await new_night(club, ana)
    await hall.press(ben, "in")
    assert "Only its organiser" in (await hall.press(cho, "manage")).text
    forged = f"nighttime:{hall.id}:0:-:{berlin(3, 13):.0f}:UTC"
    assert (
        "Only its organiser"
        in (await cho.click(await hall.card(), forged, force=True)).message.text
    )
    for day in range(13, 14 + nights.MOST_MOVES):
        page = await hall.press(ana, "manage")
        form = (await ana.click(page, page.control("nighttime:"))).modal
        answer = await ana.submit(form, {"time": f"March {day} 20:00", "zone": "Berlin"})
        await club.settle()
    assert "at most 5 times" in answer.message.text
    assert [each.pinged for each in hall.said("moved it")] == [(ben,)] * nights.MOST_MOVES
    assert (await hall.stored()).starts_at == berlin(3, 17)


async def test_a_week_is_skipped_or_the_night_called_off_after_asking(club):
    ana, ben = club.users[:2]
    hall = await new_night(club, ana, weekly=True)
    await hall.press(ben, "in")
    assert "Only its organiser" in (await hall.forge(ben, "cancel", 0)).text
    old = await hall.card()
    question = await hall.press(ana, "skip?", await hall.press(ana, "manage"))
    skip = hall.control(question, "skip").custom_id
    assert (await hall.stored()).week == 0
    await ana.click(question, skip)
    assert "That is over" in (await ana.click(await hall.card(), skip, force=True)).message.text
    assert (await hall.stored()).starts_at == berlin(3, 19) and old.id not in club.channel.messages
    assert [each.pinged for each in hall.said("called it off")] == [(ben,)]

    page = await hall.press(club.moderator, "manage")
    await hall.press(club.moderator, "cancel", await hall.press(club.moderator, "cancel?", page))
    assert "was called off" in (await hall.card()).text and not await open_nights(club)


async def test_a_weekly_night_that_nobody_comes_to_ends(club):
    hall = await new_night(club, club.users[0], weekly=True)
    await club.wait(35 * DAY)
    assert len(hall.said("No game was played")) == night_timers.MOST_EMPTY_WEEKS
    assert (await hall.stored()).stage is Stage.FINISHED


async def test_nobody_is_pinged_in_their_quiet_hours_and_news_comes_on_waking(club):
    ana, ben = club.users[:2]
    await club.change_settings(ben, quiet=(11 * 60, 20 * 60))
    hall = await new_night(club, ana, "in 30 minutes")
    assert "quiet hours" in (await hall.press(ben, "in")).text
    await club.wait(31 * MINUTE)
    await hall.forge(ana, "cancel", 0)
    assert not any(ben in each.pinged for each in club.channel.messages.values())
    await club.wait(8 * HOUR)
    (woken,) = (each for each in club.channel.messages.values() if ben in each.pinged)
    assert "called it off" in woken.content


@pytest.mark.parametrize(
    ("typed", "doubt", "offered"),
    [
        (
            {"time": "Friday 8", "time_zone": "Berlin"},
            "Which time",
            [berlin(3, 12, 8), berlin(3, 12)],
        ),
        ({"time": "09:00 Berlin"}, "has passed", [berlin(3, 9, 9), berlin(3, 15, 9)]),
        ({"time": "Friday 20:00"}, "your time zone", [berlin(3, 12, 21)]),
    ],
)
async def test_a_past_or_doubtful_time_is_asked_about(club, typed, doubt, offered):
    ana = club.users[0]
    question = (await ana.slash(club.channel, "night new", game="colt", **typed)).message
    *choices, _other = question.controls
    assert doubt in question.text and not await open_nights(club)
    assert [int(each.custom_id.split(":")[4]) for each in choices] == offered
    await ana.click(question, choices[-1])
    again = await ana.click(question, choices[-1].custom_id, force=True)
    assert "already set up" in again.message.text
    assert [each.details.starts_at for each in await open_nights(club)] == offered[-1:]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ({"time": "soonish"}, "cannot read “soonish”"),
        ({"time": "2031-01-01 20:00"}, "too far off"),
        ({"time": "20:00", "time_zone": "Nowhereville9"}, "no time zone"),
    ],
)
async def test_a_time_that_cannot_be_used_is_refused_with_the_cause(club, typed, cause):
    answer = await club.users[0].slash(club.channel, "night new", game="colt", **typed)
    assert cause in answer.message.text and not await open_nights(club)


async def test_two_who_race_for_the_last_place_get_one_place_and_one_answer(club):
    club.bot.service.limits = Limits(people_per_night=2, nights_per_server=1)
    ana, ben, cho = club.users[:3]
    hall = await new_night(club, ana)
    card = await hall.card()
    answers = await asyncio.gather(*(u.click(card, hall.control(card, "in")) for u in (ben, cho)))
    assert sorted("It is full" in each.message.text for each in answers) == [False, True]
    second = await ben.slash(club.channel, "night new", game="colt", time="in 2 hours")
    assert "reached its limit" in second.message.text


async def test_setup_says_who_may_create_one(club):
    ana, ben = club.users[:2]
    role, mod = club.server.add_role("Hosts", ben), club.moderator
    page = (await mod.slash(club.channel, "setup")).message
    page = (await mod.click(page, page.control("setup:0:organisers"))).message
    page = (await mod.select(page, page.control("setup:0:organisers:nights"), ["role"])).message
    await mod.select(page, page.control("setup:0:organisers:role"), [role])
    refusal = await ana.slash(club.channel, "night new", game="colt", time="in 2 hours")
    assert f"only moderators and <@&{role.id}>" in refusal.message.text
    await ben.slash(club.channel, "night new", game="colt", time="in 2 hours")
    assert len(await open_nights(club)) == 1
    league = await ana.slash(club.channel, "league new", game="colt", name="Open")
    assert "open for sign-up" in league.message.text


async def test_a_night_is_only_for_those_who_see_its_channel(club):
    ana, ben = club.users[:2]
    hall = await new_night(club, ana)
    general = club.server.add_channel("general")
    listing = (await ben.slash(general, "night list")).message
    assert str((await hall.card()).id) in listing.text
    club.channel.deny(Permission.VIEW_CHANNEL, ben)
    club.clock.now += HOUR
    assert "No game night" in (await ben.slash(general, "night list")).message.text
    forged = await ben.click(listing, f"night:{hall.id}:in:0", force=True)
    assert "no longer here" in forged.message.text
    elsewhere = club.sandbox.add_server("Other").add_channel("games")
    note = (await ana.slash(elsewhere, "night list")).message
    forged = await ana.click(note, f"night:{hall.id}:cancel:0", force=True)
    assert "no longer here" in forged.message.text and await open_nights(club)


async def test_a_deleted_card_comes_back_and_a_blocked_name_is_left_out(club):
    ana = club.users[0]
    hall = await new_night(club, ana)
    rude = club.sandbox.add_user("Blockedword")
    club.server.blocked_words.append("blockedword")
    card = await hall.card()
    await hall.press(rude, "in")
    assert "Signed up (2)" in card.text and "Blockedword" not in card.text
    card.delete()
    listing = (await ana.slash(club.channel, "night list")).message
    copy = (await ana.select(listing, listing.control("night:"), [str(hall.id)])).message
    await hall.press(ana, "out", copy)
    assert "Signed up (1)" in (await hall.card()).text


async def test_a_night_shows_in_a_persons_data_and_goes_when_they_delete_it(club):
    ana, ben = club.users[:2]
    hall = await new_night(club, ana)
    await hall.press(ben, "in")
    card = await hall.card()
    assert f"night {hall.id}" in (await ben.click(card, "data:0", force=True)).message.text
    await ben.click(card, "data:0:delete", force=True)
    assert "Ben" not in (await hall.card()).text
    assert str(ben.id) not in repr(await hall.stored()) and "Ben" not in repr(await hall.stored())
    assert "nothing about you" in (await ben.click(card, "data:0", force=True)).message.text


@asynccontextmanager
async def a_process_that_is_killed(club):
    sandbox = club.sandbox
    await club.stop()
    reach = (sandbox.api_url, sandbox.gateway_url, sandbox.token, club.database_url)
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-m", "tests.e2e.clocked_bot", *reach, str(club.clock.now)
    )
    try:
        await sandbox.ready(60)
        yield
    finally:
        process.kill()
        await process.wait()
    await sandbox.until(lambda: not sandbox.connected)
    club.clock.now += 20
    await club.start()


@pytest.mark.slow
async def test_a_weekly_night_of_23_runs_three_weeks_across_a_clock_change(club):
    people = crowd(club, 23)
    await new_night(club, people[0], "March 19 20:00", weekly=True)
    hall = await Hall.newest(club, Night)
    hours = [berlin(3, 19), berlin(3, 26), berlin(4, 2)]
    assert hours[2] - hours[1] == 7 * DAY - HOUR
    for week, (hour, no_shows) in enumerate(zip(hours, (0, 2, 5), strict=True)):
        assert (await hall.stored()).starts_at == hour
        order = club.rng.sample(people, 23)
        signed, present = (
            {people[0], *order[:20]} if week == 0 else set(order[:20]),
            order[no_shows:],
        )
        for user in signed:
            await hall.press(user, "in")
        await until(club, hour)
        check = hall.said(CHECK)[week]
        assert set(check.pinged) == set(hall.said("starts soon")[week].pinged) == signed
        here = hall.control(check, "here")
        if week == 1:
            async with a_process_that_is_killed(club):
                for user in present[:10]:
                    await user.click(check, here)
        for user in present[10 if week == 1 else 0 :]:
            await user.click(check, here)
        await club.wait(night_timers.CHECK_SECONDS + 20)

        tables = await hall.tables()
        sizes = [len(each.users) for each in tables]
        assert sorted(u.id for each in tables for u in each.users) == sorted(u.id for u in present)
        assert max(sizes) - min(sizes) <= 1
        for each in tables:
            await each.play_out()
        await club.wait(HOUR)
        assert len(hall.said(CHECK)) == len(hall.said("That was the night")) == week + 1
        assert (
            f"Games: {len(tables)}. Players: {len(present)}" in hall.said("That was")[week].content
        )
