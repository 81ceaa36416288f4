"""The real bot in a sandbox server, for any test that asks for `club`."""

import random
from types import SimpleNamespace

import pytest

from bot.sandbox import Permission, Sandbox
from bot.tables.manage import lobby
from tests.e2e.club import Clock, Club, keep_discord_py_settings


@pytest.fixture
def same_deals(monkeypatch):
    """Tables get their seeds in a fixed order, so that a failure comes again."""
    monkeypatch.setattr(lobby, "secrets", SimpleNamespace(token_bytes=random.Random(0).randbytes))


@pytest.fixture
def club_url(sqlite_url):
    return sqlite_url


@pytest.fixture
async def club(club_url, same_deals, monkeypatch):
    keep_discord_py_settings(monkeypatch)
    clock = Clock()
    async with Sandbox(clock=clock, patience=30) as sandbox:
        club = Club(sandbox, club_url, clock)
        await club.start()
        yield club
        await club.stop()
        assert not sandbox.violations


@pytest.fixture
def text_only(club):
    """Drawing is most of a game's cost, so tests of other things go without."""
    club.channel.deny(Permission.ATTACH_FILES, club.sandbox.bot)
