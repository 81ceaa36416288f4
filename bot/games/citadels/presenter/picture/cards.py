"""Districts at three sizes, and small character cards."""

from collections.abc import Sequence
from enum import Enum, auto

from bot.drawing import MIN_TEXT, Box, Canvas, Point, measure, palette, reuse, wrap
from bot.engine import Voice
from bot.games.citadels.presenter import names, signs
from bot.games.citadels.presenter.picture import buildings, layout
from bot.games.citadels.rules.components import Building, Character, Colour, District

PAINT: dict[Colour, palette.Colour] = {
    Colour.YELLOW: (222, 168, 24),
    Colour.BLUE: palette.BLUE,
    Colour.GREEN: palette.GREEN,
    Colour.RED: palette.RED,
    Colour.PURPLE: palette.PURPLE,
}
PLOT = palette.mix(palette.CARD, palette.SAND, 0.6)
ROOM = layout.INNER_WIDTH - 8
"""The width that a city or a hand has for its districts."""

_PER_ROW = 5
_CARD_HEIGHT = 43
_CHIP_HEIGHT = 18

# A roof for each colour, after the colour's sign, for those who cannot tell colours apart.
# Each point is a share of the house's width and of the roof's height.
_ROOFS: dict[Colour, Sequence[Point]] = {
    Colour.YELLOW: ((0, 0), (0.25, 0.8), (0.5, 0), (0.75, 0.8), (1, 0)),
    Colour.BLUE: ((0, 1), (0.3, 1), (0.5, -0.3), (0.7, 1), (1, 1)),
    Colour.GREEN: ((0, 0.4), (1, 0.4)),
    Colour.RED: ((0, 1.1), (0.5, 0), (1, 1.1)),
    Colour.PURPLE: (
        (0, 1.3),
        (0.08, 0.6),
        (0.27, 0.15),
        (0.5, 0),
        (0.73, 0.15),
        (0.92, 0.6),
        (1, 1.3),
    ),
}


class Size(Enum):
    CARD = auto()
    """With its picture, name, colour and cost."""
    CHIP = auto()
    """One line, with its name, colour and cost."""
    HOUSE = auto()
    """Only its colour and cost."""


def places(cards: Sequence[Building], size: Size, voice: Voice) -> list[Box]:
    """Where these districts go, measured from the first one's corner."""
    if size is Size.CARD:
        width = (ROOM - layout.GAP * (_PER_ROW - 1)) / _PER_ROW
        return layout.flow([width] * len(cards), _CARD_HEIGHT, ROOM)
    if size is Size.HOUSE:
        return layout.flow([13] * len(cards), _CHIP_HEIGHT, ROOM, 1)
    widths = (measure(_chip_text(card, voice), language=voice.language) + 20 for card in cards)
    return layout.flow(widths, _CHIP_HEIGHT, ROOM)


def district(
    canvas: Canvas, box: Box, built: Building, size: Size, voice: Voice, *, faded: bool = False
) -> None:
    card = built.card
    paint = palette.SLATE if faded else PAINT[card.colour]
    if size is Size.HOUSE:
        house(canvas, box, built)
    elif size is Size.CHIP:
        canvas.rect(box, palette.tint(paint), radius=3)
        canvas.sign(signs.COLOURS[card.colour], box.x + 9, box.cy, 12, faded=faded)
        canvas.text(box.x + 17, box.cy, _chip_text(built, voice), anchor="lm")
    else:
        _card(canvas, box, built, names.district(card, voice), paint)


@reuse.in_box
def house(canvas: Canvas, box: Box, built: Building) -> None:
    card = built.card
    paint, roof = PAINT[card.colour], box.h - 13
    top = [(box.x + across * box.w, box.y + down * roof) for across, down in _ROOFS[card.colour]]
    canvas.polygon([*top, (box.right, box.bottom), (box.x, box.bottom)], paint)
    ink = palette.ink_on(paint)
    canvas.text(box.cx, box.bottom - 1, names.cost(built), colour=ink, bold=True, anchor="mb")
    if built.beautified:
        canvas.sign(signs.BEAUTIFIED, box.cx, box.y + 1.5, 10)


def ruin(canvas: Canvas, box: Box, card: District, size: Size, voice: Voice) -> None:
    canvas.rect(box, palette.tint(palette.SLATE), radius=3)
    name = names.district(card, voice)
    if size is Size.CARD:
        canvas.sign(signs.DESTROY, box.cx, box.y + 9, 14)
        _write_name(canvas, box, _name_rows(canvas, name, box.w), palette.INK)
    else:
        canvas.sign(signs.DESTROY, box.x + 9, box.cy, 12)
        canvas.text(box.x + 17, box.cy, name, anchor="lm")


@reuse.at_point
def character(canvas: Canvas, x: float, y: float, who: Character | None) -> None:
    """A character's sign by its centre, or for `None` the back of a card."""
    if who is None:
        canvas.rect(Box(x - 6.5, y - 8, 13, 16), palette.SAND, radius=2, outline=palette.WOOD)
        canvas.text(x, y, "?", colour=palette.WOOD, bold=True, anchor="mm")
    else:
        canvas.sign(signs.CHARACTERS[who], x, y, 16)


def _chip_text(built: Building, voice: Voice) -> str:
    sparkle = signs.BEAUTIFIED * built.beautified
    return f"{names.district(built.card, voice)} {names.cost(built)}{sparkle}"


@reuse.in_box
def _card(canvas: Canvas, box: Box, built: Building, name: str, paint: palette.Colour) -> None:
    card = built.card
    rows = _name_rows(canvas, name, box.w)
    ground = box.bottom - 4 - MIN_TEXT * len(rows)
    canvas.rect(box, paint, radius=3)
    canvas.rect(Box(box.x + 1.5, box.y + 1.5, box.w - 3, ground - box.y - 1.5), palette.tint(paint))
    buildings.draw(canvas, card, box.cx + 1, ground, paint, (ground - box.y - 3) / 25)
    _write_name(canvas, box, rows, palette.ink_on(paint))
    if built.cost:
        canvas.coin(box.x + 9.5, box.y + 9.5, built.cost, 7.5)
    if built.beautified:
        canvas.sign(signs.BEAUTIFIED, box.x + 22, box.y + 8.5, 11)
    canvas.sign(signs.COLOURS[card.colour], box.right - 8.5, box.y + 8.5, 12)


def _write_name(canvas: Canvas, box: Box, rows: Sequence[str], ink: palette.Colour) -> None:
    for from_foot, row in enumerate(reversed(rows)):
        canvas.text(box.cx, box.bottom - 2.5 - from_foot * MIN_TEXT, row, colour=ink, anchor="mb")


def _name_rows(canvas: Canvas, name: str, room: float) -> list[str]:
    """A name on one row, or on two. The first is kept short, so the second is not one letter."""
    width = canvas.measure(name)
    if width <= room:
        return [name]
    return wrap(name, min(room, 0.75 * width), language=canvas.language)
