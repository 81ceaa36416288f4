"""What a host sees at /metrics and /health."""

import asyncio
import socket
import sys
from contextlib import suppress

import aiohttp
import pytest
from msgspec.structs import replace
from prometheus_client.parser import text_string_to_metric_families

from bot import app, metrics
from bot.config import Config, DatabaseConfig, DiscordConfig, MetricsConfig
from bot.sandbox import Permission, Sandbox
from bot.store import outbox, tables
from bot.store.errors import Unavailable
from bot.store.notices import Announce, News
from bot.tables import loop
from tests.e2e.club import keep_discord_py_settings
from tests.e2e.mishaps import eventually


def free_port():
    with socket.create_server((metrics.HOST, 0)) as taken:
        return taken.getsockname()[1]


async def fetch(port, page):
    async with aiohttp.request("GET", f"http://{metrics.HOST}:{port}/{page}") as response:
        return response.status, await response.text()


async def figures(port):
    _, text = await fetch(port, "metrics")
    families = text_string_to_metric_families(text)
    return {sample.name: sample.value for family in families for sample in family.samples}


@pytest.fixture
async def port(club, text_only):
    club.bot.config = replace(club.bot.config, metrics=MetricsConfig(free_port()))
    async with metrics.serving(club.bot):
        yield club.bot.config.metrics.port


async def test_answers_are_timed_and_lost_ones_counted(club, port):
    await club.users[0].slash(club.channel, "games")
    await asyncio.sleep(0.2)
    club.bot.answered(None)
    seen = await figures(port)
    assert seen["turnwise_answer_seconds_count"] == 1
    assert seen["turnwise_answer_seconds_sum"] > 0
    assert seen["turnwise_answers_lost_total"] == 1
    assert await fetch(port, "health") == (200, "ok\n")


async def test_a_backlog_shows_its_age_and_fails_the_health_check(club, port):
    table = await club.game("citadels", club.users[:2])
    for task in club.bot._loops:
        task.cancel()
    now = club.clock.now
    await club.database.write(outbox.add, table.id, [Announce(News.MOVED)], now - 200)
    await club.database.write(tables.postpone, table.id, now - 300)
    seen = await figures(port)
    assert seen["turnwise_outbox_age_seconds"] == 200
    assert seen["turnwise_overdue_seconds"] == 300
    status, text = await fetch(port, "health")
    assert status == 503 and "waited 200 seconds" in text and "300 seconds late" in text


async def test_a_loop_that_gets_nowhere_fails_the_health_check(club, port, monkeypatch):
    async def refuse():
        raise Unavailable("database is locked")

    monkeypatch.setattr(club.bot.timekeeper._heartbeat, "beat", refuse)
    monkeypatch.setattr(loop, "STALLED_SECONDS", 0.1)

    async def shown():
        status, text = await fetch(port, "health")
        return status == 503 and "The timekeeper has made no progress" in text

    await eventually(shown)


async def test_a_server_that_shuts_the_bot_out_is_no_fault_of_the_hosts(club, port):
    table = await club.game("citadels", club.users[:2])
    club.channel.deny(Permission.SEND_MESSAGES_IN_THREADS, club.sandbox.bot)
    for _ in range(2):
        await club.database.write(outbox.add, table.id, [Announce(News.MOVED)], club.clock.now)
        await club.settle()
    await club.wait(600)
    seen = await figures(port)
    assert (seen["turnwise_outbox_age_seconds"], seen["turnwise_outbox_put_off"]) == (0, 1)
    assert await fetch(port, "health") == (200, "ok\n")


async def test_health_follows_the_gateway(expected_errors, club, port):
    club.sandbox.close_gateway()
    await club.sandbox.until(lambda: club.bot.get_shard(0).is_closed())
    assert await fetch(port, "health") == (503, "not connected to Discord\n")


@pytest.fixture
async def serve(sqlite_url, monkeypatch):
    keep_discord_py_settings(monkeypatch)
    async with Sandbox() as sandbox:
        reach = DiscordConfig(sandbox.token, sandbox.api_url, sandbox.gateway_url)
        config = Config(reach, DatabaseConfig(sqlite_url))
        yield sandbox, lambda port: app.serve(replace(config, metrics=MetricsConfig(port)))


async def test_the_pages_are_served_while_the_bot_runs(serve):
    (sandbox, start), port = serve, free_port()
    running = asyncio.create_task(start(port))
    await sandbox.ready()
    assert (await figures(port))["turnwise_overdue_seconds"] == 0
    running.cancel()
    with suppress(asyncio.CancelledError):
        await running
    with pytest.raises(aiohttp.ClientConnectorError):
        await fetch(port, "health")


async def test_the_bot_backs_itself_up(serve, tmp_path):
    async def backed_up():
        return list(tmp_path.glob("backups/turnwise-daily-*.db"))

    running = asyncio.create_task(serve[1](None))
    await eventually(backed_up)
    await serve[0].ready()
    running.cancel()
    await asyncio.wait([running])


async def test_a_failed_backup_fails_the_health_check(serve, tmp_path, expected_errors):
    (sandbox, start), port = serve, free_port()
    (tmp_path / "backups").write_text("a file in the way")
    running = asyncio.create_task(start(port))
    await sandbox.ready()
    status, text = await fetch(port, "health")
    running.cancel()
    await asyncio.wait([running])
    assert status == 503 and "the daily backup failed" in text
    assert "Cannot use the folder" in expected_errors[0].getMessage()


async def test_a_busy_port_is_named(serve):
    _, start = serve
    with socket.create_server((metrics.HOST, 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(app.StartError, match=f"{port}: Address already in use"):
            await start(port)


async def test_a_missing_extra_is_named(serve, monkeypatch):
    _, start = serve
    monkeypatch.setitem(sys.modules, "prometheus_client", None)
    with pytest.raises(app.StartError, match=r"pip install \"\.\[metrics\]"):
        await start(free_port())
