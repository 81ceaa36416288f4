"""The colours of the stops, and the pawns."""

from bot.drawing import Canvas, palette
from bot.games.tokaido.presenter import signs
from bot.games.tokaido.rules.components import Stop
from bot.games.tokaido.rules.public import Public

COLOUR = {
    Stop.INN: palette.RED,
    Stop.VILLAGE: (84, 74, 84),
    Stop.FARM: (214, 160, 32),
    Stop.PADDY: (96, 156, 62),
    Stop.MOUNTAIN: (112, 118, 150),
    Stop.SEA: (36, 108, 176),
    Stop.SPRING: (70, 176, 192),
    Stop.TEMPLE: (206, 66, 44),
    Stop.ENCOUNTER: (206, 108, 164),
}


def pawn(canvas: Canvas, table: Public, number: int, x: float, y: float, radius: float) -> None:
    if number < len(table.players):
        canvas.seat(x, y, number, radius)
    else:
        canvas.circle(x, y, radius + 1, palette.WHITE, outline=palette.SLATE)
        canvas.sign(signs.NEUTRAL, x, y, radius * 1.4)
