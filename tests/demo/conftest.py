"""One Chromium for a whole module. So these tests and their fixtures share its event loop."""

import io
from types import SimpleNamespace

import discord
import pytest
import pytest_asyncio
from PIL import Image
from playwright.async_api import expect

from bot.cli.demo_stage import set_stage
from bot.sandbox import Permission, Sandbox
from bot.sandbox.page import Language, Page, Stage
from tests.demo.browser import DESKTOP, chromium, need_chromium, visiting
from tests.sandbox.conftest import layout, point_at, running

MARKUP = '<img src=x onerror="alert(1)"><b>'


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def browser():
    need_chromium()
    async with chromium() as browser:
        yield browser


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def club(browser):
    """The page, with a tiny bot that sends whatever each test wants to see."""
    async with Sandbox(answer_within=30, patience=30) as sandbox:
        server = sandbox.add_server("Club")
        server.add_channel("hall")
        ana = sandbox.add_user("Ana", permissions=Permission.MODERATOR)
        ben, odd = sandbox.add_user("Ben"), sandbox.add_user(MARKUP)
        role = server.add_role("Players", ana)
        languages = [Language("en-US", "English"), Language("ja", "日本語")]
        # The demo's font, so that no width depends on the machine's.
        page = Page(Stage(server, languages, font=set_stage(sandbox).font))
        await page.start()
        with pytest.MonkeyPatch.context() as patch:
            point_at(sandbox, patch)
            async with running(sandbox) as bot, visiting(browser, page.url) as visitor:
                yield SimpleNamespace(**locals())
        await page.stop()
        assert sandbox.violations == []


@pytest_asyncio.fixture(loop_scope="module")
async def channel(club):
    """A new channel, open on a desktop as Ana, in English."""
    channel = club.server.add_channel(f"room-{len(club.server.channels)}")
    club.page.stage.set_locale("en-US")
    club.bot.seen.clear()
    club.bot.answer = lambda interaction: interaction.response.send_message("Heard")
    await club.visitor.page.set_viewport_size(DESKTOP)
    await club.visitor.open(channel)
    await expect(club.visitor.page.locator("h1")).to_have_text(f"#{channel.name}")
    await club.visitor.become(club.ana)
    await club.visitor.pushes.evaluate_all("all => all.forEach(push => push.remove())")
    yield channel
    assert club.visitor.faults == []


@pytest.fixture
def visitor(club, channel):
    return club.visitor


@pytest.fixture
def send(club, channel):
    async def send(*items, where=channel, **options):
        await club.bot.at(where).send(view=layout(*items), **options)
        return club.visitor.message(where.last())

    return send


async def heard(club, count=1):
    await club.sandbox.until(lambda: len(club.bot.seen) >= count)
    return club.bot.seen[count - 1]


def png(name="board.png", size=(780, 600)):
    data = io.BytesIO()
    Image.new("RGB", size, "tan").save(data, "PNG")
    data.seek(0)
    return discord.File(data, name)
