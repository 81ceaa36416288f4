from contextlib import suppress
from datetime import date, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.parsing import (
    Ambiguous,
    NotUnderstood,
    cities,
    day_named,
    quiet_hours,
    spell_hours,
    zone_named,
    zone_of,
    zones_like,
)

TODAY = date(2026, 12, 23)  # a Wednesday


def day(text):
    return day_named(text, TODAY).isoformat()


def hours(text):
    return spell_hours(quiet_hours(text))


def each(table):
    """Every text of a table of `meaning: "text | text"`, with its meaning."""
    cases = [(text, meaning) for meaning, texts in table.items() for text in texts.split(" | ")]
    return pytest.mark.parametrize(("text", "meaning"), cases)


@each(
    {
        "23:00-08:00": "23:00-8:00 | 11pm-8am | ２３：００～８：００ | 23-8 | 2300-0800 | 23h–8h"
        " | 11 P.M. to 8 a.m. | from 11pm until 8 | 11-8am | 23.00 — 08.00 | 23時から8時まで"
        " | 午後11時〜午前8時 | 夜11時から翌朝8時 | 晚上11點到早上8點"
        " | 晚上十一點至八點 | ２３ー８",
        "22:30-07:05": "10:30pm-7:05am | 22時半から7時5分 | 晚上10點半到7點05分 | 2230-705",
        "00:00-08:00": "midnight to 8am | 12am-8am | 24:00-8:00 | 0-8 | 晚上12點到早上8點",
        "01:00-09:00": "1-9 | 25:00-9:00 | 深夜1時から9時 | 凌晨1點到9點",
        "12:00-14:00": "noon-2 | 12pm-2pm | 中午12點到下午兩點",
        "09:00-17:00": "9-5pm | 9am-5 | 9-17",
        "20:00-12:00": "20-12 | 8pm-12pm",
    }
)
def test_hours(text, meaning):
    assert hours(text) == meaning


@pytest.mark.parametrize("text", ["off", " OFF ", "ｎｏｎｅ", "なし", "オフ", "關閉"])
def test_quiet_hours_can_be_off(text):
    assert quiet_hours(text) is None


@each(
    {
        "Asia/Tokyo": "Tokyo | asia/tokyo | ＴＯＫＹＯ | JST | Japan | 東京 | 日本時間 | Osaka"
        " | 横浜 | 横浜市 | 日本標準時 | 日本 横浜",
        "Asia/Taipei": "Taipei | 台北 | 臺北 | 台灣 | Taiwan | 高雄",
        "Europe/Madrid": "Barcelona | Valencia, Spain | バルセロナ",
        "Europe/Paris": "Paris | Paris, France | paris fr | フランスのパリ",
        "Europe/Berlin": "Central European Time | CEST | München | 中央ヨーロッパ時間 | 德國",
        "Europe/Moscow": "MSK",
        "Europe/London": "BST | UK | Scotland | Birmingham",
        "America/Chicago": "Paris, Texas | Central Time | Birmingham AL",
        "America/Los_Angeles": "PST | PT | Pacific | California | San Francisco",
        "America/New_York": "new york | New_York | EST | Eastern Time | ニューヨーク | 紐約",
        "America/Sao_Paulo": "São Paulo",
        "America/Argentina/Buenos_Aires": "Buenos Aires",
        "UTC": "utc | GMT | UTC+0 | -00:00",
        "UTC+9": "UTC+9 | gmt +09:00 | ＵＴＣ＋９ | +0900",
        "UTC+5:30": "UTC+5:30 | +5.5 | +530",
        "UTC-3:30": "UTC−3:30",
        "Etc/GMT+9": "Etc/GMT+9",
    }
)
def test_zones(text, meaning):
    assert zone_named(text) == meaning


def test_cities_of_like_size_are_asked_about():
    with pytest.raises(Ambiguous) as asked:
        zone_named("Valencia")
    assert asked.value.candidates[:2] == ["America/Caracas", "Europe/Madrid"]


def test_the_cities_are_kept_small_and_a_full_name_needs_none(monkeypatch):
    assert len(cities.atlas().lines) < 5_000_000
    monkeypatch.setattr(cities, "atlas", None)
    assert [zone_named(text) for text in ("asia/tokyo", "+9")] == ["Asia/Tokyo", "UTC+9"]


def test_a_month_from_the_31st_ends_with_a_shorter_month():
    assert day_named("1 month", date(2027, 1, 31)) == date(2027, 2, 28)


@pytest.mark.parametrize(
    ("text", "winter", "summer"),
    [("GMT+9", 9, 9), ("UTC-3:30", -3.5, -3.5), ("EST", -5, -4), ("London", 0, 1)],
)
def test_a_zone_has_the_offset_that_was_meant(text, winter, summer):
    zone = zone_of(zone_named(text))
    offsets = [datetime(2027, month, 1, tzinfo=zone).utcoffset() for month in (1, 7)]
    assert offsets == [timedelta(hours=winter), timedelta(hours=summer)]


