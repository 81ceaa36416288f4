"""One day's road, with who stands where: winding for the Board, or compact in two rows."""

import math
from collections.abc import Sequence
from itertools import pairwise, zip_longest

from bot.drawing import BAND_HEIGHT, WIDTH, Box, Canvas, Point, palette, reuse
from bot.engine import Event, Voice
from bot.games.tokaido.presenter import board, consequences, names, signs
from bot.games.tokaido.presenter.picture import pieces
from bot.games.tokaido.presenter.picture.landscape import GRASS, HORIZON
from bot.games.tokaido.rules import events
from bot.games.tokaido.rules.components import Stop
from bot.games.tokaido.rules.public import Public
from bot.games.tokaido.rules.view import View

WINDING_BOTTOM = BAND_HEIGHT
_COLUMNS = 5
_LEFT, _ACROSS = 53, 71
_TOP, _DOWN = HORIZON + 38, 83
_BEND = 44
"""How far the road swings out beyond the last space of a row."""

_ROW = 64
ROWS_HEIGHT = 2 * _ROW + 2
_INN_WIDTH = 88
"""Room for five pawns side by side."""

_RADIUS = 15
_ROAD, _VERGE = (244, 228, 190), (186, 170, 122)
_ROAD_WIDTH = 12


def draw_winding(canvas: Canvas, view: View, recent: Sequence[Event], voice: Voice) -> None:
    table = view.table
    centres = {position: _centre(index) for index, position in enumerate(board.stretch(table))}
    for colour, width in ((_VERGE, _ROAD_WIDTH + 2), (_ROAD, _ROAD_WIDTH)):
        for (x, y), (next_x, next_y) in pairwise(centres.values()):
            if y == next_y:
                canvas.rect(Box(min(x, next_x), y - width / 2, _ACROSS, width), colour)
            else:
                canvas.line(_bend(x, y), colour, width)
    for (x, y), (next_x, next_y) in pairwise(centres.values()):
        if y == next_y:
            _arrow(canvas, (x + next_x) / 2, y, math.copysign(2, next_x - x))
    _spaces(canvas, view, centres, recent)
    for position, (x, y) in centres.items():
        ink = palette.MUTED if position < min(table.positions) else palette.INK
        name = names.stop(table.road.stops[position], voice)
        canvas.text(x, y + 28, name, 12, ink, bold=True, anchor="mt", width=_ACROSS - 2)


def draw_rows(canvas: Canvas, view: View, day: range, recent: Sequence[Event], top: float) -> None:
    """Both rows read from left to right, like lines of text."""
    first_inn, *stops, last_inn = day
    half = (len(stops) + 1) // 2
    upper, lower = top + 37, top + _ROW + 37
    centres = {first_inn: (_INN_WIDTH / 2, upper), last_inn: (WIDTH - _INN_WIDTH / 2, lower)}
    for row, left, y in ((stops[:half], _INN_WIDTH - 2, upper), (stops[half:], 4, lower)):
        cells = Box(left, y, WIDTH - _INN_WIDTH - 2, 0).columns(len(row))
        centres |= {position: (cell.cx, y) for position, cell in zip(row, cells, strict=True)}
    for colour, width in ((_VERGE, _ROAD_WIDTH + 2), (_ROAD, _ROAD_WIDTH)):
        for start, y in ((_INN_WIDTH / 2, upper), (0, lower)):
            canvas.rect(Box(start, y - width / 2, WIDTH - _INN_WIDTH / 2, width), colour)
    _arrow(canvas, _INN_WIDTH - 10, upper, 2)
    _arrow(canvas, WIDTH - _INN_WIDTH + 10, lower, 2)
    _spaces(canvas, view, centres, recent)


def _centre(index: int) -> Point:
    row, column = divmod(index, _COLUMNS)
    return _LEFT + _ACROSS * (_COLUMNS - 1 - column if row % 2 else column), _TOP + _DOWN * row


