"""Discord's Markdown: keeping typed text as typed, and keeping text within its room."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

_SPECIAL = re.compile(r"[\\*_~|`<>#\[\]:@]|^[-+]|(?<=^\d)\.|(?<=^\d\d)\.", re.MULTILINE)
PHONE_COLUMNS = 40
_NOT_SHOWN = re.compile(r"(<(?:t:|[@#])[^>]*>)|^(?:-#|>|#+) |[*`\\]", re.MULTILINE)
_UNSAFE = re.compile(
    "[\x00-\x09\x0b-\x1f\x7f\u202a-\u202e\u2066-\u2069\ud800-\udfff\U000f0000-\U000fffff]"
)


def plain(text: str) -> str:
    """Someone's text without what would reorder ours or pass for a `Voice.who`."""
    return _UNSAFE.sub("", text)


def escape(text: str) -> str:
    def escaped(found: re.Match[str]) -> str:
        return "@\u200b" if found[0] == "@" else f"\\{found[0]}"

    return _SPECIAL.sub(escaped, plain(text))


def unlinked(text: str) -> str:
    """As `escape`. Discord also makes a link of an invitation without its `https:`."""
    return re.sub(r"\.(?=\w+/)", ".\u200b", escape(text))


def mention(user_id: int) -> str:
    return f"<@{user_id}>"


def channel(channel_id: int) -> str:
    return f"<#{channel_id}>"


def when(seconds: float, style: str = "R") -> str:
    """A time that each reader sees in their own language and zone."""
    return f"<t:{seconds:.0f}:{style}>"


def small(text: str) -> str:
    return f"-# {text}"


def size(text: str) -> int:
    """Length in UTF-16 units, which is never less than Discord counts."""
    return len(text) if text.isascii() else len(text.encode("utf-16-le", "replace")) // 2


def clip(text: str, most: int) -> str:
    if len(text) * 2 <= most or size(text) <= most:
        return text
    return text.encode("utf-16-le")[: max(most - 1, 0) * 2].decode("utf-16-le", "ignore") + "…"


def last_lines(lines: Sequence[str], room: int, cut: str) -> list[str]:
    """As many of the last lines as fit, after the line `cut` if some do not."""
    if sum(size(line) + 1 for line in lines) <= room:
        return list(lines)
    kept: list[str] = []
    room -= size(cut) + 1
    for line in reversed(lines):
        if (room := room - size(line) - 1) < 0:
            break
        kept.append(line)
    return [cut, *reversed(kept)]


def pages(lines: Sequence[str], room: int) -> list[list[str]]:
    filled: list[list[str]] = [[]]
    left = room
    for line in lines:
        if filled[-1] and size(line) + 1 > left:
            filled.append([])
            left = room
        filled[-1].append(line)
        left -= size(line) + 1
    return filled


def phone_lines(text: str) -> int:
    """About how many lines a text takes on a phone, wrapped at spaces."""
    count = 0
    for line in _NOT_SHOWN.sub(lambda found: "x" * 12 if found[1] else "", text).splitlines():
        count, used = count + 1, -1
        for word in line.split():
            width = columns(word)
            if used >= 0 and used + 1 + width > PHONE_COLUMNS >= width:
                count, used = count + 1, -1
            more, used = divmod(used + width, PHONE_COLUMNS)
            count, used = count + more, used + 1
    return count


def columns(text: str) -> int:
    return len(text) if text.isascii() else sum(map(_columns, text))


@lru_cache(maxsize=4096)
def _columns(character: str) -> int:
    if unicodedata.category(character) in ("Mn", "Cf"):
        return 0
    return 2 if unicodedata.east_asian_width(character) in "WF" else 1
