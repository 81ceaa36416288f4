"""What time zones are called, from IANA's database and from CLDR in each of our languages."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime, timedelta
from functools import cache
from importlib import resources
from typing import TypeAlias
from zoneinfo import ZoneInfo

from babel.core import get_global

from bot.locales import babel_locale, languages
from bot.parsing import cities

Names: TypeAlias = Iterator[tuple[str, str]]

# Everyday words that no library has, or has for something else: PST is also Manila's.
_SHORT_FOR = {
    "UTC": ("gmt", "z", "協定世界時"),
    "United States": ("us", "usa", "america", "アメリカ"),
    "United Kingdom": ("uk", "britain", "england", "scotland", "wales"),
    "Germany": ("deutschland",),
    "South Korea": ("korea",),
    "Los Angeles": ("pst", "la"),
    "New York": ("nyc",),
    "Singapore": ("sgt",),
    "Sao Paulo": ("brt",),
}
_FEW = 50
"""A zone with less than one in this many of a country's people is not asked about."""


def key(text: str) -> str:
    """A name without its accents, spaces and the word "time"."""
    word = r"( standard| daylight| summer)? time( ?zone)?$|(標準|夏)?時間?$"
    return cities.key(re.sub(word, "", text.casefold()))


@cache
def in_full() -> dict[str, str]:
    """The names that need no other data, in lower case: `asia/tokyo`."""
    return {zone.lower(): zone for zone in _all_zones() if "/" in zone or zone == "UTC"}


@cache
def known() -> dict[str, list[str]]:
    """Every name with its zones. Where two sources have a name, the earlier one decides."""
    names = {"utc": ["UTC"]}
    for source in (_zone_cities(), _areas_zones(), _shared_times(), _iana_names()):
        zones = defaultdict[str, dict[str, None]](dict)
        for name, zone in source:
            zones[key(name)][zone] = None
        names |= {name: by_people(found) for name, found in zones.items() if name not in names}
    return names | {key(w): names[key(name)] for name, words in _SHORT_FOR.items() for w in words}


@cache
def areas() -> dict[str, set[str]]:
    """The countries (`FR`) and states (`US.CA`) that a word after a city's name may mean."""
    found = defaultdict[str, set[str]](set)
    for name, area in _area_names():
        found[cities.key(name)].add(area)
    for country in cities.countries():
        for code in filter(None, (country.iso, country.iso3, country.fips)):
            found[code.lower()].add(country.iso)
    for state in cities.us_states():
        found[state.code.lower()].add(f"US.{state.code}")
    for name, words in _SHORT_FOR.items():
        for word in words:
            found[cities.key(word)] |= found[cities.key(name)]
    return dict(found)


def by_people(zones: Iterable[str]) -> list[str]:
    people = cities.atlas().people[""]
    return sorted(zones, key=lambda zone: -people[zone])


def most_used() -> list[str]:
    """The most populous zone of each clock."""
    return _one_for_each_clock(by_people(zone for _, zone in _inhabited()))


def same_clock(zone: str, other: str) -> bool:
    return zone == other or _clock(zone) == _clock(other)


@cache
def _clock(zone: str) -> tuple[int, ...]:
    """A zone's offset in quarters of an hour, through the coming year."""
    place, now = ZoneInfo(zone), datetime.now(UTC)
    offsets = ((now + timedelta(weeks=week)).astimezone(place).utcoffset() for week in range(52))
    return tuple(offset // timedelta(hours=0.25) if offset else 0 for offset in offsets)


def _one_for_each_clock(zones: Iterable[str]) -> list[str]:
    first: dict[tuple[int, ...], str] = {}
    for zone in zones:
        first.setdefault(_clock(zone), zone)
    return list(first.values())


def _zone_cities() -> Names:
    for _, zone in _inhabited():
        yield zone.rpartition("/")[2], zone
    for language in languages():
        for zone, names in babel_locale(language).time_zones.items():
            if language != "en" and "city" in names and zone in _all_zones():
                yield names["city"], zone


def _area_names() -> Names:
    for country in dict.fromkeys(country for country, _ in _inhabited()):
        for language in languages():
            yield babel_locale(language).territories.get(country, country), country
    yield from ((state.name, f"US.{state.code}") for state in cities.us_states())


def _areas_zones() -> Names:
    for name, area in _area_names():
        people = cities.atlas().people.get(area, Counter())
        zones = [zone for zone, count in people.most_common() if count * _FEW >= people.total()]
        zones = zones or [zone for country, zone in _inhabited() if country == area]
        if area.startswith("US."):  # Washington is also a city, on the other coast
            zones += (c.zone for c in cities.named(cities.key(name)) if c.weight >= cities.LARGE)
        yield from ((name, zone) for zone in _one_for_each_clock(zones))


def _shared_times() -> Names:
    """Central European Time, 日本標準時 and MSK. EST means New York in summer too."""
    year = datetime.now(UTC).year
    for time, zones in _zones_by_time().items():
        zone = _typical(zones)
        for language in languages():
            for names in babel_locale(language).meta_zones.get(time, {}).values():
                yield from ((name, zone) for name in names.values() if key(name))
        for month in (1, 7):
            short = datetime(year, month, 1, tzinfo=ZoneInfo(zone)).tzname() or ""
            if short.isalpha():
                yield short, zone


def _zones_by_time() -> dict[str, list[str]]:
    times, aliases = get_global("meta_zones"), get_global("zone_aliases")
    renamed = {aliases[zone]: time for zone, time in times.items() if zone in aliases}
    found = defaultdict[str, list[str]](list)
    for _, zone in _inhabited():
        if time := times.get(zone) or renamed.get(zone):
            found[time].append(zone)
    return found


def _typical(zones: list[str]) -> str:
    """Of the zones that share a time: one with summer time, by the commonest rule, and large."""
    clocks = Counter(map(_clock, zones))
    return max(by_people(zones), key=lambda zone: (len({*_clock(zone)}) > 1, clocks[_clock(zone)]))


def _iana_names() -> Names:
    return ((zone, zone) for zone in _all_zones())


@cache
def _all_zones() -> dict[str, None]:
    names = (resources.files("tzdata") / "zones").read_text("utf-8").split()
    return dict.fromkeys(name for name in sorted(names) if name != "Factory")


@cache
def _inhabited() -> list[tuple[str, str]]:
    """Each country's zones, by their present names."""
    lines = (resources.files("tzdata") / "zoneinfo" / "zone.tab").read_text("utf-8").splitlines()
    rows = (line.split("\t") for line in lines if not line.startswith("#"))
    return [(row[0], row[2]) for row in rows]
