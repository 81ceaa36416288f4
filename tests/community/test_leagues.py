import asyncio
import codecs
import csv
import io
from collections import Counter
from fractions import Fraction

import pytest
from sqlalchemy import text

from bot.chat.messages.league_files import as_text
from bot.community import league_games, transaction
from bot.store import activities, tables
from bot.store.activity_models import Attendance, Stage
from bot.store.database import Database
from bot.store.models import Pace, Status
from bot.tables import transaction as table_transaction
from bot.tables.play import results
from bot.tables.waking_hours import DAY, MINUTE
from tests.community.hall import crowd, new_league

pytestmark = pytest.mark.usefixtures("text_only")


async def play_all(hall):
    while running := await hall.tables():
        for each in running:
            await each.play_out()


async def download(hall, user):
    files = (await hall.press(user, "csv")).files
    assert all(each.data.startswith(codecs.BOM_UTF8) for each in files)
    return [list(csv.DictReader(io.StringIO(each.data.decode("utf-8-sig")))) for each in files]


async def for_good(user, table, command, **options):
    """Run a `/table` command, and say yes if it asks."""
    page = (await user.slash(table.home, f"table {command}", **options)).message
    if sure := [each for each in page.controls if each.custom_id.startswith("confirm:")]:
        page = (await user.click(page, sure[0])).message
    await table.club.settle()
    return page


async def withdraw(hall, user):
    question = await hall.press(user, "withdraw?", await hall.press(user, "mine"))
    await hall.press(user, "withdraw", question)


async def test_tables_start_when_their_people_are_free_and_ping_each_once(club):
    people = crowd(club, 8)
    hall = await new_league(club, club.users[0], people, games_each=3, at_once=2, pace="relaxed")
    running = await hall.tables()
    assert Counter(user for each in running for user in each.users) == dict.fromkeys(people, 2)
    for each in running:
        details = (await each.stored()).details
        assert (details.pace, details.hints) == (Pace.RELAXED, False)
        pings = [user for post in [each.lobby, *each.posts] for user in post.pinged]
        assert Counter(pings) == Counter(each.users)
    own = (await hall.press(people[0], "mine")).text
    assert own.count("<#") == 2 and "1 more game" in own
    assert "not taking part" in (await hall.press(club.users[0], "mine")).text
    assert "already begun" in (await hall.forge(club.users[1], "in")).text


async def test_a_small_league_runs_to_its_winner_who_stays_in_stats(club):
    people = [club.sandbox.add_user(name) for name in ("山田さくら", "=1+1", "x;=2")]
    hall = await new_league(club, club.users[0], people, games_each=1, table_size=2, final=True)
    (first,) = await hall.tables()
    await first.play_out()
    (final,) = await hall.tables()
    ranked, games = await download(hall, club.users[3])
    assert {row["Player"] for row in ranked} == {"山田さくら", "'=1+1", "x;'=2"}
    assert [as_text(user.name) for user in final.users] == [row["Player"] for row in ranked[:2]]
    assert len(games) == 3 and sum(float(row["Points"]) for row in games) == 90

    stored = await final.play_out()
    winner = final.users[results.places(stored)[0].seat]
    (news,) = hall.said("wins the league")
    assert set(news.pinged) == set(people)
    league = await hall.stored()
    assert league.people[league.winner].user_id == winner.id
    await club.wait(40 * DAY)
    assert "Spring" in (await winner.slash(club.channel, "stats")).message.text
    loser = next(user for user in people if user is not winner)
    assert "Spring" not in (await loser.slash(club.channel, "stats")).message.text
    await club.change_settings(winner, ranked=False)
    assert "Spring" not in (await loser.slash(club.channel, "stats", player=winner)).message.text


async def test_league_tables_take_no_substitutes_and_end_by_no_agreement(club):
    ana, ben, cho, dee = club.users[:4]
    hall = await new_league(club, dee, [ana, ben, cho], games_each=1)
    (table,) = await hall.tables()
    for command, options in (("end", {}), ("pace", {"pace": "none"}), ("replace", {"player": ben})):
        assert "league" in (await for_good(ana, table, command, **options)).text
    elsewhere = club.server.add_channel("elsewhere")
    await table.users[0].slash(elsewhere, "table move", table=str(table.id))
    assert (await table.stored()).details.place.channel_id == club.channel.id
    await for_good(cho, table, "resign")
    seat = table.users.index(cho)
    refusal = await dee.click(table.lobby, f"take:{table.id}:{seat}", force=True)
    assert "league" in refusal.message.text
    assert "free seat" not in (await dee.slash(club.channel, "games")).message.text.lower()
    stored = await table.stored()
    assert not stored.details.votes and stored.holder(seat) is None


