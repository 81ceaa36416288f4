"""Turning what a config file says into a `Config`, or into a sentence that names the key."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import msgspec
from msgspec import inspect
from rapidfuzz import fuzz, process

from bot.config import Config, DiscordConfig

LONGEST_KEY = 40

_TYPES = {
    f"{section.name}.{key.name}": key.type
    for section in msgspec.structs.fields(Config)
    for key in msgspec.structs.fields(section.type)
}
_SECTIONS = Config.__struct_fields__
_UNREADABLE = re.compile(r"[\x00-\x1f\ufffd]")


class BadConfig(Exception):
    """A setting cannot be used. The text names it and the cause, and never a secret value."""


def config_from(document: dict[str, Any]) -> Config:
    sections: dict[str, dict[str, Any]] = {section: {} for section in _SECTIONS}
    for name, value in _settings(document):
        section, _, key = name.partition(".")
        if key in sections[section]:
            raise BadConfig(f"{name} is set twice.")
        sections[section][key] = _value(name, value)
    config = msgspec.convert(sections, Config)
    _check_shards(config.discord)
    return config


def clean_token(text: str, name: str) -> str:
    """A token without what is often pasted with it: spaces, quotes and the word `Bot`."""
    text = unicodedata.normalize("NFKC", text).strip().strip("\"'")
    token = re.sub(r"(?i)^\s*bot\s+|[\s\u200b\ufeff]", "", text)
    if not (token.isascii() and token.isprintable()):
        raise BadConfig(f"{name} holds characters that no token has. Copy it again.")
    return token


def _settings(document: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    for heading, keys in document.items():
        section = _plain(heading)
        if not isinstance(keys, dict):
            if section in _SECTIONS:
                raise BadConfig(f"{section} must be a section: write [{section}] above its keys.")
            raise BadConfig(f"The key {_shown(heading)} is in no section.{_likely_key(section)}")
        if section not in _SECTIONS:
            near = _nearest(section, _SECTIONS)
            hint = f"Did you mean [{near}]?" if near else f"There are: {', '.join(_SECTIONS)}."
            raise BadConfig(f"There is no section [{_shown(heading)}]. {hint}")
        for key, value in keys.items():
            name = f"{section}.{_plain(key)}"
            if name not in _TYPES:
                hint = _likely_key(_plain(key), section)
                raise BadConfig(f"There is no key {_shown(key)} under [{section}].{hint}")
            yield name, value


def _likely_key(typed: str, section: str = "") -> str:
    homes = {key: home for home, _, key in (name.partition(".") for name in _TYPES)}
    here = [key for key in homes if homes[key] == section]
    if near := (typed in homes and typed) or _nearest(typed, here) or _nearest(typed, homes):
        return f" Did you mean {near}, under [{homes[near]}]?"
    return f" There are: {', '.join(here)}." if here else ""


def _nearest(typed: str, names: Iterable[str]) -> str | None:
    near = process.extractOne(typed, list(names), scorer=fuzz.WRatio, score_cutoff=65)
    return near[0] if near else None


def _plain(key: str) -> str:
    words = re.sub(r"(?<=[a-z])(?=[A-Z])", "_", unicodedata.normalize("NFKC", key).strip())
    return re.sub(r"[-_\s]+", "_", words).casefold()


def _shown(key: str) -> str:
    return key if len(key) <= LONGEST_KEY and key.isprintable() else "(too long or unreadable)"


def _value(name: str, value: Any) -> Any:
    kind = inspect.type_info(_TYPES[name])
    if isinstance(kind, inspect.UnionType):
        if isinstance(value, str) and not value.strip():
            return None
        kind = kind.types[0]
    try:
        value = msgspec.convert(_forgiven(kind, value), _TYPES[name], strict=False)
    except msgspec.ValidationError:
        raise BadConfig(f"{name} must be {_wanted(kind)}.") from None
    if name == "discord.token":
        return clean_token(value, name)
    if isinstance(value, str) and _UNREADABLE.search(value):
        raise BadConfig(
            f"{name} holds an unreadable character. Save the file as UTF-8, and write a path "
            "with / in place of \\."
        )
    if name == "backups.folder":
        _check_path(name, value)
    if name == "games.offered":
        return [unicodedata.normalize("NFKC", key).casefold() for key in value]
    return _URLS[name](name, value) if value and name in _URLS else value


def _forgiven(kind: inspect.Type, value: Any) -> Any:
    """A value without the differences that cannot change its meaning."""
    if isinstance(kind, inspect.ListType):
        if isinstance(value, str):
            value = re.findall(r"[^\s,\[\]]+", unicodedata.normalize("NFKC", value))
        items = value if isinstance(value, list) else [value]
        return [_forgiven(kind.item_type, item) for item in items]
    if not isinstance(value, str):
        return value
    if isinstance(kind, inspect.StrType):
        return value.strip()
    text = unicodedata.normalize("NFKC", value).strip().casefold()
    if re.fullmatch(r"\d+\.\d{3}|null", text):  # one, or a thousand
        return []
    return re.sub(r"(?<=\d)[,_ ](?=\d{3}\b)", "", text)


def _wanted(kind: inspect.Type) -> str:
    match kind:
        case inspect.IntType(ge=least, le=None):
            return f"a whole number, {least} or more"
        case inspect.IntType(ge=least, le=most):
            return f"a whole number from {least} to {most}"
        case inspect.LiteralType(values=values):
            return f"one of: {', '.join(map(str, values))}"
        case inspect.ListType(item_type=inspect.StrType()):
            return 'a list of names in quotes, such as ["one", "another"]'
        case inspect.ListType():
            return "a list of whole numbers, such as [0, 1]"
    return "text in quotes"


def _check_path(name: str, text: str) -> None:
    try:
        Path(text).expanduser()
    except RuntimeError:
        raise BadConfig(f"{name} names the home of no user. For your own, start with ~/.") from None


def _url(name: str, text: str, schemes: tuple[str, str]) -> str:
    try:
        url = urlsplit(text)
        sound = url.scheme in schemes and url.hostname and url.port != 0 and " " not in text
    except ValueError:
        sound = False
    if not sound:
        raise BadConfig(
            f"{name} must be an address that starts {schemes[0]}:// or {schemes[1]}://."
        )
    return url.geturl()


def _web_url(name: str, text: str) -> str:
    return _url(name, text, ("https", "http"))


def _gateway_url(name: str, text: str) -> str:
    return _url(name, text, ("wss", "ws"))


def _api_url(name: str, text: str) -> str:
    url = _web_url(name, text).rstrip("/")
    if not url.endswith("/api/v10"):
        raise BadConfig(f"{name} must end in /api/v10.")
    return url


_URLS: dict[str, Callable[[str, str], str]] = {
    "discord.api_url": _api_url,
    "discord.gateway_url": _gateway_url,
    "privacy.policy_url": _web_url,
}


def _check_shards(discord: DiscordConfig) -> None:
    ids, count = discord.shard_ids, discord.shard_count
    if ids is None:
        return
    if count is None:
        raise BadConfig("discord.shard_ids needs discord.shard_count: how many there are in all.")
    if not ids or len(set(ids)) < len(ids) or max(ids) >= count:
        raise BadConfig(f"discord.shard_ids must name shards from 0 to {count - 1}, each once.")
