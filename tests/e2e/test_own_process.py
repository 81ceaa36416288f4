"""The real `turnwise run`, on a full disk and at SIGTERM in mid-write."""

import asyncio
import base64
import resource
import sqlite3
import time

import pytest

from benchmarks.soaking.processes import Bot
from bot.cli.stopping import GRACE_SECONDS
from bot.sandbox import Fault, Permission, Sandbox
from bot.store import upkeep
from bot.store.database import Database
from tests.e2e.club import Club
from tests.e2e.mishaps import another_program, eventually, hand_off, unsent

ENDLESS_WRITE = """
CREATE TRIGGER endless AFTER INSERT ON log BEGIN
    SELECT (WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT count(*) FROM n);
END
"""


class HostedClub(Club):
    async def settle(self):
        async def all_sent():
            return not await unsent(self)

        await eventually(all_sent)


@pytest.fixture
async def hosted(sqlite_url, tmp_path):
    async with Sandbox(answer_within=30, patience=30) as sandbox:
        club = HostedClub(sandbox, sqlite_url, time.time)
        club.channel.deny(Permission.ATTACH_FILES)
        club.database = Database(sqlite_url)
        club.bot = Bot(sandbox, tmp_path, sqlite_url, 0, 1, None)
        await club.bot.start()
        try:
            await sandbox.ready(60)
            yield club
        finally:
            await club.bot.kill()
            await club.database.close()


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="It takes Linux to fill the disk")
@pytest.mark.slow
async def test_a_full_disk_refuses_the_move_and_the_log_keeps_every_secret(hosted):
    game = await hosted.game("colt", hosted.users[:3])
    (user,) = await game.waited_for()
    panel = await game.panel(user)
    button, hand = panel.control("move:"), panel.text

    limit = hosted.bot.pid, resource.RLIMIT_FSIZE
    _, most = usual = resource.prlimit(*limit)
    resource.prlimit(*limit, (4096, most))  # room for the log, and for no page of the database
    assert "That was not done" in (await user.click(panel, button)).message.text
    assert (await game.stored()).moves == 0
    resource.prlimit(*limit, usual)
    await user.click(panel, button)
    assert (await game.stored()).moves == 1

    for fault in (Fault.RATE_LIMIT, Fault.RESET, Fault.LOST_REPLY):
        hosted.sandbox.faults.once(fault, "POST", "/callback")
        hosted.sandbox.faults.once(fault, "POST", "/messages")
        await hand_off(game)
    await hosted.settle()
    assert await hosted.bot.stop()
    log, seed = hosted.bot.log, (await game.stored()).details.seed
    assert "The database is unavailable" in log and "rate limited" in log
    tokens = [r.path.split("/")[3] for r in hosted.sandbox.requests if not r.counted]
    seeds = [seed.hex(), base64.b64encode(seed).decode(), repr(seed)]
    lines = [line for line in hand.splitlines() if len(line) > 12]
    for secret in (hosted.sandbox.token, *tokens, *seeds, *lines, button.custom_id, button.label):
        assert secret not in log


@pytest.mark.slow
async def test_sigterm_in_mid_write_ends_it_and_leaves_no_half_move(hosted):
    game = await hosted.game("colt", hosted.users[:3])
    (user,) = await game.waited_for()
    panel, before = await game.panel(user), await game.stored()
    button = panel.control("move:")
    with another_program(hosted) as db:
        db.execute(ENDLESS_WRITE)
        asked = len(hosted.sandbox.requests)
        press = asyncio.create_task(user.click(panel, button))
        await hosted.sandbox.until(lambda: hosted.sandbox.requests[asked:], 30)  # the deferral
        db.execute("PRAGMA busy_timeout = 0")
        await hosted.sandbox.until(lambda: is_locked(db), 30)
        assert await hosted.bot.stop() and GRACE_SECONDS < 5
        press.cancel()
        db.execute("DROP TRIGGER endless")
    assert await game.stored() == before
    assert await hosted.database.read(upkeep.integrity) == []

    await hosted.bot.start()
    await hosted.sandbox.ready(60)
    await user.click(panel, button)
    assert (await game.stored()).moves == 1


def is_locked(db):
    try:
        db.executescript("BEGIN IMMEDIATE; ROLLBACK")
    except sqlite3.OperationalError:
        return True
    return False
