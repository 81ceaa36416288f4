"""Faults, shards, resuming and tokens."""

import asyncio

import aiohttp
import discord
import pytest

from bot.sandbox import Fault, Sandbox
from tests.sandbox.conftest import TinyBot, error_code, point_at, running


async def pong(interaction):
    await interaction.response.send_message("Pong")


@pytest.mark.parametrize(
    "fault", [Fault.RATE_LIMIT, Fault.SERVER_ERROR, Fault.BAD_GATEWAY, Fault.LATE_BAD_GATEWAY]
)
async def test_the_library_retries_these_and_one_message_results(sandbox, bot, channel, fault):
    sandbox.faults.once(fault, "POST", "/messages")
    await bot.at(channel).send("Turn")
    assert [request.fault for request in sandbox.requests[-2:]] == [fault.value, ""]
    assert len(channel.history()) == 1


@pytest.mark.parametrize(
    ("fault", "error", "posted"),
    [
        (Fault.UNAVAILABLE, discord.DiscordServerError, 0),
        (Fault.RESET, aiohttp.ClientError, 0),
        (Fault.TIMEOUT, aiohttp.ClientError, 0),
        (Fault.LOST_REPLY, aiohttp.ClientError, 1),
    ],
)
async def test_these_reach_the_bot(sandbox, bot, channel, fault, error, posted):
    sandbox.faults.hang_seconds = 0.01
    sandbox.faults.once(fault)
    with pytest.raises(error):
        await bot.at(channel).send("Turn")
    assert len(channel.history()) == posted


async def test_an_injected_error_code(sandbox, bot, channel):
    sandbox.faults.refuse(40003, path="/users/@me/channels")
    await bot.at(channel).send("Untouched")
    assert await error_code(bot.create_dm(discord.Object(1))) == 40003


async def test_random_faults_repeat_with_their_seed(sandbox, bot, channel):
    async def struck(seed):
        sandbox.faults.at_random({Fault.UNAVAILABLE: 0.3}, seed)
        for _ in range(30):
            await asyncio.gather(bot.at(channel).send("x"), return_exceptions=True)
        return [request.status for request in sandbox.requests[-30:]]

    first = await struck(1)
    assert set(first) == {200, 503}
    assert first == await struck(1) != await struck(2)


async def test_fifty_requests_a_second(monkeypatch):
    monkeypatch.setattr("bot.sandbox.rest.time", type("Still", (), {"monotonic": lambda: 0.0}))
    async with Sandbox(rate_limited=True) as sandbox, aiohttp.ClientSession() as http:
        headers = {"Authorization": f"Bot {sandbox.token}"}
        for _ in range(51):
            async with http.get(f"{sandbox.api_url}/users/@me", headers=headers):
                pass
        assert [request.status for request in sandbox.requests] == [200] * 50 + [429]
        assert sandbox.peak_rate == 51 and len(sandbox.violations) == 1


async def test_a_resume_replays_what_was_missed(sandbox, bot, channel, ana):
    bot.answer = pong
    sandbox.drop_gateway()
    assert not sandbox.connected
    assert (await ana.slash(channel, "dice roll")).message.text == "Pong"
    assert (sandbox.logins, len(bot.seen)) == (1, 1)


async def test_a_gateway_drop_as_a_fault(sandbox, bot, channel):
    sandbox.faults.once(Fault.GATEWAY_DROP)
    await bot.at(channel).send("x")
    await sandbox.until(lambda: sandbox.world.gateway.resumes == 1)


async def test_an_outage_ends_in_a_new_login(sandbox, bot, channel, ana, expected_errors):
    bot.answer = pong
    sandbox.close_gateway()
    with pytest.raises(TimeoutError):
        await sandbox.until(lambda: sandbox.connected, 0.1)
    sandbox.open_gateway()
    await sandbox.ready()
    assert sandbox.logins == 2
    assert not (await ana.slash(channel, "dice roll")).unanswered


async def test_each_shard_gets_its_servers_and_shard_0_the_dms(monkeypatch):
    async with Sandbox() as sandbox:
        point_at(sandbox, monkeypatch)
        channels = [sandbox.add_server().add_channel("games") for _ in range(2)]
        user = sandbox.add_user("Ana")
        async with running(sandbox, shard_ids=[0], shard_count=2) as zero:
            assert not sandbox.connected
            async with running(sandbox, shard_ids=[1], shard_count=2) as one:
                assert sandbox.connected
                zero.answer = one.answer = pong
                for place in (*channels, user.dm):
                    await user.slash(place, "dice roll")
    assert [seen.channel_id for seen in zero.seen] == [channels[0].id, user.dm.id]
    assert [seen.channel_id for seen in one.seen] == [channels[1].id]


async def test_a_refused_token(sandbox):
    async with TinyBot() as client:
        with pytest.raises(discord.LoginFailure):
            await client.login("wrong")


async def test_a_token_that_expires(sandbox, bot):
    old = {"Authorization": f"Bot {sandbox.token}"}
    sandbox.revoke_token()
    async with aiohttp.request("GET", f"{sandbox.api_url}/users/@me", headers=old) as response:
        assert response.status == 401
    with pytest.raises(discord.ConnectionClosed, match="4004"):
        await bot.task
