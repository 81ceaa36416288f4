"""A board for an upright phone: text, signs, and the pieces that all games share."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.drawing import fonts, geometry, palette, png, signs, strokes, typesetting
from bot.drawing.caches import kept
from bot.drawing.geometry import SCALE, Box, pixels
from bot.drawing.initials import initials
from bot.drawing.palette import Colour
from bot.drawing.shapes import Surface
from bot.drawing.strokes import Stroke
from bot.drawing.typesetting import MIN_TEXT, Line
from bot.engine import Picture

LEADING = 1.2
"""From one line of a paragraph to the next, in text sizes."""

_ACROSS = {"l": 0.0, "m": 0.5, "r": 1.0}
_DOWN = {"t": 0.0, "m": 0.5, "b": 1.0}
_BASELINE = 0.86  # from the top of a line, in text sizes: this centres digits and CJK alike


class Label(NamedTuple):
    """A line as it was drawn, so that a test can look for overlaps and for text cut short."""

    text: str
    box: Box
    size: float


class Piece(NamedTuple):
    """A part of a board, as it was drawn around (0, 0). `reuse` makes and keeps them."""

    strokes: Sequence[Stroke]
    """All of them, with those of the pieces in it."""
    label: Label | None = None
    pieces: Sequence[tuple["Piece", float, float]] = ()

    def labels(self, x: float, y: float) -> Iterator[Label]:
        if self.label:
            yield self.label._replace(box=self.label.box._replace(x=x, y=y))
        for piece, across, down in self.pieces:
            yield from piece.labels(x + across, y + down)


class Canvas(Surface):
    """A board `WIDTH` (390) wide and of any height, with (0, 0) at the top left.

    It also has `rect`, `circle`, `ellipse`, `polygon`, `line` and `shadow` from `Surface`.
    Round things are placed by their centre. An `anchor` says which point of a text is at
    (x, y): `l`eft, `m`iddle or `r`ight, then `t`op, `m`iddle or `b`ottom. A text size under
    `MIN_TEXT` (12) is a `ValueError`. Take names from `voice.names`, not from `voice.who`.

    The same calls give the same bytes. Threads may draw at once, each on its own canvas.
    """

    def __init__(
        self,
        height: float,
        language: str = "en",
        background: Colour = palette.PAPER,
        *,
        names: Sequence[str] = (),
    ) -> None:
        """`names` are the players', from which `seat` takes their initials."""
        super().__init__(height, background)
        self.language = language
        self.initials = initials(names)
        self._pieces: list[tuple[Piece, float, float]] = []

    @property
    def labels(self) -> list[Label]:
        return [label for piece, x, y in self._pieces for label in piece.labels(x, y)]

    def put(self, piece: Piece, x: float, y: float) -> None:
        self._paint(piece.strokes, pixels(x), pixels(y))
        self._pieces.append((piece, x, y))

    def text(
        self,
        x: float,
        y: float,
        text: str,
        size: float = 12,
        colour: Colour = palette.INK,
        *,
        bold: bool = False,
        anchor: str = "lt",
        width: float | None = None,
    ) -> Box:
        """Write one line, in any script and with emoji, and return the box that it took.

        To stay within `width` it shrinks as far as `MIN_TEXT`, and then ends in an ellipsis.
        Always give a player's name a `width`.
        """
        piece, (left, top, wide, high) = _text(
            text, size, colour, bold, anchor, width, self.language
        )
        box = Box(x + left, y + top, wide, high)
        self.put(piece, box.x, box.y)
        return box

    def paragraph(
        self,
        x: float,
        y: float,
        text: str,
        size: float = 12,
        colour: Colour = palette.INK,
        *,
        width: float,
        lines: int = 2,
        bold: bool = False,
        anchor: str = "lt",
    ) -> Box:
        """Write a text wrapped to at most so many lines, and return the box that it took."""
        rows = typesetting.wrap(text, width, size, lines=lines, bold=bold, language=self.language)
        widest = max(self.measure(row, size, bold=bold) for row in rows)
        box = _anchored(x, y, widest, size + size * LEADING * (len(rows) - 1), anchor)
        for number, row in enumerate(rows):
            top = box.y + number * size * LEADING
            self.text(x, top, row, size, colour, bold=bold, anchor=f"{anchor[0]}t")
        return box

    def measure(self, text: str, size: float = 12, *, bold: bool = False) -> float:
        """How wide a text would be. The package's `measure` and `wrap` need no canvas."""
        return typesetting.measure(text, size, bold=bold, language=self.language)

    def sign(
        self, emoji: str, x: float, y: float, size: float = 16, *, faded: bool = False
    ) -> None:
        """An emoji as Discord shows it, `size` square and centred here; sharp up to size 36.

        A `faded` sign is grey and faint. What is not an emoji is written as text.
        """
        if stroke := _sign(emoji, size, faded):
            self._paint([stroke], pixels(x - size / 2), pixels(y - size / 2))
        else:
            colour = palette.MUTED if faded else palette.INK
            self.text(x, y, emoji, max(size, MIN_TEXT), colour, anchor="mm")

    def card(
        self,
        box: Box,
        fill: Colour = palette.CARD,
        *,
        radius: float = 6,
        outline: Colour | None = palette.EDGE,
        stroke: float = 1,
        shadow: bool = False,
    ) -> None:
        """A card or a panel with round corners."""
        if shadow:
            self.shadow(box, radius)
        self.rect(box, fill, radius=radius, outline=outline, stroke=stroke)

    def pill(
        self,
        x: float,
        y: float,
        text: str,
        fill: Colour = palette.WOOD,
        *,
        size: float = MIN_TEXT,
        colour: Colour | None = None,
        outline: Colour | None = None,
        anchor: str = "lm",
        width: float | None = None,
    ) -> Box:
        """A badge, `size + 6` high and 10 wider than its bold text, but no wider than `width`."""
        room = None if width is None else width - 10
        line = typesetting.fit(text, size, True, self.language, room)
        box = _anchored(x, y, max(line.width / SCALE + 10, size + 6), size + 6, anchor)
        self.rect(box, fill, radius=box.h / 2, outline=outline)
        ink = colour or palette.ink_on(fill)
        self.text(box.cx, box.cy, text, size, ink, bold=True, anchor="mm", width=room)
        return box

    def token(
        self,
        x: float,
        y: float,
        label: str | int,
        fill: Colour,
        radius: float = 9,
        *,
        outline: Colour | None = None,
    ) -> None:
        """A disc with a character or two on it, which want a radius of 7 or 9."""
        self.circle(x, y, radius, fill, outline=outline or palette.shade(fill))
        text = str(label)
        size = max(MIN_TEXT, round(radius * (1.3 if len(text) == 1 else 1.1)))
        self.text(x, y, text, size, palette.ink_on(fill), bold=True, anchor="mm")

    def coin(self, x: float, y: float, value: str | int = "", radius: float = 9) -> None:
        """A gold coin, plain or with a number on it."""
        if value == "":
            self.circle(x, y, radius, palette.GOLD, outline=palette.BRONZE)
            self.circle(x, y, radius * 0.55, outline=palette.mix(palette.GOLD, palette.BRONZE, 0.5))
        else:
            self.token(x, y, value, palette.GOLD, radius, outline=palette.BRONZE)

    def seat(
        self, x: float, y: float, seat: int, radius: float = 9, *, colour: Colour | None = None
    ) -> None:
        """A seat's marker: its colour (`palette.of_seat`) and its player's initial."""
        label = self.initials[seat] if self.initials else seat + 1
        self.circle(x, y, radius + 1, palette.WHITE)
        self.token(x, y, label, colour or palette.of_seat(seat), radius)

    def highlight(self, box: Box, radius: float = 6) -> None:
        """Mark what just changed, with a heavy frame and a spark at its top right corner.

        Draw it last. The frame reaches 2 beyond the box, and the spark 7.
        """
        around = Box(*box).inset(-2)
        self.rect(around, radius=radius + 2, outline=palette.CHANGED, stroke=2.5)
        corner = min(radius, around.w / 2, around.h / 2) * 0.3 + 1
        self.spark(around.right - corner, around.y + corner)

    def spark(self, x: float, y: float, radius: float = 6) -> None:
        """The sign of what just changed, for things too small to frame."""
        self._paint(_spark(radius), pixels(x), pixels(y))

    def png(self, height: float | None = None) -> bytes:
        """A palette PNG 780 wide, of at most `MAX_BYTES`; `height` cuts off the unused foot."""
        if height is None or height >= self.height:
            return png.encode(self._image)
        return png.encode(self._image.crop((0, 0, self._image.width, pixels(height))))

    def picture(self, alt: str, height: float | None = None) -> Picture:
        return Picture(self.png(height), alt)


