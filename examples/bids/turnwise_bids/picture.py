"""The standings as one band. A game without this file is shown as text."""

from collections.abc import Sequence

from bot.drawing import WIDTH, Box, Canvas
from bot.engine import Event, Picture, Voice
from turnwise_bids.rules import View

ROW = 44


def panel(view: View, recent: Sequence[Event], voice: Voice) -> Picture:
    canvas = Canvas(ROW * len(view.taken) + 8, voice.language, names=voice.names)
    for seat, cards in enumerate(view.taken):
        box = Box(8, 8 + ROW * seat, WIDTH - 16, ROW - 8)
        canvas.card(box)
        canvas.seat(28, box.cy, seat)
        canvas.text(46, box.cy, voice.names[seat], 15, anchor="lm", width=260)
        canvas.text(box.right - 12, box.cy, str(sum(cards)), 18, bold=True, anchor="rm")
    return canvas.picture(voice.say("The points that each player has taken"))


def board(view: View, recent: Sequence[Event], voice: Voice) -> list[Picture]:
    return [panel(view, recent, voice)]


table = board
