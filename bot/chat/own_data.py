"""All that is kept about a person: showing it to them, and deleting it."""

import json
from typing import Any

from bot.chat import markup
from bot.chat.press import BadPress, Press, address
from bot.chat.settings_sheet import back_to_settings, policy_line
from bot.chat.sheet import Button, Document, Part, Row, Sheet, Style
from bot.chat.visit import Handler, Visit
from bot.store import tables
from bot.tables import people

PAGE = 1500


async def _show(visit: Visit, page: int) -> None:
    desk, voice = visit.desk, visit.voice
    kept = await desk.database.read(people.kept_about, desk.moment(), visit.caller.user_id)
    if not any(kept.values()):
        await visit.show(
            Sheet([voice.say("I keep nothing about you."), Row([back_to_settings(voice)])])
        )
        return
    pages = markup.pages(_lines(kept), PAGE)
    page %= len(pages)
    about = voice.say(
        "This is all that I keep under your Discord id, in every server: your settings, your "
        "place at each table, your results and your ratings. A setting that you never changed "
        "is left out. Whoever hosts the bot can read it too."
    )
    parts: list[Part] = [about, "\n".join(["```json", *pages[page], "```"])]
    row = [back_to_settings(voice)]
    if len(pages) > 1:
        place = voice.say("Page {page} of {pages}", page=page + 1, pages=len(pages))
        parts.append(markup.small(place))
        row.append(Button(voice.say("Next page"), address("data", 0, "page", page + 1), "➡️"))
    if visit.caller.may_attach:
        whole = json.dumps(kept, ensure_ascii=False, indent=2)
        parts.append(Document("my-data.json", whole.encode()))
    row.append(Button(voice.say("Delete it all…"), address("data", 0, "ask"), "🗑️", Style.DANGER))
    policy = policy_line(visit.bot.config.privacy.policy_url, voice)
    await visit.show(Sheet([*parts, Row(row), policy]))


def _lines(kept: dict[str, Any]) -> list[str]:
    """JSON for a code block, which no backtick of a note may end and no line overflow."""
    text = json.dumps(kept, ensure_ascii=False, indent=1).replace("`", "\\u0060")
    width = PAGE // 2
    return [line[at : at + width] for line in text.split("\n") for at in range(0, len(line), width)]


async def _ask(visit: Visit) -> None:
    voice = visit.voice
    lines = [
        voice.say(
            "**Delete all that I keep about you?** Your settings, notes, results and ratings go, "
            "in every server, and cannot be brought back. Messages that are already in Discord "
            "stay."
        )
    ]
    if seated := await visit.desk.database.read(tables.seated_at, visit.caller.user_id):
        lines.append(
            voice.say_count(
                "You also leave {count} open table. Its game goes on without you.",
                "You also leave {count} open tables. Their games go on without you.",
                len(seated),
            )
        )
    row = [
        Button(voice.say("Keep my data"), address("settings")),
        Button(voice.say("Delete my data"), address("data", 0, "delete"), "🗑️", Style.DANGER),
    ]
    await visit.show(Sheet([*lines, Row(row)]))


async def pressed(visit: Visit, press: Press) -> None:
    await visit.meet()
    match press.args:
        case []:
            await _show(visit, 0)
        case ["page", _]:
            await _show(visit, press.number(1))
        case ["ask"]:
            await _ask(visit)
        case ["delete"]:
            await visit.desk.write(people.forget, visit.caller.user_id)
            await visit.show(Sheet([visit.voice.say("Deleted. I keep nothing about you now.")]))
        case _:
            raise BadPress


HANDLERS: dict[str, Handler] = {"data": pressed}
