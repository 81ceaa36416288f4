"""A time zone: by its IANA name, a city, a country, an abbreviation or an offset."""

import re
import threading
from collections.abc import Iterable, Iterator
from datetime import timedelta, timezone, tzinfo
from itertools import chain, islice
from zoneinfo import ZoneInfo

from rapidfuzz import fuzz, process

from bot.parsing import cities, zone_names
from bot.parsing.cities import City
from bot.parsing.reading import Ambiguous, NotUnderstood, plain
from bot.parsing.zone_names import key

MOST_CANDIDATES = 25
_OFFSET = re.compile(r"(?:utc|gmt)? ?([+-]) ?(\d\d?)(?::?([0-5]\d)|\.(5|75))?")
_OFFSETS = range(-12 * 60, 14 * 60 + 1)
_FAR_LARGER = 2
_MOST_BEGUN, _MOST_COMPARED = 200, 5000

_loading = threading.Lock()


def zone_named(text: str) -> str:
    """The name to store: IANA's, or an offset such as `UTC+5:30`. Call it off the event loop."""
    text = plain(text)
    if certain := _offset_named(text) or zone_names.in_full().get(text):
        return certain
    with _loading:
        zones = _zones_named(text)
        if len(zones) == 1:
            return zones[0]
        candidates = zones or _guesses(text, 3)
    if candidates:
        raise Ambiguous(candidates[:MOST_CANDIDATES])
    raise NotUnderstood


def zone_of(name: str) -> tzinfo:
    """The zone of a name that `zone_named` gave."""
    if offset := _OFFSET.fullmatch(name.lower()):
        return timezone(timedelta(minutes=_minutes(offset)), name)
    return ZoneInfo(name)


def zones_like(text: str, most: int) -> list[str]:
    """The zones that a half-typed text may mean, the likeliest first."""
    try:
        text = plain(text)
    except NotUnderstood:
        return []
    if offset := _offset_named(text):
        return [offset][:most]
    with _loading:
        if not (start := key(text)):
            return ["UTC", *zone_names.most_used()][:most]
        known = zone_names.known()
        begun = [zone for name in known if name.startswith(start) for zone in known[name]]
        towns = sorted(islice(cities.beginning(start), _MOST_BEGUN), key=lambda c: -c.weight)
        found = chain(
            _zones_named(text),
            (city.zone for city in towns if city.weight >= cities.LARGE),
            _safe(zone_names.by_people(begun)),
            (city.zone for city in towns),
        )
        return list(dict.fromkeys(found))[:most] or _guesses(text, most)


def _zones_named(text: str) -> list[str]:
    """One zone if the text is its name, and several if it names them all."""
    if zones := zone_names.known().get(key(text)):
        return zones
    if namesakes := cities.named(cities.key(text)):
        return _zones_of(namesakes)
    for name, rest in _splits(text):
        areas = zone_names.areas().get(cities.key(rest), ())
        inside = [
            city
            for city in cities.named(cities.key(name))
            if city.country in areas or f"{city.country}.{city.region}" in areas
        ]
        if inside:
            return _zones_of(inside)
    return []


def _splits(text: str) -> Iterator[tuple[str, str]]:
    """Each way to part a city from its country or state, in either order."""
    for gap in reversed(list(re.finditer(r"[ ,、・/の]+", text))):
        before, after = text[: gap.start()], text[gap.end() :]
        yield from ((before, after), (after, before))


def _zones_of(namesakes: list[City]) -> list[str]:
    """A city stands for its name if it is both far larger and better known than the others."""
    first, *others = sorted(namesakes, key=lambda city: -city.weight)
    rivals = [city for city in others if not zone_names.same_clock(city.zone, first.zone)]
    if all(first.weight >= _FAR_LARGER * c.weight and first.fame > c.fame for c in rivals):
        return [first.zone]
    return list(dict.fromkeys(city.zone for city in (first, *rivals)))


def _guesses(text: str, most: int) -> list[str]:
    """What is meant if the text is misspelt, or if some of its words are left out."""
    known = zone_names.known()
    large = reversed(list(islice(cities.beginning(""), _MOST_COMPARED)))
    names = {city.name: [city.zone] for city in large} | known
    near = process.extract(key(text), list(names), scorer=fuzz.ratio, limit=most, score_cutoff=80)
    found = list(_safe(zone for name, _, _ in near for zone in names[name]))
    for part, _ in _splits(text):
        if len(part) > 2 or not part.isascii():
            found += known.get(key(part), [])
            found += (city.zone for city in cities.named(cities.key(part)))
    return list(dict.fromkeys(found))[:most]


def _safe(zones: Iterable[str]) -> Iterator[str]:
    """Without the `Etc/` zones, whose offsets have their signs the wrong way round."""
    return (zone for zone in zones if not zone.startswith("Etc/"))


def _offset_named(text: str) -> str | None:
    offset = _OFFSET.fullmatch(text)
    if not offset or _minutes(offset) not in _OFFSETS:
        return None
    hours, minutes = divmod(abs(_minutes(offset)), 60)
    if not hours and not minutes:
        return "UTC"
    return f"UTC{offset[1]}{hours}:{minutes:02}".removesuffix(":00")


def _minutes(offset: re.Match[str]) -> int:
    sign, hours, minutes, fraction = offset.groups(default="0")
    return int(f"{sign}1") * (int(hours) * 60 + int(minutes) + round(float(f".{fraction}") * 60))
