"""Turning any text into runs that our fonts can draw, and making it fit its place."""

import re
import unicodedata
from bisect import bisect_right
from itertools import groupby
from typing import NamedTuple

from bot.drawing import fonts, right_to_left, signs
from bot.drawing.caches import kept
from bot.drawing.fonts import Style
from bot.drawing.geometry import SCALE, pixels

MIN_TEXT = 12
"""The smallest text size: it is 8.8 pixels high where a phone draws a band 286 wide."""
EMOJI = "emoji"
EMOJI_ROOM = 1.15

_ELLIPSIS = "…"
_LONGEST = 400  # characters: more than any board has room for
_ACCENTS = re.compile("[\u0300-\u036f\u1ab0-\u1aff\u1dc0-\u1dff\u20d0-\u20ff\ufe00-\ufe2f]")
_NEVER_FIRST = frozenset(
    "、。，．・：；！？）」』】〉》ー々ぁぃぅぇぉっゃゅょァィゥェォッャュョ,.:;!?)…"
)
_NEVER_LAST = frozenset("（「『【〈《(")


class Run(NamedTuple):
    """Text in one font, or one emoji."""

    text: str
    family: str


class Line(NamedTuple):
    text: str
    style: Style
    runs: tuple[tuple[int, Run], ...]
    """Each run with its distance from the start. These lengths are in pixels of the PNG."""
    width: int


def measure(text: str, size: float = 12, *, bold: bool = False, language: str = "en") -> float:
    """How wide a text is on the board."""
    return fit(text, size, bold, language).width / SCALE


def wrap(
    text: str,
    width: float,
    size: float = 12,
    *,
    lines: int = 2,
    bold: bool = False,
    language: str = "en",
) -> list[str]:
    """Break a text at spaces or between CJK characters; the last line may end in an ellipsis."""
    return list(_wrap(text, width * SCALE, _style(size, bold, language), lines))


def fit(text: str, size: float, bold: bool, language: str, width: float | None = None) -> Line:
    """Set one line. To fit a width it shrinks as far as `MIN_TEXT`, and then loses its end."""
    line = _whole(text, size, bold, language)
    return line if width is None or line.width <= width * SCALE else _squeezed(text, line, width)


@kept(2048)
def _whole(text: str, size: float, bold: bool, language: str) -> Line:
    return _set(_letters(text), _style(size, bold, language))


@kept(256)
def _squeezed(text: str, line: Line, width: float) -> Line:
    style, letters = line.style, _letters(text)
    while line.width > width * SCALE and line.style.size > pixels(MIN_TEXT):
        likely = int(line.style.size * width * SCALE / max(line.width, 1)) // SCALE * SCALE
        line = _set(letters, style._replace(size=max(likely, pixels(MIN_TEXT))))
    return _shorten(letters, line.style, width * SCALE)


def _style(size: float, bold: bool, language: str) -> Style:
    if size < MIN_TEXT:
        raise ValueError(f"Text of size {size} is too small for a phone: the least is {MIN_TEXT}.")
    return Style(pixels(size), bold, language)


def _letters(text: str) -> list[Run]:
    """A text as single characters and emoji, each with a font that has it."""
    text = unicodedata.normalize("NFC", text[:_LONGEST])
    letters: list[Run] = []
    at = 0
    while at < len(text):
        emoji = signs.emoji_at(text, at)
        letters.extend([Run(emoji, EMOJI)] if emoji else _drawable(text[at]))
        at += len(emoji) or 1
    return letters


@kept(2048)
def _drawable(character: str) -> tuple[Run, ...]:
    """The character itself, or else its plain form (𝓐 is A), or else a question mark."""
    category = unicodedata.category(character)
    if character.isspace():
        return (Run(" ", fonts.LATIN),)
    if category in ("Cc", "Cf", "Cs") or _ACCENTS.match(character):
        return ()  # invisible, or an accent with no letter to join: a pile of them leaves the line
    if family := fonts.family_of(character):
        return (Run(character, family),)
    if (plain := unicodedata.normalize("NFKC", character)) != character:
        return tuple(run for part in plain for run in _drawable(part))
    return () if category.startswith("M") else (Run("?", fonts.LATIN),)


def _set(letters: list[Run], style: Style) -> Line:
    runs, x = [], 0
    seen = right_to_left.as_seen([letter.text for letter in letters])
    ordered = (Run(form, letters[at].family) for at, form in seen)
    for family, group in groupby(ordered, key=lambda letter: letter.family):
        if family == EMOJI:
            for letter in group:
                runs.append((x, letter))
                x += round(style.size * EMOJI_ROOM)
        else:
            run = "".join(letter.text for letter in group)
            runs.append((x, Run(run, family)))
            x += fonts.advance(run, family, style)
    return Line("".join(letter.text for letter in letters), style, tuple(runs), x)


def _how_many_fit(letters: list[Run], style: Style, room: float) -> int:
    counts = range(1, len(letters) + 1)
    return bisect_right(counts, room, key=lambda count: _set(letters[:count], style).width)


def _shorten(letters: list[Run], style: Style, room: float) -> Line:
    whole = _set(letters, style)
    if whole.width <= room:
        return whole
    ellipsis = [Run(_ELLIPSIS, fonts.LATIN)]
    likely = _how_many_fit(letters, style, room - _set(ellipsis, style).width)
    for count in range(likely, -1, -1):
        line = _set(_stripped(letters[:count]) + ellipsis, style)
        if line.width <= room:
            return line
    return _set([], style)


def _stripped(letters: list[Run]) -> list[Run]:
    inked = [at for at, letter in enumerate(letters) if letter.text != " "]
    return letters[inked[0] : inked[-1] + 1] if inked else []


@kept(512)
def _wrap(text: str, room: float, style: Style, lines: int) -> tuple[str, ...]:
    rest, done = _stripped(_letters(text)), list[str]()
    while len(done) < lines - 1 and 0 < (count := _how_many_fit(rest, style, room)) < len(rest):
        breaks = (at for at in range(count, 0, -1) if _may_break(rest[at - 1], rest[at]))
        cut = next(breaks, count)
        done.append(_set(_stripped(rest[:cut]), style).text)
        rest = _stripped(rest[cut:])
    return (*done, _shorten(rest, style, room).text)


def _may_break(before: Run, after: Run) -> bool:
    if after.text in _NEVER_FIRST or before.text in _NEVER_LAST:
        return False
    wide = {before.family, after.family} & {fonts.CJK, EMOJI}
    return bool(wide) or before.text in " -" or after.text == " "
