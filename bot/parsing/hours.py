"""A span of the day: `23:00-8:00`, `11pm to 8am`, `23時から8時`, `晚上11點到早上8點`."""

import re
from typing import NamedTuple

from bot.parsing.reading import Ambiguous, NotUnderstood, plain, with_digits

HALF_DAY = 12 * 60
DAY = 24 * 60
LATEST_HOUR = 29  # in Japan, 25:00 is one o'clock of the same night

_OFF = re.compile(r"off|none|no|never|なし|無し|オフ|解除|無|无|關閉?|关闭|取消")
_SPAN = re.compile(
    r"(?:from|between|從|从)?(.+?)(?:-+|~|〜|→|to|until|till?|and|から|到|至)(.+?)(?:まで)?"
)
_MORNING = "am|午前|早朝|朝|上午|早上|早晨|清晨|凌晨"
_AFTERNOON = "pm|午後|夕方|下午|傍晚"
_MIDDAY = "昼|中午"
_NIGHT = "深夜|夜中|夜|晩|晚上|半夜"
_TIME = re.compile(
    rf"(?:翌日?|隔天|次日)?(?P<before>{_MORNING}|{_AFTERNOON}|{_MIDDAY}|{_NIGHT})?の?"
    r"(?P<hour>\d\d?)(?:[:.h時點点]?(?P<minute>\d\d)分?|[時點点](?P<few>\d)分|[時點点](?P<half>半)"
    r"|[h時點点]鐘?|o'?clock)?(?P<after>[ap])?(?(after)\.?(?:m\.?)?)"
)
_NAMED = {
    **dict.fromkeys(("midnight", "12midnight", "真夜中", "午夜", "半夜"), 0),
    **dict.fromkeys(("noon", "12noon", "midday", "正午", "中午"), HALF_DAY),
}


class _Time(NamedTuple):
    minutes: int
    """After midnight, if a bare hour is read on the 24-hour clock."""
    clock: int | None
    """12 or 24, or `None` if the text does not show which clock it uses."""

    def readings(self) -> list[int]:
        return [self.minutes] if self.clock else [self.minutes, (self.minutes + HALF_DAY) % DAY]


def quiet_hours(text: str) -> tuple[int, int] | None:
    """From and until, in minutes after midnight; `None` for "off"."""
    text = with_digits(plain(text)).replace(" ", "")
    if _OFF.fullmatch(text):
        return None
    span = _SPAN.fullmatch(text)
    if not span:
        raise NotUnderstood
    start, end = _time(span[1]), _time(span[2])
    literal = (start.minutes, end.minutes)
    if start == end or (start.clock and end.clock and not _length(literal)):
        raise NotUnderstood
    clocks = {start.clock, end.clock}
    if _length(literal) and (24 in clocks or clocks == {12} or _length(literal) <= HALF_DAY):
        return literal
    readings = [(first, last) for first in start.readings() for last in end.readings()]
    short = sorted(hours for hours in readings if 0 < _length(hours) <= HALF_DAY)
    if len(short) > 1:
        raise Ambiguous(map(spell_hours, short))
    return short[0]


def times_of_day(text: str) -> list[int]:
    """Each reading of one time, in minutes after midnight. `25:00` lies in the next day."""
    text = text.replace(" ", "")
    time, parts = _time(text), _TIME.fullmatch(text)
    hour = int(parts["hour"]) if parts else None
    if hour is not None and hour >= 24:
        return [time.minutes + DAY]
    if hour == 12 and not time.clock:
        return [time.minutes]
    after_midnight = parts and parts["before"] in _NIGHT.split("|") and time.minutes < HALF_DAY
    if time.minutes == 0 or after_midnight:  # either end of the day, to different people
        return [time.minutes, time.minutes + DAY]
    return time.readings()


def spell_hours(hours: tuple[int, int]) -> str:
    """As `23:00-08:00`."""
    return "-".join(f"{minutes // 60:02}:{minutes % 60:02}" for minutes in hours)


def _length(hours: tuple[int, int]) -> int:
    return (hours[1] - hours[0]) % DAY


def _time(text: str) -> _Time:
    if text in _NAMED:
        return _Time(_NAMED[text], 12)
    time = _TIME.fullmatch(text)
    if not time:
        raise NotUnderstood
    hour = int(time["hour"])
    minute = 30 if time["half"] else int(time["minute"] or time["few"] or 0)
    if hour > LATEST_HOUR or minute > 59:
        raise NotUnderstood
    if part := time["before"] or (time["after"] and f"{time['after']}m"):
        return _Time(_hour_in(part, hour) * 60 + minute, 12)
    full = hour > 12 or time["hour"].startswith("0")  # nobody writes 08 on a 12-hour clock
    return _Time(hour % 24 * 60 + minute, 24 if full else None)


def _hour_in(part: str, hour: int) -> int:
    """The hour of the day that is meant in the morning, the afternoon or the night."""
    if part in _MORNING.split("|"):
        if hour > 12:
            raise NotUnderstood
        return hour % 12
    if hour > 12:
        return hour % 24
    if part in _NIGHT.split("|"):
        return hour % 12 + (12 if 6 <= hour < 12 else 0)
    if part in _MIDDAY.split("|") and hour >= 10:
        return hour
    return hour % 12 + 12
