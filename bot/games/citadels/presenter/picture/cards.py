"""District and character cards, face up and face down."""

from bot.drawing import Box, Canvas, palette, wrap
from bot.engine import Voice
from bot.games.citadels.presenter import names, signs
from bot.games.citadels.presenter.picture import buildings
from bot.games.citadels.rules.components import Character, Colour, District

HEIGHT = 43
PER_ROW = 5
GAP = 3

PAINT: dict[Colour, palette.Colour] = {
    Colour.YELLOW: (196, 140, 10),
    Colour.BLUE: palette.BLUE,
    Colour.GREEN: palette.GREEN,
    Colour.RED: palette.RED,
    Colour.PURPLE: palette.PURPLE,
}
_BACK = (74, 58, 104)
_NAME = 12


def district(canvas: Canvas, box: Box, card: District, voice: Voice, copies: int = 1) -> None:
    paint = PAINT[card.colour]
    rows = _name_rows(canvas, names.district(card, voice), box.w - 2)
    ground = box.bottom - 4 - _NAME * len(rows)
    canvas.rect(box, paint, radius=3)
    canvas.rect(Box(box.x + 1.5, box.y + 1.5, box.w - 3, ground - box.y - 1.5), palette.tint(paint))
    buildings.draw(canvas, card, box.cx + 1, ground, paint, (ground - box.y - 3) / 25)
    for number, row in enumerate(rows):
        top = ground + 1.5 + number * _NAME
        canvas.text(box.cx, top, row, _NAME, palette.ink_on(paint), anchor="mt")
    canvas.coin(box.x + 9.5, box.y + 9.5, card.cost, 7.5)
    canvas.sign(signs.COLOURS[card.colour], box.right - 8.5, box.y + 8.5, 12)
    if copies > 1:
        canvas.pill(box.right + 1, box.y + 7, f"×{copies}", palette.NIGHT, anchor="rm")


def _name_rows(canvas: Canvas, name: str, room: float) -> list[str]:
    """A name on one row, or on two of which the second is no stray letter."""
    width = canvas.measure(name, _NAME)
    if width <= room:
        return [name]
    return wrap(name, min(room, 0.75 * width), _NAME, language=canvas.language)


def plot(canvas: Canvas, box: Box) -> None:
    """Room for a district that is still to be built."""
    canvas.rect(box, palette.mix(palette.CARD, palette.SAND, 0.35), radius=4)


def ruin(canvas: Canvas, box: Box, card: District, voice: Voice) -> None:
    canvas.rect(box, palette.tint(palette.SLATE), radius=4)
    canvas.sign(signs.DESTROY, box.cx, box.y + 14, 22)
    name = names.district(card, voice)
    canvas.text(box.cx, box.bottom - 3, name, _NAME, palette.INK, anchor="mb", width=box.w - 2)


def character(canvas: Canvas, x: float, y: float, who: Character | None) -> None:
    """A small character card by its centre. Every back looks the same."""
    box = Box(x - 9, y - 12, 18, 22)
    if who is None:
        canvas.card(box, _BACK, radius=3, outline=palette.NIGHT)
        canvas.polygon([(x, y - 6), (x + 4, y), (x, y + 6), (x - 4, y)], palette.GOLD)
    else:
        canvas.card(box, palette.WHITE, radius=3, outline=palette.WOOD)
        canvas.sign(signs.CHARACTERS[who], x, y, 15)
