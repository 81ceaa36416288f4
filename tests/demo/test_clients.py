"""The page shows a message as Discord's phone and desktop clients would."""

import discord
import pytest
from discord import ui
from playwright.async_api import expect

from bot.sandbox.screens import PHONE_COLUMN
from tests.demo.browser import DESKTOP, PHONE
from tests.demo.conftest import MARKUP, heard, png
from tests.sandbox.conftest import buttons, layout

pytestmark = pytest.mark.asyncio(loop_scope="module")

TALL, FLAT, SMALL = (780, 1564), (1200, 400), (120, 90)


async def sizes(locator):
    script = "all => all.map(each => [each.offsetWidth, each.offsetHeight])"
    return [tuple(size) for size in await locator.evaluate_all(script)]


async def post(club, channel, content=None, **parts):
    await club.bot.at(channel).send(content, **parts)
    shown = club.visitor.message(channel.last())
    await expect(shown).to_be_visible()
    return shown


def files(*shapes):
    return [png(f"{number}.png", shape) for number, shape in enumerate(shapes)]


def embeds(count):
    return [discord.Embed().set_image(url=f"attachment://{n}.png") for n in range(count)]


def gallery(*numbers):
    return ui.MediaGallery(*(discord.MediaGalleryItem(f"attachment://{n}.png") for n in numbers))


@pytest.mark.parametrize("framed", [False, True], ids=["a phone", "the phone view"])
async def test_a_phone_has_a_narrow_column_in_an_area_of_390_by_650(club, channel, visitor, framed):
    toggle = visitor.page.get_by_role("button", name="Phone view")
    await (toggle.click() if framed else visitor.page.set_viewport_size(PHONE))
    shown = await post(club, channel, "Hello")
    await expect(shown.locator(".body")).to_have_css("width", f"{PHONE_COLUMN}px")
    assert await sizes(visitor.area) == [(390, 650)]
    if framed:
        await toggle.click()
        await expect(shown.locator(".body")).not_to_have_css("width", f"{PHONE_COLUMN}px")


async def test_a_tall_message_is_shown_from_its_bottom(visitor, send):
    await visitor.page.set_viewport_size(PHONE)
    shown = await send("Top", "Line\n" * 60, buttons("play"))
    await expect(shown.get_by_text("Play")).to_be_in_viewport(ratio=1)
    await expect(shown.get_by_text("Top")).not_to_be_in_viewport()


async def test_controls_wrap_into_lines_of_44_px(visitor, send):
    menu = ui.Select(custom_id="m", options=[discord.SelectOption(label="One")])
    five = buttons(*(f"build inn {number}" for number in range(10, 15)))
    shown = await send(five, ui.ActionRow(menu), buttons("undo", "plan"))
    for viewport, heights in ((DESKTOP, [44, 44, 44]), (PHONE, [132, 44, 44])):
        await visitor.page.set_viewport_size(viewport)
        await expect(shown.locator(".body")).to_have_css("height", f"{sum(heights)}px")
        assert [height for _, height in await sizes(shown.locator(".row"))] == heights


async def test_pictures_are_fitted_and_tiled_as_the_sandbox_says(club, channel, visitor):
    shapes = [{"files": files(shape)} for shape in (TALL, FLAT, SMALL)]
    shapes += [{"files": files(*[SMALL] * count)} for count in (2, 3, 4, 5, 7)]
    shapes += [
        {"files": files(TALL, FLAT), "view": layout(gallery(0), gallery(1))},
        {"files": files(TALL, FLAT), "view": layout(gallery(0, 1))},
        {"files": files(FLAT), "view": layout(ui.Container(gallery(0)))},
        {"files": files(TALL, FLAT), "embeds": embeds(2)},
    ]
    for parts in shapes:
        await post(club, channel, **parts)
    pictures = [picture for message in channel.history() for picture in message.pictures]
    for viewport, screen in ((DESKTOP, "desktop"), (PHONE, "phone")):
        await visitor.page.set_viewport_size(viewport)
        await expect(visitor.page.locator("body.phone")).to_have_count(int(screen == "phone"))
        drawn = [getattr(picture, screen) for picture in pictures]
        expected = [pytest.approx((each.width, each.height), abs=3) for each in drawn]
        assert await sizes(visitor.area.locator(".picture img")) == expected
    await expect(visitor.area.locator(".tiles img").first).to_have_css("object-fit", "cover")


