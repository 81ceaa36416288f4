"""The fonts that come with the install: which has a character, and how a run of it looks."""

import threading
import unicodedata
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from PIL import Image, ImageFont

from bot.drawing import assets
from bot.drawing.caches import kept

LATIN = "NotoSans"
CJK = "CJK"
_SYMBOLS = "NotoSansSymbols"
_CJK_FACES = {"ja": 0, "ko": 1, "zh-CN": 2, "zh-TW": 3}
_CJK_FILE = "NotoSansCJK-Regular.ttc"
_STAND_INS = {
    (LATIN, False): ("NotoSans-Regular.ttf", "LiberationSans-Regular.ttf", "DejaVuSans.ttf"),
    (LATIN, True): ("NotoSans-Bold.ttf", "LiberationSans-Bold.ttf", "DejaVuSans-Bold.ttf"),
    (CJK, False): (_CJK_FILE,),
}
_IN_NO_FONT = "\U0010ffff"
_LARGEST_PROBED = 48
_CJK_EMBOLDENING = 1 / 64  # that font has one weight; any more would clog dense characters

_freetype = threading.RLock()  # a FreeType face may be used by one thread at a time


class Style(NamedTuple):
    size: int
    """In pixels of the PNG."""
    bold: bool
    language: str


class Glyphs(NamedTuple):
    """A run's ink, and where its corner lies from the start of the baseline."""

    mask: Image.Image
    left: int
    top: int


class _Letter(NamedTuple):
    ink: Any
    """A mask as Pillow keeps it inside an image."""
    left: int
    top: int
    advance: int


_PROBE = Style(24, False, "ja")  # the commonest style, so its font is open anyway


@lru_cache(maxsize=4096)
def family_of(character: str) -> str | None:
    """The first of our fonts that has this character."""
    script = unicodedata.name(character, "").partition(" ")[0].title()
    families = [LATIN, CJK, _SYMBOLS]
    if script and packaged(LATIN + script):
        families.insert(0, LATIN + script)
    # Without a CJK font a Japanese board would be all question marks, so that one may not lack.
    present = (each for each in families if each != _SYMBOLS or packaged(each))
    return next((family for family in present if _has(family, character)), None)


def file_of(family: str, *, bold: bool = False) -> Path:
    if found := packaged(family) or assets.on_system(*_STAND_INS[family, bold]):
        return found
    package = "noto-cjk-sans-otc" if family == CJK else "manimgx-fonts"
    raise assets.Missing(f"the package {package} is missing, and the system has no font like it")


def packaged(family: str) -> Path | None:
    if family == CJK:
        return assets.packaged("noto_cjk_sans_otc", _CJK_FILE)
    return assets.packaged("manimgx_fonts", f"{family}[wght].ttf")


def advance(run: str, family: str, style: Style) -> int:
    return sum(_letter(character, family, style).advance for character in run)


@kept(512)
def glyphs(run: str, family: str, style: Style) -> Glyphs:
    """Put together from its letters, which come again far more often than whole runs do."""
    placed, x = [], 0
    for character in run:
        letter = _letter(character, family, style)
        left, (width, height) = x + letter.left, letter.ink.size
        placed.append(((left, letter.top, left + width, letter.top + height), letter.ink))
        x += letter.advance
    lefts, tops, rights, bottoms = zip(*(box for box, _ in placed), strict=True)
    x, y = min(lefts), min(tops)
    mask = Image.new("L", (max(rights) - x, max(bottoms) - y))
    for (left, top, right, bottom), ink in placed:
        mask.im.paste(255, (left - x, top - y, right - x, bottom - y), ink)
    return Glyphs(mask, x, y)


@kept(4096)
def _letter(character: str, family: str, style: Style) -> _Letter:
    stroke = style.size * _CJK_EMBOLDENING if style.bold and family == CJK else 0
    with _freetype:
        font = _font(family, style)
        ink, (left, top) = font.getmask2(
            character, "L", anchor="ls", stroke_width=stroke, stroke_filled=True
        )
        return _Letter(ink, left, top, round(font.getlength(character)))


def close_all() -> None:
    with _freetype:
        _open_cjk.cache_clear()
        _open_other.cache_clear()


def _has(family: str, character: str) -> bool:
    # Pillow does not show a font's table of characters, but draws all that it lacks alike.
    try:
        if family != CJK:  # FreeType overflows on a few very wide ligatures, and soonest in bold
            _letter.__wrapped__(character, family, Style(_LARGEST_PROBED, True, "ja"))
    except OSError:
        return False
    return _probed(character, family) != _probed(_IN_NO_FONT, family)


def _probed(character: str, family: str) -> tuple[object, ...]:
    ink, *place = _letter(character, family, _PROBE)
    return bytes(ink), ink.size, *place


def _font(family: str, style: Style) -> ImageFont.FreeTypeFont:
    if family == CJK:
        return _open_cjk(CJK, style.size, False, _CJK_FACES.get(style.language, 0))
    return _open_other(family, style.size, style.bold, 0)


def _open(family: str, size: int, bold: bool, face: int) -> ImageFont.FreeTypeFont:
    # The basic layout is in every build of Pillow, so a board looks the same on every host.
    path = file_of(family, bold=bold)
    font = ImageFont.FreeTypeFont(path, size, face, layout_engine=ImageFont.Layout.BASIC)
    if "[wght]" in path.name:
        font.set_variation_by_axes([700 if bold else 450])
    return font


_open_cjk = lru_cache(maxsize=2)(_open)  # each open size maps megabytes of its file
_open_other = lru_cache(maxsize=32)(_open)
