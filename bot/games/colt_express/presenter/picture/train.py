"""The train, cut open, with everyone in it and on it."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from bot.drawing import WIDTH, Box, Canvas, Colour, Point, palette, reuse
from bot.engine import Seat
from bot.games.colt_express.presenter.picture import pieces
from bot.games.colt_express.presenter.picture.changes import Changes
from bot.games.colt_express.rules.components import Bandit
from bot.games.colt_express.rules.train import Figure, Train, inside, roof

HEIGHT = 122
"""From the hats of those on the roof to the foot of the rail."""

_ROOF, _DECK, _ROOM, _WHEEL = 38, 15, 38, 5.5
_NOSE, _COUPLING, _TIGHTEST = 24, 3, 17
_IRON, _BRASS, _STEAM = "#3b3f4a", "#e0a92e", "#fbf7ef"
_WALL, _WINDOW, _WHEEL_IRON = "#f8e9c9", "#dcebee", "#7d7368"
_PAINTS = ("#8f3b2d", "#2f6257", "#7a4f28")


class Stand(NamedTuple):
    """Where a bandit's face is drawn. In a crowd there is no room for the rest of the figure."""

    x: float
    y: float
    whole: bool


def draw(
    canvas: Canvas,
    top: float,
    train: Train,
    viewer: Seat | None,
    changes: Changes,
    before: Train | None = None,
) -> None:
    """With the train as it was `before`, arrows show who went where and who shot whom."""
    cars = _row(top).columns(train.last_car + 1, _COUPLING)
    _empty_train(canvas, top, len(cars))
    for number, box in enumerate(cars):
        for spot, y in ((roof(number), box.y), (inside(number), box.bottom - _DECK)):
            pieces.loot(canvas, box.cx, y + _DECK / 2, train.loot[spot], box.w - 2, palette.WHITE)
    stands, marshal = _stands(train, cars), _marshal_stand(train, cars)
    for figure in train.figures:
        if figure.seat == viewer:
            pieces.spotlight(canvas, *stands[figure.bandit])
    if before:
        _trails(canvas, before, train, cars, changes)
    pieces.marshal(canvas, *marshal)
    for figure in sorted(train.figures, key=lambda figure: figure.seat == viewer):
        x, y, whole = stands[figure.bandit]
        if whole:
            pieces.bandit(canvas, x, y, figure.bandit)
        else:
            pieces.head(canvas, x, y, figure.bandit, 9)
    for bandit, (x, y, _) in stands.items():
        if before and bandit in changes.outcomes:
            canvas.sign(changes.outcomes[bandit], min(x + 12, WIDTH - 9), y - 9, 18)
        elif not before and bandit in changes.moved:
            canvas.spark(x + 9, y - 10, 5)
    if changes.marshal and not before:
        canvas.spark(marshal[0] + 9, marshal[1] - 10, 5)


def _row(top: float) -> Box:
    return Box(_NOSE, top + _ROOF, WIDTH - _NOSE - 2, 2 * _DECK + _ROOM)


@reuse.in_place
def _empty_train(canvas: Canvas, top: float, cars: int) -> None:
    row = _row(top)
    canvas.rect(Box(row.x, row.bottom - 5, row.w - 4, 3), _IRON)
    _boiler(canvas, row.bottom)
    for number, box in enumerate(row.columns(cars, _COUPLING)):
        _car(canvas, box, _PAINTS[number % len(_PAINTS)] if number else _IRON)
        canvas.rect(Box(box.cx - 8, box.bottom, 16, 13), palette.CARD)
        canvas.text(box.cx, box.bottom + 6.5, str(number), 12, bold=True, anchor="mm")


def _boiler(canvas: Canvas, floor: float) -> None:
    for x, rise, radius in ((11, 68, 5), (12, 78, 7), (18, 91, 9)):
        canvas.circle(x, floor - rise, radius, _STEAM)
    funnel = ((4, 60), (18, 60), (15, 50), (15, 38), (8, 38), (8, 50))
    canvas.polygon([(x, floor - rise) for x, rise in funnel], _IRON)
    canvas.rect(Box(3, floor - 62, 16, 3), _BRASS)
    canvas.rect(Box(2, floor - 40, _NOSE + 10, 36), _IRON, radius=11)
    canvas.rect(Box(16, floor - 40, 2.5, 36), _BRASS)
    canvas.circle(6, floor - 28, 4, "#fff2b0")
    canvas.polygon(
        [(10, floor - 5), (_NOSE, floor - 5), (_NOSE, floor + 9), (1, floor + 9)], palette.RED
    )


