"""The settings that are typed: a time zone, quiet hours, and a last day away."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, datetime, time

from babel.dates import format_date

from bot import locales
from bot.chat.messages.settings import time_in
from bot.chat.messages.words import shared_voice
from bot.engine import Voice, mark
from bot.parsing import Ambiguous, NotUnderstood, day_named, quiet_hours, zone_named, zone_of
from bot.store.models import Availability
from bot.tables.accounts.people import Changes

FARTHEST_DAYS = 366
TOO_FAR = mark("{day} is too far off. Give a day within the next {most} days.")
_ZONE_LABEL = mark("{zone}, where it is {time}")
_BACK_NOW = re.compile(r"(i'?m |i am )?back( now| today)?|戻りました|我?回來了", re.IGNORECASE)


class Unfit(Exception):
    """A day that was understood and cannot be used. `message` is a marked sentence."""

    def __init__(self, message: str, day: date) -> None:
        self.message, self.day = message, day

    def sentence(self, voice: Voice) -> str:
        return voice.say(self.message, day=_spelt(self.day, voice), most=FARTHEST_DAYS)


@dataclass(frozen=True)
class Typed:
    """One setting. `read` gives the changes that a text asks for, at a time."""

    read: Callable[[Availability, str, float], Changes]
    not_understood: str
    question: str
    label: Callable[[str, Voice, float], str]
    """How one of several readings is offered."""


def _zone(habits: Availability, text: str, now: float) -> Changes:
    if not text:
        return {}
    zone = zone_named(zone_in_label(text))
    if habits.away_until <= now:
        return {"zone": zone}
    # The last day away stays that day, also if it was given before the zone.
    day = datetime.fromtimestamp(habits.away_until, zone_of(habits.zone)).date()
    return {"zone": zone, "away_until": _end_of(day, zone)}


def _end_of(day: date, zone: str) -> float:
    return datetime.combine(day, time(23, 59, 59), zone_of(zone)).timestamp()


def _quiet(habits: Availability, text: str, now: float) -> Changes:
    return {"quiet": quiet_hours(text) if text else None}


def _away(habits: Availability, text: str, now: float) -> Changes:
    if _means_off(text) or _BACK_NOW.fullmatch(text):
        return {"away_until": 0, "stand_in": False}
    today = datetime.fromtimestamp(now, zone_of(habits.zone)).date()
    day = day_named(text, today)
    if day < today:
        raise Unfit(mark("{day} is in the past. Give a day that is still to come."), day)
    if (day - today).days > FARTHEST_DAYS:
        raise Unfit(TOO_FAR, day)
    return {"away_until": _end_of(day, habits.zone)}


def _means_off(text: str) -> bool:
    """The words that switch quiet hours off also end an absence."""
    try:
        return quiet_hours(text) is None
    except (NotUnderstood, Ambiguous):
        return False


def _spelt(day: date, voice: Voice) -> str:
    return format_date(day, "full", locales.babel_locale(voice.language))


def zone_label(zone: str, voice: Voice, now: float) -> str:
    return voice.say(_ZONE_LABEL, zone=zone, time=time_in(zone, now))


def zone_in_label(text: str) -> str:
    """A phone may send a suggestion's label in place of its value. Other text stays as it is."""
    for language in locales.languages():
        label = re.escape(shared_voice(language).say(_ZONE_LABEL, zone="ZONE", time="TIME"))
        pattern = label.replace("ZONE", r"(\S+)").replace("TIME", r"\d\d:\d\d")
        if found := re.fullmatch(pattern, text):
            return found[1]
    return text


# In the order of reading: a day is a day in the zone.
SETTINGS = {
    "zone": Typed(
        _zone,
        mark("I know no time zone “{text}”. Try a large city near you, or an offset like `UTC+9`."),
        mark("Which time zone do you mean by “{text}”?"),
        zone_label,
    ),
    "quiet": Typed(
        _quiet,
        mark("I cannot read “{text}” as quiet hours. Try `23:00-8:00`, `11pm-8am` or `off`."),
        mark("Which hours do you mean by “{text}”?"),
        lambda hours, voice, now: hours,
    ),
    "away": Typed(
        _away,
        mark("I cannot read “{text}” as a day. Try `Friday`, `Jan 5`, `10 days` or `off`."),
        mark("Which day do you mean by “{text}”?"),
        lambda day, voice, now: _spelt(date.fromisoformat(day), voice),
    ),
}