async def test_a_table_that_a_moderator_ends_is_replayed_unless_they_play_in_the_league(club):
    rival = club.sandbox.add_user("Rival", permissions=club.moderator.permissions)
    people = [rival, *club.users[:3]]
    hall = await new_league(club, club.users[5], people, games_each=1, table_size=2)
    table = next(each for each in await hall.tables() if rival not in each.users)
    await for_good(rival, table, "end")
    assert (await table.stored()).status is Status.PLAYING
    await for_good(club.moderator, table, "end")
    replay = next(each for each in await hall.tables() if rival not in each.users)
    assert replay.id != table.id and set(replay.users) == set(table.users)


async def test_an_organiser_who_plays_needs_a_moderator_who_does_not(club):
    ana, ben, cho = club.users[:3]
    hall = await new_league(club, ana, [ana, ben, cho, club.moderator], games_each=1)
    for action, value in (("remove", ben.id), ("extend", 2), ("end", ""), ("post", "")):
        for user in (ana, club.moderator):
            assert "moderator who does not" in (await hall.forge(user, action, value)).text
        assert "Only its organiser" in (await hall.forge(cho, action, value)).text
    league = await hall.stored()
    assert (league.stage, league.games_each) == (Stage.PLAYING, 1)
    assert all(each.attendance is Attendance.IN for each in league.people.values())


async def test_the_organiser_removes_extends_and_ends_after_being_asked(club):
    ana, ben, cho, organiser = club.users[:4]
    hall = await new_league(club, organiser, [ana, ben, cho], games_each=1)
    (table,) = await hall.tables()
    page = await hall.press(organiser, "manage")
    question = (await organiser.select(page, hall.control(page, "remove?"), [cho])).message
    assert "Cho" in question.text and (await table.stored()).seat_of(cho.id) is not None
    await hall.press(organiser, "remove", question)
    assert [each.pinged for each in hall.said("removed Cho")] == [(cho,)]
    await cho.click(table.lobby, f"take:{table.id}:{table.users.index(cho)}", force=True)
    assert (await table.stored()).seat_of(cho.id) is None

    question = await hall.press(organiser, "extend?", await hall.press(organiser, "manage"))
    await hall.press(organiser, "extend", question)
    await hall.forge(organiser, "extend", 2)
    assert (await hall.stored()).games_each == 2 and len(hall.said("extended")) == 1
    await table.play_out()
    (second,) = await hall.tables()
    assert set(second.users) == {ana, ben}

    question = await hall.press(organiser, "end?", await hall.press(organiser, "manage"))
    await hall.press(organiser, "end", question)
    assert "no winner" in (await hall.card()).text and (await hall.stored()).winner is None
    await for_good(ana, second, "end")
    assert (await second.stored()).details.votes  # an ordinary table again


async def test_whoever_deletes_their_data_takes_last_place_and_leaves_no_name(club):
    ana, ben, cho = club.users[:3]
    hall = await new_league(club, club.users[5], [ana, ben, cho], games_each=2)
    card = await hall.card()
    assert f"league {hall.id}" in (await cho.click(card, "data:0", force=True)).message.text
    await cho.click(card, "data:0:delete", force=True)
    await club.settle()
    await play_all(hall)
    ranked, games = await download(hall, ana)
    gone = [(row["Place"], row["Points"]) for row in games if row["Player"] == "A former player"]
    assert gone == [("3", "0")] and [row["Games"] for row in ranked].count("2") == 2
    assert "Cho" not in repr(await hall.stored()) and str(cho.id) not in repr(await hall.stored())


@pytest.mark.slow
async def test_someone_who_vanishes_gets_no_new_games_until_they_are_back(club):
    ana, ben, cho = club.users[:3]
    hall = await new_league(club, club.users[5], [ana, ben, cho], games_each=3)
    (table,) = await hall.tables()
    await play_without(table, cho)
    (news,) = hall.said("lost a seat")
    (second,) = await hall.tables()
    assert news.pinged == (cho,) and set(second.users) == {ana, ben}
    await hall.press(cho, "back", news)
    await second.play_out()
    (third,) = await hall.tables()
    assert set(third.users) == {ana, ben, cho}


async def play_without(table, absent):
    while waiting := await table.waited_for():
        if present := [user for user in waiting if user is not absent]:
            await table.take_turn(present[0])
        else:
            await table.club.wait(DAY)


async def test_a_league_that_everyone_deserts_ends_by_itself(club):
    hall = await new_league(club, club.users[5], club.users[:2], games_each=3)
    await club.wait(14 * DAY)
    league = await hall.stored()
    assert league.stage is Stage.FINISHED and league.winner is None and not await hall.tables()