def _bend(x: float, y: float) -> list[Point]:
    side = 1 if x > _LEFT else -1
    angles = (math.pi * step / 16 for step in range(17))
    return [
        (x + side * _BEND * abs(math.sin(angle)) ** 0.6, y + _DOWN * (1 - math.cos(angle)) / 2)
        for angle in angles
    ]


@reuse.at_point
def _arrow(canvas: Canvas, x: float, y: float, way: float) -> None:
    canvas.line([(x - way, y - 3), (x + way, y), (x - way, y + 3)], palette.shade(_VERGE, 0.2), 1.5)


def _spaces(canvas: Canvas, view: View, centres: dict[int, Point], recent: Sequence[Event]) -> None:
    table = view.table
    arrivals = {e.position for e in recent if isinstance(e, events.Moved | events.MovedNeutral)}
    open_to_viewer = consequences.open_positions(view)
    for position, (x, y) in centres.items():
        stop, is_open = table.road.stops[position], position in open_to_viewer
        passed = position < min(table.positions)
        _space(canvas, x, y, stop, position, passed=passed, is_open=is_open)
        if is_open and (other := consequences.other_activity(view, stop)):
            canvas.circle(x + 14, y + 6, 8, palette.CARD)
            canvas.sign(signs.ACTIVITY[other], x + 14, y + 6, 13)
        if not passed:
            _pawns(canvas, table, position, x, y - _RADIUS - 10)
        if position in arrivals and position in table.positions:
            canvas.spark(x - _RADIUS - 1, y - 7)


@reuse.at_point
def _space(
    canvas: Canvas, x: float, y: float, stop: Stop, position: int, *, passed: bool, is_open: bool
) -> None:
    if stop is Stop.INN:
        _inn(canvas, x, y)
    else:
        colour = palette.mix(_VERGE, GRASS, 0.3) if passed else pieces.COLOUR[stop]
        canvas.circle(x, y, _RADIUS, palette.tint(colour, 0.88), outline=colour, stroke=2)
        canvas.sign(signs.STOP[stop], x, y - 1, 20, faded=passed)
    _milestone(canvas, position, x, y + _RADIUS + 4, is_open)


def _milestone(canvas: Canvas, position: int, x: float, y: float, is_open: bool) -> None:
    """The number of a space: white on dark if the viewer could stop there."""
    fill, ink = (palette.NIGHT, palette.WHITE) if is_open else (_ROAD, palette.INK)
    canvas.rect(Box(x - 10, y - 7, 20, 14), fill, radius=4)
    canvas.text(x, y, str(position), 13, ink, bold=is_open, anchor="mm")


def _inn(canvas: Canvas, x: float, y: float) -> None:
    canvas.rect(Box(x - 18, y - 6, 36, 20), palette.CARD, outline=palette.WOOD, stroke=1.5)
    for post in (-10, 9):
        canvas.rect(Box(x + post, y - 6, 1, 20), palette.WOOD)
    roof = [(-25, -7), (-19, -9), (-13, -15), (13, -15), (19, -9), (25, -7), (22, -4), (-22, -4)]
    canvas.polygon([(x + dx, y + dy) for dx, dy in roof], palette.SLATE)
    canvas.sign(signs.STOP[Stop.INN], x, y + 4, 15)


def _pawns(canvas: Canvas, table: Public, position: int, middle: float, y: float) -> None:
    """Above a space, a place for each traveller that it holds. The next to move has a ring."""
    here = board.pawns_at(table, position)
    is_inn = table.road.stops[position] is Stop.INN
    places = max(len(here), 0 if is_inn else table.road.room[position])
    step, radius = (20, 9) if places < 5 else (16.5, 8)
    for index, pawn in reversed(list(zip_longest(range(places), here))):
        x = middle + step * (index - (places - 1) / 2)
        if pawn is None:
            canvas.circle(x, y + 3, 4, _ROAD, outline=_VERGE)
            continue
        if pawn == board.active_pawn(table):
            canvas.circle(x, y, radius + 3, palette.INK)
        pieces.pawn(canvas, table, pawn, x, y, radius)
