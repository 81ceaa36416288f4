"""The page in Chromium, with a tiny bot that sends whatever each test wants to see."""

import io
import re
import time

import discord
import pytest
from discord import ui
from playwright.async_api import expect

from tests.demo.browser import PHONE
from tests.demo.conftest import MARKUP, heard, png
from tests.sandbox.conftest import buttons, layout

pytestmark = pytest.mark.asyncio(loop_scope="module")


MARKDOWN = {
    "**bold** *it* _it_ __under__ ~~out~~": (
        "<p><strong>bold</strong> <em>it</em> <em>it</em> <u>under</u> <s>out</s></p>"
    ),
    "***both***": "<p><strong><em>both</em></strong></p>",
    "**「寺院」**を": "<p><strong>「寺院」</strong>を</p>",
    r"\*a\* **b\*\*c** a_b_c 2 * 3": "<p>*a* <strong>b**c</strong> a_b_c 2 * 3</p>",
    "`**a**`\n```py\n# b\n```": "<p><code>**a**</code></p><pre># b</pre>",
    "## Big\n-# small\none\n\ntwo": "<h3>Big</h3><small>small</small><p>one\n\ntwo</p>",
    "- a\n  - b\n- c\nend": "<ul><li>a<ul><li>b</li></ul></li><li>c</li></ul><p>end</p>",
    "3. a\n4. b": '<ol start="3"><li>a</li><li>b</li></ol>',
    "> a\n> b\nc": "<blockquote><p>a\nb</p></blockquote><p>c</p>",
    "#tag -# -1 😀": "<p>#tag -# -1 😀</p>",
    "[x](javascript:alert(1)) <i>": "<p>[x](javascript:alert(1)) &lt;i&gt;</p>",
}


async def test_markdown_is_read_as_discord_reads_it(send):
    shown = await send(*MARKDOWN)
    await expect(shown).to_be_visible()
    html = await shown.locator(".markdown").evaluate_all("all => all.map(one => one.innerHTML)")
    assert dict(zip(MARKDOWN, html, strict=True)) == MARKDOWN


async def test_mentions_and_times_are_spelt_out(club, channel, send):
    soon = int(time.time()) + 23 * 3600 + 600
    shown = await send(f"{club.ana.mention} <@&{club.role.id}> <#{channel.id}> <@1> <t:{soon}:R>")
    await expect(shown.locator(".markdown")).to_have_text(
        f"@Ana @Players #{channel.name} @unknown in 23 hours"
    )
    await expect(shown).to_contain_class("mentioned")


async def test_users_text_stays_text(club, visitor, send):
    menu = ui.Select(custom_id="m", placeholder=MARKUP)
    menu.add_option(label=MARKUP, description=MARKUP)
    button = ui.Button(label=MARKUP, custom_id="b")
    shown = await send(club.odd.mention, ui.ActionRow(button), ui.ActionRow(menu))
    await expect(shown.locator(".mention")).to_have_text(f"@{MARKUP}")
    await visitor.become(club.odd)
    await visitor.type(MARKUP)
    await expect(visitor.messages.last.locator(".markdown")).to_have_text(MARKUP)
    await shown.locator(".face").click()
    await expect(visitor.page.locator(".sheet .option")).to_have_text(MARKUP * 2)
    assert await visitor.page.locator("img[src=x]").count() == 0
    await visitor.page.keyboard.press("Escape")


async def test_a_phone_shows_a_picture_whole_and_a_file_can_be_saved(visitor, send):
    await visitor.page.set_viewport_size(PHONE)
    gallery = ui.MediaGallery(discord.MediaGalleryItem("attachment://board.png", description="Map"))
    card = ui.Container(
        gallery,
        ui.TextDisplay("W" * 200),
        ui.Separator(),
        ui.File("attachment://game.html"),
        ui.ActionRow(ui.Button(label="W" * 80, custom_id="long")),
        accent_colour=0x00AA55,
    )
    shown = await send(card, files=[png(), discord.File(io.BytesIO(b"<p>"), "game.html")])
    await expect(shown.get_by_alt_text("Map")).to_have_js_property("naturalWidth", 780)
    await expect(shown.locator(".card")).to_have_css("border-left-color", "rgb(0, 170, 85)")
    assert await visitor.area.evaluate("e => e.scrollWidth") == PHONE["width"]
    async with visitor.page.expect_download() as download:
        await shown.get_by_text("game.html").click()
    assert (await (await download.value).path()).read_bytes() == b"<p>"
    await shown.get_by_alt_text("Map").click()
    await visitor.page.get_by_role("dialog").get_by_text("Close").click()
    await expect(visitor.page.get_by_role("dialog")).to_have_count(0)


