"""A game night and a league, tried on the page."""

import pytest
from playwright.async_api import expect

from bot.cli import demo_clock
from bot.cli.demo_clock import DemoClock
from bot.cli.demo_run import running_demo
from tests.demo.browser import visiting

pytestmark = pytest.mark.asyncio(loop_scope="module")


@pytest.mark.slow
async def test_a_night_is_skipped_to_and_a_league_is_managed(browser, tmp_path):
    async with running_demo(tmp_path) as demo, visiting(browser, demo.page.url) as visitor:
        demo.sandbox.world.interactions.answer_within = 30
        page, skip = visitor.page, visitor.page.get_by_role("button", name="Skip the wait")
        _, *others = demo.sandbox.world.users.values()
        channel = demo.page.stage.server.channels[0]

        async def press(name):
            await visitor.area.get_by_role("button", name=name).last.click()

        await page.goto(demo.page.url)
        await page.locator("#pushes").evaluate("e => e.style.display = 'none'")
        await skip.click()
        await expect(visitor.toast).to_contain_text("not waiting")
        await visitor.open(channel)
        await visitor.type("/night new game:citadels time:Friday 8")
        await press("Another time")
        await page.get_by_role("dialog").get_by_role("textbox").first.fill("in 2 hours")
        await page.get_by_role("dialog").get_by_text("Submit").click()
        for words in ("Signed up (1)", "It starts soon"):
            await expect(visitor.area).to_contain_text(words)
            await skip.click()
        await expect(visitor.area).to_contain_text("The tables start in 3 minutes")
        await press("I am here")
        await expect(visitor.area).to_contain_text("Here (1)")
        await skip.click()
        await expect(visitor.area).to_contain_text("The night is on")

        await visitor.type("/league new game:tokaido name:Spring")
        await expect(visitor.area).to_contain_text("Nobody has signed up")
        card = next(m for m in channel.history() if m.controls and "Spring" in m.text)
        for user in others[:3]:
            await user.click(card, card.controls[0])
        await press("Start")
        await expect(visitor.message(card)).to_contain_text("Under way: 1")
        await visitor.message(card).get_by_role("button", name="Manage").click()
        await visitor.area.get_by_text("Remove a player").click()
        await page.get_by_role("option", name="Ben").click()
        await expect(visitor.area).to_contain_text("Remove Ben from")
        await press("Download")
        async with page.expect_download() as download:
            await visitor.area.get_by_text("standings.csv").click()
        assert ",Cho," in (await (await download.value).path()).read_text("utf-8-sig")
        assert demo.sandbox.violations == []
        ended_at = demo.sandbox.world.clock()
    assert DemoClock(tmp_path / "seconds-ahead")() >= ended_at, "the next start is no earlier"


async def test_the_demo_stops_quietly_during_a_skip(browser, tmp_path, monkeypatch, error_watch):
    monkeypatch.setattr(demo_clock, "_next_due", lambda db: 0)  # so that the skip goes on
    monkeypatch.setattr(demo_clock, "LOOK_SECONDS", 0.01)
    monkeypatch.setattr(demo_clock, "MOST_LOOKS", 10_000)
    async with running_demo(tmp_path) as demo, visiting(browser, demo.page.url) as visitor:
        await visitor.page.goto(demo.page.url)
        await visitor.page.get_by_role("button", name="Skip the wait").click()
        await demo.sandbox.until((tmp_path / "seconds-ahead").exists)
    assert not error_watch.records
