import io

import discord
import pytest

from bot.sandbox import ChannelKind, Permission, Refused
from tests.sandbox.conftest import buttons, error_code, layout


@pytest.fixture
async def thread(bot, channel):
    lobby = await bot.get_channel(channel.id).send("Lobby")
    await lobby.create_thread(name="Table 1")
    return channel.last().thread


async def test_who_is_pinged(sandbox, bot, server, channel, ana, ben):
    role = server.add_role("Players", ben)
    text = f"{ana.mention} <@&{role.id}> @everyone"

    async def pinged(text, **options):
        await bot.at(channel).send(view=layout(text), **options)
        return set(channel.last().pinged)

    only_ana = discord.AllowedMentions(users=[discord.Object(ana.id)], roles=False, everyone=False)
    assert await pinged(text) == {ana, ben}
    assert await pinged(text, allowed_mentions=discord.AllowedMentions.none()) == set()
    assert await pinged(text + ben.mention, allowed_mentions=only_ana, silent=True) == {ana}
    assert channel.last().silent
    assert await pinged(f"`{ana.mention}` \\{ben.mention} @everyone") == set()
    channel.allow(Permission.MENTION_EVERYONE)
    channel.deny(Permission.VIEW_CHANNEL, ben)
    assert await pinged("@everyone") == {ana}


async def test_edits_and_embeds_ping_nobody(bot, channel, ana):
    sent = await bot.at(channel).send(embed=discord.Embed(description=ana.mention))
    assert channel.last().text == ana.mention
    await sent.edit(content=ana.mention)
    assert (channel.last().pinged, channel.last().mentioned) == ((), (ana,))


async def test_a_nonce_holds_for_some_minutes(bot, channel, clock):
    first = await bot.at(channel).send("Turn", nonce="n")
    assert (await bot.at(channel).send("Turn", nonce="n")).id == first.id
    clock.now += 600
    assert (await bot.at(channel).send("Turn", nonce="n")).id != first.id
    channel.last().delete()
    assert await error_code(bot.at(channel).send("Turn", nonce="n")) == 10008


@pytest.mark.parametrize(
    ("permission", "code"),
    [
        (Permission.VIEW_CHANNEL, 50001),
        (Permission.SEND_MESSAGES, 50013),
        (Permission.ATTACH_FILES, 50013),
        (Permission.EMBED_LINKS, 50013),
    ],
)
async def test_a_permission_taken_and_given_back(sandbox, bot, channel, permission, code):
    def send():
        picture = discord.File(io.BytesIO(b"x"), "x.png")
        return bot.at(channel).send(file=picture, embed=discord.Embed(title="x"))

    channel.deny(permission)
    assert await error_code(send()) == code
    channel.allow(permission)
    await send()
    assert len(channel.history()) == 1 and not sandbox.violations


async def test_where_threads_cannot_be(bot, server, channel, thread):
    async def start_in(place):
        sent = await bot.at(place).send("Lobby")
        return await bot.http.start_thread_with_message(
            place.id, sent.id, name="x", auto_archive_duration=60
        )

    again = bot.http.start_thread_with_message(
        channel.id, thread.id, name="x", auto_archive_duration=60
    )
    assert await error_code(again) == 160004
    assert await error_code(start_in(thread)) == 50024
    assert await error_code(start_in(server.add_channel("voice", ChannelKind.VOICE))) == 50024
    channel.deny(Permission.CREATE_PUBLIC_THREADS)
    assert await error_code(start_in(channel)) == 50013


async def test_threads_have_their_own_permission(bot, channel, thread):
    channel.deny(Permission.SEND_MESSAGES)
    await bot.at(thread).send("Still here")
    channel.deny(Permission.SEND_MESSAGES_IN_THREADS)
    assert await error_code(bot.at(thread).send("Gone")) == 50013


async def test_archived_locked_and_deleted_threads(sandbox, bot, thread, ana):
    sent = await bot.at(thread).send(view=layout(buttons("play")))
    thread.archive()
    await sandbox.until(lambda: bot.get_channel(thread.id) is None)
    assert await error_code(sent.edit(view=layout("New"))) == 50083
    with pytest.raises(Refused):
        await ana.slash(thread, "dice roll")
    await bot.at(thread).send(view=layout(buttons("play")))
    assert not thread.archived
    thread.archive()
    await (await bot.fetch_channel(thread.id)).edit(archived=False)
    assert not thread.archived
    thread.lock()
    assert await error_code(bot.at(thread).send("x")) == 160005
    with pytest.raises(Refused):
        await ana.click(thread.last(), "play")
    thread.parent.delete()
    assert await error_code(bot.at(thread).send("x")) == 10003


async def test_private_threads_are_open_to_members_and_moderators(sandbox, bot, channel, ana, ben):
    channel.allow(Permission.CREATE_PRIVATE_THREADS)
    made = await bot.get_channel(channel.id).create_thread(name="Hand")
    await made.add_user(discord.Object(ana.id))
    moderator = sandbox.add_user("Mod", permissions=Permission.MODERATOR)
    assert [channel.threads[0].visible_to(u) for u in (ana, ben, moderator)] == [True, False, True]


async def test_dms(bot, server, ana, ben):
    dm = await bot.create_dm(discord.Object(ana.id))
    await dm.send("Hand")
    assert ana.dm.last(ana).text == "Hand" and ana.dm.history(ben) == []
    ana.dms_open = False
    assert await error_code(dm.send("Hand")) == 50007
    ana.leave(server)
    assert await error_code(dm.send("Hand")) == 50278


async def test_automod(bot, server, channel):
    server.blocked_words.append("rude")
    assert await error_code(bot.at(channel).send(view=layout("A RUDE name"))) == 200000
    sent = await bot.get_channel(channel.id).send("Polite")
    assert await error_code(sent.create_thread(name="rude")) == 200001


async def test_the_bot_removed_and_added_again(sandbox, bot, server, channel, ana):
    server.remove_bot()
    await sandbox.until(lambda: not bot.guilds)
    assert await error_code(bot.at(channel).send("x")) == 50001
    with pytest.raises(Refused):
        await ana.slash(channel, "dice roll")
    server.add_bot()
    await (await sandbox.until(lambda: bot.get_channel(channel.id))).send("Back")


async def test_history_pages(bot, channel):
    for number in range(5):
        await bot.at(channel).send(str(number))
    assert [m.content async for m in bot.at(channel).history(limit=2)] == ["4", "3"]
    assert [m.text for m in channel.history(limit=2)] == ["3", "4"]


async def test_until_gives_up(sandbox):
    with pytest.raises(TimeoutError):
        await sandbox.until(lambda: False, 0.01)
