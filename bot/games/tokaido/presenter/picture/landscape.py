"""The country behind the road, and the strip that shows the whole journey."""

import math

from bot.drawing import WIDTH, Box, Canvas, Colour, mix, palette, reuse
from bot.engine import Voice
from bot.games.tokaido.presenter import board, names, signs, wording
from bot.games.tokaido.presenter.picture.pieces import COLOUR
from bot.games.tokaido.rules.components import Stop
from bot.games.tokaido.rules.road import END, LEGS
from bot.games.tokaido.rules.view import View

_STRIP = 44
HORIZON = 110
GRASS = (208, 222, 170)

_INDIGO = (34, 52, 86)
_PINE = (62, 112, 84)
_SKIES = ((250, 206, 190), (176, 214, 232), (252, 214, 150), (206, 184, 222))
"""Each day has a light of its own, from dawn to dusk."""
_BANDS = 6


def draw(canvas: Canvas, view: View, voice: Voice) -> None:
    _sky(canvas, min(view.table.leg, LEGS - 1))
    _ground(canvas)
    canvas.text(12, _STRIP + 8, wording.title(voice), 21, _INDIGO, bold=True)
    canvas.text(13, _STRIP + 34, board.headline(view, voice), 12, _INDIGO, width=150)
    _journey(canvas, view, voice)


@reuse.in_place
def _sky(canvas: Canvas, day: int) -> None:
    band = (HORIZON - _STRIP) / _BANDS
    for step in range(_BANDS):
        colour = mix(_SKIES[day], palette.CARD, step / _BANDS)
        canvas.rect(Box(0, _STRIP + step * band, WIDTH, band), colour)
    canvas.circle(190 + 56 * day, _STRIP + (32, 18, 16, 32)[day], 13, (222, 74, 56))
    peak, top = 286, _STRIP + 12
    slope = [(9, 0), (24, 20), (48, 38), (84, HORIZON - top)]
    outline = [(peak + x, top + y) for x, y in slope]
    outline += [(peak - x, top + y) for x, y in reversed(slope)]
    canvas.polygon(outline, (104, 126, 168))
    snow = [(-9, 0), (9, 0), (22, 17), (12, 13), (7, 21), (0, 13), (-8, 21), (-12, 13), (-22, 17)]
    canvas.polygon([(peak + x, top + y) for x, y in snow], palette.WHITE)
    for x, y, length in ((200, 40, 58), (222, 46, 48), (322, 36, 52)):
        canvas.rect(Box(x, _STRIP + y, length, 5), palette.CARD, radius=2.5)


@reuse.in_place
def _ground(canvas: Canvas) -> None:
    _ridge(canvas, HORIZON - 7, 5, 0.5, (158, 190, 146))
    _ridge(canvas, HORIZON - 1, 3, 3.0, GRASS)
    for x, y in ((128, 101), (140, 103), (360, 100), (374, 103)):
        _pine(canvas, x, y)


def _ridge(canvas: Canvas, y: float, height: float, shift: float, colour: Colour) -> None:
    crest = [(x, y + height * math.sin(x / 37 + shift)) for x in range(0, WIDTH + 1, 10)]
    canvas.polygon([*crest, (WIDTH, HORIZON + 4), (0, HORIZON + 4)], colour)


def _pine(canvas: Canvas, x: float, foot: float) -> None:
    canvas.rect(Box(x - 1, foot - 4, 2, 5), palette.WOOD)
    for top, half in ((foot - 13, 6), (foot - 18, 4.5)):
        canvas.polygon([(x, top), (x + half, top + 10), (x - half, top + 10)], _PINE)


def _journey(canvas: Canvas, view: View, voice: Voice) -> None:
    table = view.table
    cities = names.cities(table.settings, voice)
    _whole_road(canvas, tuple(table.road.stops), board.stretch(table), *cities)
    for position in set(table.positions):
        for height, pawn in enumerate(reversed(board.pawns_at(table, position))):
            colour = palette.of_seat(pawn) if pawn < len(table.players) else palette.EDGE
            canvas.circle(_across(position), 16 - 3 * height, 3.5, colour, outline=palette.WHITE)


@reuse.in_place
def _whole_road(
    canvas: Canvas, stops: tuple[Stop, ...], today: range, start: str, end: str
) -> None:
    y = 30
    canvas.rect(Box(0, 0, WIDTH, _STRIP), _INDIGO)
    canvas.text(24, y, start, 12, palette.CARD, bold=True, anchor="mm", width=40)
    canvas.text(WIDTH - 24, y, end, 12, palette.CARD, bold=True, anchor="mm", width=40)
    left, right = _across(today[0]) - 8, _across(today[-1]) + 8
    canvas.rect(Box(left, y - 9, right - left, 18), palette.CARD, radius=9)
    for position, stop in enumerate(stops):
        if stop is not Stop.INN:
            colour = COLOUR[stop] if position in today else palette.tint(COLOUR[stop], 0.3)
            canvas.circle(_across(position), y, 2, colour)
    for position, stop in enumerate(stops):
        if stop is Stop.INN:
            canvas.sign(signs.STOP[stop], _across(position), y, 14)


def _across(position: int) -> float:
    return 54 + (WIDTH - 108) * position / END