async def test_a_private_answer_is_one_users_and_redraws_in_place(club, visitor, send):
    async def answer(interaction):
        if interaction.data["custom_id"] == "hand":
            await interaction.response.send_message(view=layout(buttons("draw")), ephemeral=True)
        else:
            await interaction.response.edit_message(view=layout("An ace"))

    club.bot.answer = answer
    await (await send(buttons("hand"))).get_by_text("Hand").click()
    await visitor.page.get_by_role("button", name="Draw").click()
    await expect(visitor.messages.last).to_contain_text("An aceOnly you can see this")
    await expect(visitor.messages).to_have_count(2)
    await visitor.become(club.ben)
    await expect(visitor.messages).to_have_count(1)
    await visitor.become(club.ana)
    await visitor.page.get_by_text("Dismiss message").click()
    await expect(visitor.messages).to_have_count(1)


async def test_menus_send_what_was_chosen(club, channel, visitor, send):
    options = [discord.SelectOption(label=name, default=name == "a") for name in "abc"]
    shown = await send(
        ui.ActionRow(ui.Select(custom_id="two", options=options, min_values=2, max_values=2)),
        ui.ActionRow(ui.UserSelect(custom_id="who")),
        ui.ActionRow(ui.RoleSelect(custom_id="role")),
        ui.ActionRow(ui.ChannelSelect(custom_id="where")),
    )
    sheet = visitor.page.locator(".sheet")
    await shown.locator(".face").first.click()
    await expect(sheet.get_by_text("Done")).to_be_disabled()
    await sheet.get_by_role("option", name="c").click()
    await sheet.get_by_text("Done").click()
    assert (await heard(club)).data["values"] == ["a", "c"]
    named = [(club.ben, "users"), (club.role, "roles"), (channel, "channels")]
    for number, (thing, kind) in enumerate(named, 1):
        await shown.locator(".face").nth(number).click()
        await sheet.get_by_role("option", name=thing.name).click()
        assert list((await heard(club, number + 1)).data["resolved"][kind]) == [str(thing.id)]


async def test_a_modal_is_filled_in_and_sent(club, visitor, send):
    async def answer(interaction):
        if interaction.type is discord.InteractionType.modal_submit:
            return await interaction.response.send_message("Saved")
        form = ui.Modal(title="Quiet hours", custom_id="form")
        form.add_item(ui.Label(text="From", component=ui.TextInput(custom_id="from", default="22")))
        days = ui.Select(custom_id="day", options=[discord.SelectOption(label="Monday")])
        form.add_item(ui.Label(text="Day", component=days))
        form.stop()
        return await interaction.response.send_modal(form)

    club.bot.answer = answer
    await (await send(buttons("edit"))).get_by_text("Edit").click()
    form = visitor.page.get_by_role("dialog", name="Quiet hours")
    await expect(form.get_by_label("From")).to_have_value("22")
    await form.get_by_label("From").fill("23")
    await form.locator(".face").click()
    await visitor.page.get_by_role("option", name="Monday").click()
    await form.get_by_text("Submit").click()
    await expect(visitor.messages.last).to_contain_text("Saved")
    await expect(form).to_have_count(0)
    text, day = (part["component"] for part in club.bot.seen[-1].data["components"])
    assert (text["value"], day["values"]) == ("23", ["Monday"])


async def test_a_command_is_built_from_suggestions(club, visitor):
    await visitor.line.fill("/ro")
    await expect(visitor.suggestions).to_have_text(["/dice rollRoll"])
    await visitor.line.press("Enter")
    await visitor.suggestions.filter(has_text="colour:").click()
    await visitor.line.press_sequentially("red")
    await visitor.suggestions.filter(has_text="RED1").click()
    await visitor.line.press_sequentially("ag")
    await expect(visitor.suggestions.last).to_contain_text("against:")
    await visitor.suggestions.last.click()
    await visitor.suggestions.filter(has_text="@Ben").click()
    await visitor.line.press_sequentially("sides:１２")
    await visitor.line.press("Enter")
    used = await heard(club)
    assert (used.namespace.colour, used.namespace.sides) == ("red1", 12)
    assert used.namespace.against.id == club.ben.id
    await expect(visitor.messages.last).to_contain_text("Ana used /dice roll")
    await expect(visitor.line).to_have_value("")


