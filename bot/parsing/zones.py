"""A time zone: by its IANA name, a city, a country, an abbreviation or an offset."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from datetime import timedelta, timezone, tzinfo
from functools import cache
from importlib import resources
from zoneinfo import ZoneInfo

from rapidfuzz import fuzz, process

from bot.locales import babel_locale, languages
from bot.parsing.reading import Ambiguous, NotUnderstood, plain

MOST_CANDIDATES = 25
_OFFSET = re.compile(r"(?:utc|gmt)? ?([+-]) ?(\d\d?)(?::?([0-5]\d)|\.(5|75))?")
_OFFSETS = range(-12 * 60, 14 * 60 + 1)

# What people say that is no zone's own city. Autocomplete starts with these, in this order.
# Those who type EST mean New York in summer too, not IANA's fixed offset of that name.
_ALSO_CALLED = {
    "UTC": "gmt, z, 協定世界時",
    "America/Los_Angeles": "pst, pdt, pt, pacific, la, san francisco, seattle, california",
    "America/Denver": "mst, mdt, mt, mountain",
    "America/Chicago": "cst, cdt, ct, central, houston, dallas",
    "America/New_York": "est, edt, et, eastern, nyc, boston, miami, atlanta, washington dc",
    "America/Sao_Paulo": "brt, rio de janeiro, brasilia",
    "Europe/London": "bst, uk, england, scotland, wales, manchester, edinburgh",
    "Europe/Paris": "cet, cest",
    "Europe/Berlin": "germany, deutschland, munich, hamburg, frankfurt, ドイツ, 德國",
    "Europe/Athens": "eet, eest",
    "Europe/Dublin": "ist",
    "Asia/Jerusalem": "ist, tel aviv",
    "Asia/Kolkata": "ist, delhi, new delhi, mumbai, bangalore, bengaluru",
    "Asia/Singapore": "sgt",
    "Asia/Shanghai": "cst, china, beijing, shenzhen, 北京, 中国, 中國",
    "Asia/Hong_Kong": "hkt",
    "Asia/Taipei": "cst, kaohsiung, taichung, tainan, 高雄, 台中, 台南, 新北, 桃園",
    "Asia/Seoul": "kst, korea, busan",
    "Asia/Tokyo": "jst, osaka, kyoto, nagoya, sapporo, fukuoka, 大阪, 京都, 名古屋, 札幌, 福岡",
    "Australia/Sydney": "aest, aedt, canberra",
    "Pacific/Auckland": "nzst, nzdt, wellington",
}


def zone_named(text: str) -> str:
    """The name to store: IANA's, or an offset such as `UTC+5:30`."""
    text = plain(text)
    if offset := _offset_named(text):
        return offset
    zones = _zones_by_name().get(_key(text), [])
    if len(zones) == 1:
        return zones[0]
    if candidates := zones or _misspelt(_key(text), 3):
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
    key, known = _key(text), _zones_by_name()
    if not key:
        return list(_ALSO_CALLED)[:most]
    names = sorted((name for name in known if key in name), key=lambda n: not n.startswith(key))
    found = [*known.get(key, []), *(zone for name in names for zone in known[name])]
    # These have their signs the wrong way round, so nobody should pick one by accident.
    offered = (zone for zone in found if not zone.startswith("Etc/") or key == _key(zone))
    return list(dict.fromkeys(offered))[:most] or _misspelt(key, most)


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


def _misspelt(key: str, most: int) -> list[str]:
    known = _zones_by_name()
    near = process.extract(key, list(known), scorer=fuzz.ratio, limit=most, score_cutoff=80)
    zones = (zone for name, _, _ in near for zone in known[name] if not zone.startswith("Etc/"))
    return list(dict.fromkeys(zones))[:most]


def _key(text: str) -> str:
    """A name without its accents, spaces and the word "time"."""
    text = re.sub(r"( standard| daylight)? time$|(標準)?時間?$", "", text.casefold())
    letters = unicodedata.normalize("NFKD", text.replace("臺", "台"))
    return re.sub(r"[\u0300-\u036f]|[^\w+\-\u3099\u309a]|_|-(?!\d)", "", letters)


@cache
def _zones_by_name() -> dict[str, list[str]]:
    """Every name with its zones. Where two sources have a name, the earlier one decides."""
    known: dict[str, list[str]] = {}
    for source in (_nicknames(), _cities(), _countries(), _iana_names()):
        zones = defaultdict[str, dict[str, None]](dict)
        for name, zone in source:
            zones[_key(name)][zone] = None
        known |= {key: list(found) for key, found in zones.items() if key not in known}
    return known


def _nicknames() -> Iterator[tuple[str, str]]:
    yield "utc", "UTC"
    for zone, names in _ALSO_CALLED.items():
        yield from ((name, zone) for name in names.split(", "))


def _cities() -> Iterator[tuple[str, str]]:
    for _, zone in _inhabited():
        yield zone.rpartition("/")[2], zone
    for language in languages():
        for zone, names in babel_locale(language).time_zones.items():
            if language != "en" and "city" in names and zone in _all_zones():
                yield names["city"], zone


def _countries() -> Iterator[tuple[str, str]]:
    by_fame = sorted(_inhabited(), key=lambda place: place[1] not in _ALSO_CALLED)
    for country, zone in by_fame:
        for language in languages():
            yield babel_locale(language).territories.get(country, country), zone
        if country == "US":
            yield from ((name, zone) for name in ("us", "usa", "アメリカ"))


def _iana_names() -> Iterator[tuple[str, str]]:
    for zone in _all_zones():
        yield zone, zone
    cities = {zone.rpartition("/")[2]: zone for zone in _all_zones() if zone.count("/") == 1}
    yield from ((city, zone) for city, zone in cities.items() if not zone.startswith("Etc/"))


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