def _car(canvas: Canvas, box: Box, paint: Colour) -> None:
    canvas.rect(Box(box.x + 1, box.y + 8, box.w - 2, box.h - 8), paint)
    room = Box(box.x + 2.5, box.y + _DECK, box.w - 5, _ROOM)
    canvas.rect(room, _WALL)
    for window in Box(room.x + 4, room.y + 6, room.w - 8, 12).columns(int(room.w // 21), 4):
        canvas.rect(window, _WINDOW)
    canvas.rect(Box(room.x, room.bottom, room.w, _DECK), palette.WOOD)
    canvas.rect(Box(box.x, box.y, box.w, _DECK), paint, radius=4)
    for x in (box.x + box.w * 0.18, box.right - box.w * 0.18):
        canvas.circle(x, box.bottom + 13 - _WHEEL, _WHEEL, _WHEEL_IRON)


def _stands(train: Train, cars: Sequence[Box]) -> dict[Bandit, Stand]:
    stands: dict[Bandit, Stand] = {}
    for number, car in enumerate(cars):
        stands |= _crowd(car, car.y, train.at(roof(number)))
        stands |= _crowd(car, car.bottom - _DECK, train.at(inside(number)))
    return stands


def _crowd(car: Box, floor: float, figures: Sequence[Figure]) -> dict[Bandit, Stand]:
    """Figures side by side or, where the car is too short for that, two rows of faces."""
    whole = (len(figures) - 1) * _TIGHTEST <= car.w - pieces.FIGURE_WIDTH
    half = math.ceil(len(figures) / 2)
    if whole:
        rows = [(figures, floor - pieces.FACE_HEIGHT)]
    else:
        rows = [(figures[:half], floor - 9.5), (figures[half:], floor - 28)]
    stands = {}
    for row, y in rows:
        room = car.w - (pieces.FIGURE_WIDTH if whole else 17)
        step = min(pieces.FIGURE_WIDTH + 3, room / max(1, len(row) - 1))
        for position, figure in enumerate(row):
            stands[figure.bandit] = Stand(car.cx + step * (position - (len(row) - 1) / 2), y, whole)
    return stands


def _marshal_stand(train: Train, cars: Sequence[Box]) -> Point:
    car = cars[train.marshal]
    return car.cx, car.bottom - _DECK - pieces.FACE_HEIGHT


def _trails(
    canvas: Canvas, before: Train, train: Train, cars: Sequence[Box], changes: Changes
) -> None:
    then, now = _stands(before, cars), _stands(train, cars)
    for figure in train.figures:
        if figure.spot != before.figure(figure.bandit).spot:
            _arrow(canvas, then[figure.bandit][:2], now[figure.bandit][:2])
    if train.marshal != before.marshal:
        _arrow(canvas, _marshal_stand(before, cars), _marshal_stand(train, cars))
    for shooter, target in changes.shots:
        canvas.line([now[shooter][:2], then[target][:2]], palette.RED, 2, dash=(4, 5))


def _arrow(canvas: Canvas, start: Point, face: Point) -> None:
    """An arrow that stops just short of a face."""
    length = math.dist(start, face)
    dx, dy = (face[0] - start[0]) / length, (face[1] - start[1]) / length
    tip = face[0] - 12 * dx, face[1] - 12 * dy
    x, y = tip[0] - 9 * dx, tip[1] - 9 * dy
    canvas.circle(*start, 4, palette.CHANGED)
    canvas.line([start, (x, y)], palette.CHANGED, 3)
    canvas.polygon([tip, (x - 6 * dy, y + 6 * dx), (x + 6 * dy, y - 6 * dx)], palette.CHANGED)