async def test_a_set_up_that_cannot_be_scheduled_names_the_nearest_that_can(club):
    ana = club.users[0]
    refusal = await ana.slash(club.channel, "league new", game="tokaido", name="L", table_size=7)
    assert "nearest table size is 5" in refusal.message.text
    refusal = await ana.slash(club.channel, "league new", game="colt", name="L", options="x")
    assert "no option “x”" in refusal.message.text
    hall = await new_league(club, ana, [ana], begin=False, start_date="tomorrow")
    assert "nearest number of people that can is 2" in (await hall.press(ana, "start")).text
    await club.wait(2 * DAY)
    (news,) = hall.said("could not begin")
    assert news.pinged == (ana,) and (await hall.stored()).stage is Stage.SIGN_UP


@pytest.mark.parametrize("locale", ["en-US", "ja", "zh-TW"])
async def test_options_can_be_sent_by_the_label_of_their_suggestion(club, locale):
    ana = club.users[0]
    ana.locale = locale
    answer = await ana.autocomplete(club.channel, "league new", "options", game="tokaido")
    first = answer.choices[0]
    hall = await new_league(club, ana, begin=False, game="tokaido", options=first.label)
    assert sum(value is True for value in (await hall.stored()).options.values()) > 1


async def test_a_large_league_begins_on_its_date_within_discords_limits(club):
    people = crowd(club, 44)
    hall = await new_league(club, club.users[0], people, begin=False, start_date="in 2 hours")
    await club.wait(120 * MINUTE)
    assert len(await hall.tables()) == league_games.TABLES_A_MINUTE
    await club.wait(MINUTE)
    assert len(await hall.tables()) == len(club.channel.threads) == 11
    card = (await hall.card()).text
    assert "**20.**" in card and "**21.**" not in card and "24 more" in card


class TestOnPostgres:
    @pytest.fixture
    def club_url(self, postgres_url):
        return postgres_url

    async def test_tables_that_end_at_once_in_two_processes_count_once(self, club):
        hall = await new_league(club, club.users[5], club.users[:4], games_each=2, table_size=2)
        first = await hall.tables()
        service = club.bot.service
        await club.stop()

        def finish(db, table_id):
            with table_transaction.changing(db, table_id, service.moment()) as session:
                results.finish(session)

        def count(db):
            transaction.run_due(db, service.moment(), hall.id, service.limits, None)
            db.execute(text("SELECT pg_sleep(0.3)"))  # so that the two transactions overlap

        databases = [Database(club.database_url) for _ in first]
        pairs = zip(databases, first, strict=True)
        await asyncio.gather(*(each.write(finish, table.id) for each, table in pairs))
        await asyncio.gather(*(each.write(count) for each in databases))
        listed = await databases[0].read(tables.everything)
        league = (await databases[0].read(activities.load, hall.id)).details
        await asyncio.gather(*(each.close() for each in databases))
        await club.start()
        assert [each.status for each in listed] == ["finished"] * 2 + ["playing"] * 2
        assert [each.table_id for each in league.fixtures] == [each.id for each in listed]
        assert [each.placings is not None for each in league.fixtures] == [True, True, False, False]


@pytest.mark.slow
async def test_a_league_of_13_runs_to_its_winner_with_no_command_after_the_start(club):
    people = crowd(club, 13)
    quitter, vanisher = people[3], people[7]
    hall = await new_league(club, club.users[0], people, games_each=3, final=True)
    await withdraw(hall, quitter)
    while running := await hall.tables():
        table = min(running, key=lambda each: vanisher in each.users)
        await play_without(table, vanisher)
        await club.restart(down_for=MINUTE)
        await club.wait(MINUTE)

    *games, final = await hall.tables("finished")
    points, played = Counter(), Counter()
    for table in games:
        result = (await table.stored()).details.result
        left = [seat for seat, user in enumerate(table.users) if user in (quitter, vanisher)]
        for seat, user in enumerate(table.users):
            others = [other for other in range(len(result)) if other != seat]
            beaten = sum(
                other in left or result[other].place > result[seat].place for other in others
            )
            tied = sum(o not in left and result[o].place == result[seat].place for o in others)
            share = (beaten + Fraction(tied, 2)) / len(others)
            points[user.name] += 0 if seat in left else 60 * share
            played[user.name] += 1
    assert played == {user.name: 1 if user in (quitter, vanisher) else 3 for user in people}
    ranked, _ = await download(hall, people[0])
    assert {row["Player"]: float(row["Points"]) for row in ranked} == pytest.approx(
        points, abs=0.01
    )
    assert [points[row["Player"]] for row in ranked] == sorted(points.values(), reverse=True)
    assert [user.name for user in final.users] == [row["Player"] for row in ranked[:4]]
    places = [score.place for score in (await final.stored()).details.result]
    (news,) = hall.said("wins the league")
    assert final.users[places.index(1)].name in news.content
