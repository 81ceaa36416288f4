"""Logging in, syncing commands, and keeping to the hosts that the config names."""

import asyncio
import logging
import re
from urllib.parse import parse_qs, urlsplit

import pytest

from bot import app
from bot.chat.ui import permissions
from bot.config import Config, DatabaseConfig, DiscordConfig
from bot.sandbox import Fault, Sandbox
from bot.sandbox.gateway import Gateway
from bot.store import settings
from tests.e2e.club import keep_discord_py_settings
from tests.e2e.mishaps import duel, hand_off


def syncs(club):
    return sum(request.method == "PUT" for request in club.sandbox.requests)


async def test_commands_are_synced_only_when_they_differ(club):
    await club.restart()
    assert syncs(club) == 1
    club.sandbox.commands.pop()
    await club.restart()
    assert syncs(club) == 2
    await club.database.write(settings.save_fact, f"commands of {club.sandbox.bot.id}", "older")
    await club.restart()
    assert syncs(club) == 3


async def test_the_log_has_an_invite_link_with_what_the_bot_needs(club, caplog):
    caplog.set_level(logging.INFO, "bot")
    await club.restart()
    asked = parse_qs(urlsplit(re.search(r"https://\S+", caplog.text)[0]).query)
    assert asked == {
        "client_id": [str(club.sandbox.bot.id)],
        "scope": ["bot applications.commands"],
        "permissions": ["309237763072"],
    }
    assert permissions.WANTED.value == 309237763072


async def test_a_dropped_gateway_is_resumed_at_the_configured_address(club, text_only, monkeypatch):
    game = await duel(club)
    async with Sandbox() as elsewhere:
        own, other = club.sandbox.gateway_url, elsewhere.gateway_url
        monkeypatch.setattr(Sandbox, "gateway_url", own)
        monkeypatch.setattr(Gateway, "url", other)  # what READY names for resuming
        await club.restart()
        club.sandbox.drop_gateway()
        await club.sandbox.until(lambda: club.sandbox.world.gateway.resumes)
        assert await hand_off(game)


@pytest.fixture
async def sandbox(monkeypatch):
    keep_discord_py_settings(monkeypatch)
    async with Sandbox() as sandbox:
        yield sandbox


def serving(sandbox, url):
    reach = DiscordConfig(sandbox.token, sandbox.api_url, sandbox.gateway_url)
    return asyncio.create_task(app.serve(Config(reach, DatabaseConfig(url))))


async def test_faults_at_the_start_are_sat_out_but_a_revoked_token_ends_it(sandbox, sqlite_url):
    sandbox.faults.once(Fault.UNAVAILABLE, "GET", "/users/@me")
    sandbox.faults.once(Fault.UNAVAILABLE, "PUT")
    served = serving(sandbox, sqlite_url)
    await sandbox.ready(60)
    sandbox.revoke_token()
    with pytest.raises(app.StartError, match="refused the token"):
        await asyncio.wait_for(served, 30)
    assert sandbox.logins == 1


async def test_a_token_that_only_rest_refuses_ends_it_too(sandbox, sqlite_url):
    channel, user = sandbox.add_server().add_channel("games"), sandbox.add_user("Ana")
    served = serving(sandbox, sqlite_url)
    await sandbox.ready(60)
    sandbox.world.token = "another"
    opening = asyncio.create_task(user.slash(channel, "colt new"))
    with pytest.raises(app.StartError, match="refused the token"):
        await asyncio.wait_for(served, 30)
    opening.cancel()
    assert sum(request.status == 401 for request in sandbox.requests) == 1
