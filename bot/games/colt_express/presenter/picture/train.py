"""The train, cut open, with everyone in it and on it."""

import math
from collections.abc import Sequence

from bot.drawing import WIDTH, Box, Canvas, Colour, palette
from bot.games.colt_express.presenter import signs
from bot.games.colt_express.presenter.picture import pieces
from bot.games.colt_express.presenter.picture.changes import Changes
from bot.games.colt_express.presenter.picture.scenery import RAIL
from bot.games.colt_express.rules.train import Figure, Train, inside, roof

_ROOF, _ROOF_DEPTH, _FLOOR, _FLOOR_DEPTH = 98, 17, 174, 18
_NOSE, _COUPLING, _WHEEL = 30, 3, 6
_IRON, _BRASS, _STEAM = "#3b3f4a", "#e0a92e", "#fbf7ef"
_WALL, _WINDOW = "#f8e9c9", "#cfe6ee"
_PAINTS = ("#8f3b2d", "#2f6257", "#7a4f28")
_ROW_RISE, _TIGHTEST = 22, 15


def draw(canvas: Canvas, train: Train, changes: Changes) -> None:
    row = Box(_NOSE, _ROOF, WIDTH - _NOSE - 3, _FLOOR + _FLOOR_DEPTH - _ROOF)
    cars = row.columns(train.last_car + 1, _COUPLING)
    canvas.rect(Box(row.x, row.bottom - 5, row.w - 4, 3), _IRON)
    _boiler(canvas)
    for number, box in enumerate(cars):
        _car(canvas, box, _PAINTS[number % len(_PAINTS)] if number else _IRON)
        label = canvas.text(box.cx, RAIL + 15, str(number), 13, bold=True, anchor="mm")
        if not number:
            canvas.sign(signs.LOCOMOTIVE, label.x - 12, label.cy, 15)
    for number, box in enumerate(cars):
        above, within = roof(number), inside(number)
        pieces.loot(canvas, box.cx, _ROOF + 8.5, train.loot[above], box.w - 2, palette.WHITE)
        pieces.loot(canvas, box.cx, _FLOOR + 9, train.loot[within], box.w - 6, palette.WHITE)
        _crowd(canvas, box, _ROOF, train.at(above), changes)
        _crowd(canvas, box, _FLOOR, train.at(within), changes)
    pieces.marshal(canvas, cars[train.marshal].cx, _FLOOR)
    if changes.marshal:
        canvas.spark(cars[train.marshal].cx + 12, _FLOOR - 36)


def _boiler(canvas: Canvas) -> None:
    for x, y, radius in ((15, 104, 6), (18, 92, 8), (26, 79, 10), (40, 69, 12), (55, 64, 8)):
        canvas.circle(x, y, radius, _STEAM)
    canvas.polygon([(7, 113), (23, 113), (19, 127), (19, 144), (12, 144), (12, 127)], _IRON)
    canvas.rect(Box(6, 111, 18, 4), _BRASS, radius=1.5)
    canvas.rect(Box(4, 141, _NOSE + 10, 44), _IRON, radius=13)
    canvas.rect(Box(20, 141, 3, 44), _BRASS)
    canvas.circle(7, 154, 4.5, "#fff2b0", outline=_BRASS, stroke=1.5)
    canvas.polygon([(12, 184), (_NOSE, 184), (_NOSE, 192), (16, 201), (1, 201)], palette.RED)
    _wheel(canvas, 23)


def _car(canvas: Canvas, box: Box, paint: Colour) -> None:
    canvas.rect(Box(box.x + 1, box.y + 8, box.w - 2, box.h - 6), paint, radius=3)
    room = Box(box.x + 3, _ROOF + _ROOF_DEPTH + 1, box.w - 6, _FLOOR - _ROOF - _ROOF_DEPTH - 1)
    canvas.rect(room, _WALL)
    windows = Box(room.x + 4, room.y + 5, room.w - 8, 15)
    for window in windows.columns(max(2, int(room.w // 21)), 4):
        canvas.rect(window, _WINDOW, radius=3, outline=palette.EDGE)
    canvas.rect(Box(room.x, _FLOOR, room.w, _FLOOR_DEPTH), palette.WOOD)
    canvas.rect(
        Box(box.x, _ROOF, box.w, _ROOF_DEPTH), palette.mix(paint, palette.CARD, 0.12), radius=5
    )
    canvas.rect(Box(box.x, _ROOF + _ROOF_DEPTH - 1, box.w, 2), _BRASS)
    for x in (box.x + box.w * 0.24, box.right - box.w * 0.24):
        _wheel(canvas, x)


def _wheel(canvas: Canvas, x: float) -> None:
    canvas.circle(x, RAIL - _WHEEL, _WHEEL, palette.INK)
    canvas.circle(x, RAIL - _WHEEL, _WHEEL * 0.4, _BRASS)


def _crowd(
    canvas: Canvas, car: Box, floor: float, figures: Sequence[Figure], changes: Changes
) -> None:
    """Figures side by side, with a second row behind where the car is too short."""
    room = car.w - pieces.FIGURE_WIDTH - 5
    in_front = len(figures)
    if (in_front - 1) * _TIGHTEST > room:
        in_front = math.ceil(in_front / 2)
    sparks = []
    for row, feet in ((figures[in_front:], floor - _ROW_RISE), (figures[:in_front], floor)):
        step = min(pieces.FIGURE_WIDTH + 3, room / max(1, len(row) - 1))
        for position, figure in enumerate(row):
            x = car.cx + step * (position - (len(row) - 1) / 2)
            pieces.bandit(canvas, x, feet, figure.bandit)
            if figure.bandit in changes.moved:
                sparks.append((x + 9, feet - 37))
    for spark in sparks:
        canvas.spark(*spark)
