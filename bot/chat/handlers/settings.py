"""`/settings` and its controls."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot import locales
from bot.chat.handlers.settings_fields import SETTINGS, Unfit, zone_in_label, zone_label
from bot.chat.messages import buttons, denials
from bot.chat.messages import settings as sheets
from bot.chat.messages.settings import CLOCKS, STAND_IN
from bot.chat.messages.words import AS_DISCORD
from bot.chat.request.request import Request
from bot.chat.request.routes import handles
from bot.chat.ui import ids, markdown
from bot.chat.ui.custom_id import BadPress
from bot.chat.ui.sheet import MOST_ITEMS, Item, Part, Row, Select, Sheet
from bot.parsing import Ambiguous, NotUnderstood, zones_like
from bot.tables.accounts import people, server_settings
from bot.tables.errors import Denied


async def _away_days(request: Request) -> int | None:
    if (guild_id := request.caller.guild_id) is None:
        return None
    return (await request.service.query(server_settings.load, guild_id)).away_days


async def _sheet(request: Request, table_id: int, remarks: Sequence[Part] = ()) -> Sheet:
    days, url = await _away_days(request), request.bot.config.privacy.policy_url
    person, now = request.caller.person, request.service.clock()
    sheet = sheets.settings_sheet(person, request.voice, now, days, url)
    back = [Row([buttons.back_to_panel(table_id, request.voice)])] if table_id else []
    return sheets.opened_from(table_id, Sheet([*remarks, *sheet.parts, *back]))


async def _change(request: Request, changes: people.Changes) -> None:
    caller = request.caller
    changes = {**changes, "locale": caller.locale, "welcomed": True}
    caller.person = await request.service.change_many(people.change, caller.user_id, changes)


async def open_settings(
    request: Request, typed: Mapping[str, str], stand_in: bool | None, table_id: int = 0
) -> None:
    """Keep each typed setting that is clear, and ask about the others."""
    await request.load_person()
    for text in typed.values():
        request.check_length(text)
    habits = request.caller.person.habits
    standing_in = habits.stand_in and habits.away_until > request.service.clock()
    manner = standing_in if stand_in is None else stand_in
    remarks: list[Part] = []
    for key in (key for key in SETTINGS if key in typed):
        remarks += await _keep(request, key, typed[key].strip(), manner)
    if stand_in is not None and "away" not in typed:
        remarks += await _change_manner(request, stand_in)
    menus = [part for part in remarks if isinstance(part, Select)]
    for menu in menus if len(menus) > 1 else ():
        assert isinstance(menu.custom_id, ids.Settings)
        menu.custom_id = replace(menu.custom_id, beside="beside")
    await request.show(await _sheet(request, table_id, remarks))


async def _change_manner(request: Request, stand_in: bool) -> list[Part]:
    """Returns what there is to say, if it was not changed."""
    if request.caller.person.habits.away_until <= request.service.clock():
        return [f"⚠️ {request.voice.say('For that, also give your last day away.')}"]
    await _change(request, {"stand_in": stand_in})
    return []


async def _keep(request: Request, key: str, text: str, stand_in: bool) -> list[Part]:
    """Returns what there is to say or to ask, if the setting was not changed."""
    setting, voice, now = SETTINGS[key], request.voice, request.service.clock()
    quoted = markdown.escape(markdown.clip(text, 100))
    try:
        # The first reading loads every zone's names, which takes a while.
        changes = await asyncio.to_thread(setting.read, request.caller.person.habits, text, now)
        await _change(request, {"stand_in": stand_in, **changes} if key == "away" else changes)
    except Ambiguous as doubt:
        items = [Item(setting.label(each, voice, now), each) for each in doubt.candidates]
        to = ids.Settings(0, "pick", key, STAND_IN if stand_in else CLOCKS)
        question = voice.say(setting.question, text=quoted)
        return [f"❓ {question}", Select(voice.say("Choose a value"), to, items[:MOST_ITEMS])]
    except NotUnderstood:
        return [f"⚠️ {voice.say(setting.not_understood, text=quoted)}"]
    except Unfit as unfit:
        return [f"⚠️ {unfit.sentence(voice)}"]
    except Denied as denial:
        return [f"⚠️ {denials.denied(denial, voice)}"]
    return []


async def complete_zone(request: Request, typed: str) -> list[tuple[str, str]]:
    await request.load_person()
    voice, now, typed = request.voice, request.service.clock(), zone_in_label(typed)
    return await asyncio.to_thread(
        lambda: [(zone_label(zone, voice, now), zone) for zone in zones_like(typed, MOST_ITEMS)]
    )


def _changes(request: Request, pressed: ids.Settings) -> people.Changes:
    """The change that a tap stands for."""
    on = pressed.value == "1"
    match pressed.action, pressed.subject:
        case "switch", "dms":
            return {"dms": on}
        case "switch", "reminders":
            return {"reminders": on}
        case "switch", "confirm":
            return {"confirm": on}
        case "switch", "coaching":
            return {"coaching": on}
        case "switch", "text":
            return {"pictures": not on}
        case "switch", "unranked":
            return {"ranked": not on}
        case "back", None:
            return {"away_until": 0, "stand_in": False}
        case "language", None if request.value in (AS_DISCORD, *locales.languages()):
            return {"language": "" if request.value == AS_DISCORD else request.value}
    raise BadPress


@handles(ids.Settings)
async def use_control(request: Request, pressed: ids.Settings) -> None:
    if request.fields:
        stand_in = pressed.subject == STAND_IN if "away" in request.fields else None
        await open_settings(request, request.fields, stand_in, pressed.table_id)
        return
    await request.load_person()
    voice, table_id = request.voice, pressed.table_id
    match pressed.action, pressed.subject:
        case None, None:
            await request.show(await _sheet(request, table_id))
        case "day", None:
            form = sheets.day_form(request.caller.person.habits, voice)
            await request.ask(replace(form, custom_id=pressed))
        case "away", None:
            away = sheets.away_sheet(voice, await _away_days(request))
            await request.show(sheets.opened_from(table_id, away))
        case "away", str(manner) if manner in (CLOCKS, STAND_IN):
            await request.ask(replace(sheets.away_form(manner, voice), custom_id=pressed))
        case "pick", str(key) if key in SETTINGS:
            remarks = await _keep(request, key, request.value, pressed.value == STAND_IN)
            # A message with further questions stays, so that they can be answered too.
            await request.reply.send(
                await _sheet(request, table_id, remarks), in_place=not pressed.beside
            )
        case _:
            await _change(request, _changes(request, pressed))
            await request.show(await _sheet(request, table_id))
