"""`/settings`: a person's day, their switches, and their data. It is noon on 8 March 2027, UTC."""

import json
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from msgspec.structs import replace
from sqlalchemy import select

from bot.config import PrivacyConfig
from bot.sandbox import Permission
from bot.store import schema, settings
from bot.store.models import Availability
from bot.store.settings_models import Person
from tests.e2e.pressing import choose, fill, press


async def person(club, user):
    return await club.database.read(settings.person, user.id)


async def habits(club, user):
    return (await person(club, user) or Person(user.id)).habits


async def command(club, user, **options):
    return (await user.slash(club.channel, "settings", **options)).message


def end_of(month, day, zone="UTC"):
    return datetime(2027, month, day, 23, 59, 59, tzinfo=ZoneInfo(zone)).timestamp()


async def test_looking_is_private_and_stores_nothing(club):
    ana, url = club.users[0], "https://example.org/privacy"
    assert "Privacy policy" not in (await command(club, ana)).text
    club.bot.config = replace(club.bot.config, privacy=PrivacyConfig(url))
    for channel in (club.channel, ana.dm):
        shown = (await ana.slash(channel, "settings")).message
        assert shown.ephemeral
        assert url in shown.text
        assert "I keep nothing" in (await press(ana, shown, "See or delete my data")).text
    assert await person(club, ana) is None


async def test_every_switch_is_one_tap_and_a_doubled_tap_is_harmless(club):
    ana = club.users[0]
    shown = await command(club, ana)

    async def states():
        now = await person(club, ana)
        return [now.habits.dms, now.habits.reminders, now.confirm, now.pictures, now.ranked]

    expected = [False, True, True, True, True]
    for at, key in [*enumerate(("dms", "reminders", "confirm", "text", "unranked"))] * 2:
        button = shown.control(f"settings:0:switch:{key}")
        await ana.click(shown, button)
        await ana.click(shown, button, force=True)
        expected[at] = not expected[at]
        assert await states() == expected
        assert shown.control(f"settings:0:switch:{key}").label != button.label


async def test_the_language_outranks_discords_until_it_is_given_back(club):
    ana = club.users[0]
    shown = await command(club, ana)
    for language, title in (("ja", "傭兵"), ("discord", "Warlord")):
        await choose(ana, shown, "settings:0:language", language)
        assert title in (await ana.slash(club.channel, "rules", search="warlord")).message.text


async def test_the_first_join_leads_to_a_form_whose_answers_reach_the_table(club):
    ben = club.users[1]
    table = await club.lobby("citadels", club.users[:1])
    shown = await press(ben, await press(ben, table.lobby, "join:"), "settings:0")
    await fill(ben, shown, "Time zone and quiet hours", zone="東京", quiet="２３時から８時")
    assert "**Asia/Tokyo**, where it is 21:00" in shown.text
    assert "23:00-08:00" in shown.text
    wanted = Availability("Asia/Tokyo", (23 * 60, 8 * 60))
    assert (await table.stored()).details.guests[1].habits == wanted

    await fill(ben, shown, "Time zone and quiet hours")
    assert await habits(club, ben) == wanted
    await fill(ben, shown, "Time zone and quiet hours", quiet="")
    assert await habits(club, ben) == Availability("Asia/Tokyo")


async def test_options_autocomplete_and_are_read_in_the_new_zone(club):
    ana = club.users[0]
    choice = (await ana.autocomplete(club.channel, "settings", "time_zone", "auckl")).choices[0]
    assert choice.label == "Pacific/Auckland, where it is 01:00"
    await command(club, ana, time_zone=choice.value, quiet_hours="11pm-8am", away_until="tomorrow")
    assert await habits(club, ana) == Availability(
        choice.value, (1380, 480), end_of(3, 10, choice.value)
    )
    await command(club, ana, quiet_hours="off", away_until="off")
    assert await habits(club, ana) == Availability(choice.value)


@pytest.mark.parametrize("locale", ["en-US", "ja", "zh-TW"])
async def test_a_suggestions_label_means_its_zone(club, locale):
    kei, ana = club.sandbox.add_user("Kei", locale=locale), club.users[0]
    for typed in ("横浜", "utc+5:30", "buenos"):
        choice = (await kei.autocomplete(club.channel, "settings", "time_zone", typed)).choices[0]
        await command(club, ana, time_zone=choice.label, quiet_hours="23-8")
        assert await habits(club, ana) == Availability(choice.value, (1380, 480))
        again = await kei.autocomplete(club.channel, "settings", "time_zone", choice.label)
        assert again.choices[0].value == choice.value


async def test_a_day_given_before_the_zone_ends_in_that_zone(club):
    ana = club.users[0]
    await command(club, ana, away_until="back Monday")
    await command(club, ana, time_zone="Los Angeles")
    assert (await habits(club, ana)).away_until == end_of(3, 14, "America/Los_Angeles")
    await command(club, ana, away_until="I'm back")
    await command(club, ana, time_zone="Tokyo")
    assert await habits(club, ana) == Availability("Asia/Tokyo")


async def test_a_day_that_has_just_passed_is_not_taken_for_next_years(club):
    ana = club.users[0]
    asked = await command(club, ana, away_until="Mar 7")
    assert await habits(club, ana) == Availability()
    (day,) = asked.control("settings:0:pick:away").options
    assert day.label == "Tuesday, March 7, 2028"


