from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.parsing import NotUnderstood, times_named

ZONE = ZoneInfo("Europe/Berlin")
MONDAY_NOON = datetime(2027, 3, 8, 12, tzinfo=ZONE)


def read(text, **more):
    found = times_named(text, MONDAY_NOON, **more)
    return [f"{datetime.fromtimestamp(each, ZONE):%m-%d %H:%M}" for each in found]


@pytest.mark.parametrize(
    "text",
    [
        *("Friday 20:00", "fri 8pm", "8 pm on Friday", "every Friday at 20.00", "Friday, 20h"),
        *("Friday night at 8", "March 12 20:00", "12 March, 8 PM", "2027-03-12 20:00"),
        *(
            "2027-03-12T20:00",
            "金曜20時",
            "毎週金曜日の夜8時から",
            "3月12日 20:00",
            "ＦＲＩ　２０：００",
        ),
        *("週五晚上8點", "每週五 20:00", "星期五二十點"),
    ],
)
def test_one_time_is_written_in_many_ways(text):
    assert read(text) == ["03-12 20:00"]


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("tonight at 8", ["03-08 20:00"]),
        ("今夜8時半", ["03-08 20:30"]),
        ("明晚8點", ["03-09 20:00"]),
        ("19:30", ["03-08 19:30"]),
        ("Monday 20:00", ["03-08 20:00"]),
        ("Monday 09:00", ["03-15 09:00"]),
        ("tomorrow 12:00", ["03-09 12:00"]),
        ("金曜25時", ["03-13 01:00"]),
        ("in 2 hours", ["03-08 14:00"]),
        ("30分後", ["03-08 12:30"]),
        ("now", ["03-08 12:00"]),
        ("today 09:00", ["03-08 09:00"]),
        ("Friday 8", ["03-12 08:00", "03-12 20:00"]),
        ("Friday midnight", ["03-12 00:00", "03-13 00:00"]),
        ("next Friday 20:00", ["03-12 20:00", "03-19 20:00"]),
        ("4/5 20:00", ["04-05 20:00", "05-04 20:00"]),
        ("March 28 02:30", ["03-28 01:30", "03-28 03:30"]),
        ("October 31 02:30", ["10-31 02:30", "10-31 02:30"]),
    ],
)
def test_every_reading_is_given(text, meant):
    assert read(text) == meant


@pytest.mark.parametrize("text", ["Friday", "", "soon", "Friday 31:00", "Feb 30 20:00", "x" * 200])
def test_what_names_no_hour_of_a_day_is_not_understood(text):
    with pytest.raises(NotUnderstood):
        read(text)


def test_a_day_alone_can_mean_its_noon():
    assert read("March 12", day_alone=True) == read("Friday", day_alone=True) == ["03-12 12:00"]
    assert read("March 12 18:00", day_alone=True) == ["03-12 18:00"]


WORDS = ["9999", "0001", "12", "31", "-", ":", " ", "/", "fri", "dec", "pm", "時", "年", "月", "日"]


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.sampled_from(WORDS), max_size=10).map("".join))
def test_odd_text_is_read_or_not_understood(text):
    try:
        found = times_named(text, MONDAY_NOON, day_alone=True)
    except NotUnderstood:
        return
    assert found == sorted(found) != []


@pytest.mark.parametrize("text", ["9999-12-31 29:00", "0001-01-01 00:00"])
def test_the_calendars_ends_are_not_understood(text):
    with pytest.raises(NotUnderstood):
        read(text)
