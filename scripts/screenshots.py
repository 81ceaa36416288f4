"""Play the demo in Chromium and save the README's pictures: `python -m scripts.screenshots`."""

import asyncio
import io
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw
from playwright.async_api import Browser, Page

from bot import games
from bot.cli.demo_run import running_demo
from tests.demo.browser import DESKTOP, PHONE, chromium, find_chromium, visiting
from tests.demo.player import Player

IMAGES = Path(__file__).resolve().parents[1] / "docs" / "images"
PRESSES = 11
"""Enough to reach the middle of any of the games."""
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


async def mid_game(browser: Browser, url: str, offer: int) -> tuple[Image.Image, Image.Image]:
    """On a phone: the table's message, and the panel that its Play button opens."""
    async with visiting(browser, url, PHONE, device_scale_factor=SCALE) as visitor:
        await visitor.open()
        await visitor.page.locator(".offer").nth(offer).click()
        player = Player(visitor)
        await player.play_until_called(PRESSES)
        table = await shot(visitor.page)
        await player.step()
        await player.next_step()
        return table, await shot(visitor.page)


async def main(folder: Path) -> None:
    async with running_demo(folder) as demo, chromium() as browser:
        url = demo.page.url
        phones = [await mid_game(browser, url, offer) for offer in range(len(games.FOLDERS))]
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
