"""The figures and the loot."""

from collections import Counter
from collections.abc import Iterable

from bot.drawing import Box, Canvas, Colour, palette, reuse
from bot.engine import Seat, Voice
from bot.games.colt_express.presenter import signs
from bot.games.colt_express.rules.components import Bandit, LootKind
from bot.games.colt_express.rules.train import Loot

COLOURS: dict[Bandit, Colour] = {
    Bandit.GHOST: "#e9edf2",
    Bandit.DOC: palette.BLUE,
    Bandit.TUCO: palette.RED,
    Bandit.DJANGO: "#35323a",
    Bandit.CHEYENNE: palette.GREEN,
    Bandit.BELLE: palette.PURPLE,
}
OWN = "#d5e8fb"
"""Behind what is the viewer's own."""
FIGURE_WIDTH = 22
FACE_HEIGHT = 19.5
MARGIN = 7

# Outlines around the point between a figure's feet.
_PONCHO = ((-4, -16), (4, -16), (10, -6), (6, -5), (7, 0), (2, 0), (0, -4), (-2, 0), (-7, 0))
_PONCHO_FRINGE = ((-6, -5), (-10, -6))
_HAT_BRIM = ((12, -31), (9, -27), (-9, -27), (-12, -31))
_HAT_CROWN = ((-6, -30), (-5, -36), (0, -35), (5, -36), (6, -30))
_DIGIT = 7


def player_name(seat: Seat, voice: Voice) -> str:
    return voice.names[seat] if voice.names else str(seat + 1)


@reuse.at_point
def bandit(canvas: Canvas, x: float, y: float, who: Bandit) -> None:
    """A whole figure, placed by its face."""
    _figure(canvas, x, y, COLOURS[who], signs.BANDITS[who], _backing(who))


@reuse.at_point
def head(canvas: Canvas, x: float, y: float, who: Bandit, radius: float) -> None:
    canvas.circle(x, y, radius, _backing(who), outline=palette.shade(COLOURS[who], 0.15), stroke=2)
    canvas.sign(signs.BANDITS[who], x, y, round(radius * 1.4))


def spotlight(canvas: Canvas, x: float, y: float, whole: bool) -> None:
    """Marks a bandit as the viewer's own, in the colour of the viewer's row. Draw it first."""
    box = Box(x - 14, y - 18.5, 28, 38) if whole else Box(x - 12, y - 12, 24, 24)
    canvas.rect(box, OWN, radius=7, outline=palette.BLUE, stroke=1.5)


def _backing(who: Bandit) -> Colour:
    """What a bandit's sign shows up on. Ghost's is white."""
    return "#77839a" if who is Bandit.GHOST else palette.CARD


@reuse.at_point
def marshal(canvas: Canvas, x: float, y: float) -> None:
    _figure(canvas, x, y, palette.GOLD, signs.MARSHAL, palette.NIGHT)


def _figure(canvas: Canvas, x: float, y: float, colour: Colour, sign: str, face: Colour) -> None:
    floor = y + FACE_HEIGHT
    body = [(x + dx, floor + dy) for dx, dy in (*_PONCHO, *_PONCHO_FRINGE)]
    hat = [(x + dx, floor + dy) for dx, dy in (*_HAT_BRIM, *_HAT_CROWN)]
    canvas.polygon(body, colour, outline=palette.INK)
    canvas.circle(x, floor - FACE_HEIGHT, 9.5, face, outline=palette.INK)
    canvas.sign(sign, x, floor - 19, 14)
    canvas.polygon(hat, colour, outline=palette.INK)


def loot(
    canvas: Canvas,
    x: float,
    y: float,
    tokens: Iterable[Loot],
    room: float,
    ink: Colour,
    *,
    size: float = 14,
    align: float = 0.5,
) -> float:
    """Each kind of token once, with its number. Returns the left edge.

    They are centred on `x`, or end there if `align` is 1.
    """
    counts = Counter(token.kind for token in tokens)
    labels = {
        kind: str(counts[kind]) if counts[kind] > 1 else "" for kind in LootKind if counts[kind]
    }
    digits = _DIGIT * sum(map(len, labels.values()))
    step = min(size + 2, (room - digits) / max(1, len(labels)))
    start = left = x - (digits + step * len(labels)) * align
    for kind, label in labels.items():
        if kind is LootKind.STRONGBOX:
            canvas.circle(left + step / 2, y, min(step, size) / 2 + 0.5, palette.GOLD)
        canvas.sign(signs.LOOT[kind], left + step / 2, y, min(step, size))
        if label:
            canvas.text(left + step - 0.5, y, label, 12, ink, bold=True, anchor="lm")
        left += step + _DIGIT * len(label)
    return start
