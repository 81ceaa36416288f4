"""The figures and the loot."""

from collections import Counter
from collections.abc import Iterable

from bot.drawing import Canvas, Colour, palette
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
FIGURE_WIDTH = 22
MARGIN = 7

# Outlines around the point between a figure's feet.
_PONCHO = ((-4, -16), (4, -16), (10, -6), (6, -5), (7, 0), (2, 0), (0, -4), (-2, 0), (-7, 0))
_PONCHO_FRINGE = ((-6, -5), (-10, -6))
_HAT_BRIM = ((12, -31), (9, -27), (-9, -27), (-12, -31))
_HAT_CROWN = ((-6, -30), (-5, -36), (0, -35), (5, -36), (6, -30))
_LOOT_SIGN, _DIGIT = 14, 7


def bandit(canvas: Canvas, x: float, floor: float, who: Bandit) -> None:
    _figure(canvas, x, floor, COLOURS[who], signs.BANDITS[who], backing(who))


def backing(who: Bandit | None) -> Colour:
    """What a bandit's sign shows up on."""
    return "#77839a" if who is Bandit.GHOST else palette.CARD


def marshal(canvas: Canvas, x: float, floor: float) -> None:
    _figure(canvas, x, floor, palette.GOLD, signs.MARSHAL, palette.NIGHT)


def _figure(
    canvas: Canvas, x: float, floor: float, colour: Colour, sign: str, face: Colour
) -> None:
    x, floor = round(x), round(floor)
    body = [(x + dx, floor + dy) for dx, dy in (*_PONCHO, *_PONCHO_FRINGE)]
    hat = [(x + dx, floor + dy) for dx, dy in (*_HAT_BRIM, *_HAT_CROWN)]
    canvas.polygon(body, colour, outline=palette.INK)
    canvas.circle(x, floor - 19.5, 9.5, face, outline=palette.INK)
    canvas.sign(sign, x, floor - 19, 14)
    canvas.polygon(hat, colour, outline=palette.INK)


def loot(
    canvas: Canvas, x: float, y: float, tokens: Iterable[Loot], room: float, ink: Colour
) -> None:
    """Each kind of token once, with its number, centred on a point."""
    counts = Counter(token.kind for token in tokens)
    labels = {
        kind: str(counts[kind]) if counts[kind] > 1 else "" for kind in LootKind if counts[kind]
    }
    digits = _DIGIT * sum(map(len, labels.values()))
    size = min(_LOOT_SIGN + 2, (room - digits) / max(1, len(labels)))
    left = x - (digits + size * len(labels)) / 2
    for kind, label in labels.items():
        if kind is LootKind.STRONGBOX:
            canvas.circle(left + size / 2, y, size / 2 + 1, palette.tint(palette.GOLD, 0.4))
        canvas.sign(signs.LOOT[kind], left + size / 2, y, min(size, _LOOT_SIGN + 1))
        if label:
            canvas.text(left + size - 0.5, y + 1, label, 12, ink, bold=True, anchor="lm")
        left += size + _DIGIT * len(label)
