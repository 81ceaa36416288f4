"""Who sees, joins, moves and ends a table, as Discord's members meet it."""

import pytest

from bot.chat.members import KEPT_SECONDS
from bot.sandbox import Fault, Permission
from bot.store.models import Pace, Status
from bot.tables import transaction
from bot.tables.accounts import server_settings
from bot.tables.play import results
from bot.tables.waking_hours import DAY, HOUR
from tests.e2e.club import offered, tap

pytestmark = pytest.mark.usefixtures("text_only")


async def command(club, user, channel, name, /, **options):
    answer = await user.slash(channel, name, **options)
    await club.settle()
    return answer.message


async def press(club, user, message, label):
    answer = await user.click(message, message.control(label))
    await club.settle()
    return answer.message


def hidden_channel(club, *users):
    channel = club.server.add_channel("hidden")
    channel.deny(Permission.VIEW_CHANNEL, club.server.everyone)
    channel.deny(Permission.ATTACH_FILES)
    for user in (club.sandbox.bot, *users):
        channel.allow(Permission.VIEW_CHANNEL, user)
    return channel


async def test_a_table_in_a_hidden_channel_is_nothing_to_another_channels_moderator(club):
    ana, ben, cho = club.users[:3]
    hidden = hidden_channel(club, ana, ben)
    club.channel.allow(Permission.MANAGE_MESSAGES, cho)
    table, lobby = (
        await club.game("citadels", [ana, ben], hidden),
        await club.lobby("colt", [ana], hidden),
    )
    number, anywhere = str(table.id), (await club.lobby("tokaido", [ana])).lobby
    for name, options in (("replace", {"player": ben}), ("move", {}), ("end", {}), ("pause", {})):
        answer = await command(club, cho, club.channel, f"table {name}", table=number, **options)
        assert "no such table" in answer.text
    question = await command(club, ben, table.home, "table resign")
    await press(club, ben, question, "Resign")
    seat = (await table.stored()).free_seats()[0]
    for button in (f"take:{number}:{seat}", f"play:{number}", f"log:{number}", f"join:{lobby.id}"):
        assert "no such table" in (await cho.click(anywhere, button, force=True)).message.text
    listed = (await command(club, cho, club.channel, "games")).text
    assert "Tokaido" in listed and "Citadels" not in listed and "Colt" not in listed
    for typed in ("cita", number):
        assert not (await cho.autocomplete(club.channel, "table end", "table", typed)).choices
    assert "Citadels" in (await command(club, ben, club.channel, "games")).text


async def test_a_channels_moderator_has_no_say_in_another_that_they_only_see(club):
    other, cho = club.server.add_channel("other"), club.users[2]
    other.allow(Permission.MANAGE_MESSAGES, cho)
    table = await club.game("citadels", club.users[:2])
    answer = await command(club, cho, other, "table end", table=str(table.id))
    assert "do not have a seat" in answer.text
    club.channel.allow(Permission.MANAGE_MESSAGES, cho)
    assert "for good" in (await command(club, cho, other, "table end", table=str(table.id))).text


async def test_a_moderator_of_the_server_ends_a_hidden_table_but_cannot_watch_it(club):
    mod, users = club.moderator, club.users[:2]
    table = await club.game("citadels", users, hidden_channel(club, *users))
    question = await command(club, mod, club.channel, "table end", table=str(table.id))
    assert "no such table" in (await mod.click(question, "play:1", force=True)).message.text
    await press(club, mod, question, "End the game")
    assert "Mod has ended" in table.posts[-1].text and set(table.posts[-1].pinged) == set(users)


async def test_a_private_thread_is_seen_by_its_members_only(club):
    ana, ben, cho = club.users[:3]
    thread = club.channel.add_thread("ours", private=True, owner=ana)
    ana.say(thread, f"{club.sandbox.bot.mention} {ben.mention}")
    await club.lobby("citadels", [ana], thread)
    listed = [(await command(club, user, club.channel, "games")).text for user in (ben, cho)]
    assert ["Citadels" in text for text in listed] == [True, False]


async def test_nobody_is_invited_to_a_channel_that_they_cannot_see(club):
    ana, ben, cho = club.users[:3]
    table = await club.lobby("citadels", [ana], hidden_channel(club, ana, ben))
    form = await press(club, ana, table.lobby, "Invite")
    answer = await ana.select(form, form.control("invite:"), [ben, cho])
    await club.settle()
    assert "can see this channel: Cho" in answer.message.text
    assert [guest.name for guest in (await table.stored()).details.guests] == ["Ana", "Ben"]


async def test_whoever_is_removed_from_the_server_cannot_move_by_dm_and_loses_the_seat(club):
    for user in club.users[:2]:
        await club.change_settings(user, dms=True)
    table = await club.game("citadels", club.users[:2], pace="none")
    (gone,) = await table.waited_for()
    panel = gone.dm.last(gone)
    gone.leave(club.server)
    for _ in range(3):
        answer = await tap(gone, panel, club.rng)
        assert "no longer in this table's server" in answer.text
    assert len(member_lookups(club)) == 1 and (await table.stored()).moves == 0
    await club.wait(12 * HOUR)
    assert any("no longer in this server" in post.text for post in table.posts)
    gone.join(club.server)
    assert "The seat is yours" in (await press(club, gone, table.posts[-1], "Take this seat")).text


