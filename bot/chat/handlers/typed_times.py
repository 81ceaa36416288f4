"""Reading a typed time, and asking about one that is past or doubtful."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta

from babel.dates import format_date

from bot import locales
from bot.chat.handlers.settings_fields import FARTHEST_DAYS, SETTINGS, TOO_FAR, zone_in_label
from bot.chat.request.request import BadInput, Request
from bot.chat.ui import markdown
from bot.chat.ui.custom_id import CustomId
from bot.chat.ui.sheet import Button, Field, Form, Row, Sheet, Style
from bot.engine import Voice
from bot.parsing import Ambiguous, NotUnderstood, times_named, zone_named, zone_of
from bot.store.models import Availability
from bot.tables.waking_hours import DAY, MINUTE

_LONGEST_ZONE_WORDS = 3
_NO_ZONE = Availability().zone


@dataclass
class Reading:
    """The times to come that a text may mean. With no `doubt` there is exactly one."""

    times: list[float]
    zone: str
    doubt: str = ""


async def read_time(
    request: Request,
    text: str,
    zone_text: str = "",
    *,
    day_alone: bool = False,
    repeats: bool = False,
) -> Reading:
    """In the zone that was typed, or else the person's own."""
    request.check_length(text + zone_text)
    # The first reading of a zone loads every zone's names, which takes a while.
    return await asyncio.to_thread(
        _read, request, text.strip(), zone_text.strip(), day_alone, repeats
    )


def _read(request: Request, text: str, zone_text: str, day_alone: bool, repeats: bool) -> Reading:
    voice, now, quoted = request.voice, request.service.clock(), markdown.escape(text[:100])
    own_zone = _zone(zone_text, voice) if zone_text else request.caller.person.habits.zone

    def times_in(text: str, zone: str) -> list[float]:
        return times_named(text, datetime.fromtimestamp(now, zone_of(zone)), day_alone=day_alone)

    for wording, named_zone in _with_a_zone(text):
        with suppress(NotUnderstood):
            times = times_in(wording, zone := named_zone or own_zone)
            break
    else:
        raise BadInput(
            voice.say(
                "I cannot read “{text}” as a time. "
                "Try `Friday 20:00`, `Jan 5 8pm` or `in 2 hours`.",
                text=quoted,
            )
        )
    coming = [each for each in times if each > now - MINUTE]
    if not coming:
        doubt = voice.say(
            "{time} has passed. Do you mean this?", time=markdown.when(times[-1], "F")
        )
        return Reading(_later(times[-1], zone, now), zone, doubt)
    if coming[0] > now + FARTHEST_DAYS * DAY:
        raise BadInput(voice.say(TOO_FAR, day=markdown.when(coming[0], "D"), most=FARTHEST_DAYS))
    guessed = zone == _NO_ZONE and not zone_text and not named_zone and not day_alone
    if guessed and (repeats or times != times_in(wording, "Asia/Tokyo")):
        doubt = voice.say(
            "I do not know your time zone, so I read that in UTC. For you it would be {times}.",
            times=voice.any_of(markdown.when(each, "F") for each in coming),
        )
        return Reading(coming, zone, doubt)
    doubt = voice.say("Which time do you mean by “{text}”?", text=quoted)
    return Reading(coming, zone, doubt if len(coming) > 1 else "")


def _zone(text: str, voice: Voice) -> str:
    setting, quoted = SETTINGS["zone"], markdown.escape(text[:100])
    try:
        return zone_named(zone_in_label(text))
    except Ambiguous as doubt:
        question = voice.say(setting.question, text=quoted)
        zones = voice.any_of(f"`{each}`" for each in doubt.candidates[:8])
        raise BadInput(f"{question} {zones}") from None
    except NotUnderstood:
        raise BadInput(voice.say(setting.not_understood, text=quoted)) from None


def _with_a_zone(text: str) -> Iterator[tuple[str, str]]:
    """The text as it is, and then without last words that name a zone, as in `8pm Tokyo`."""
    yield text, ""
    words = text.split()
    for count in range(min(_LONGEST_ZONE_WORDS, len(words) - 1), 0, -1):
        if not words[-count][0].isdigit():
            with suppress(NotUnderstood, Ambiguous):
                yield " ".join(words[:-count]), zone_named(" ".join(words[-count:]))


def _later(past: float, zone: str, now: float) -> list[float]:
    """The next time that the clock shows that hour, and the next on that weekday."""
    then, found = datetime.fromtimestamp(past, zone_of(zone)), set()
    for step in (1, 7):
        steps = int((now - past) // (step * DAY))
        coming = ((then + timedelta(step * n)).timestamp() for n in range(steps, steps + 3))
        found.add(next(each for each in coming if each > now))
    return sorted(found)


def question(
    reading: Reading, voice: Voice, to: Callable[[int], CustomId], other: CustomId
) -> Sheet:
    locale, zone, buttons = locales.babel_locale(voice.language), zone_of(reading.zone), []
    for each in reading.times:
        local = datetime.fromtimestamp(each, zone)
        label = f"{format_date(local, 'full', locale)} {local:%H:%M} ({local:%Z})"
        buttons.append(Button(label, to(int(each)), style=Style.PRIMARY))
    again = Button(voice.say("Another time or zone…"), other)
    return Sheet([f"❓ {reading.doubt}", Row(buttons), Row([again])])


def time_form(request: Request, to: CustomId) -> Form:
    voice, zone = request.voice, request.caller.person.habits.zone
    fields = [
        Field("time", voice.say("When"), hint=voice.say("Friday 20:00")),
        Field(
            "zone",
            voice.say("Your time zone, or a city near you"),
            "" if zone == _NO_ZONE else zone,
        ),
    ]
    return Form(voice.say("When"), to, fields)


def is_sound(request: Request, at: float, zone: str = _NO_ZONE) -> bool:
    """Whether a time and a zone that came back in a button are such as we offer."""
    in_reach = at <= request.service.clock() + (FARTHEST_DAYS + 1) * DAY
    try:
        return in_reach and bool(zone_of(zone))
    except (KeyError, ValueError, OSError):
        return False
