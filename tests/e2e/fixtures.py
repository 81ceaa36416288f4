"""The real bot in a sandbox server, for any test that asks for `club`."""

import inspect
import random
import shutil
from types import SimpleNamespace

import pytest

from bot.sandbox import Permission, Sandbox
from bot.tables.background import computer_pool
from bot.tables.manage import new_tables
from bot.tables.service import TableService
from tests.e2e.club import Clock, Club, keep_discord_py_settings


@pytest.fixture
def same_deals(monkeypatch):
    """Tables get their seeds in a fixed order, so that a failure comes again."""
    seeded = SimpleNamespace(token_bytes=random.Random(0).randbytes)
    monkeypatch.setattr(new_tables, "secrets", seeded)


@pytest.fixture
def no_chat_in_transactions(monkeypatch):
    """Fails a test in which the chat hands the service a function of its own."""
    handed = set()

    def watching(method):
        def watched(service, *args, **kwargs):
            for each in filter(callable, (*args, *kwargs.values())):
                function = getattr(each, "func", each)
                if function.__module__.startswith(("bot.chat", "cogs")):
                    handed.add(function.__qualname__)
            return method(service, *args, **kwargs)

        return watched

    for name, method in vars(TableService).items():
        if inspect.iscoroutinefunction(method) and name != "work_out":
            monkeypatch.setattr(TableService, name, watching(method))
    yield
    assert not handed


@pytest.fixture
def club_url(migrated_file, tmp_path):
    return f"sqlite:///{shutil.copy(migrated_file, tmp_path)}"


@pytest.fixture
async def club(club_url, same_deals, no_chat_in_transactions, monkeypatch):
    keep_discord_py_settings(monkeypatch)
    monkeypatch.setattr(computer_pool, "HARD_SECONDS", 0.01)
    clock = Clock()
    async with Sandbox(clock=clock, patience=30) as sandbox:
        club = Club(sandbox, club_url, clock)
        sandbox.watch(club.check_push)
        await club.start()
        yield club
        await club.stop()
        assert not sandbox.violations and not club.bad_pushes


@pytest.fixture
def text_only(club):
    """Drawing is most of a game's cost, so tests of other things go without."""
    club.channel.deny(Permission.ATTACH_FILES, club.sandbox.bot)