@kept(1024)
def _text(
    text: str,
    size: float,
    colour: Colour,
    bold: bool,
    anchor: str,
    width: float | None,
    language: str,
) -> tuple[Piece, Box]:
    """A line from its top left corner, and its box if the anchor is at (0, 0)."""
    line = typesetting.fit(text, size, bold, language, width)
    box = _anchored(0, 0, line.width / SCALE, line.style.size / SCALE, anchor)
    label = Label(line.text, Box(0, 0, box.w, box.h), box.h)
    return Piece(tuple(_runs(line, colour)), label), box


def _runs(line: Line, colour: Colour) -> Iterator[Stroke]:
    size = line.style.size
    baseline = round(size * _BASELINE)
    for offset, run in line.runs:
        if run.family == typesetting.EMOJI:
            margin = round(size * (typesetting.EMOJI_ROOM - 1) / 2)
            yield strokes.overlay(signs.image(run.text, size), offset + margin)
        else:
            mask, left, top = fonts.glyphs(run.text, run.family, line.style)
            yield strokes.masked(palette.rgb(colour), offset + left, baseline + top, mask)


@kept(384)
def _sign(emoji: str, size: float, faded: bool) -> Stroke | None:
    if not signs.has_sign(emoji):
        return None
    return strokes.overlay(signs.image(emoji, max(1, pixels(size)), faded))


@kept(16)
def _spark(radius: float) -> tuple[Stroke, ...]:
    return (
        strokes.path(geometry.star(0, 0, radius + 2, 4, 0.5), 0, palette.WHITE),
        strokes.path(geometry.star(0, 0, radius, 4, 0.42), 0, palette.CHANGED),
    )


def _anchored(x: float, y: float, width: float, height: float, anchor: str) -> Box:
    if len(anchor) != 2 or anchor[0] not in _ACROSS or anchor[1] not in _DOWN:
        raise ValueError(f"An anchor is l, m or r and then t, m or b, not {anchor!r}.")
    return Box(x - width * _ACROSS[anchor[0]], y - height * _DOWN[anchor[1]], width, height)
