"""Where the bot cannot post it says so before a table is made, with advice for that place."""

import pytest

from bot.sandbox import ChannelKind, Permission
from bot.store import tables
from tests.e2e.mishaps import duel, hand_off, heard, warnings_in

pytestmark = pytest.mark.usefixtures("text_only")


async def refusal(club, channel, user=None):
    answer = await (user or club.users[0]).slash(channel, "colt new")
    assert not await club.database.read(tables.everything)
    return answer.message.text


async def test_a_server_with_the_commands_but_not_the_bot_gets_the_invite_link(club):
    club.server.remove_bot(keep_commands=True)
    link = f"client_id={club.sandbox.bot.id}"
    assert link in await refusal(club, club.channel)
    assert link in (await club.moderator.slash(club.channel, "setup")).message.text


async def test_a_private_thread_needs_a_mention_first(club):
    ana = club.users[0]
    thread = club.channel.add_thread("Ours", private=True, owner=ana)
    assert club.sandbox.bot.mention in await refusal(club, thread)
    ana.say(thread, club.sandbox.bot.mention)
    assert (await club.lobby("colt", [ana], thread)).lobby.channel is thread


async def test_someones_thread_takes_its_permissions_from_its_channel(club):
    thread = club.channel.add_thread("Theirs", owner=club.users[1])
    club.channel.deny(Permission.SEND_MESSAGES_IN_THREADS)
    advice = await refusal(club, thread)
    assert "**Send Messages in Threads**" in advice and f"<#{club.channel.id}>" in advice


async def test_a_locked_thread(club):
    moderator = club.sandbox.add_user("Zoe", permissions=Permission.MODERATOR)
    thread = club.channel.add_thread("Theirs", owner=moderator)
    thread.lock()
    thread.unarchive()
    assert "locked" in await refusal(club, thread, moderator)


async def test_a_voice_chat_needs_connect(club):
    voice = club.server.add_channel("lounge", ChannelKind.VOICE)
    voice.deny(Permission.CONNECT)
    assert "**Connect**" in await refusal(club, voice)
    assert "**Connect**" in (await club.moderator.slash(voice, "setup")).message.text


@pytest.mark.parametrize("threads", [True, False])
async def test_a_rematch_needs_the_right_to_post_its_lobby(club, threads):
    if not threads:
        club.channel.deny(Permission.CREATE_PUBLIC_THREADS, club.sandbox.bot)
    game = await duel(club)
    await game.play_out()
    club.channel.deny(Permission.SEND_MESSAGES, club.sandbox.bot)
    result = game.posts[-1]
    answer = await game.users[0].click(result, result.control("rematch:"))
    assert "**Send Messages**" in answer.message.text
    assert len(await club.database.read(tables.everything)) == 1


@pytest.mark.parametrize("kind", ["thread", "voice"])
async def test_a_stuck_table_names_what_its_own_place_needs(club, kind):
    await club.change_settings(club.users[0], dms=True)
    if kind == "thread":
        place = club.channel.add_thread("Theirs", owner=club.users[1])
        permission, name = Permission.SEND_MESSAGES_IN_THREADS, "Send Messages in Threads"
    else:
        place = club.server.add_channel("lounge", ChannelKind.VOICE)
        permission, name = Permission.CONNECT, "Connect"
    game = await duel(club, place)
    place.deny(permission)
    await hand_off(game)
    await club.settle()
    (warning,) = warnings_in(club.users[0].dm)
    assert f"**{name}**" in warning.text


@pytest.mark.slow
async def test_a_removal_during_a_gateway_gap_is_noticed(club):
    game = await duel(club)
    club.sandbox.drop_gateway(resumable=False)
    club.server.remove_bot()
    await club.sandbox.until(lambda: club.sandbox.logins == 2, 30)
    await club.bot.wait_for("shard_ready", timeout=10)
    await heard(club)
    assert (await game.stored()).details.place.trouble and not club.bot.guilds


@pytest.mark.parametrize("loud", [False, True])
async def test_a_server_that_notifies_of_all_messages_is_told_how_to_keep_nights_quiet(club, loud):
    club.server.notify_of_all_messages(loud)
    game, ben = await club.lobby("colt", club.users[:1]), club.users[1]
    joined = await ben.click(game.lobby, game.lobby.control("join:"))
    setup = await club.moderator.slash(club.channel, "setup")
    assert ["Only @mentions" in each.message.text for each in (joined, setup)] == [loud, loud]