async def test_a_faulty_command_is_explained_and_kept(club, visitor):
    causes = {
        "/chess": "no such command",
        "/dice roll sides:many": "“many” is not a value for “sides”",
        "/dice roll sides:21": "at most 20",
        "/dice roll against:Nobody": "“Nobody” is not a value",
        "/setup now": "no option for “now”",
    }
    for line, cause in causes.items():
        await visitor.type(line)
        await expect(visitor.toast).to_contain_text(cause)
        await expect(visitor.line).to_have_value(line)
    assert club.bot.seen == []


async def test_only_a_moderator_is_offered_a_moderators_command(club, visitor):
    await visitor.page.get_by_role("button", name="Commands").click()
    await expect(visitor.suggestions).to_have_count(2)
    await visitor.become(club.ben)
    await visitor.page.get_by_role("button", name="Commands").click()
    await expect(visitor.suggestions).to_have_text(["/dice rollRoll"])


async def test_the_language_switch_sets_the_user_the_server_and_the_page(club, visitor):
    dice = next(command for command in club.sandbox.commands if command["name"] == "dice")
    dice["name_localizations"] = {"ja": "さいころ"}
    await visitor.speak("ja")
    await expect(visitor.page.locator("#sidebar")).to_contain_text("チャンネル")
    await visitor.type("／さいころ　roll")
    used = await heard(club)
    assert (used.locale.value, used.guild_locale.value) == ("ja", "ja")
    await expect(visitor.messages.last).to_contain_text("/さいころ roll")


async def test_every_language_has_every_word(visitor):
    words = await visitor.page.evaluate("import('/words.js').then(module => module.WORDS)")
    shapes = [
        {key: set(re.findall(r"\{\w+\}", text)) for key, text in language.items()}
        for language in words.values()
    ]
    assert list(words) == ["en", "ja", "zh-TW"]
    assert shapes[0] == shapes[1] == shapes[2]


async def test_a_link_to_an_old_message_is_followed_inside_the_page(club, channel, visitor, send):
    await send("Lobby")
    thread = channel.add_thread("Table 1", starter=channel.last())
    said = [club.ben.say(thread, f"Line {number}") for number in range(70)]
    link = f"https://discord.com/channels/{club.server.id}/{thread.id}/{said[25].id}"
    await expect(visitor.messages.first).to_contain_text("Table 1Open thread")
    await (await send(f"[Back then]({link})")).get_by_text("Back then").click()
    await expect(visitor.message(said[25])).to_be_in_viewport()
    await visitor.page.get_by_text("Show earlier messages").click()
    await expect(visitor.messages).to_have_count(65)
    await visitor.page.go_back()
    await expect(visitor.page.locator("h1")).to_have_text(f"#{channel.name}")


async def test_a_ping_or_a_dm_shows_on_the_user_until_it_is_read(club, visitor, send):
    await visitor.page.set_viewport_size(PHONE)
    await send("Psst", where=club.ben.dm)
    await send(club.ben.mention)
    badge = visitor.page.locator(".person[aria-label=Ben] .badge")
    await expect(badge).to_have_text("2")
    await visitor.become(club.ben)
    await expect(badge).to_have_text("1")
    await visitor.page.get_by_label("Channels and users").click()
    await visitor.page.locator(".place.dm").click()
    await expect(visitor.messages).to_contain_text(["Psst"])
    await expect(badge).to_have_count(0)


async def test_a_press_that_the_bot_ignores_is_reported(club, visitor, send, monkeypatch):
    async def ignore(interaction):
        pass

    club.bot.answer = ignore
    monkeypatch.setattr(club.sandbox.world.interactions, "answer_within", 0.05)
    await (await send(buttons("knock"))).get_by_text("Knock").click()
    await expect(visitor.toast).to_contain_text("the bot did not answer")


async def test_the_page_carries_on_after_its_server_restarts(club, channel, visitor):
    await club.page.stop()
    await expect(visitor.page.get_by_role("status")).to_contain_text("The demo has stopped")
    club.ben.say(channel, "Meanwhile")
    await club.page.start(club.page.port)
    await expect(visitor.messages).to_contain_text(["Meanwhile"])
    await expect(visitor.page.get_by_role("status")).to_be_hidden()
