"""The shared colours. `INK`, `MUTED` and the strong colours all read well on `PAPER` and `CARD`."""

from PIL import ImageColor

from bot.drawing.caches import kept

Rgb = tuple[int, int, int]
Colour = Rgb | str
"""Red, green and blue from 0 to 255, or `"#rrggbb"`."""

PAPER = (243, 231, 208)
CARD = (255, 251, 242)
SAND = (226, 208, 174)
EDGE = (196, 172, 132)
WOOD = (104, 68, 42)
NIGHT = (48, 40, 52)
INK = (43, 32, 26)
MUTED = (106, 88, 70)
WHITE = (255, 255, 255)
GOLD = (245, 196, 66)
BRONZE = (150, 104, 16)
CHANGED = (232, 89, 12)
"""Kept for `Canvas.highlight`."""

# The strong colours: white text reads well on each. `tint` gives their pale forms.
RED = (180, 44, 40)
BLUE = (32, 96, 168)
GREEN = (36, 112, 62)
PURPLE = (118, 66, 156)
ORANGE = (164, 76, 8)
TEAL = (8, 110, 118)
PINK = (176, 44, 112)
SLATE = (76, 84, 98)

SEATS = (RED, BLUE, GREEN, PURPLE, ORANGE, TEAL, PINK, SLATE)


@kept(512)
def rgb(colour: Colour) -> Rgb:
    red, green, blue = (ImageColor.getrgb(colour) if isinstance(colour, str) else colour)[:3]
    return red, green, blue


def of_seat(seat: int) -> Rgb:
    return SEATS[seat % len(SEATS)]


@kept(512)
def mix(colour: Colour, other: Colour, share: float) -> Rgb:
    """`colour` with a share (0 to 1) of `other` stirred in."""
    pairs = zip(rgb(colour), rgb(other), strict=True)
    red, green, blue = (round(own + (added - own) * share) for own, added in pairs)
    return red, green, blue


def tint(colour: Colour, share: float = 0.78) -> Rgb:
    """A pale form, to go under `INK`."""
    return mix(colour, CARD, share)


def shade(colour: Colour, share: float = 0.3) -> Rgb:
    """A dark form, for an outline."""
    return mix(colour, INK, share)


def contrast(one: Colour, other: Colour) -> float:
    """The WCAG contrast ratio, from 1 to 21. Text wants at least 4.5."""
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


@kept(256)
def ink_on(background: Colour) -> Rgb:
    """`INK` or `WHITE`, whichever reads better on this background."""
    return max(INK, WHITE, key=lambda ink: contrast(ink, background))


def _luminance(colour: Colour) -> float:
    shares = (channel / 255 for channel in rgb(colour))
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
