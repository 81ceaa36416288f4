"""The desert behind the train, and the journey's progress above it."""

from bot.drawing import WIDTH, Box, Canvas, mix, palette, reuse
from bot.engine import Voice
from bot.games.colt_express.presenter import board, signs
from bot.games.colt_express.presenter.picture.pieces import MARGIN
from bot.games.colt_express.rules.components import ROUNDS, RoundCard
from bot.games.colt_express.rules.view import View

JOURNEY_HEIGHT = 32

_SKY_HIGH, _SKY_LOW = "#9fd0e3", "#fde6bd"
_FAR_ROCK, _GROUND = "#ecc6a6", "#ecc892"
_SKY_BANDS = 8
_MESAS = ((-20, 78, 38), (112, 46, 46), (196, 98, 32), (326, 70, 50))
"""The left edge, the width and the height of each."""


@reuse.in_place
def draw(canvas: Canvas, bottom: float) -> None:
    """The desert, from the top of the band down to the rail."""
    horizon = bottom - 56
    step = horizon / _SKY_BANDS
    for band in range(_SKY_BANDS):
        colour = mix(_SKY_HIGH, _SKY_LOW, band / (_SKY_BANDS - 1))
        canvas.rect(Box(0, band * step, WIDTH, step), colour)
    for left, width, height in _MESAS:
        right, top = left + width, horizon - height
        slope = [(left - 16, horizon), (left - 3, top + 16), (left, top)]
        cliff = [(right, top), (right + 4, top + 18), (right + 18, horizon)]
        canvas.polygon([*slope, *cliff], _FAR_ROCK)
    canvas.rect(Box(0, horizon, WIDTH, bottom - horizon), _GROUND)
    canvas.rect(Box(0, bottom - 3, WIDTH, 2), palette.SLATE)


def draw_journey(canvas: Canvas, view: View, voice: Voice) -> None:
    """The round, the rounds so far, and how many neutral bullets are left."""
    title = board.headline(view, voice)
    canvas.pill(MARGIN, 17, title[0].upper() + title[1:], palette.NIGHT, size=13, width=150)
    _stops(canvas, tuple(view.rounds))
    bullets = f"{signs.MARSHAL}{signs.WOUND} {view.train.neutral_bullets}"
    canvas.pill(WIDTH - MARGIN, 17, bullets, palette.NIGHT, size=13, anchor="rm")


@reuse.in_place
def _stops(canvas: Canvas, rounds: tuple[RoundCard, ...]) -> None:
    """A stop for each round, showing its card once that is known."""
    left, step, y = 178, 29, 17
    canvas.rect(Box(left, y - 1, step * (ROUNDS - 1), 2), palette.NIGHT)
    for number in range(ROUNDS):
        x, now = left + number * step, number == len(rounds) - 1
        if number < len(rounds):
            canvas.circle(x, y, 12, palette.CARD, outline=palette.NIGHT, stroke=2 if now else 1)
            canvas.sign(signs.ROUND_CARDS[rounds[number]], x, y, 15, faded=not now)
        else:
            canvas.circle(x, y, 4, palette.CARD, outline=palette.NIGHT)
