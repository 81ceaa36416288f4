"""`/GAME learn`, in a server and in a DM, and the coaching."""

import re

import pytest

from bot.chat.ui import markdown
from bot.sandbox import Permission
from bot.store import settings, standings, tables
from bot.tables.waking_hours import DAY
from tests.e2e.club import offered, tap
from tests.e2e.pressing import confirmed, press

pytestmark = pytest.mark.usefixtures("text_only")


async def learn(club, user, key="citadels", channel=None, **friends):
    """The answer, as it stands once the computers have moved."""
    answer = await user.slash(channel or club.channel, f"{key} learn", **friends)
    await club.settle()
    return answer.message


async def all_tables(club):
    return [await club.table(each.id) for each in await club.database.read(tables.everything)]


def lesson(panel):
    return next(iter(re.findall("^🎓 .*", panel.text, re.MULTILINE)), "")


async def move(club, user, panel):
    """Tap until a move is made, and wait for the next question."""

    async def moves():
        return sum(table.moves for table in await all_tables(club))

    before = await moves()
    while await moves() == before:
        panel = await tap(user, panel, club.rng)
    await club.settle()
    return panel


async def play_out(club, user, panel):
    lessons = []
    while offered(panel, "move:"):
        lessons += filter(None, [lesson(panel)])
        panel = await move(club, user, panel)
    return lessons


async def switch(user, panel, label):
    for name in ("More…", "Coaching", label):
        panel = await press(user, panel, name)
    return panel


@pytest.mark.parametrize(
    "key", ["citadels", *(pytest.param(key, marks=pytest.mark.slow) for key in ("colt", "tokaido"))]
)
async def test_it_starts_at_once_and_explains_each_rule_once(club, key):
    ana, ben = club.users[:2]
    role = club.server.add_role("Players", ben)
    await club.bot.service.save(set_role, club.server.id, role.id)
    panel = await learn(club, ana, key)
    assert re.search("^🧭 .*\n🏆 ", panel.text, re.MULTILINE) and panel.control("Hint")

    lessons = await play_out(club, ana, panel)
    assert len(set(lessons)) == len(lessons) >= 10
    assert max(map(markdown.phone_lines, lessons)) <= 4
    (table,) = await all_tables(club)
    assert table.status == "finished" and not table.details.rated
    assert {chair.level for chair in table.chairs if chair.owner is None} == {"easy"}
    places = (club.channel, *club.channel.threads)
    posts = [message for place in places for message in place.messages.values()]
    assert {user for message in posts for user in message.pinged} == {ana}
    assert not any("<@&" in message.text for message in posts)

    again = await learn(club, ana, key)
    assert "🧭" in again.text and lesson(again) not in lessons


def set_role(db, guild_id, role_id):
    server = settings.server(db, guild_id, lock=True)
    server.role_id = role_id
    settings.save_server(db, server)


async def test_a_lesson_stays_until_its_decision_is_answered_and_learn_resumes(club):
    ana = club.users[0]
    first = lesson(await learn(club, ana))
    await club.restart()
    panel = await learn(club, ana)
    assert "game that you began" in panel.text and lesson(panel) == first != ""
    assert len(await all_tables(club)) == 1
    panel = await move(club, ana, panel)
    assert lesson(panel) not in (first, "") and "🧭" not in panel.text


async def test_coaching_is_switched_remembered_shown_and_deleted(club):
    ana, ben = club.users[:2]
    table = await club.game("tokaido", [ana, ben])
    panel = await table.panel(ana)
    assert not lesson(panel) and "🧭" not in panel.text
    panel = await switch(ana, panel, "Coach me")
    first = lesson(panel)
    assert first and "🧭" in panel.text
    assert not lesson(await table.panel(ben))
    await move(club, ana, panel)
    assert not any("🎓" in post.text for post in table.posts)

    panel = await switch(ana, await learn(club, ana, "tokaido"), "Switch coaching off")
    assert not lesson(panel)
    assert "coaching is off" in (await learn(club, ana, "colt")).text
    own = (await ana.slash(club.channel, "settings")).message
    own = await press(ana, own, "Coaching: off")
    kept = await press(ana, own, "See or delete my data")
    assert '"ask-pick"' in kept.text and '"coaching": true' in kept.text

    await switch(ana, await table.panel(ana), "Explain it all again")
    assert lesson(await (await club.game("tokaido", [ana, ben])).panel(ana)) == first
    await press(ana, await press(ana, kept, "Delete it all…"), "Delete my data")
    assert await club.database.read(settings.person, ana.id) is None


