"""A day to come: `2027-01-05`, `Jan 5`, `5/1`, `friday`, `in 2 weeks`, `1月5日`, `下週一`."""

import re
from calendar import monthrange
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
_LONG_AWAY = 300
"""A day this far off with no year given is more likely a slip for one that has just passed."""
_ERAS = {"令和": 2018, "民國": 1911}

_FILLER = re.compile(r"\b(?:until|till?|to|through|on|the|of)\b|,|^(?:直?到|至)|(?:まで|為止|\.)$")
_RETURN = re.compile(
    r"^(?:i'?m |i am |i'll be )?(?:back|return(?:ing|s)?)\b"
    r"|(?:に|から)?(?:戻る|戻ります|帰る|帰ります|復帰(?:する|します)?)$|(?:回來|回歸|返回)$"
)
_WEEKDAY_ASIDE = re.compile(
    r"\([^()]*\)$|^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*[.,]* (?=.*\d)"
    r"|(?<=\d日) ?(?:.曜日?|星期.)$"
)
_SPAN = re.compile(
    r"(?:in |for |\+)?(?P<count>\d{1,3}|[a-z]+(?:[ -][a-z]+)?(?= )) ?"
    r"(?:(?P<days>d|days?|日後|日間|天後?)|(?P<fortnights>fortnights?)"
    r"|(?P<months>mos?|months?|[かヶケカヵ箇個]月間?後?)"
    r"|w|wks?|weeks?|週間?後?|周後?|個?(?:星期|禮拜)後?)"
)
_UNITS = "one two three four five six seven eight nine"
_TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
_COUNTS = {"a": 1, "an": 1} | {word: n for n, word in enumerate(f"{_UNITS} {_TEENS}".split(), 1)}
for _tens, _word in ((20, "twenty"), (30, "thirty"), (40, "forty"), (50, "fifty"), (60, "sixty")):
    _COUNTS[_word] = _tens
    _COUNTS |= {f"{_word} {unit}": _tens + n for n, unit in enumerate(_UNITS.split(), 1)}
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
    """The last day away: the day that is named, or the eve of a day of return.

    Without a year it is the next such day; with one it may be past.
    """
    text, returning = _RETURN.subn("", with_digits(plain(text)))
    text = " ".join(_FILLER.sub(" ", _WEEKDAY_ASIDE.sub("", text.strip())).split())
    readers = (_counted, _weekday, _with_units, _with_month_name, _numbers)
    days = sorted({day for reader in readers for day in reader(text, today)})
    days = [day for day in days if 0 <= (day - today).days <= 366] or days
    if not days:
        raise NotUnderstood
    spelt_out = _SPAN.fullmatch(text) or re.search(r"\d{4}|年|\d\D+\d+\D+\d", text)
    doubtful = len(days) > 1 or ((days[0] - today).days > _LONG_AWAY and not spelt_out)
    if returning:
        days = [day - timedelta(1) if day > today else day for day in days]
    if doubtful:
        raise Ambiguous(day.isoformat() for day in days)
    return days[0]


def _counted(text: str, today: date) -> Iterator[date]:
    if text in _DAYS_FROM_NOW:
        yield today + timedelta(_DAYS_FROM_NOW[text])
    elif span := _SPAN.fullmatch(text):
        word = span["count"].replace("-", " ")
        count = int(word) if word.isdecimal() else _COUNTS.get(word)
        if count is None:
            return
        if span["months"]:
            years, month = divmod(today.month - 1 + count, 12)
            first = date(today.year + years, month + 1, 1)
            yield first.replace(day=min(today.day, monthrange(first.year, first.month)[1]))
        else:
            yield today + timedelta(
                count * (1 if span["days"] else 14 if span["fortnights"] else 7)
            )


def weekday_named(text: str) -> int | None:
    """The day of the week, from 0 for Monday, if a text names one and no later week."""
    named = _WEEKDAY.fullmatch(_FILLER.sub("", text).strip())
    return None if not named or named["next"] or named["following"] else _weekday_of(named)


def _weekday_of(named: re.Match[str]) -> int | None:
    if named["en"]:
        return _position(named["en"], _WEEKDAYS)
    if named["ja"]:
        return _JAPANESE_WEEKDAYS.index(named["ja"])
    return int(named["zh"]) - 1 if named["zh"].isdigit() else 6


def _weekday(text: str, today: date) -> Iterator[date]:
    named = _WEEKDAY.fullmatch(text)
    if not named or (weekday := _weekday_of(named)) is None:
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
