import asyncio
import os
import signal
import subprocess
import sys
from contextlib import asynccontextmanager
from pathlib import Path

import pytest

from bot.sandbox import Sandbox
from tests.cli.running import refusal_of

ENVIRONMENT = {"PYTHONPATH": str(Path(__file__).parents[2])}
PATIENCE = 60

STUCK = """
import asyncio, signal, threading, time
from bot.cli import stopping

def block():
    print("blocked", flush=True)
    time.sleep(600)

def block_unwakeably():
    # The signal goes to another thread, so nothing interrupts this one.
    threading.Timer(0.2, block).start()
    signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGTERM])
    time.sleep(600)

async def work():
    {work}

stopping.GRACE_SECONDS = 0.5
stopping.run_until_stopped(work())
"""


@pytest.fixture
async def sandbox():
    async with Sandbox() as sandbox:
        config = f"""
            log.level = "debug"
            discord.api_url = "{sandbox.api_url}"
            discord.gateway_url = "{sandbox.gateway_url}"
        """
        await asyncio.to_thread(Path("config.toml").write_text, config)
        yield sandbox


@asynccontextmanager
async def running(token):
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "bot.cli", "run"),
        env=os.environ | ENVIRONMENT | {"DISCORD_TOKEN": token},
        stderr=subprocess.PIPE,
    )
    try:
        yield process
    finally:
        if process.returncode is None:
            process.kill()
            await process.wait()


async def ending_of(process):
    _, log = await asyncio.wait_for(process.communicate(), PATIENCE)
    assert b"Traceback" not in log, log.decode()
    return process.returncode, log.decode()


def test_without_a_token_run_gives_the_steps(tmp_path):
    assert "DISCORD_TOKEN" in refusal_of("run")
    assert list(tmp_path.iterdir()) == []


async def test_a_refused_token_ends_with_a_message(sandbox):
    async with running("not.the.one") as bot:
        code, log = await ending_of(bot)
    assert code == 1 and "token" in log and "not.the.one" not in log


async def test_a_ban_at_the_start_is_waited_out_in_silence(sandbox):
    sandbox.faults.ban(PATIENCE)
    async with running(sandbox.token) as bot:
        async with asyncio.timeout(PATIENCE):
            while b"as Discord asks" not in (line := await bot.stderr.readline()):
                assert line, "The bot gave up"
        bot.terminate()
        code, _ = await ending_of(bot)
    assert code == 0 and len(sandbox.requests) == 1


@pytest.mark.slow
async def test_one_bot_serves_a_database_until_it_is_stopped(sandbox):
    async with running(f"Bot {sandbox.token} ") as bot:
        await sandbox.ready(PATIENCE)
        assert "Another Turnwise is running" in await asyncio.to_thread(
            refusal_of, "copy-db", "sqlite:///other.db"
        )
        async with running(sandbox.token) as second:
            code, log = await ending_of(second)
        assert code == 1 and "Another Turnwise is running" in log

        bot.terminate()
        code, log = await ending_of(bot)
    assert code == 0 and "by force" not in log
    assert sandbox.token not in log


@pytest.mark.parametrize(
    ("work", "sent"),
    [
        ("block()", signal.SIGTERM),
        ("await asyncio.to_thread(block)", signal.SIGINT),
        ("block_unwakeably()", signal.SIGTERM),
    ],
    ids=["a stuck loop", "a stuck thread", "a loop that the signal does not wake"],
)
def test_a_signal_ends_the_process_whatever_is_stuck(work, sent):
    command = [sys.executable, "-c", STUCK.format(work=work)]
    with subprocess.Popen(command, env=os.environ | ENVIRONMENT, stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout.readline() == b"blocked\n"
            process.send_signal(sent)
            assert process.wait(PATIENCE) == 0
        finally:
            process.kill()
