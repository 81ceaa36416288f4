"""Emoji as small pictures, in the same artwork that Discord shows on buttons."""

from functools import cache
from io import BytesIO
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from PIL import Image

from bot.drawing import assets
from bot.drawing.caches import kept

ARCHIVE = Path(__file__).with_name("twemoji.zip")
"""Made by `scripts/pack_emoji.py`."""
AS_EMOJI = "\ufe0f"
_LONGEST = 10
_FIRST_PICTORIAL = "\u2190"  # digits, © and ™ come before it, and are text unless asked otherwise


@cache
def _archive() -> ZipFile:
    try:
        return ZipFile(ARCHIVE)
    except (OSError, BadZipFile):
        raise assets.Missing(f"{ARCHIVE} cannot be read") from None


@cache
def _files() -> dict[str, str]:
    stems = [name.removesuffix(".png") for name in _archive().namelist() if name.endswith(".png")]
    spelt = ("".join(chr(int(code, 16)) for code in stem.split("-")) for stem in stems)
    return {emoji.replace(AS_EMOJI, ""): stem for emoji, stem in zip(spelt, stems, strict=True)}


@cache
def _first_characters() -> frozenset[str]:
    return frozenset(emoji[0] for emoji in _files())


def has_sign(emoji: str) -> bool:
    """Whether this is one emoji that we can draw."""
    return emoji.replace(AS_EMOJI, "") in _files()


def emoji_at(text: str, start: int) -> str:
    """The whole emoji that begins here, with its joiners and skin tones, or an empty text."""
    if text[start] not in _first_characters():
        return ""
    for end in range(min(len(text), start + _LONGEST), start, -1):
        found = text[start:end]
        if has_sign(found) and (len(found) > 1 or found >= _FIRST_PICTORIAL):
            return found
    return ""


@kept(384)
def image(emoji: str, side: int, faded: bool = False) -> Image.Image:
    """An emoji as an RGBA square, which the caller must not change."""
    sign = _decoded(emoji).resize((side, side), Image.Resampling.LANCZOS).convert("RGBA")
    if faded:
        alpha = sign.getchannel("A").point(lambda value: value * 0.45)
        sign = sign.convert("L").convert("RGBA")
        sign.putalpha(alpha)
    return sign


@kept(64)
def _decoded(emoji: str) -> Image.Image:
    """With its colours multiplied by their opacity, as scaling needs them."""
    png = _archive().read(f"{_files()[emoji.replace(AS_EMOJI, '')]}.png")
    with Image.open(BytesIO(png), formats=["PNG"]) as source:
        return source.convert("RGBA").convert("RGBa")
