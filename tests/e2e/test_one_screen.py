"""A turn fits one screen of a phone. With `-s`, this prints the figures of docs/performance.md.

The moves go through the sandbox, as the `normal` computer would choose them, and Chromium lays
out each real panel.
"""

import statistics
from dataclasses import dataclass

import pytest
from playwright.async_api import expect

from bot import games
from bot.chat.messages.move_controls import token_of
from bot.chat.ui import markdown
from bot.cli.demo_stage import set_stage
from bot.engine import FastChance
from bot.sandbox.page import Page
from tests.demo.browser import MESSAGE_AREA, PHONE, chromium, need_chromium, visiting
from tests.demo.player import MOVES
from tests.e2e.club import offered

LOCALES = ("en-US", "ja", "zh-TW")
AREA, ROW = (390, 650), 44
LEAST_SHARE_THAT_FITS = 0.9
USUAL_LINES, MOST_LINES = 10, 18

# The page is left where it has scrolled to by itself, as it is for a player. The panel is
# looked up after the wait, since a late edit puts a new element in its place.
_MEASURE = f"""async (id) => {{
    await document.fonts.ready;
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    const panel = document.querySelector(`.message[data-id="${{id}}"]`);
    const area = document.querySelector("{MESSAGE_AREA}").getBoundingClientRect();
    const boxes = (selector) =>
        [...panel.querySelectorAll(selector)].map((each) => each.getBoundingClientRect());
    const needed = [...boxes(".picture"), ...boxes(".picture ~ .markdown").slice(0, 1)];
    const all = [...needed, ...boxes('{MOVES}')];
    const rows = boxes(".row").map((row) => row.height);
    return {{
        area: [area.width, area.height],
        rows,
        whole: needed.length === 2,
        recap: boxes("blockquote").every((box) => box.top >= area.top),
        fits: all.every((box) => box.top >= area.top && box.bottom <= area.bottom),
    }};
}}"""


@dataclass
class Measured:
    fits: bool
    recap_fits: bool
    lines: int


def lines_above_the_first_move(panel):
    (container,) = panel.components
    texts = []
    for part in container["components"]:
        if any(each["custom_id"].startswith("move:") for each in part.get("components", ())):
            return markdown.phone_lines("\n".join(texts))
        texts += [part["content"]] if "content" in part else []
    raise AssertionError(f"No move on {panel}")


async def measure(visitor, panel):
    shown = visitor.message(panel)
    move = offered(panel, "move:")[0].custom_id
    await expect(shown.locator(f'[data-custom-id="{move}"]')).to_have_count(1)
    found = await visitor.page.evaluate(_MEASURE, str(panel.id))
    assert tuple(found["area"]) == AREA and found["whole"]
    assert all(height and height % ROW == 0 for height in found["rows"])
    return Measured(found["fits"], found["recap"], lines_above_the_first_move(panel))


async def move_well(club, table, user, panel):
    stored = await table.stored()
    game, seat = games.get(stored.game), stored.seat_of(user.id)
    state = game.rules.load(stored.snapshot)
    view, decision = game.rules.view(state, seat), game.rules.decision(state, seat)
    move = game.policy.computer.normal(view, decision, FastChance(stored.moves))
    token = token_of(move, decision.subset)
    number = stored.chairs[seat].number
    await user.click(panel, f"move:{table.id}:{seat}:{number}:{token}", force=True)
    await club.settle()


async def play_and_measure(club, visitor, key, players, options):
    ana = club.users[0]
    table = await club.lobby(key, [ana], players=players, computers=players - 1, **options)
    await visitor.open(table.home)
    panel, measured = await table.panel(ana), []
    while await table.waited_for():
        # A panel that redrew itself lacks the deadline, which one opened among people has.
        await ana.click(panel, f"panel:{table.id}", force=True)
        measured.append(await measure(visitor, panel))
        await move_well(club, table, ana, panel)
    return measured


@pytest.mark.slow
@pytest.mark.parametrize("locale", LOCALES)
@pytest.mark.parametrize("key", games.FOLDERS)
@pytest.mark.parametrize("coaching", [False, True], ids=["plain", "coached"])
async def test_a_turn_fits_one_screen_with_little_text(club, coaching, key, locale):
    await check_a_game(club, coaching, key, locale)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("cast", "players"), [("devious-dignitaries", 8), ("illustrious-emissaries", 4)]
)
async def test_a_turn_of_citadels_2016_fits_too(club, cast, players):
    await check_a_game(club, False, "citadels", LOCALES[0], players, cast=cast)


async def check_a_game(club, coaching, key, locale, players=4, **options):
    need_chromium()
    await club.change_settings(club.users[0], coaching=coaching)
    page = Page(set_stage(club.sandbox))
    page.stage.set_locale(locale)
    for _ in range(LOCALES.index(locale)):  # so that each language gets a deal of its own
        await club.lobby(key, club.users[1:2])
    await page.start()
    try:
        async with chromium() as browser, visiting(browser, page.url, PHONE) as visitor:
            measured = await play_and_measure(club, visitor, key, players, options)
    finally:
        await page.stop()
    share = statistics.mean(each.fits for each in measured)
    lines = [each.lines for each in measured]
    median, most = statistics.median(lines), max(lines)
    with_recap = statistics.mean(each.fits and each.recap_fits for each in measured)
    print(
        f"\n{key} {locale}{' coached' * coaching}: {len(lines)} decisions, {share:.0%} fit, "
        f"{with_recap:.0%} with the recap; a median of {median:g} lines, and at most {most}"
    )
    assert share >= LEAST_SHARE_THAT_FITS
    assert median <= USUAL_LINES and most <= MOST_LINES
