"""A day to come: `2027-01-05`, `Jan 5`, `5/1`, `friday`, `in 2 weeks`, `1月5日`, `下週一`."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, timedelta

from bot.parsing.reading import Ambiguous, NotUnderstood, plain, with_digits

_MONTHS = (
    *("january", "february", "march", "april", "may", "june", "july", "august"),
    *("september", "october", "november", "december"),
)
_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_JAPANESE_WEEKDAYS = "月火水木金土日"
_DAYS_FROM_NOW = {
    **dict.fromkeys(("today", "今日", "きょう", "今天"), 0),
    **dict.fromkeys(("tomorrow", "明日", "あした", "あす", "明天"), 1),
    **dict.fromkeys(("day after tomorrow", "明後日", "あさって", "後天"), 2),
    **dict.fromkeys(("next week", "来週", "下週", "下周", "下星期"), 7),
}
_ERAS = {"令和": 2018, "民國": 1911}

_FILLER = re.compile(r"\b(?:until|till?|to|back|on|the|of)\b|,|^(?:直?到|至)|(?:まで|為止|\.)$")
_WEEKDAY_ASIDE = re.compile(r"\([^()]*\)$|^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*[.,]* (?=.*\d)")
_SPAN = re.compile(
    r"(?:in |for |\+)?(\d{1,3}|an?|one|two|three) ?"
    r"(?:(d|days?|日後|日間|天後?)|w|weeks?|週間?後?|周後?|個?(?:星期|禮拜)後?)"
)
_COUNTS = {"a": 1, "an": 1, "one": 1, "two": 2, "three": 3}
_WEEKDAY = re.compile(
    r"(?:(?P<next>next )|(?P<following>来週の?|下個?)|this |今週の?|這個?|本)?"
    r"(?:(?P<en>[a-z]{3,9})|(?P<ja>[月火水木金土日])曜日?|(?:週|周|星期|禮拜)(?P<zh>[1-6日天]))"
)
_WITH_UNITS = re.compile(
    r"(?:(令和|民國)?(\d{1,4})年)?(?:(\d\d?)月)?(\d\d?)(日|號|号|st|nd|rd|th)?"
)
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
_MONTH = r"(?P<month>[a-z]{3,9})"
_YEAR = r"(?:[ ./-]+(?P<year>\d{4}))?"
_WITH_NAME = (
    re.compile(f"{_DAY}[ ./-]*{_MONTH}{_YEAR}"),
    re.compile(f"{_MONTH}[ ./-]*{_DAY}{_YEAR}"),
)
_NUMBERS = re.compile(r"(\d{1,4}) ?[ ./-] ?(\d\d?)(?: ?[ ./-] ?(\d{4}|\d\d?))?|(\d{4})(\d\d)(\d\d)")


def day_named(text: str, today: date) -> date:
    """The day that is meant. Without a year it is the next such day; with one it may be past."""
    text = _WEEKDAY_ASIDE.sub("", with_digits(plain(text)))
    text = " ".join(_FILLER.sub(" ", text).split())
    readers = (_counted, _weekday, _with_units, _with_month_name, _numbers)
    days = sorted({day for reader in readers for day in reader(text, today)})
    days = [day for day in days if 0 <= (day - today).days <= 366] or days
    if not days:
        raise NotUnderstood
    if len(days) > 1:
        raise Ambiguous(day.isoformat() for day in days)
    return days[0]


def _counted(text: str, today: date) -> Iterator[date]:
    if text in _DAYS_FROM_NOW:
        yield today + timedelta(_DAYS_FROM_NOW[text])
    elif span := _SPAN.fullmatch(text):
        count = _COUNTS.get(span[1]) or int(span[1])
        yield today + timedelta(count if span[2] else count * 7)


def _weekday(text: str, today: date) -> Iterator[date]:
    named = _WEEKDAY.fullmatch(text)
    if not named:
        return
    if named["en"]:
        weekday = _position(named["en"], _WEEKDAYS)
    elif named["ja"]:
        weekday = _JAPANESE_WEEKDAYS.index(named["ja"])
    else:
        weekday = int(named["zh"]) - 1 if named["zh"].isdigit() else 6
    if weekday is None:
        return
    if not named["following"]:
        yield today + timedelta((weekday - today.weekday() - 1) % 7 + 1)
    if named["following"] or named["next"]:  # "next Friday" is either, to different people
        yield today + timedelta(7 - today.weekday() + weekday)


def _with_units(text: str, today: date) -> Iterator[date]:
    parts = _WITH_UNITS.fullmatch(re.sub(r"(?<!\d) | (?!\d)", "", text))
    if not parts:
        return
    era, year, month, day, unit = parts.groups()
    if month:
        yield from _dates(today, _year(year, era), int(month), int(day))
    elif not year and (unit or text.isdecimal()):
        coming = (today + timedelta(ahead) for ahead in range(62))
        yield from [date_ for date_ in coming if date_.day == int(day)][:1]
        if unit in (None, "日"):  # the third, or three days
            yield today + timedelta(int(day))


def _with_month_name(text: str, today: date) -> Iterator[date]:
    for pattern in _WITH_NAME:
        parts = pattern.fullmatch(text)
        if parts and (month := _position(parts["month"], _MONTHS)) is not None:
            yield from _dates(today, _year(parts["year"]), month + 1, int(parts["day"]))


def _numbers(text: str, today: date) -> Iterator[date]:
    parts = _NUMBERS.fullmatch(text)
    if not parts:
        return
    first, second, *third = filter(None, parts.groups())
    last = third[0] if third else None
    if last and len(first) > 1 and len(last) <= 2:
        yield from _dates(today, _year(first), int(second), int(last))
    if len(first) <= 2:
        yield from _dates(today, _year(last), int(first), int(second))
        yield from _dates(today, _year(last), int(second), int(first))


def _position(word: str, names: tuple[str, ...]) -> int | None:
    return next((at for at, name in enumerate(names) if name.startswith(word)), None)


def _year(digits: str | None, era: str | None = None) -> int | None:
    if digits is None:
        return None
    # A year of three digits is counted as in Taiwan.
    return int(digits) + _ERAS.get(era or "", {4: 0, 3: _ERAS["民國"]}.get(len(digits), 2000))


def _dates(today: date, year: int | None, month: int, day: int) -> list[date]:
    """That date if it exists, and without a year its next occurrence."""
    for candidate in [year] if year is not None else [today.year, today.year + 1]:
        with suppress(ValueError):
            if (found := date(candidate, month, day)) >= today or year is not None:
                return [found]
    return []