async def test_a_newcomer_is_offered_coaching_with_their_first_seat(club):
    ana, ben = club.users[:2]
    table = await club.lobby("tokaido", [ana])
    page = await press(ben, await press(ben, table.lobby, "join:"), "Coach me")
    assert "🧭" in page.text and "Coaching is on" in page.text
    await press(ana, table.lobby, "start:")
    await club.settle()
    assert lesson(await table.panel(ben))


async def test_friends_are_invited_and_nobody_else_gets_in_or_makes_it_rated(club):
    ana, ben, cho, *_ = club.users
    assert "🧭" in (await learn(club, ana, friend=ben)).text
    lobby = next(each for each in club.channel.messages.values() if offered(each, "option:"))
    assert "not rated" in lobby.text and set(club.channel.last().pinged) == {ben}
    await press(cho, lobby, "join:")
    await ana.select(lobby, lobby.control("option:"), ["+rated=1"], force=True)
    assert "🧭" in (await press(ben, lobby, "join:")).text
    (table,) = await all_tables(club)
    assert table.status == "playing" and not table.details.rated
    assert {guest.name for guest in table.people().values()} == {"Ana", "Ben"}


@pytest.mark.parametrize("key", ["citadels", "colt", "tokaido"])
async def test_every_friend_who_can_be_named_gets_a_seat(club, key):
    ana, *friends = club.users[:4]
    await learn(club, ana, key, friend=friends[0], friend2=friends[1], friend3=friends[2])
    lobby = next(each for each in club.channel.messages.values() if offered(each, "option:"))
    for friend in friends:
        await press(friend, lobby, "join:")
    (table,) = await all_tables(club)
    assert table.status == "playing" and len(table.people()) == 4


async def test_a_friend_who_cannot_come_opens_no_table(club):
    ana, ben = club.users[:2]
    club.channel.deny(Permission.VIEW_CHANNEL, ben)
    assert "Ben can see" in (await learn(club, ana, friend=ben)).text
    assert "other people" in (await learn(club, ana, friend=ana)).text
    assert "cannot join a DM" in (await learn(club, ana, channel=ana.dm, friend=ben)).text
    assert not await all_tables(club)


@pytest.mark.slow
async def test_a_table_in_a_dm_is_played_out_and_kept_from_everyone_else(club):
    ana, ben = club.users[:2]
    await club.change_settings(ana, dms=True)
    panel = await learn(club, ana, channel=ana.dm)
    assert list(ana.dm.messages.values()) == [panel]
    assert "in your DM with me" in (await ana.slash(club.channel, "games")).message.text
    assert offered((await ana.slash(club.channel, "play")).message, "move:")
    for other, place in ((ben, ben.dm), (club.moderator, club.channel)):
        own = (await other.slash(place, "settings")).message
        assert not (await other.click(own, "play:1", force=True)).message.controls
        await other.slash(place, "table end", table="1")

    await club.restart()
    await club.wait(3 * DAY)  # in which a server would be asked whether she is still there
    call = ana.dm.last()
    assert not call.ephemeral and offered(call, "play:")
    await play_out(club, ana, await press(ana, call, "play:"))
    assert (await club.table(1)).status == "finished"
    assert await club.database.read(standings.outcomes_of, ana.id, None) == []
    assert 0 not in await club.database.read(settings.servers_present)
    await press(ana, ana.dm.last(), "Rematch")
    assert (await club.table(2)).details.learning

    await ana.click(call, "data:0:delete", force=True)
    assert not await all_tables(club)


async def test_an_idle_learning_table_closes_and_one_in_a_dm_is_then_purged(club):
    ana = club.users[0]
    await learn(club, ana, channel=ana.dm)
    await learn(club, ana)
    await club.wait(6 * DAY)
    assert [table.status for table in await all_tables(club)] == ["playing"] * 2
    await club.wait(2 * DAY)
    assert [table.status for table in await all_tables(club)] == ["abandoned"] * 2
    await club.wait(23 * DAY)
    assert [table.in_dm for table in await all_tables(club)] == [False]


async def test_a_table_in_a_dm_goes_on_when_dms_are_refused_and_can_be_ended(club):
    ana = club.users[0]
    await learn(club, ana, channel=ana.dm)
    ana.dms_open = False
    await club.wait(3 * DAY)
    panel = (await ana.slash(club.channel, "play")).message
    assert "cannot DM you" in panel.text and offered(panel, "move:")
    await confirmed(ana, ana.slash(club.channel, "table end", table="1"))
    assert (await club.table(1)).status == "abandoned"
