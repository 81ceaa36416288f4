"""Play the demo in Chromium and save the README's pictures: `python -m scripts.screenshots`."""

import asyncio
import io
import sys
from functools import partial
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw
from playwright.async_api import Browser, Page, expect

from bot import games
from bot.cli.demo_run import Demo, running_demo
from bot.sandbox import Channel, Message, User
from tests.demo.browser import DESKTOP, PHONE, chromium, find_chromium, visiting
from tests.demo.player import MOVES, PLAY
from tests.e2e.club import offered

IMAGES = Path(__file__).resolve().parents[1] / "docs" / "images"
PLAYERS = 4
TURNS = {"citadels": 34, "colt": 30, "tokaido": 30}
"""Enough to reach the middle of a game."""
PAUSE_SECONDS = 0.1
"""The bot turns away presses that come faster than a person's."""
SCALE = 1.5
GAP, CORNER = 30, 30


async def shot(page: Page) -> Image.Image:
    await page.mouse.move(0, 0)
    await page.wait_for_function("() => [...document.images].every((image) => image.complete)")
    return Image.open(io.BytesIO(await page.screenshot())).convert("RGB")


def save(name: str, screens: list[Image.Image]) -> None:
    """Side by side with round corners, on a clear ground, in a palette to keep the file small."""
    width, height = screens[0].size
    sheet = Image.new("RGB", ((width + GAP) * len(screens) - GAP, height))
    ground = Image.new("1", sheet.size, 1)
    for number, screen in enumerate(screens):
        left = number * (width + GAP)
        sheet.paste(screen, (left, 0))
        ImageDraw.Draw(ground).rounded_rectangle((left, 0, left + width - 1, height - 1), CORNER, 0)
    clear = 255
    small = sheet.quantize(clear, Image.Quantize.MAXCOVERAGE, kmeans=3, dither=Image.Dither.NONE)
    small.putpalette([*(small.getpalette() or [])[: 3 * clear], 0, 0, 0])
    small.paste(clear, mask=ground)
    IMAGES.mkdir(exist_ok=True)
    small.save(IMAGES / name, optimize=True, transparency=clear)
    print(f"docs/images/{name}: {(IMAGES / name).stat().st_size // 1024} KB")


async def play_until_called(demo: Demo, thread: Channel, user: User, turns: int) -> None:
    """Everyone follows the Hint. After so many turns, it stops at the next call for `user`."""
    answered = 0
    for turn in count():
        call = await demo.sandbox.until(partial(newest_call, thread, answered))
        if turn >= turns and call.pinged == (user,):
            return
        answered = call.id
        for player in call.pinged:
            panel = (await player.click(call, call.control("play:"))).message
            while moves := offered(panel, "move:"):
                await asyncio.sleep(PAUSE_SECONDS)
                await player.click(panel, f"hint:{moves[0].custom_id.split(':')[1]}", force=True)
                await player.click(panel, panel.control("Confirm"))
                if newest_call(thread, answered) and len(call.pinged) == 1:
                    break


def newest_call(thread: Channel, after: int) -> Message | None:
    return next((m for m in reversed(thread.history()) if m.id > after and m.pinged), None)


async def mid_game(browser: Browser, demo: Demo, key: str) -> tuple[Image.Image, Image.Image]:
    """On a phone: the table's message, and the panel that its Play button opens.

    It takes people, since alone the panel redraws itself and no table message comes.
    """
    users = list(demo.sandbox.world.users.values())[:PLAYERS]
    channel = demo.page.stage.server.channels[0]
    await users[0].slash(channel, f"{key} new", players=PLAYERS)
    lobby = await demo.sandbox.until(
        lambda: next((m for m in channel.history() if offered(m, "join:")), None)
    )
    await users[0].select(lobby, lobby.control("option:"), ["+hints=1"])
    for user in users[1:]:
        await user.click(lobby, lobby.control("join:"))
    thread = await demo.sandbox.until(lambda: lobby.thread)
    await play_until_called(demo, thread, users[0], TURNS[key])
    for user in users:
        demo.page.stage.mark_read(user, thread)
    async with visiting(browser, demo.page.url, PHONE, device_scale_factor=SCALE) as visitor:
        await visitor.open(thread)
        await expect(visitor.messages.last).to_contain_class("mentioned")
        table = await shot(visitor.page)
        await visitor.messages.last.locator(PLAY).click()
        await visitor.messages.last.locator(MOVES).first.wait_for()
        return table, await shot(visitor.page)


async def main(folder: Path) -> None:
    async with running_demo(folder) as demo, chromium() as browser:
        url = demo.page.url
        phones = [await mid_game(browser, demo, key) for key in games.FOLDERS]
        save("games.png", [table for table, _ in phones])
        save("panels.png", [panel for _, panel in phones])
        async with visiting(browser, url, DESKTOP) as visitor:
            await visitor.open()
            save("demo.png", [await shot(visitor.page)])
            await visitor.page.locator(".place.thread").first.click()
            await visitor.page.locator(".private").last.wait_for()
            save("desktop.png", [await shot(visitor.page)])


if __name__ == "__main__":
    if find_chromium() is None:
        sys.exit("The screenshots need Chromium on PATH (on Debian: apt-get install chromium).")
    with TemporaryDirectory() as temporary:
        asyncio.run(main(Path(temporary)))