def member_lookups(club):
    return [each for each in club.sandbox.requests if "/members/" in each.path]


async def test_a_move_by_dm_is_not_lost_when_discord_does_not_say_who_is_a_member(club):
    for user in club.users[:2]:
        await club.change_settings(user, dms=True)
    table = await club.game("citadels", club.users[:2])
    (user,) = await table.waited_for()
    await club.wait(KEPT_SECONDS)
    club.sandbox.faults.once(Fault.UNAVAILABLE, "GET", "/members/")
    panel = user.dm.last(user)
    assert "Citadels" in (await user.click(panel, "panel:1", force=True)).message.text
    assert [each.status for each in member_lookups(club)] == [503]


async def test_a_lobby_does_not_wait_for_a_host_who_has_left_the_server(club):
    ana, ben = club.users[:2]
    table = await club.lobby("citadels", [ana, ben])
    ana.leave(club.server)
    await club.wait(12 * HOUR)
    assert "Ben (host)" in table.lobby.text and table.posts[-1].pinged == (ben,)


async def test_what_is_for_good_names_its_table_and_asks_first(club):
    ana, ben = club.users[:2]
    game, lobby = await club.game("citadels", [ana, ben]), await club.lobby("colt", [ana, ben])
    question = await command(club, club.moderator, club.channel, "table end")
    assert "Close the lobby of **Colt Express · table 2**" in question.text
    assert "Nothing was changed" in (await press(club, club.moderator, question, "Never mind")).text
    question = await press(club, ana, lobby.lobby, "Cancel")
    assert (await lobby.stored()).status is Status.LOBBY
    await press(club, ana, question, "Close the lobby")
    assert "Ana has closed" in lobby.posts[-1].text and lobby.posts[-1].pinged == (ben,)

    question = await command(club, ana, game.home, "table resign")
    assert "Citadels · table 1" in question.text and len((await game.stored()).people()) == 2
    await press(club, ana, question, "Resign")
    (told,) = [post for post in game.posts if "Ana resigned" in post.text]
    assert ben in told.pinged


async def test_a_question_about_a_lobby_does_not_end_the_game_that_has_begun(club):
    table = await club.lobby("colt", club.users[:2])
    question = await command(club, club.moderator, club.channel, "table end")
    await press(club, club.users[0], table.lobby, "Start")
    assert (
        "already started" in (await press(club, club.moderator, question, "Close the lobby")).text
    )


async def test_a_move_asks_leaves_a_link_and_does_nothing_the_second_time(club):
    ana, ben, cho, dee = club.users[:4]
    table, other = await club.game("citadels", [ana, ben]), await club.game("colt", [cho, dee])
    new, old = club.server.add_channel("new"), table.home
    new.deny(Permission.ATTACH_FILES)
    assert "belongs to table 2" in (await command(club, ana, other.home, "table move")).text
    refusal = await command(club, ana, hidden_channel(club, ana), "table move")
    assert f"{ben.mention} can see" in refusal.text
    question = await command(club, ana, new, "table move")
    assert "Move **Citadels · table 1**" in question.text and not new.threads
    await press(club, ana, question, "Move it here")
    (thread,) = new.threads
    assert f"has moved to <#{thread.id}>" in old.last().text
    for place in (new, thread):
        assert "here already" in (await command(club, ana, place, "table move", table="1")).text
    assert new.threads == [thread]


async def test_the_last_player_claims_the_win_and_the_result_says_so(club):
    ana, ben = club.users[:2]
    table = await club.game("citadels", [ana, ben])
    await press(club, ana, await command(club, ana, table.home, "table resign"), "Resign")
    offer = next(post for post in table.posts if offered(post, "claim:"))
    assert "ends it with your win" in (await command(club, ben, club.channel, "games")).text
    await press(club, ben, await press(club, ben, offer, "claim:"), "Claim the win")
    result = table.posts[-1]
    assert "Ben wins!" in result.text and "**2.** Ana · resigned" in result.text
    assert result.pinged == (ben,)


@pytest.mark.parametrize("freed_by", ["host", "time"])
async def test_a_rematch_holds_its_seats_for_a_day_or_until_the_host_frees_them(club, freed_by):
    ana, ben, cho, dee = club.users[:4]
    table = await club.game("citadels", [ana, ben, cho])
    await club.bot.service.change_many(finish, table.id)
    for user in (ana, ben):
        await user.click(table.posts[-1], f"rematch:{table.id}", force=True)
    await club.settle()
    lobby = next(m for m in reversed(club.channel.history()) if offered(m, "start:"))
    assert "Seats are held for Cho" in lobby.text
    assert "held" in (await press(club, dee, lobby, "Join")).text
    await (club.wait(DAY) if freed_by == "time" else press(club, ana, lobby, "release:"))
    await press(club, dee, lobby, "Join")
    assert "has begun" in lobby.text


