"""What all boards are drawn with. Start at `canvas.Canvas`; the colours are in `palette`.

    canvas = Canvas(120, voice.language, names=voice.names)
    box = Box(8, 8, WIDTH - 16, 44)
    canvas.card(box, shadow=True)
    canvas.seat(28, box.cy, seat)
    canvas.text(46, box.cy, voice.names[seat], 14, bold=True, anchor="lm", width=150)
    canvas.coin(220, box.cy, 5)
    canvas.sign("👑", 250, box.cy, 20)
    canvas.highlight(box)
    return canvas.picture(alt)

A picture for Discord is at most `BAND_HEIGHT` high, and one for a panel `PANEL_HEIGHT`.
Signs are Twemoji (CC BY 4.0), the emoji that Discord shows. Text is Noto Sans (OFL 1.1).
"""

from bot.drawing import palette, reuse
from bot.drawing.canvas import Canvas, Label
from bot.drawing.chart import line_chart, score_chart
from bot.drawing.geometry import BAND_HEIGHT, PANEL_HEIGHT, WIDTH, Box, Point
from bot.drawing.initials import initials
from bot.drawing.palette import Colour, mix
from bot.drawing.png import MAX_BYTES, stacked
from bot.drawing.signs import has_sign
from bot.drawing.typesetting import MIN_TEXT, measure, wrap

__all__ = [
    "BAND_HEIGHT",
    "MAX_BYTES",
    "MIN_TEXT",
    "PANEL_HEIGHT",
    "WIDTH",
    "Box",
    "Canvas",
    "Colour",
    "Label",
    "Point",
    "has_sign",
    "initials",
    "line_chart",
    "measure",
    "mix",
    "palette",
    "reuse",
    "score_chart",
    "stacked",
    "wrap",
]
