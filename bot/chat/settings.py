"""`/settings` and its controls."""

import asyncio
from collections.abc import Callable, Mapping, Sequence

from msgspec.structs import replace

from bot import locales
from bot.chat import denials, markup, settings_sheet
from bot.chat.press import BadPress, Press, address
from bot.chat.settings_sheet import AS_DISCORD, CLOCKS, STAND_IN
from bot.chat.sheet import MOST_ITEMS, Item, Part, Select, Sheet
from bot.chat.typed_settings import SETTINGS, Unfit, zone_label
from bot.chat.visit import Handler, Unwelcome, Visit
from bot.store import settings
from bot.store.records import Person
from bot.tables import people
from bot.tables.errors import Denied
from bot.tables.typed_times import Ambiguous, NotUnderstood, zones_like


async def _away_days(visit: Visit) -> int | None:
    if (guild_id := visit.caller.guild_id) is None:
        return None
    return (await visit.desk.database.read(settings.server, guild_id)).away_days


async def _sheet(visit: Visit, remarks: Sequence[Part] = ()) -> Sheet:
    days, url = await _away_days(visit), visit.bot.config.privacy.policy_url
    person, now = visit.caller.person, visit.desk.clock()
    sheet = settings_sheet.settings_sheet(person, visit.voice, now, days, url)
    return Sheet([*remarks, *sheet.parts])


async def _change(visit: Visit, edit: Callable[[Person], None]) -> None:
    def change(person: Person) -> None:
        edit(person)
        person.locale, person.welcomed = visit.caller.locale, True

    visit.caller.person = await visit.desk.write(people.change, visit.caller.user_id, change)


async def open_settings(visit: Visit, typed: Mapping[str, str], stand_in: bool | None) -> None:
    """Keep each typed setting that is clear, and ask about the others."""
    await visit.meet()
    for text in typed.values():
        visit.check_length(text)
    habits = visit.caller.person.habits
    standing_in = habits.stand_in and habits.away_until > visit.desk.clock()
    manner = standing_in if stand_in is None else stand_in
    remarks: list[Part] = []
    for key in (key for key in SETTINGS if key in typed):
        remarks += await _keep(visit, key, typed[key].strip(), manner)
    if stand_in is not None and "away" not in typed:
        await _change_manner(visit, stand_in)
    menus = [part for part in remarks if isinstance(part, Select)]
    for menu in menus if len(menus) > 1 else ():
        menu.address += ":beside"
    await visit.show(await _sheet(visit, remarks))


async def _change_manner(visit: Visit, stand_in: bool) -> None:
    def edit(person: Person) -> None:
        if person.habits.away_until <= visit.desk.clock():
            raise Unwelcome(visit.voice.say("For that, also give your last day away."))
        person.habits = replace(person.habits, stand_in=stand_in)

    await _change(visit, edit)


async def _keep(visit: Visit, key: str, text: str, stand_in: bool) -> list[Part]:
    """Returns what there is to say or to ask, if the setting was not changed."""
    setting, voice, now = SETTINGS[key], visit.voice, visit.desk.clock()
    quoted = markup.escape(markup.clip(text, 100))

    def edit(person: Person) -> None:
        habits = replace(person.habits, stand_in=stand_in) if key == "away" else person.habits
        person.habits = setting.read(habits, text, now)

    try:
        # The first reading loads every zone's names, which must not hold the database's lock.
        await asyncio.to_thread(setting.read, visit.caller.person.habits, text, now)
        await _change(visit, edit)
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


async def complete_zone(visit: Visit, typed: str) -> list[tuple[str, str]]:
    await visit.meet()
    voice, now = visit.voice, visit.desk.clock()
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


async def pressed(visit: Visit, press: Press) -> None:
    if press.fields:
        stand_in = press.text(1) == STAND_IN if "away" in press.fields else None
        await open_settings(visit, press.fields, stand_in)
        return
    await visit.meet()
    voice = visit.voice
    match press.args:
        case []:
            await visit.show(await _sheet(visit))
        case ["day"]:
            await visit.ask(settings_sheet.day_form(visit.caller.person.habits, voice))
        case ["away"]:
            await visit.show(settings_sheet.away_sheet(voice, await _away_days(visit)))
        case ["away", manner] if manner in (CLOCKS, STAND_IN):
            await visit.ask(settings_sheet.away_form(manner, voice))
        case ["pick", key, manner, *beside] if key in SETTINGS:
            remarks = await _keep(visit, key, press.value, manner == STAND_IN)
            # A message with further questions stays, so that they can be answered too.
            await visit.reply.send(await _sheet(visit, remarks), in_place=not beside)
        case _:
            await _change(visit, _editor(press))
            await visit.show(await _sheet(visit))


HANDLERS: dict[str, Handler] = {"settings": pressed}
