"""A time to come: `Friday 20:00`, `tonight at 8`, `in 2 hours`, `金曜20時`, `明晚8點半`."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime, time, timedelta

from bot.parsing.days import day_named, weekday_named
from bot.parsing.hours import times_of_day
from bot.parsing.reading import Ambiguous, NotUnderstood, plain, with_digits

NOON = 12 * 60

_NOW = re.compile(r"(?:right )?now|今|今すぐ|いま|現在|馬上")
_SPAN = re.compile(
    r"(?:in |\+)(?P<count>\d{1,4}|an?) ?(?:(?P<hours>h|hrs?|hours?)|m|mins?|minutes?)"
    r"|(?P<count_first>\d{1,4}) ?(?:(?P<hours_first>時間|個?小時)|分鐘?)後"
)
_EVENINGS = {"今夜": "今日夜", "今晩": "今日夜", "今晚": "今天晚上", "明晚": "明天晚上"}
_EVENING = re.compile(r"\b(?:(?P<today>tonight|this evening)|(?:in the )?evening|(?:at )?night)\b")
_JOINERS = re.compile(
    r"\b(?:at|every)\b|[@,]|^(?:毎週|每週(?=[星禮])|每個?)|(?:から|開始)$|(?<=[日曜天])[の的]"
)
_CHINESE_WEEKDAY = re.compile(r"(?:週|周|星期|禮拜)[一二三四五六]")
_ISO = re.compile(r"(?<=\d{4}-\d\d-\d\d)t(?=\d)")


def times_named(text: str, now: datetime, *, day_alone: bool = False) -> list[float]:
    """Each time that a text may mean in the zone of `now`, in order. Some may be past.

    With `day_alone`, a day with no hour means its noon.
    """
    # The numeral of a Chinese weekday must not run into the hour's.
    text = with_digits(_CHINESE_WEEKDAY.sub(r"\g<0> ", plain(text)))
    if (seconds := _seconds_from_now(text)) is not None:
        return [now.timestamp() + seconds]
    for short, spelt_out in _EVENINGS.items():
        text = text.replace(short, spelt_out)
    text, evening = _EVENING.subn(lambda found: " today " if found["today"] else " ", text)
    text = " ".join(_JOINERS.sub(" ", _ISO.sub(" ", text)).split())
    walls = _wall_times(text, now, evening=bool(evening), day_alone=day_alone)
    # An hour that a clock change repeats or skips has two readings.
    stamps = {each.replace(tzinfo=now.tzinfo, fold=n).timestamp() for each in walls for n in (0, 1)}
    if not stamps:
        raise NotUnderstood
    return sorted(stamps)


def _seconds_from_now(text: str) -> int | None:
    if _NOW.fullmatch(text):
        return 0
    if not (span := _SPAN.fullmatch(text)):
        return None
    count = span["count"] or span["count_first"]
    unit = 3600 if span["hours"] or span["hours_first"] else 60
    return unit * (int(count) if count.isdecimal() else 1)


def _wall_times(text: str, now: datetime, *, evening: bool, day_alone: bool) -> list[datetime]:
    splits = list(_splits(text))
    if day_alone:
        splits.insert(1 if re.search(r"[:時點]|[ap]m", text) else 0, (text, "noon"))
    for day, hour in splits:
        with suppress(NotUnderstood):
            readings = times_of_day(hour)
            if evening:
                readings = [each for each in readings if each >= NOON] or readings
            if found := [wall for each in readings for wall in _on_day(day, each, now)]:
                return found
    return []


def _splits(text: str) -> Iterator[tuple[str, str]]:
    """Each way to cut a text into a day and an hour, the longest hour first."""
    cuts = [
        at
        for at in range(1, len(text))
        if not re.fullmatch(r"[a-z]{2}|[\d:./-]{2}", text[at - 1 : at + 1])
    ]
    yield "", text
    yield from ((text[:at].strip(), text[at:]) for at in cuts if _may_be_day(text[:at]))
    yield from ((text[at:].strip(), text[:at]) for at in reversed(cuts) if _may_be_day(text[at:]))


def _may_be_day(text: str) -> bool:
    """A lone number beside an hour is more likely a slip than a day of the month."""
    return not text.strip().isdecimal()


def _on_day(day: str, minutes: int, now: datetime) -> list[datetime]:
    today = now.date()

    def at(day: date) -> datetime:
        return datetime.combine(day, time()) + timedelta(minutes=minutes)

    still_today = at(today) > now.replace(tzinfo=None)
    if not day or (still_today and weekday_named(day) == today.weekday()):
        return [at(today)]
    try:
        days = [day_named(day, today)]
    except Ambiguous as doubt:
        days = [date.fromisoformat(each) for each in doubt.candidates]
    return [at(each) for each in days if abs(each.year - today.year) < 100]
