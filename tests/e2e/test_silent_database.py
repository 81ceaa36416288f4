"""PostgreSQL's connections go silent under a running bot, and new ones work."""

import pytest

from bot.store import database
from tests.e2e.mishaps import duel, eventually, hand_off
from tests.silent_link import linked


@pytest.fixture
async def link(postgres_url):
    async with linked(postgres_url) as link:
        yield link


@pytest.fixture
def club_url(link):
    return link.url


@pytest.mark.slow
async def test_the_loops_say_so_and_go_on(link, club, text_only, caplog, monkeypatch):
    game = await duel(club)
    monkeypatch.setattr(database, "ANSWER_SECONDS", 2.0)
    link.silence()

    async def logged():
        return "waits for the database: It gave no answer" in caplog.text

    await eventually(logged)
    monkeypatch.setattr(database, "ANSWER_SECONDS", 12.0)
    called = await hand_off(game)
    await club.settle()
    assert called in game.posts[-1].pinged
