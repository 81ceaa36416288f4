"""Each limit at its edge: the largest body passes, and one step past it is a violation."""

import io

import discord
import pytest
from discord import ui
from discord.http import Route

from tests.sandbox.conftest import error_code, layout


def text(length=1):
    return {"type": 10, "content": "x" * length}


def button(custom_id="b", **more):
    return {"type": 2, "style": 1, "label": "b", "custom_id": custom_id} | more


def row(*children):
    return {"type": 1, "components": list(children)}


def menu(count=1, option=None, **more):
    options = [{"label": "o", "value": str(n)} | (option or {}) for n in range(count)]
    return row({"type": 3, "custom_id": "m", "options": options} | more)


def v2(*components):
    return {"flags": 32768, "components": list(components)}


def gallery(count=1, alt=""):
    item = {"media": {"url": "https://example.invalid/a.png"}, "description": alt}
    return {"type": 12, "items": [item] * count}


MESSAGES = {
    "content": (2000, lambda n: {"content": "x" * n}),
    "nonce": (25, lambda n: {"content": "x", "nonce": "n" * n}),
    "embeds": (10, lambda n: {"embeds": [{"title": "x"}] * n}),
    "embed title": (256, lambda n: {"embeds": [{"title": "x" * n}]}),
    "embed fields": (25, lambda n: {"embeds": [{"fields": [{"name": "n", "value": "v"}] * n}]}),
    "embed total": (3000, lambda n: {"embeds": [{"description": "x" * k} for k in (3000, n)]}),
    "classic rows": (5, lambda n: {"components": [row(button(str(k))) for k in range(n)]}),
    "row": (5, lambda n: v2(row(*(button(str(k)) for k in range(n))))),
    "components": (38, lambda n: v2(text(), {"type": 17, "components": [text()] * n})),
    "text total": (2000, lambda n: v2(text(2000), {"type": 17, "components": [text(n)]})),
    "section": (3, lambda n: v2({"type": 9, "components": [text()] * n, "accessory": button()})),
    "gallery": (10, lambda n: v2(gallery(n))),
    "alt text": (1024, lambda n: v2(gallery(alt="x" * n))),
    "custom_id": (100, lambda n: v2(row(button("x" * n)))),
    "label": (80, lambda n: v2(row(button(label="x" * n)))),
    "options": (25, lambda n: v2(menu(n))),
    "option label": (100, lambda n: v2(menu(option={"label": "x" * n}))),
    "option detail": (100, lambda n: v2(menu(option={"description": "x" * n}))),
    "placeholder": (150, lambda n: v2(menu(placeholder="x" * n))),
    "max_values": (3, lambda n: v2(menu(3, max_values=n))),
    "allowed users": (100, lambda n: {"content": "x", "allowed_mentions": {"users": [*range(n)]}}),
}

MALFORMED = {
    "duplicate id": v2(row(button()), row(button(disabled=True))),
    "duplicate value": v2(menu(2, {"value": "same"})),
    "content in V2": v2(text()) | {"content": "x"},
    "V2 without its flag": {"components": [text()]},
    "empty text": v2(text(0)),
    "empty row": v2(row()),
    "bare button": v2(button()),
    "nested container": v2({"type": 17, "components": [{"type": 17, "components": [text()]}]}),
    "link with an id": v2(row(button(style=5, url="https://example.invalid"))),
    "symbol for an emoji": v2(row(button(emoji={"name": "★"}))),
    "two emoji": v2(row(button(emoji={"name": "🎲🎲"}))),
    "missing attachment": v2({"type": 13, "file": {"url": "attachment://a.png"}}),
    "no type": v2({}),
}


def command(name="c", **more):
    return {"name": name, "description": "d", "type": 1} | more


def option(name="o", **more):
    return {"name": name, "description": "d", "type": 3} | more


BAD_COMMANDS = {
    "upper case": [command("Dice")],
    "space in a translation": [command(name_localizations={"ja": "サイ コロ"})],
    "middle dot": [command(name_localizations={"ja": "コルト・エクスプレス"})],
    "unknown locale": [command(name_localizations={"zh": "骰子"})],
    "long description": [command(description_localizations={"ja": "あ" * 101})],
    "26 options": [command(options=[option(f"o{n}") for n in range(26)])],
    "translated clash": [
        command(options=[option("a"), option("b", name_localizations={"ja": "a"})])
    ],
    "optional first": [command(options=[option("a"), option("b", required=True)])],
    "choices and autocomplete": [
        command(options=[option(autocomplete=True, choices=[{"name": "a", "value": "a"}])])
    ],
    "too deep": [command(options=[option(type=1, options=[option(type=1)])])],
    "over 8000": [
        command(
            options=[
                option(
                    f"s{k}",
                    type=1,
                    options=[option(f"o{n}", description="d" * 100) for n in range(20)],
                )
                for k in range(4)
            ]
        )
    ],
}


def send(bot, channel, body):
    return bot.http.request(Route("POST", f"/channels/{channel.id}/messages"), json=body)


@pytest.mark.parametrize("name", MESSAGES)
async def test_message_limits(sandbox, bot, channel, name):
    most, build = MESSAGES[name]
    await send(bot, channel, build(most))
    assert not sandbox.violations
    assert await error_code(send(bot, channel, build(most + 1))) == 50035
    assert len(sandbox.violations) == len(channel.history()) == 1


@pytest.mark.parametrize("name", MALFORMED)
async def test_malformed_messages(bot, channel, name):
    assert await error_code(send(bot, channel, MALFORMED[name])) == 50035


@pytest.mark.parametrize("emoji", ["🎲", "⚔️", "↩️", "1️⃣", "🧑‍🌾", "👍🏽", "🇯🇵", "🪙"])
async def test_real_emoji_pass(bot, channel, emoji):
    await send(bot, channel, v2(row(button(emoji={"name": emoji}))))
    assert channel.last().controls[0].emoji == emoji


async def test_a_refused_edit_changes_nothing(bot, channel):
    sent = await bot.at(channel).send("Classic")
    assert await error_code(sent.edit(view=layout("New"))) == 50035
    assert channel.last().text == "Classic"
    await sent.edit(content=None, view=layout("New"))
    assert await error_code(sent.edit(content="Back")) == 50035
    assert await error_code(send(bot, channel, {})) == 50006


async def test_attachments(bot, channel):
    def upload(name, size=1):
        view = layout(ui.File(f"attachment://{name}"))
        return bot.at(channel).send(view=view, file=discord.File(io.BytesIO(b"x" * size), name))

    sent = await upload("game.json")
    assert await sent.attachments[0].read() == b"x"
    assert await error_code(sent.edit(attachments=[])) == 50035
    assert await error_code(upload("東海道.json")) == 50035
    assert await error_code(upload("big.json", 10 * 2**20 + 1)) == 40005


@pytest.mark.parametrize("name", BAD_COMMANDS)
async def test_command_rules(sandbox, bot, name):
    good = [command(name_localizations={"ja": "サイコロ", "zh-TW": "骰子"})]
    await bot.http.bulk_upsert_global_commands(bot.application_id, good)
    sync = bot.http.bulk_upsert_global_commands(bot.application_id, BAD_COMMANDS[name])
    assert await error_code(sync) == 50035
    assert sandbox.commands[0]["name_localizations"]["ja"] == "サイコロ"
