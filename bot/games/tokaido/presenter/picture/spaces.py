"""The present day's road, winding from inn to inn, with who stands where."""

import math
from collections.abc import Set
from itertools import pairwise, zip_longest

from bot.drawing import Box, Canvas, Point, palette
from bot.engine import Voice
from bot.games.tokaido.presenter import board, names, signs
from bot.games.tokaido.presenter.picture import pieces
from bot.games.tokaido.presenter.picture.landscape import GRASS, HORIZON
from bot.games.tokaido.rules.components import Stop
from bot.games.tokaido.rules.public import NEUTRAL, Phase, Public
from bot.games.tokaido.rules.view import View

_COLUMNS = 5
_LEFT, _ACROSS = 53, 71
_TOP, _DOWN = HORIZON + 44, 81
_RADIUS = 18
_ROAD, _VERGE = (244, 228, 190), (186, 170, 122)
_GLOW = (255, 240, 170)
_ROAD_WIDTH = 12
_BEND = 44
"""How far the road swings out beyond the last space of a row."""


def draw(canvas: Canvas, view: View, arrivals: Set[int], voice: Voice) -> None:
    table = view.table
    centres = {position: _centre(index) for index, position in enumerate(board.stretch(table))}
    _road(canvas, list(centres.values()))
    for position, (x, y) in centres.items():
        is_news = position in arrivals and position in table.positions
        if is_news:
            canvas.circle(x, y, _RADIUS + 7, _GLOW, outline=palette.CHANGED, stroke=2.5)
        _space(canvas, table, position, (x, y), voice)
        if is_news:
            canvas.spark(x + _RADIUS + 4, y - 12)
        _pawns(canvas, table, position, (x, y))


def _centre(index: int) -> Point:
    row, column = divmod(index, _COLUMNS)
    return _LEFT + _ACROSS * (_COLUMNS - 1 - column if row % 2 else column), _TOP + _DOWN * row


def _road(canvas: Canvas, centres: list[Point]) -> None:
    for colour, width in ((_VERGE, _ROAD_WIDTH + 2), (_ROAD, _ROAD_WIDTH)):
        for (x, y), (next_x, next_y) in pairwise(centres):
            if y == next_y:
                canvas.rect(Box(min(x, next_x), y - width / 2, _ACROSS, width), colour)
            else:
                canvas.line(_bend(x, y), colour, width)
    for (x, y), (next_x, next_y) in pairwise(centres):
        if y == next_y:
            middle, way = (x + next_x) / 2, math.copysign(2, next_x - x)
            arrow = [(middle - way, y - 3), (middle + way, y), (middle - way, y + 3)]
            canvas.line(arrow, palette.shade(_VERGE, 0.2), 1.5)


def _bend(x: float, y: float) -> list[Point]:
    side = 1 if x > _LEFT else -1
    angles = (math.pi * step / 16 for step in range(17))
    return [
        (x + side * _BEND * abs(math.sin(angle)) ** 0.6, y + _DOWN * (1 - math.cos(angle)) / 2)
        for angle in angles
    ]


def _space(canvas: Canvas, table: Public, position: int, centre: Point, voice: Voice) -> None:
    x, y = centre
    stop = table.road.stops[position]
    passed = position < min(table.positions)
    if stop is Stop.INN:
        _inn(canvas, x, y)
    else:
        colour = palette.mix(_VERGE, GRASS, 0.3) if passed else pieces.COLOUR[stop]
        canvas.circle(x, y, _RADIUS, palette.tint(colour, 0.88), outline=colour, stroke=2.5)
        canvas.sign(signs.STOP[stop], x, y, 22, faded=passed)
    ink = palette.MUTED if passed else palette.INK
    name = names.stop(stop, voice)
    canvas.text(x, y + _RADIUS + 7, name, 12, ink, bold=not passed, anchor="mt", width=_ACROSS - 4)
    milestone = Box(x - _RADIUS - 12, y + 7, 18, 14)
    canvas.rect(milestone, GRASS if passed else palette.CARD, radius=4, outline=_VERGE)
    canvas.text(milestone.cx, milestone.cy, str(position), 12, ink, bold=True, anchor="mm")


def _inn(canvas: Canvas, x: float, y: float) -> None:
    canvas.rect(Box(x - 18, y - 6, 36, 23), palette.CARD, outline=palette.WOOD, stroke=1.5)
    for post in (-10, 9):
        canvas.rect(Box(x + post, y - 6, 1, 23), palette.WOOD)
    roof = [(-25, -7), (-19, -9), (-13, -18), (13, -18), (19, -9), (25, -7), (22, -4), (-22, -4)]
    canvas.polygon([(x + dx, y + dy) for dx, dy in roof], palette.SLATE)
    canvas.sign(signs.STOP[Stop.INN], x, y + 6, 17)


def _pawns(canvas: Canvas, table: Public, position: int, centre: Point) -> None:
    """Above a space, a place for each traveller that it holds. The next to move has a pointer."""
    here = board.pawns_at(table, position)
    is_inn = table.road.stops[position] is Stop.INN
    if position < min(table.positions):
        return
    places = max(len(here), 0 if is_inn else table.road.room[position])
    step, y = (21 if places < 4 else 17), centre[1] - _RADIUS - 9
    next_to_move = None if table.phase in (Phase.PICK, Phase.OVER) else _active_pawn(table)
    for index, pawn in zip_longest(range(places), here):
        x = centre[0] + step * (index - (places - 1) / 2)
        if pawn is None:
            canvas.circle(x, y + 1, 5, _ROAD, outline=_VERGE)
            continue
        pieces.pawn(canvas, table, pawn, x, y, 9 if places < 4 else 8)
        if pawn == next_to_move:
            canvas.polygon([(x - 5, y - 17), (x + 5, y - 17), (x, y - 10)], palette.INK)


def _active_pawn(table: Public) -> int:
    return NEUTRAL if table.phase is Phase.NEUTRAL else table.turn.seat