async def test_a_classic_message_stacks_content_embeds_and_buttons(club, channel, visitor):
    cards, view = embeds(2), ui.View()
    cards[0].description = "**Ben** built"
    view.add_item(ui.Button(label="Play", custom_id="play"))
    view.stop()
    shown = await post(club, channel, "Go", embeds=cards, files=files(TALL, FLAT), view=view)
    await expect(shown.locator(".body > *")).to_have_text(["Go", "Ben built", "", "Play"])
    assert await sizes(shown.locator(".picture")) == [(150, 300), (400, 133)]
    await visitor.page.set_viewport_size(PHONE)
    await expect(shown.locator(".picture").last).to_have_css("width", "286px")


async def test_a_commands_mention_starts_it_if_the_id_is_right(club, visitor, send):
    shown = await send(f"</dice roll:{club.sandbox.command_id('dice roll')}> </dice roll:1>")
    await expect(shown.locator(".markdown")).to_have_text("/dice roll /dice roll")
    await shown.get_by_role("button", name="/dice roll").click()
    await expect(visitor.line).to_have_value("/dice roll ")
    await visitor.line.press("Enter")
    assert (await heard(club)).command.qualified_name == "dice roll"


async def test_a_push_shows_the_content_and_nothing_else(club, channel, visitor, send):
    await post(club, channel, f"{club.ben.mention} hush", silent=True)
    await expect(visitor.messages.last.locator(".silent")).to_be_visible()
    await send(f"{club.ana.mention} in a text display")
    call = f"{club.ben.mention} {club.odd.mention} **your turn**\n-# Table 1"
    await post(club, channel, call, embed=discord.Embed(description="The story"))
    await club.bot.at(channel).get_partial_message(channel.last().id).edit(content="Changed")
    await expect(visitor.messages.last).to_contain_text("Changed")

    assert await visitor.pushes.locator(".text").all_text_contents() == [
        f"@Ben @{MARKUP} your turn\nTable 1",
        "",
    ]
    origin = f"{club.sandbox.bot.name} (#{channel.name}, Club)"
    await expect(visitor.pushes.locator("b")).to_have_text([origin, origin])
    await expect(visitor.pushes.locator("small")).to_have_text(
        [f"Push to Ben and {MARKUP}", "Push to Ana"]
    )


async def test_a_push_opens_its_place_as_its_user_and_shows_once(club, visitor):
    await club.bot.at(club.ben.dm).send("Psst")
    await visitor.pushes.get_by_text("Psst").click()
    await expect(visitor.messages.last).to_contain_text("Psst")
    await expect(visitor.page.locator("#sidebar")).to_contain_text("You are Ben")
    await visitor.page.reload()
    await expect(visitor.messages.last).to_contain_text("Psst")
    assert await visitor.pushes.count() == 0


async def test_a_panel_that_is_redrawn_by_its_token_changes_unasked(club, visitor, send):
    club.bot.answer = lambda interaction: interaction.response.send_message(
        view=layout("Ben is choosing"), ephemeral=True
    )
    await (await send(buttons("play"))).get_by_text("Play").click()
    panel = visitor.page.locator(".private")
    await expect(panel).to_contain_text("Ben is choosing")
    redrawn = layout(club.ana.mention, "Line\n" * 60, buttons("draw"))
    await (await heard(club)).edit_original_response(view=redrawn)
    await expect(panel.get_by_text("Draw")).to_be_in_viewport()
    assert await visitor.pushes.count() == 0
