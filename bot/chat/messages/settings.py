"""What `/settings` shows: a person's day, their switches, and the forms for what is typed."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime

from bot import locales
from bot.chat.messages import buttons
from bot.chat.messages.words import AS_DISCORD, language_name, named_value, on_or_off
from bot.chat.ui import ids, markdown
from bot.chat.ui.sheet import Button, Field, Form, Item, Part, Row, Select, Sheet, Style
from bot.engine import Voice, mark
from bot.parsing import spell_hours, zone_of
from bot.store.models import Availability
from bot.store.settings_models import Person
from bot.tables.accounts.quiet_limit import LONGEST_QUIET_HOURS

CLOCKS, STAND_IN = "clocks", "stand-in"

_SWITCH_NAMES = {
    "dms": mark("DM me on my turn"),
    "reminders": mark("Reminders"),
    "confirm": mark("Confirm menu moves"),
    "coaching": mark("Coaching"),
    "text": mark("Text in place of pictures"),
    "unranked": mark("Stay off the leaderboard"),
}


def back_to_settings(voice: Voice) -> Button:
    return buttons.back(ids.Settings(0), voice)


def time_in(zone: str, now: float) -> str:
    return f"{datetime.fromtimestamp(now, zone_of(zone)):%H:%M}"


def settings_sheet(
    person: Person, voice: Voice, now: float, away_days: int | None, policy_url: str
) -> Sheet:
    """`away_days` is the limit of the server that this is shown in."""
    habits = person.habits
    day = [
        Button(voice.say("Time zone and quiet hours"), ids.Settings(0, "day"), "🌙"),
        Button(voice.say("Set days away"), ids.Settings(0, "away"), "🧳"),
    ]
    if habits.away_until > now:
        day[1].label = voice.say("Change days away")
        day.append(Button(voice.say("I am back"), ids.Settings(0, "back"), "👋", Style.GOOD))
    parts: list[Part] = [
        f"### ⚙️ {voice.say('Settings')}",
        "\n".join(_day(habits, voice, now, away_days)),
        Row(day),
        markdown.small(voice.say("Tap to switch. These hold in every server.")),
        Row(list(_switches(person, voice))),
        _languages(person, voice),
        Row([Button(voice.say("See or delete my data"), ids.Data(0), "🗂️")]),
        policy_line(policy_url, voice),
    ]
    return Sheet(parts)


def policy_line(url: str, voice: Voice) -> str:
    return markdown.small(voice.say("Privacy policy: {link}", link=f"<{url}>")) if url else ""


def _day(habits: Availability, voice: Voice, now: float, away_days: int | None) -> Iterator[str]:
    zone, time = markdown.escape(habits.zone), time_in(habits.zone, now)
    yield voice.say("🌍 Time zone: **{zone}**, where it is {time}", zone=zone, time=time)
    hours = spell_hours(habits.quiet) if habits.quiet else on_or_off(False, voice)
    yield voice.say("🌙 Quiet hours: **{hours}**", hours=hours)
    yield markdown.small(voice.say("In quiet hours I do not ping you, and your clocks stand."))
    if habits.quiet and habits.quiet_from > now:
        yield voice.say(
            "They count from {when}, since no 24 hours may hold more than {most} quiet ones.",
            when=markdown.when(habits.quiet_from, "f"),
            most=LONGEST_QUIET_HOURS,
        )
    if habits.away_until <= now:
        return
    until = markdown.when(habits.away_until, "F")
    if habits.stand_in:
        yield voice.say("🧳 Away until {when}. A computer stands in.", when=until)
    else:
        yield voice.say("🧳 Away until {when}. Your clocks stand.", when=until)
        yield markdown.small(away_limit(away_days, voice))


def away_limit(days: int | None, voice: Voice) -> str:
    if days is None:
        return voice.say("Each server limits for how many days your clock can stand in a game.")
    if not days:
        return voice.say("In this server clocks do not stand for those who are away.")
    return voice.say_count(
        "In this server your clock can stand for {count} day in each game, and then runs again.",
        "In this server your clock can stand for {count} days in each game, and then runs again.",
        days,
    )


def _switches(person: Person, voice: Voice) -> Iterator[Button]:
    """A `custom_id` says what it sets, so that a doubled press does not switch it back."""
    states = {
        "dms": person.habits.dms,
        "reminders": person.habits.reminders,
        "confirm": person.confirm,
        "coaching": bool(person.taught) if person.coaching is None else person.coaching,
        "text": not person.pictures,
        "unranked": not person.ranked,
    }
    for key, on in states.items():
        name = voice.say(_SWITCH_NAMES[key])
        label = named_value(name, on_or_off(on, voice), voice)
        yield Button(
            label,
            ids.Settings(0, "switch", key, "0" if on else "1"),
            style=Style.GOOD if on else Style.PLAIN,
        )


def _languages(person: Person, voice: Voice) -> Select:
    names = {AS_DISCORD: voice.say("The language of my Discord")}
    names |= {each: language_name(each) for each in locales.languages()}
    now = person.language or AS_DISCORD
    items = [Item(name, value, sign="🌐", chosen=value == now) for value, name in names.items()]
    return Select(voice.say("Language"), ids.Settings(0, "language"), items)


def away_sheet(voice: Voice, away_days: int | None) -> Sheet:
    lines = [
        f"### 🧳 {voice.say('While you are away')}",
        voice.say("**My clocks stand**: the others wait for you."),
        markdown.small(away_limit(away_days, voice)),
        voice.say("**A computer stands in**: your games go on, and your seats are kept for you."),
        markdown.small(voice.say("Your tables are told. Neither holds at live tables.")),
    ]
    row = [
        Button(voice.say("My clocks stand"), ids.Settings(0, "away", CLOCKS), "⏸️"),
        Button(voice.say("A computer stands in"), ids.Settings(0, "away", STAND_IN), "🤖"),
        back_to_settings(voice),
    ]
    return Sheet(["\n".join(lines), Row(row)])


def day_form(habits: Availability, voice: Voice) -> Form:
    hours = spell_hours(habits.quiet) if habits.quiet else ""
    zone = "" if habits.zone == Availability().zone else habits.zone
    fields = [
        Field("zone", voice.say("Your time zone or city"), zone, voice.say("Tokyo, or UTC+9")),
        Field(
            "quiet",
            voice.say("Quiet hours (empty for none)"),
            hours,
            voice.say("23:00-8:00, or 11pm-8am"),
        ),
    ]
    return Form(voice.say("Time zone and quiet hours"), ids.Settings(0, "day"), fields)


def away_form(manner: str, voice: Voice) -> Form:
    hint = voice.say("Friday, Jan 5, or 10 days")
    field = Field("away", voice.say("Your last day away"), hint=hint)
    return Form(voice.say("While you are away"), ids.Settings(0, "away", manner), [field])


def opened_from(table_id: int, sheet: Sheet) -> Sheet:
    """Let each control remember the table whose panel the settings took the place of."""
    for part in sheet.parts:
        controls: Sequence[Button | Select] = part.buttons if isinstance(part, Row) else []
        for control in [part] if isinstance(part, Select) else controls:
            control.custom_id = replace(control.custom_id, table_id=table_id)
    return sheet
