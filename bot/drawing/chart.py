"""Charts: each seat's score over a game, and one figure over many."""

import math
from collections.abc import Sequence
from itertools import count

from bot.drawing import palette
from bot.drawing.canvas import Canvas
from bot.drawing.geometry import WIDTH, Box, Point
from bot.engine import Picture

_PLOT = Box(48, 50, 290, 170)
_KEY_TOP = 260
_KEY_ROW = 24
_MARKER = 8
_MOST_STEPS_NAMED = 8
_DASHES = ((), (8, 5), (1, 4), (8, 4, 1, 4), (3, 5), (16, 5), (8, 4, 1, 4, 1, 4), (16, 4, 1, 4))


def score_chart(
    names: Sequence[str],
    series: Sequence[Sequence[float]],
    language: str,
    title: str,
    alt: str,
    *,
    steps: Sequence[str] = (),
) -> Picture:
    """A line for each seat, known by its colour, its dashes and the player's initial at its end.

    `series[seat]` is that seat's score at each step; one that ends early keeps its last score.
    `steps` names the steps along the foot, such as the rounds.
    """
    if not series or len(names) != len(series):
        raise ValueError(f"A chart needs a series for each name: {len(series)} for {len(names)}.")
    length = max(2, *(len(scores) for scores in series))
    padded = [
        [*scores, *[scores[-1] if scores else 0] * (length - len(scores))] for scores in series
    ]
    ticks = _ticks(min(0, *map(min, padded)), max(1, *map(max, padded)))
    lines = [
        [(_x(step, length), _y(score, ticks)) for step, score in enumerate(scores)]
        for scores in padded
    ]
    canvas = Canvas(_KEY_TOP + _KEY_ROW * math.ceil(len(names) / 2), language, names=names)
    canvas.text(WIDTH / 2, 20, title, 16, bold=True, anchor="mm", width=WIDTH - 24)
    canvas.card(Box(8, 36, WIDTH - 16, 210), radius=8, shadow=True)
    _draw_grid(canvas, ticks, steps[:length], length)
    _draw_lines(canvas, lines)
    _draw_key(canvas, names, [scores[-1] for scores in padded])
    return canvas.picture(alt)


def line_chart(values: Sequence[int], language: str, title: str, alt: str) -> Picture:
    """One line of at least two values, with the steps numbered from 0. It need not show zero."""
    if len(values) < 2:
        raise ValueError("A line needs two values.")
    ticks = _ticks(min(values) - 1, max(values) + 1)
    line = [(_x(step, len(values)), _y(value, ticks)) for step, value in enumerate(values)]
    canvas = Canvas(_KEY_TOP - 6, language)
    canvas.text(WIDTH / 2, 20, title, 16, bold=True, anchor="mm", width=WIDTH - 24)
    canvas.card(Box(8, 36, WIDTH - 16, 210), radius=8, shadow=True)
    _draw_grid(canvas, ticks, [str(step) for step in range(len(values))], len(values))
    _draw_stroke(canvas, 0, line)
    x, y = line[-1]
    canvas.circle(x, y, 4, palette.of_seat(0))
    canvas.text(x + 7, y, str(values[-1]), 12, bold=True, anchor="lm")
    return canvas.picture(alt)


def _ticks(lowest: float, highest: float) -> range:
    """A few round numbers that take in both."""
    gaps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    gap = next(gap for gap in gaps if (highest - lowest) / gap <= 6)
    return range(math.floor(lowest / gap) * gap, math.ceil(highest / gap) * gap + 1, gap)


def _x(step: int, length: int) -> float:
    return _PLOT.x + _PLOT.w * step / (length - 1)


def _y(score: float, ticks: range) -> float:
    return _PLOT.bottom - _PLOT.h * (score - ticks[0]) / (ticks[-1] - ticks[0])


def _draw_grid(canvas: Canvas, ticks: range, steps: Sequence[str], length: int) -> None:
    for tick in ticks:
        y = _y(tick, ticks)
        canvas.rect(Box(_PLOT.x, y - 0.5, _PLOT.w, 1), palette.SAND if tick else palette.MUTED)
        canvas.text(_PLOT.x - 5, y, str(tick), 12, palette.MUTED, anchor="rm")
    stride = math.ceil(length / _MOST_STEPS_NAMED)
    room = min(_PLOT.w * stride / (length - 1) - 2, 76)
    for step in range((len(steps) - 1) % stride, len(steps), stride):
        x, y = _x(step, length), _PLOT.bottom + 8
        canvas.text(x, y, steps[step], 12, palette.MUTED, anchor="mt", width=room)


def _draw_lines(canvas: Canvas, lines: Sequence[Sequence[Point]]) -> None:
    for seat, points in enumerate(lines):
        _draw_stroke(canvas, seat, points)
    x = _PLOT.right + 28
    for seat, y in _spread([points[-1][1] for points in lines]).items():
        canvas.line([lines[seat][-1], (x - _MARKER, y)], palette.tint(palette.of_seat(seat), 0.5))
        canvas.circle(*lines[seat][-1], 3, palette.of_seat(seat))
        canvas.seat(x, y, seat, _MARKER)


def _draw_stroke(canvas: Canvas, seat: int, points: Sequence[Point]) -> None:
    canvas.line(points, palette.of_seat(seat), 2, dash=_DASHES[seat % len(_DASHES)])


def _spread(heights: Sequence[float]) -> dict[int, float]:
    """Each seat's height, moved just enough that no marker hides another."""
    gap = 2 * _MARKER + 2
    placed, free = {}, _PLOT.y
    for rank, seat in enumerate(sorted(range(len(heights)), key=heights.__getitem__)):
        lowest = _PLOT.bottom - gap * (len(heights) - 1 - rank)
        placed[seat] = min(max(heights[seat], free), lowest)
        free = placed[seat] + gap
    return placed


def _draw_key(canvas: Canvas, names: Sequence[str], finals: Sequence[float]) -> None:
    for rank, seat in enumerate(sorted(range(len(names)), key=lambda seat: -finals[seat])):
        row, column = divmod(rank, 2)
        x, y = 18 + column * WIDTH / 2, _KEY_TOP + _KEY_ROW * row + 4
        canvas.seat(x, y, seat)
        canvas.text(x + 15, y, names[seat], 13, anchor="lm", width=108)
        canvas.text(x + 166, y, f"{finals[seat]:g}", 13, bold=True, anchor="rm")
