"""The real bot, played through the page."""

import re

import pytest
import pytest_asyncio
from playwright.async_api import expect

from bot import games
from bot.cli.demo_run import running_demo
from bot.sandbox import Permission
from bot.store import log
from bot.store.database import Database
from bot.store.models import Mover
from tests.demo.browser import PHONE, visiting
from tests.demo.player import MOVES, PLAY, RESULT, Player

pytestmark = pytest.mark.asyncio(loop_scope="module")

SHORT = {"citadels": "target_districts:3"}
MOST_PRESSES = 600
JAPANESE = re.compile("[ぁ-ヿ一-鿿]")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("demo")


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def demo(browser, folder):
    async with running_demo(folder) as demo:
        # A busy test machine is no fault of the bot's.
        demo.sandbox.world.interactions.answer_within = 30
        yield demo
        assert demo.sandbox.violations == []


@pytest_asyncio.fixture(loop_scope="module")
async def visitor(browser, demo):
    demo.page.stage.set_locale("en-US")
    async with visiting(browser, demo.page.url, PHONE) as visitor:
        yield visitor


@pytest.mark.parametrize("key", games.FOLDERS)
@pytest.mark.slow
async def test_a_game_is_played_to_its_end(demo, visitor, key):
    channel = demo.page.stage.server.add_channel(key)
    players = games.get(key).rules.players[0]
    await visitor.open(channel)
    await visitor.type(f"/{key} new players:{players} computers:{players - 1} {SHORT.get(key, '')}")
    await visitor.page.get_by_text("Open thread").click()
    await expect(visitor.page.locator("h1")).to_have_text(channel.threads[0].name)
    player = Player(visitor)
    while await player.step():
        assert player.moves < MOST_PRESSES
    result = visitor.page.locator(RESULT)
    await expect(result).to_contain_text("Ana")
    await expect(result.locator(".picture img").first).not_to_have_js_property("naturalWidth", 0)
    assert player.moves > 5


@pytest.mark.parametrize("key", games.FOLDERS)
@pytest.mark.slow
async def test_the_first_move_is_the_third_click(folder, visitor, key):
    game = games.get(key)
    await visitor.open()
    card = visitor.page.get_by_label(f"Learn {game.presenter.wording.title(game.voice())}")
    await expect(card.locator("img")).not_to_have_js_property("naturalWidth", 0)
    await card.click()
    await visitor.page.locator(PLAY).last.click()
    move = visitor.page.locator(f".button{MOVES}").first
    pressed = await move.get_attribute("data-custom-id")
    await move.click()
    await expect(visitor.page.locator(f'[data-custom-id="{pressed}"]')).to_have_count(0)
    database = Database(f"sqlite:///{folder / 'demo.db'}")
    rows = await database.read(log.between, int(pressed.split(":")[1]), 0, 99)
    await database.close()
    assert [row.mover for row in rows if row.seat is not None].count(Mover.PERSON) == 1


async def test_two_users_share_a_table_each_with_a_panel_of_their_own(demo, visitor):
    ana, ben, *_ = demo.sandbox.world.users.values()
    channel = demo.page.stage.server.add_channel("friends")
    await visitor.open(channel)
    await visitor.speak("ja")
    command = next(c for c in demo.sandbox.commands if c["name"] == "tokaido")
    await visitor.line.fill("/tokaido")
    await expect(visitor.suggestions.first).to_contain_text(command["name_localizations"]["ja"])
    await visitor.type("/tokaido new players:2")
    await visitor.become(ben)
    await visitor.page.locator('[data-custom-id^="join:"]').click()
    await visitor.page.locator(".message a.thread").click()
    offered = []
    for user in (ben, ana):
        await visitor.become(user)
        await expect(visitor.page.locator(PLAY)).not_to_have_count(0)
        await expect(visitor.page.locator(".private")).to_have_count(0)
        await visitor.page.locator(PLAY).last.click()
        await expect(visitor.page.locator(MOVES).first).to_contain_text(JAPANESE)
        offered.append(set(await visitor.page.locator(MOVES).all_inner_texts()))
    assert offered[0].isdisjoint(offered[1])


async def test_a_card_that_opens_no_table_leads_to_the_bots_reason(demo, visitor):
    channel = demo.page.stage.server.channels[0]
    channel.deny(Permission.SEND_MESSAGES)
    await visitor.open()
    await visitor.page.locator(".offer").first.click()
    await expect(visitor.messages.last).to_contain_text("Send Messages")
    channel.allow(Permission.SEND_MESSAGES)
