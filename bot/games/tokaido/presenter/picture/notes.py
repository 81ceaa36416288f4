"""The parts of the pictures that are lines of text: powers, secret cards and the piles."""

from collections.abc import Sequence

from bot.drawing import WIDTH, Canvas, measure, wrap
from bot.engine import Voice
from bot.games.tokaido.presenter import board, names, signs
from bot.games.tokaido.presenter.card_texts import effect
from bot.games.tokaido.rules.view import View

LINE = 13
MARGIN = 6
_ROOM = WIDTH - 2 * MARGIN
_SPACIOUS_LINE = 17


def wrapped(text: str, voice: Voice, width: float = _ROOM) -> list[str]:
    return wrap(text, width, lines=4, language=voice.language)


def write(canvas: Canvas, lines: Sequence[str], x: float, y: float, step: float = LINE) -> None:
    for index, line in enumerate(lines):
        canvas.text(x, y + index * step, line)


def own_lines(view: View, voice: Voice) -> list[str]:
    """At most three lines for the panel: the viewer's power, souvenirs and secret cards."""
    if view.seat is None:
        return []
    lines = []
    if traveller := view.player.traveller or view.picked:
        name, power = names.card(traveller, voice), effect(traveller, voice)
        lines += wrapped(voice.say("{name}: {effect}", name=name, effect=power), voice)
    kinds = [f"{sign}{count}" for sign, _, count in board.kinds_held(view.player) if count]
    hands = ((signs.AMULET, view.amulets), (signs.CALLIGRAPHY, view.calligraphies))
    named = [f"{sign}{names.card(card, voice)}" for sign, cards in hands for card in cards]
    held = "  ".join([*kinds, *named])
    if measure(held, language=voice.language) > _ROOM:
        held = "  ".join([*kinds, *(f"{sign}{len(cards)}" for sign, cards in hands if cards)])
    return [*lines, held] if held else lines


def piles_canvas(view: View, voice: Voice) -> Canvas:
    """What is on sale and left to take, and the viewer's secret cards."""
    told = (*board.piles(view, voice), *board.secrets(view, voice))
    lines = [line for text in told for line in wrapped(text, voice, _ROOM - 2 * MARGIN)]
    canvas = Canvas(_SPACIOUS_LINE * len(lines) + 2 * MARGIN, voice.language)
    write(canvas, lines, 2 * MARGIN, MARGIN + 2, _SPACIOUS_LINE)
    return canvas
