"""`/settings` and its controls."""

import asyncio
from collections.abc import Callable, Mapping, Sequence

from msgspec.structs import replace

from bot import locales
from bot.chat.handlers.settings_fields import SETTINGS, Unfit, zone_label
from bot.chat.messages import denials
from bot.chat.messages import settings as settings_sheet
from bot.chat.messages.settings import AS_DISCORD, CLOCKS, STAND_IN
from bot.chat.request.request import BadInput, Handler, Request
from bot.chat.ui import markdown
from bot.chat.ui.custom_id import BadPress, Press, address
from bot.chat.ui.sheet import MOST_ITEMS, Item, Part, Select, Sheet
from bot.parsing import Ambiguous, NotUnderstood, zones_like
from bot.store import settings
from bot.store.models import Person
from bot.tables.accounts import people
from bot.tables.errors import Denied


async def _away_days(request: Request) -> int | None:
    if (guild_id := request.caller.guild_id) is None:
        return None
    return (await request.service.database.read(settings.server, guild_id)).away_days


async def _sheet(request: Request, remarks: Sequence[Part] = ()) -> Sheet:
    days, url = await _away_days(request), request.bot.config.privacy.policy_url
    person, now = request.caller.person, request.service.clock()
    sheet = settings_sheet.settings_sheet(person, request.voice, now, days, url)
    return Sheet([*remarks, *sheet.parts])


async def _change(request: Request, edit: Callable[[Person], None]) -> None:
    def change(person: Person) -> None:
        edit(person)
        person.locale, person.welcomed = request.caller.locale, True

    request.caller.person = await request.service.write(
        people.change, request.caller.user_id, change
    )


async def open_settings(request: Request, typed: Mapping[str, str], stand_in: bool | None) -> None:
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
        await _change_manner(request, stand_in)
    menus = [part for part in remarks if isinstance(part, Select)]
    for menu in menus if len(menus) > 1 else ():
        menu.address += ":beside"
    await request.show(await _sheet(request, remarks))


async def _change_manner(request: Request, stand_in: bool) -> None:
    def edit(person: Person) -> None:
        if person.habits.away_until <= request.service.clock():
            raise BadInput(request.voice.say("For that, also give your last day away."))
        person.habits = replace(person.habits, stand_in=stand_in)

    await _change(request, edit)


async def _keep(request: Request, key: str, text: str, stand_in: bool) -> list[Part]:
    """Returns what there is to say or to ask, if the setting was not changed."""
    setting, voice, now = SETTINGS[key], request.voice, request.service.clock()
    quoted = markdown.escape(markdown.clip(text, 100))

    def edit(person: Person) -> None:
        habits = replace(person.habits, stand_in=stand_in) if key == "away" else person.habits
        person.habits = setting.read(habits, text, now)

    try:
        # The first reading loads every zone's names, which must not hold the database's lock.
        await asyncio.to_thread(setting.read, request.caller.person.habits, text, now)
        await _change(request, edit)
    except Ambiguous as doubt:
        items = [Item(setting.label(each, voice, now), each) for each in doubt.candidates]
        to = address("settings", 0, "pick", key, STAND_IN if stand_in else CLOCKS)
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
    voice, now = request.voice, request.service.clock()
    return await asyncio.to_thread(
        lambda: [(zone_label(zone, voice, now), zone) for zone in zones_like(typed, MOST_ITEMS)]
    )


def _editor(press: Press) -> Callable[[Person], None]:
    """The change that a tap stands for."""

    def edit(person: Person) -> None:
        match press.args:
            case ["switch", "dms" | "reminders" as name, on]:
                person.habits = replace(person.habits, **{name: on == "1"})
            case ["switch", "confirm", on]:
                person.confirm = on == "1"
            case ["switch", "text", on]:
                person.pictures = on != "1"
            case ["switch", "unranked", on]:
                person.ranked = on != "1"
            case ["back"]:
                person.habits = replace(person.habits, away_until=0, stand_in=False)
            case ["language"] if press.value in (AS_DISCORD, *locales.languages()):
                person.language = "" if press.value == AS_DISCORD else press.value
            case _:
                raise BadPress

    return edit


async def pressed(request: Request, press: Press) -> None:
    if press.fields:
        stand_in = press.text(1) == STAND_IN if "away" in press.fields else None
        await open_settings(request, press.fields, stand_in)
        return
    await request.load_person()
    voice = request.voice
    match press.args:
        case []:
            await request.show(await _sheet(request))
        case ["day"]:
            await request.ask(settings_sheet.day_form(request.caller.person.habits, voice))
        case ["away"]:
            await request.show(settings_sheet.away_sheet(voice, await _away_days(request)))
        case ["away", manner] if manner in (CLOCKS, STAND_IN):
            await request.ask(settings_sheet.away_form(manner, voice))
        case ["pick", key, manner, *beside] if key in SETTINGS:
            remarks = await _keep(request, key, press.value, manner == STAND_IN)
            # A message with further questions stays, so that they can be answered too.
            await request.reply.send(await _sheet(request, remarks), in_place=not beside)
        case _:
            await _change(request, _editor(press))
            await request.show(await _sheet(request))


HANDLERS: dict[str, Handler] = {"settings": pressed}
