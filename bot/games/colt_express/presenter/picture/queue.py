"""The round card, and the queue as one row of cards for each turn."""

import math
from typing import NamedTuple

from bot.drawing import WIDTH, Box, Canvas, palette, wrap
from bot.engine import Seat, Voice
from bot.games.colt_express.presenter import board, names, signs
from bot.games.colt_express.presenter.picture import pieces
from bot.games.colt_express.presenter.picture.changes import Changes
from bot.games.colt_express.presenter.picture.pieces import MARGIN
from bot.games.colt_express.rules.components import Bandit, Turn, turns_of
from bot.games.colt_express.rules.public import Phase
from bot.games.colt_express.rules.schedule import Slot
from bot.games.colt_express.rules.view import View

_INNER = WIDTH - 2 * MARGIN
_TITLE, _TEXT_LINE, _LINE = 29, 14, 27
_CARD_BACK = "#a9adc0"
_LABEL, _CELL, _PER_LINE = 98, 46, 6


class Cell(NamedTuple):
    """A slot, or a cover card. With no sign it is still to be filled."""

    seat: Seat
    bandit: Bandit | None
    sign: str = ""
    face_down: bool = False
    spent: bool = False
    now: bool = False
    from_end: int = 0
    """1 for the last card of the queue, and so on."""


def height(view: View, voice: Voice) -> float:
    if not view.rounds or view.phase is Phase.OVER:
        return 0
    return _header_height(view, voice) + sum(_row_height(cells) for _, cells in _rows(view)) + 4


def _event_lines(view: View, voice: Voice) -> list[str]:
    text = names.event(view.rounds[-1], voice)
    return list(wrap(text, _INNER - 16, 12, lines=2, language=voice.language))


def _header_height(view: View, voice: Voice) -> float:
    return _TITLE + _TEXT_LINE * len(_event_lines(view, voice)) + 5


def _row_height(cells: list[Cell]) -> float:
    return _LINE * math.ceil(len(cells) / _PER_LINE)


def _rows(view: View) -> list[tuple[Turn, list[Cell]]]:
    rows = [(turn, list[Cell]()) for turn in turns_of(view.rounds[-1], view.seats)]
    for slot in view.schedule:
        cells = [_sealed_cell(view, slot)] if view.phase is Phase.SEALING else _cells(view, slot)
        rows[slot.turn][1].extend(cells)
    return rows


def _blank(view: View, slot: Slot) -> Cell:
    bandit = None if view.teams else view.bandits[slot.seat][0]
    return Cell(slot.seat, bandit, now=slot == view.current_slot)


def _cells(view: View, slot: Slot) -> list[Cell]:
    cards = [
        Cell(
            seen.seat,
            board.owner(view, seen),
            signs.ACTIONS[seen.card.action] if seen.card else signs.FACE_DOWN,
            seen.face_down,
            spent=position < view.resolved,
            now=view.phase is Phase.ROBBERY and position == view.resolved,
            from_end=len(view.queue) - position,
        )
        for position, seen in enumerate(view.queue)
        if seen.slot == slot.number
    ]
    if slot.number >= view.slot:
        return [*cards, _blank(view, slot)]
    return cards or [_blank(view, slot)._replace(sign=signs.DRAW, spent=True)]


def _sealed_cell(view: View, slot: Slot) -> Cell:
    blank = _blank(view, slot)
    filling = dict(zip(view.my_slots, view.filled, strict=False)).get(slot)
    if isinstance(filling, int):
        return blank._replace(sign=signs.DRAW, spent=True)
    if filling:
        return blank._replace(sign=signs.ACTIONS[filling.action], face_down=True)
    return blank if slot.seat in view.waiting else blank._replace(sign=signs.SEALED, face_down=True)


def draw(canvas: Canvas, top: float, view: View, changes: Changes, voice: Voice) -> None:
    box, card = Box(MARGIN, top, _INNER, height(view, voice)), view.rounds[-1]
    canvas.card(box, shadow=True)
    canvas.sign(signs.ROUND_CARDS[card], box.x + 18, top + 16, 19)
    title = names.round_card(card, voice)
    written = canvas.text(box.x + 33, top + 16, title, 15, bold=True, anchor="lm", width=215)
    if changes.new_round:
        canvas.spark(written.right + 10, written.cy)
    robbing = view.phase in (Phase.ROBBERY, Phase.PICKPOCKETING)
    phase = voice.say("Robbery") if robbing else voice.say("Planning")
    colour = palette.RED if robbing else palette.TEAL
    canvas.pill(box.right - 7, top + 16, phase, colour, anchor="rm", width=100)
    for number, text in enumerate(_event_lines(view, voice)):
        canvas.text(box.x + 8, top + _TITLE + number * _TEXT_LINE, text, 12, palette.MUTED)
    y = top + _header_height(view, voice)
    for number, (turn, cells) in enumerate(_rows(view)):
        row = Box(box.x + 3, y, box.w - 6, _row_height(cells))
        _turn_label(canvas, row, turn, number == view.current_turn, voice)
        for position, cell in enumerate(cells):
            line, column = divmod(position, _PER_LINE)
            place = Box(box.x + _LABEL + column * _CELL, y + line * _LINE + 2, _CELL - 4, _LINE - 4)
            _cell(canvas, place, cell)
            if 0 < cell.from_end <= changes.cards:
                canvas.spark(place.right - 2, place.y + 2, 5)
        y = row.bottom


def _turn_label(canvas: Canvas, row: Box, turn: Turn, now: bool, voice: Voice) -> None:
    if now:
        canvas.rect(row, palette.tint(palette.GOLD, 0.6), radius=5)
        canvas.polygon([(row.x, row.cy - 5), (row.x + 6, row.cy), (row.x, row.cy + 5)], palette.INK)
    canvas.sign(signs.TURNS[turn], row.x + 16, row.cy, 15)
    name, ink = voice.say(names.TURNS[turn]), palette.INK if now else palette.MUTED
    canvas.text(row.x + 27, row.cy, name, 12, ink, bold=now, anchor="lm", width=_LABEL - 33)


def _cell(canvas: Canvas, box: Box, cell: Cell) -> None:
    colour = pieces.COLOURS[cell.bandit] if cell.bandit else palette.of_seat(cell.seat)
    if cell.spent or not cell.sign:
        canvas.rect(
            box, palette.PAPER if cell.spent else palette.CARD, radius=4, outline=palette.SAND
        )
    else:
        face = _CARD_BACK if cell.face_down else palette.tint(colour)
        canvas.rect(box, face, radius=4, outline=palette.shade(colour, 0.4), stroke=1.5)
    if not cell.spent:
        canvas.circle(box.x + 12, box.cy, 8.5, pieces.backing(cell.bandit))
    if cell.bandit:
        canvas.sign(signs.BANDITS[cell.bandit], box.x + 12, box.cy, 13, faded=cell.spent)
    else:
        canvas.seat(box.x + 12, box.cy, cell.seat, 7)
    if cell.sign:
        canvas.sign(cell.sign, box.right - 12, box.cy, 16, faded=cell.spent)
    if cell.now:
        canvas.rect(box.inset(-1.5), radius=5, outline=palette.INK, stroke=2.5)
