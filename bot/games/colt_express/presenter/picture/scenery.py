"""The desert behind the train, and the journey's progress above it."""

from bot.drawing import WIDTH, Box, Canvas, mix, palette
from bot.engine import Voice
from bot.games.colt_express.presenter import board, signs
from bot.games.colt_express.presenter.picture.pieces import MARGIN
from bot.games.colt_express.rules.components import ROUNDS
from bot.games.colt_express.rules.view import View

HEIGHT = 228
RAIL = 204

_SKY_HIGH, _SKY_LOW = "#9fd0e3", "#fde6bd"
_FAR_ROCK, _GROUND, _SLEEPER = "#e7b592", "#dcae72", "#8a5f3a"
_SKY_BANDS = 14
_MESAS = ((-20, 78, 84), (112, 46, 74), (196, 98, 92), (326, 70, 68))
"""The left edge, the width and the top of each."""


def draw(canvas: Canvas, view: View, voice: Voice) -> None:
    _desert(canvas)
    _track(canvas)
    title = board.headline(view, voice)
    canvas.pill(MARGIN, 17, title[0].upper() + title[1:], palette.NIGHT, size=13, width=150)
    _journey(canvas, view)
    canvas.pill(
        WIDTH - MARGIN,
        17,
        f"{signs.MARSHAL}{signs.WOUND} {view.train.neutral_bullets}",
        palette.NIGHT,
        size=13,
        anchor="rm",
    )


def _desert(canvas: Canvas) -> None:
    for band in range(_SKY_BANDS):
        colour = mix(_SKY_HIGH, _SKY_LOW, band / (_SKY_BANDS - 1))
        canvas.rect(Box(0, band * 9, WIDTH, 9), colour)
    horizon = _SKY_BANDS * 9
    canvas.circle(304, 72, 21, "#fff6d8")
    for left, width, top in _MESAS:
        right = left + width
        slope = [(left - 16, horizon), (left - 3, top + 20), (left, top)]
        cliff = [(right, top), (right + 4, top + 22), (right + 18, horizon)]
        canvas.polygon([*slope, *cliff], _FAR_ROCK)
    canvas.rect(Box(0, horizon, WIDTH, RAIL - horizon), mix(_GROUND, _SKY_LOW, 0.4))
    canvas.rect(Box(0, RAIL, WIDTH, HEIGHT - RAIL), _GROUND)


def _track(canvas: Canvas) -> None:
    for x in range(3, WIDTH, 13):
        canvas.rect(Box(x, RAIL + 2, 7, 3), _SLEEPER)
    canvas.rect(Box(0, RAIL, WIDTH, 2.5), palette.SLATE)


def _journey(canvas: Canvas, view: View) -> None:
    """A stop for each round, showing its card once that is known."""
    left, step, y = 178, 29, 17
    canvas.rect(Box(left, y - 1, step * (ROUNDS - 1), 2), palette.NIGHT)
    for number in range(ROUNDS):
        x, now = left + number * step, number == len(view.rounds) - 1
        if number < len(view.rounds):
            canvas.circle(x, y, 12, palette.CARD, outline=palette.NIGHT, stroke=2 if now else 1)
            canvas.sign(signs.ROUND_CARDS[view.rounds[number]], x, y, 15, faded=not now)
        else:
            canvas.circle(x, y, 4, palette.CARD, outline=palette.NIGHT)
