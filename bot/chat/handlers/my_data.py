"""All that is kept about a person: showing it to them, and deleting it."""

import json
from typing import Any

from bot.chat.messages.settings import back_to_settings, opened_from, policy_line
from bot.chat.request.request import Request
from bot.chat.request.routes import handles
from bot.chat.ui import ids, markdown
from bot.chat.ui.custom_id import BadPress
from bot.chat.ui.sheet import Button, Document, Part, Row, Sheet, Style
from bot.community import privacy
from bot.tables.accounts import people

PAGE = 1500


async def _kept(request: Request, page: int) -> Sheet:
    service, voice = request.service, request.voice
    kept = await service.query(privacy.kept_about, service.moment(), request.caller.user_id)
    if not any(kept.values()):
        return Sheet([voice.say("I keep nothing about you."), Row([back_to_settings(voice)])])
    pages = markdown.pages(_lines(kept), PAGE)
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
        parts.append(markdown.small(place))
        row.append(Button(voice.say("Next page"), ids.Data(0, "page", page + 1), "➡️"))
    if request.caller.may_attach:
        whole = json.dumps(kept, ensure_ascii=False, indent=2)
        parts.append(Document("my-data.json", whole.encode()))
    row.append(Button(voice.say("Delete it all…"), ids.Data(0, "ask"), "🗑️", Style.DANGER))
    policy = policy_line(request.bot.config.privacy.policy_url, voice)
    return Sheet([*parts, Row(row), policy])


def _lines(kept: dict[str, Any]) -> list[str]:
    """JSON for a code block, which no backtick of a note may end and no line overflow."""
    text = json.dumps(kept, ensure_ascii=False, indent=1).replace("`", "\\u0060")
    width = PAGE // 2
    return [line[at : at + width] for line in text.split("\n") for at in range(0, len(line), width)]


async def _question(request: Request) -> Sheet:
    voice = request.voice
    lines = [
        voice.say(
            "**Delete all that I keep about you?** Your settings, notes, results and ratings go, "
            "in every server, and cannot be brought back. Messages that are already in Discord "
            "stay."
        )
    ]
    if seated := await request.service.query(people.count_open_tables, request.caller.user_id):
        lines.append(
            voice.say_count(
                "You also leave {count} open table. Its game goes on without you.",
                "You also leave {count} open tables. Their games go on without you.",
                seated,
            )
        )
    row = [
        Button(voice.say("Keep my data"), ids.Settings(0)),
        Button(voice.say("Delete my data"), ids.Data(0, "delete"), "🗑️", Style.DANGER),
    ]
    return Sheet([*lines, Row(row)])


@handles(ids.Data)
async def see_or_delete(request: Request, pressed: ids.Data) -> None:
    await request.load_person()
    match pressed.action:
        case None | "page":
            sheet = await _kept(request, pressed.page or 0)
        case "ask":
            sheet = await _question(request)
        case "delete":
            await request.activities.commit(privacy.forget, request.caller.user_id)
            sheet = Sheet([request.voice.say("Deleted. I keep nothing about you now.")])
        case _:
            raise BadPress
    await request.show(opened_from(pressed.table_id, sheet))
