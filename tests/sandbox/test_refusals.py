"""Rate limits, bans, refused uploads, the portal, and places that the bot cannot enter."""

import io

import aiohttp
import discord
import pytest

from bot.sandbox import ChannelKind, Permission
from tests.sandbox.conftest import error_code, running


async def pong(interaction):
    await interaction.response.send_message("Pong")


def upload():
    return discord.File(io.BytesIO(b"x"), "x.png")


async def post(sandbox, channel):
    url, headers = (
        f"{sandbox.api_url}/channels/{channel.id}/messages",
        {"Authorization": f"Bot {sandbox.token}"},
    )
    async with aiohttp.request("POST", url, headers=headers, json={"content": "x"}) as response:
        return response


async def test_each_channel_has_its_bucket_which_the_clock_refills(sandbox, server, channel, clock):
    sandbox.buckets.enforced = True
    answers = [await post(sandbox, channel) for _ in range(6)]
    assert [answer.headers["X-RateLimit-Remaining"] for answer in answers] == list("432100")
    assert [answer.status for answer in answers] == [200] * 5 + [429]
    assert answers[-1].headers["Via"] and 0 < float(answers[-1].headers["Retry-After"]) < 5.1
    assert (await post(sandbox, server.add_channel("other"))).status == 200
    clock.now += 5
    assert (await post(sandbox, channel)).status == 200


async def test_the_library_waits_out_a_bucket_while_the_clock_stands(sandbox, bot, channel):
    sandbox.buckets.enforced = True
    sandbox.buckets.set("POST", "/channels/{channel}/messages", 2, 0.05)
    for _ in range(5):
        await bot.at(channel).send("x")
    assert [request.status for request in sandbox.requests[-5:]] == [200] * 5


async def test_the_window_for_threads_outlasts_the_librarys_patience(sandbox, channel):
    async with running(sandbox, max_ratelimit_timeout=30) as bot:
        first, second = [await bot.get_channel(channel.id).send("Lobby") for _ in range(2)]
        await first.create_thread(name="1")
        with pytest.raises(discord.RateLimited):
            await second.create_thread(name="2")


async def test_a_ban_is_not_retried_and_ends(sandbox, bot, channel, clock):
    sandbox.faults.ban(600)
    with pytest.raises(discord.HTTPException) as caught:
        await bot.at(channel).send("x")
    headers = caught.value.response.headers
    assert (caught.value.status, headers["Retry-After"], "Via" in headers) == (429, "600", False)
    clock.now += 600
    await bot.at(channel).send("x")


async def test_the_gateway_is_compressed_as_the_library_asks(sandbox, bot):
    assert sandbox.world.gateway.compression in ("zlib-stream", "zstd-stream")
    async with aiohttp.ClientSession() as http:
        for query, kind in (("?compress=zlib-stream", "BINARY"), ("", "TEXT")):
            async with http.ws_connect(sandbox.gateway_url + query) as socket:
                assert (await socket.receive()).type.name == kind


@pytest.mark.parametrize("code", [400001, 20009])
async def test_refused_uploads(sandbox, bot, channel, code):
    sandbox.faults.refuse_uploads = code
    assert await error_code(bot.at(channel).send("x", file=upload())) == code
    await bot.at(channel).send("x")


async def test_a_slow_upload_misses_the_first_response(sandbox, bot, channel, ana, clock):
    sandbox.faults.upload_seconds = 0.1
    sandbox.world.interactions.answer_within = sandbox.world.interactions.patience = 0.02
    bot.answer = lambda interaction: interaction.response.send_message(file=upload())
    assert (await ana.slash(channel, "dice roll")).unanswered
    clock.now += 1
    assert await sandbox.until(lambda: bot.errors) == [10062]


async def test_commands_without_the_bot(sandbox, bot, server, channel, ana):
    server.remove_bot(keep_commands=True)
    bot.answer = pong
    assert (await ana.slash(channel, "dice roll")).message.text == "Pong"
    assert bot.seen[0].app_permissions.send_messages and not bot.guilds
    assert await error_code(bot.at(channel).send("x")) == 50001


async def test_someones_private_thread(sandbox, bot, channel, ana):
    thread = channel.add_thread("Ours", private=True, owner=ana)
    bot.answer = pong
    await ana.slash(thread, "dice roll")
    assert bot.seen[0].app_permissions.send_messages_in_threads
    assert await error_code(bot.at(thread).send("x")) == 50001
    ana.say(thread, sandbox.bot.mention)
    await bot.at(thread).send("x")
    assert await error_code(bot.http.edit_channel(thread.id, archived=True)) == 50013


async def test_a_voice_chat_needs_connect(bot, server):
    voice = server.add_channel("lounge", ChannelKind.VOICE)
    await bot.at(voice).send("x")
    voice.deny(Permission.CONNECT)
    assert await error_code(bot.at(voice).send("x")) == 50001


async def test_the_library_works_out_who_sees_a_channel(sandbox, bot, server, channel, ana, ben):
    admin = sandbox.add_user("Admin", permissions=Permission.ADMINISTRATOR)
    cho = sandbox.add_user("Cho")
    channel.allow(Permission.VIEW_CHANNEL)
    channel.deny(Permission.VIEW_CHANNEL, server.everyone)
    channel.allow(Permission.VIEW_CHANNEL, server.add_role("Players", ana, cho))
    channel.deny(Permission.VIEW_CHANNEL, cho)
    await sandbox.until(lambda: len(bot.get_channel(channel.id).overwrites) == 4)
    guild, users = bot.get_guild(server.id), (ana, ben, cho, admin)
    members = [await guild.fetch_member(user.id) for user in users]
    seen = [bot.get_channel(channel.id).permissions_for(m).view_channel for m in members]
    assert seen == [channel.visible_to(user) for user in users] == [True, False, False, True]
    ana.leave(server)
    assert await error_code(guild.fetch_member(ana.id)) == 10007


async def test_a_sync_must_keep_the_entry_point(sandbox, bot, channel, ana):
    sandbox.add_entry_point()
    assert await error_code(bot.tree.sync()) == 50240
    assert [command["name"] for command in ana.commands(channel)] == ["dice"]


async def test_the_portals_install_settings(sandbox, bot):
    assert (
        "bot"
        in (await bot.application_info()).guild_integration_config.oauth2_install_params.scopes
    )
    sandbox.application.scopes, sandbox.application.public = (), False
    info = await bot.application_info()
    assert (info.install_params, info.bot_public) == (None, False)


async def test_deleting_a_message_and_a_thread(bot, channel):
    sent = await bot.get_channel(channel.id).send("Lobby")
    thread = await sent.create_thread(name="Table")
    await sent.delete()
    assert await error_code(thread.delete()) == 50013
    channel.allow(Permission.MANAGE_THREADS)
    await thread.delete()
    assert channel.history() == channel.threads == []