async def test_each_doubt_is_asked_about(club):
    ana = club.users[0]
    asked = await command(club, ana, time_zone="CST", away_until="4/5", stand_in=True)
    assert await habits(club, ana) == Availability()
    days = asked.control("settings:0:pick:away").options
    assert [day.label for day in days] == ["Monday, April 5, 2027", "Tuesday, May 4, 2027"]
    await choose(ana, asked, "settings:0:pick:zone", "Asia/Taipei")
    await choose(ana, asked, "settings:0:pick:away", days[1].value)
    until = end_of(5, 4, "Asia/Taipei")
    assert await habits(club, ana) == Availability("Asia/Taipei", away_until=until, stand_in=True)


async def test_bad_input_names_its_cause_and_the_rest_is_kept(club):
    ana = club.users[0]
    for options, cause in [
        ({"time_zone": "**Narnia**"}, "no time zone “\\*\\*Narnia\\*\\*”"),
        ({"quiet_hours": "late"}, "as quiet hours"),
        ({"quiet_hours": "01:00-23:00"}, "at most 16 hours"),
        ({"away_until": "soon"}, "as a day"),
        ({"away_until": "2027-03-07"}, "in the past"),
        ({"away_until": "9999-12-31"}, "too far off"),
        ({"away_until": "x" * 6000}, "too long"),
        ({"stand_in": True}, "also give your last day"),
    ]:
        assert cause in (await command(club, ana, **options)).text
        assert await habits(club, ana) == Availability()
    shown = await command(club, ana, time_zone="UTC+9", quiet_hours="late", away_until="today")
    kept = Availability("UTC+9", away_until=end_of(3, 8, "Asia/Tokyo"))
    assert await habits(club, ana) == kept

    for made_up in ("settings:0:switch:admin:1", "settings:0:away:x", "data:0:page:x", "data:0:x"):
        assert "do not know" in (await ana.click(shown, made_up, force=True)).message.text
    answer = await ana.select(shown, "settings:0:language", ["xx"], force=True)
    assert "do not know" in answer.message.text
    assert await habits(club, ana) == kept


async def test_going_away_either_way_and_coming_back(club, text_only):
    ana = club.users[0]
    table = await club.game("citadels", club.users[:2])
    shown = await press(ana, await command(club, ana), "Set days away")
    assert "for 14 days in each game" in shown.text
    await fill(ana, shown, "My clocks stand", away="friday")
    assert f"<t:{end_of(3, 12):.0f}:F>. Your clocks stand." in shown.text
    assert (await table.stored()).details.guests[0].away == (club.clock(), end_of(3, 12))

    await fill(ana, await press(ana, shown, "Change days away"), "A computer stands in", away="2d")
    assert (await table.stored()).seat_of(ana.id) is None
    assert "A computer stands in" in (await command(club, ana, away_until="3 days")).text
    await press(ana, shown, "I am back")
    stored = await table.stored()
    assert stored.seat_of(ana.id) is not None
    assert stored.details.guests[0].away is None


async def test_all_that_is_kept_is_shown_as_a_file_and_as_pages(club):
    ana, note = club.users[0], "`" * 400 + "mine"
    await command(club, ana, time_zone="Tokyo")
    table = await club.game("citadels", club.users[:2])
    more = (await ana.click(table.lobby, f"more:{table.id}", force=True)).message
    await fill(ana, more, "My note", memo=note)

    shown = await press(ana, await command(club, ana), "See or delete my data")
    kept = json.loads(shown.files[0].data)
    assert kept["settings"]["habits"]["zone"] == "Asia/Tokyo"
    assert kept["tables"][str(table.id)]["memo"] == note
    assert str(club.users[1].id) not in shown.files[0].data.decode()

    club.channel.deny(Permission.ATTACH_FILES)
    shown, pages = await press(ana, await command(club, ana), "See or delete my data"), []
    while (text := shown.text.split("```")[1].removeprefix("json")) not in pages:
        pages.append(text)
        await press(ana, shown, "Next page")
    assert json.loads("".join(pages).replace("\n", "")) == kept


async def test_deleting_asks_first_leaves_no_trace_and_lets_the_others_finish(club, text_only):
    ana = club.users[0] = club.sandbox.add_user("Anastasia")
    await (await club.game("citadels", club.users[:2])).play_out()
    table = await club.game("citadels", club.users[:3])
    await club.lobby("colt", club.users[:2])

    def traces(db):
        rows = (row for each in schema.metadata.sorted_tables for row in db.execute(select(each)))
        return [row for row in rows if any(s in str(tuple(row)) for s in (str(ana.id), ana.name))]

    shown = await command(club, ana)
    for name in ("See or delete my data", "Delete it all…"):
        await press(ana, shown, name)
    assert "leave 2 open tables" in shown.text
    await press(ana, shown, "Keep my data")
    assert await club.database.read(traces)

    for name in ("See or delete my data", "Delete it all…", "Delete my data"):
        await press(ana, shown, name)
    assert "Deleted" in shown.text
    assert (await table.play_out()).status == "finished"
    assert not await club.database.read(traces)


async def test_settings_that_replace_a_panel_keep_a_way_back(club, text_only):
    table, ana = await club.game("citadels", club.users[:2]), club.users[0]
    shown = await table.panel(ana)
    panel = shown.text
    for name in (
        "more:",
        "settings:",
        "settings:1:switch:confirm",
        "settings:1:away",
        "Back",
        "data:",
        "Back",
        "data:",
        "data:1:ask",
        "Keep my data",
        "Back",
    ):
        await ana.click(shown, shown.control(name))
    assert shown.text == panel


async def test_a_stand_in_without_a_day_does_not_hide_what_else_was_typed(club):
    typed = {"time_zone": "Tokyo", "quiet_hours": "zzz", "stand_in": True}
    shown = (await club.users[0].slash(club.channel, "settings", **typed)).message.text
    assert "also give your last day" in shown and "Asia/Tokyo" in shown and "“zzz”" in shown