@each(
    {
        "Asia/Tokyo": "tok | 東京 | Tokyio | asia/tok | yokoh",
        "Europe/Moscow": "MSK",
        "Europe/Madrid": "barc",
        "Europe/London": "lond",
        "UTC+9": "utc+9",
        "UTC": " | gmt",
    }
)
def test_autocomplete_has_the_likeliest_zone_first(text, meaning):
    assert zones_like(text, 25)[0] == meaning


@each(
    {
        "2027-01-05": "2027-01-05 | 2027/1/5 | 20270105 | Jan 5 | 5 January | the 5th of jan, 2027"
        " | Tue, 5 Jan | 5th | 1月5日 | ２０２７年１月５日(火) | 一月五號 | 民國116年1月5日"
        " | 116/1/5 | 令和9年1月5日まで | 13 days | 13日後 | 十三天 | 27/01/05",
        "2026-12-31": "31/12 | 12/31 | 31.12. | 31.12.2026 | 12-31-26 | until Dec. 31",
        "2027-02-02": "2/2 | 2 2",
        "2026-12-23": "today | Dec 23",
        "2026-12-24": "Tomorrow | 明日 | 明天 | thurs",
        "2026-12-25": "friday | 金曜日 | 週五 | 星期五 | 後天",
        "2026-12-28": "monday | next Monday | 来週の月曜 | 下週一",
        "2026-12-30": "wednesday | a week | in 1 week | 1週間 | 一個禮拜 | next week",
        "2027-01-06": "2w | two weeks | a fortnight | 兩週後",
        "2027-01-23": "1 month | a month | for one month | 1か月 | 一ヶ月間 | 一個月",
        "2027-01-02": "ten days | 2027年1月2日土曜日 | 2027年1月2日 星期六",
        "2027-01-13": "twenty-one days | three weeks",
        "2026-12-27": "back Monday | I'm back on Mon | 月曜に戻る | 週一回來 | back Dec 28",
        "2027-12-22": "Dec 22 2027 | 364 days",
        "2020-03-15": "15 March 2020",
    }
)
def test_days(text, meaning):
    assert day(text) == meaning


@pytest.mark.parametrize(
    ("read", "text", "candidates"),
    [
        (hours, "11-8", ["11:00-20:00", "23:00-08:00"]),
        (hours, "12-7:30", ["00:00-07:30", "12:00-19:30"]),
        (zone_named, "CST", ["Asia/Shanghai", "America/Chicago", "Asia/Taipei", "America/Havana"]),
        (zone_named, "Barcelna", ["Europe/Madrid"]),
        (zone_named, "I live in Osaka", ["Asia/Tokyo"]),
        (zone_named, "Washington", ["America/New_York", "America/Los_Angeles"]),
        (zone_named, "Spain", ["Europe/Madrid", "Atlantic/Canary"]),
        (day, "Dec 22", ["2027-12-22"]),
        (day, "back 1/2", ["2027-01-01", "2027-01-31"]),
        (day, "1/2", ["2027-01-02", "2027-02-01"]),
        (day, "01/02/2027", ["2027-01-02", "2027-02-01"]),
        (day, "next friday", ["2026-12-25", "2027-01-01"]),
        (day, "3日", ["2026-12-26", "2027-01-03"]),
    ],
)
def test_what_has_several_meanings_is_asked_about(read, text, candidates):
    with pytest.raises(Ambiguous) as asked:
        read(text)
    assert asked.value.candidates == candidates
    assert [read(candidate) for candidate in candidates] == candidates


@pytest.mark.parametrize(
    ("read", "texts"),
    [
        (quiet_hours, " | 23 | 8-8 | 8am-08:00 | 23:60-8 | 30-8 | 13am-8 | soon | 1-2-3"),
        (zone_named, " | UTC+15 | UTC-13 | Middle-earth | 9 | ../.. | " + "x" * 500),
        (day, " | 30/2 | 13/13 | Feb 30 | 2027-13-01 | someday | 0000-01-01 | 2027"),
    ],
)
def test_nonsense_is_refused(read, texts):
    for text in texts.split(" | "):
        with pytest.raises(NotUnderstood):
            read(text)


FRAGMENTS = (
    "0 1 8 12 23 31 2027 ٣ ² - : / . + am pm to utc jan next mon days 時 月 日 年 十 半 週 ("
)
typed = st.text(max_size=30) | st.lists(st.sampled_from([*FRAGMENTS.split(), " "]), max_size=7).map(
    "".join
)


@given(typed)
def test_any_text_is_read_or_refused(text):
    for read in (quiet_hours, day, lambda text: zone_of(zone_named(text))):
        with suppress(NotUnderstood):
            try:
                read(text)
            except Ambiguous as asked:
                for candidate in asked.candidates:
                    read(candidate)
    assert all(zone_named(zone) == zone for zone in zones_like(text, 25))


@given(st.integers(0, 1439), st.integers(1, 720))
def test_hours_read_back_as_they_are_spelt(start, length):
    span = (start, (start + length) % 1440)
    assert quiet_hours(spell_hours(span)) == span


@given(st.dates(date(2024, 1, 1), date(2100, 1, 1)), st.integers(0, 300))
def test_a_day_of_the_coming_months_needs_no_year(today, ahead):
    meant = today + timedelta(ahead)
    assert day_named(f"{meant.month}月{meant.day}日", today) == meant