def finish(db, moment, table_id):
    with transaction.changing(db, table_id, moment) as session:
        results.finish(session)


async def test_a_live_lobby_asks_who_is_ready_and_shows_its_terms(club):
    ana, ben = club.users[:2]
    table = await club.lobby("citadels", [ana], players=2, pace="live")
    await club.wait(HOUR)
    await press(club, ben, table.lobby, "Join")
    check = table.posts[-1]
    assert check.pinged == (ana,) and "Live: 5 minutes" in check.text
    await press(club, ana, check, "Ready")
    stored = await table.stored()
    assert (stored.status, stored.details.pace) == (Status.PLAYING, Pace.LIVE)


async def test_whoever_moves_while_away_is_asked_and_then_is_back_everywhere(club):
    first, second = [await club.game("citadels", club.users[:2]) for _ in range(2)]
    (user,) = await second.waited_for()
    await club.change_settings(user, away_until=club.clock.now + 10 * DAY, confirm=False)
    await club.settle()
    question = await tap(user, await second.panel(user), club.rng)
    assert "Are you back?" in question.text and (await second.stored()).moves == 0
    assert "Welcome back" in (await press(club, user, question, "Confirm")).text
    assert (await second.stored()).moves == 1
    assert any(f"{user.name} is no longer counted as away" in post.text for post in first.posts)


async def test_games_says_how_each_table_stands(club):
    async def listed(user):
        return (await command(club, user, club.channel, "games")).text

    table, now = await club.game("citadels", club.users[:2]), club.clock.now
    (ana,) = await table.waited_for()
    (ben,) = set(table.users) - {ana}
    line = f"- Citadels · table 1 · <#{table.home.id}>"
    assert f"**Your turn**\n{line} · time runs out <t:{now + DAY:.0f}:R>" in await listed(ana)
    await command(club, ana, table.home, "table pause", days=2)
    await command(club, ben, table.home, "table pause")
    assert f"**Paused**\n{line} · until <t:{now + 2 * DAY:.0f}:f>" in await listed(ana)
    await club.change_settings(ben, away_until=now + 3 * DAY, stand_in=True)
    await club.wait(2 * DAY)
    assert f"stands in**\n{line} · until <t:{now + 3 * DAY:.0f}:f>" in await listed(ben)
    await club.change_settings(ben, away_until=0)
    for _ in range(2):
        while ben in await table.waited_for():
            await table.take_turn(ben)
        await club.wait(DAY)
    assert f"**Seats that you can take back**\n{line}" in await listed(ana)
    assert f"can claim the win <t:{now + 7 * DAY:.0f}:R>" in await listed(ana)


async def test_the_player_to_be_replaced_is_told_that_their_vote_does_not_count(club):
    ana, ben = club.users[:2]
    table = await club.game("citadels", [club.moderator, ana, ben])
    await command(club, club.moderator, table.home, "table replace", player=ben)
    assert "does not count" in (await press(club, ben, table.posts[-1], "Disagree")).text


@pytest.mark.parametrize("dms", [False, True])
async def test_news_of_a_stuck_table_goes_by_dm_only_to_a_host_who_wants_dms(club, dms):
    ana = club.users[0]
    table = await club.game("citadels", club.users[:2])
    await club.change_settings(ana, dms=dms)
    club.channel.delete()
    await club.sandbox.until(lambda: club.bot.get_channel(club.channel.id) is None)
    while not (await table.stored()).details.place.trouble:
        await club.settle()
    await club.settle()
    assert any("is gone" in message.text for message in ana.dm.history(ana)) == dms
    assert "clocks stand" in (await command(club, ana, ana.dm, "games")).text


async def test_neither_joining_nor_deleting_ones_data_buys_more_calls_to_the_role(club):
    ana, ben = club.users[:2]
    role = club.server.add_role("Players", *club.users)
    await club.bot.service.save(server_settings.change, club.server.id, {"role_id": role.id})
    bens = await club.lobby("citadels", [ben])
    await club.wait(DAY + 1)

    async def calls(host):
        return f"<@&{role.id}>" in (await club.lobby("citadels", [host])).lobby.text

    assert await calls(ana)
    await club.lobby("citadels", [ben, ana])
    assert [await calls(ana) for _ in range(3)] == [True, True, False]
    await ana.click(bens.lobby, "data:0:delete", force=True)
    assert not await calls(ana) and await calls(ben)


async def test_a_host_calls_the_players_role_three_times_a_day(club):
    role = club.server.add_role("Players", *club.users)
    await club.bot.service.save(server_settings.change, club.server.id, {"role_id": role.id})
    lobbies = [(await club.lobby("citadels", club.users[:1])).lobby for _ in range(5)]
    assert [f"<@&{role.id}>" in lobby.text for lobby in lobbies] == [True] * 3 + [False] * 2
