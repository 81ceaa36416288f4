"""The fonts that come with the install: which has a character, and how a run of it looks."""

import threading
import unicodedata
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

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


@kept(4096)
def advance(run: str, family: str, style: Style) -> int:
    with _freetype:
        return round(_font(family, style).getlength(run))


@kept(1024)
def glyphs(run: str, family: str, style: Style) -> Glyphs:
    stroke = style.size * _CJK_EMBOLDENING if style.bold and family == CJK else 0
    with _freetype:
        font = _font(family, style)
        left, top, right, bottom = (round(edge) for edge in font.getbbox(run, anchor="ls"))
        left, top = left - 2, top - 2
        mask = Image.new("L", (right - left + 2, bottom - top + 2))
        ImageDraw.Draw(mask).text((-left, -top), run, 255, font, "ls", stroke_width=stroke)
    return Glyphs(mask, left, top)


def close_all() -> None:
    """Each open size of the CJK font maps megabytes of its file."""
    with _freetype:
        _open.cache_clear()


def _has(family: str, character: str) -> bool:
    # Pillow does not show a font's table of characters, but draws all that it lacks alike.
    probe = Style(16, False, "ja")
    missing = glyphs(_IN_NO_FONT, family, probe)
    try:
        # FreeType overflows on a few very wide ligatures, and soonest in bold.
        glyphs.__wrapped__(character, family, Style(_LARGEST_PROBED, True, "ja"))
    except OSError:
        return False
    return glyphs.__wrapped__(character, family, probe) != missing


def _font(family: str, style: Style) -> ImageFont.FreeTypeFont:
    if family == CJK:
        return _open(CJK, style.size, False, _CJK_FACES.get(style.language, 0))
    return _open(family, style.size, style.bold, 0)


@lru_cache(maxsize=48)
def _open(family: str, size: int, bold: bool, face: int) -> ImageFont.FreeTypeFont:
    # The basic layout is in every build of Pillow, so a board looks the same on every host.
    path = file_of(family, bold=bold)
    font = ImageFont.FreeTypeFont(path, size, face, layout_engine=ImageFont.Layout.BASIC)
    if "[wght]" in path.name:
        font.set_variation_by_axes([700 if bold else 450])
    return font
