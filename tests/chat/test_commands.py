"""Syncing the slash commands whatever Discord says, and naming them so that they can be tapped."""

import re
from pathlib import Path

import pytest
from babel.messages.pofile import read_po

from bot import locales
from bot.chat.messages.words import new_commands, shared_voice
from bot.chat.ui import markdown
from bot.chat.ui.components import lay_out, lay_out_classic
from bot.chat.ui.sheet import MOST_CONTENT, MOST_TEXT, Sheet
from bot.sandbox import Permission
from tests.e2e.mishaps import duel, hand_off, warnings_in


async def test_a_refused_sync_is_logged_and_the_bot_serves_on(club, caplog, expected_errors):
    del club.sandbox.commands[:1]
    club.sandbox.faults.refuse(30034, "PUT", "/commands")
    await club.restart()
    assert "not synced" in caplog.text and "30034" in caplog.text
    assert not (await club.users[0].slash(club.channel, "games")).unanswered


async def test_an_entry_point_command_is_kept(club):
    club.sandbox.commands.clear()
    club.sandbox.add_entry_point()
    await club.restart()
    assert {"launch", "play"} <= {command["name"] for command in club.sandbox.commands}
    await club.restart()
    assert sum(request.method == "PUT" for request in club.sandbox.requests) == 2


@pytest.mark.parametrize("locale", ["en-US", "ja", "zh-TW"])
async def test_a_named_command_can_be_tapped_also_after_a_restart(club, locale):
    await club.restart()
    user = club.sandbox.add_user("Zoe", locale=locale)
    named = (await user.slash(club.channel, "games")).message.command_mentions
    assert ("colt new", club.sandbox.command_id("colt new")) in named


async def test_a_push_names_its_command_with_the_option_beside_it(club, text_only):
    game = await duel(club)
    club.channel.deny(Permission.SEND_MESSAGES_IN_THREADS)
    await hand_off(game)
    await club.settle()
    (warning,) = warnings_in(club.channel)
    assert f"</table move:{club.sandbox.command_id('table move')}> `table:1`" in warning.content


async def test_every_command_in_a_catalogue_is_one_that_discord_has(club):
    """Groups, which cannot be run, stay as they are."""
    groups = {
        name
        for command in club.sandbox.commands
        if any(option["type"] == 1 for option in command["options"])
        for name in (command["name"], *command["name_localizations"].values())
    }
    texts = [new_commands(shared_voice(language)) for language in locales.languages()]
    for catalogue in Path(locales.__file__).parents[1].rglob("*.po"):
        with catalogue.open("rb") as file:
            texts += [f"{each.id}\n{each.string}" for each in read_po(file)]
    linked = "\n".join(club.bot.command_links.link(text, MOST_TEXT) for text in texts)
    assert set(re.findall(r"`/([^`]+)`", linked)) <= groups and linked.count("</") > 50


async def test_peoples_text_is_never_a_command_and_no_text_gives_way(club):
    links = club.bot.command_links
    for typed in ("`/play`", "\\`/play`", "/play", "```/play```", "</play:1>"):
        text = f"`a`{markdown.escape(typed)}`b` ```\n`/play`\n```"
        assert links.link(text, MOST_TEXT) == text
    for spare in (0, 30):
        sheet = Sheet(["`/play`", "x" * (MOST_TEXT - 14 - spare), "`/play`"])
        (container,) = lay_out(sheet, links)[0]["view"].to_components()
        shown = "".join(part["content"] for part in container["components"])
        assert (
            len(shown) <= MOST_TEXT and shown.count("</play:") == bool(spare) and "…" not in shown
        )
    full = "`/play`".ljust(MOST_CONTENT, "x")
    assert lay_out_classic(Sheet([], push=full, classic=True), links)[0]["content"] == full
