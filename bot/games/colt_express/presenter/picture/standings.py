"""A row for each bandit, in the order of play: loot and shots on the left, cards on the right."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from bot.drawing import WIDTH, Box, Canvas, palette, reuse
from bot.engine import Seat, Voice
from bot.games.colt_express.presenter import board, names, signs
from bot.games.colt_express.presenter.picture import cells, pieces
from bot.games.colt_express.presenter.picture.cells import Cell
from bot.games.colt_express.presenter.picture.changes import Changes
from bot.games.colt_express.rules import scoring
from bot.games.colt_express.rules.components import GUNSLINGER_PRIZE, OWN_BULLETS, RoundCard
from bot.games.colt_express.rules.train import Figure, Train

HEADER = 20
LEAST_ROW = 25
_COLUMN, _EDGE, _TEXT = 36, 2, 28
_RESULT_WIDTH = 150


class Standings(NamedTuple):
    """What the rows show, of the game as it is or of one step of a robbery."""

    train: Train
    viewer: Seat | None
    first: Seat
    card: RoundCard
    cells: Sequence[Cell]
    """None at all when the game is over. The final scores then take their place."""

    @property
    def seats(self) -> int:
        return self.train.figures[-1].seat + 1


def draw(
    canvas: Canvas, top: float, row_height: float, shown: Standings, changes: Changes, voice: Voice
) -> None:
    columns = 1 + max((cell.slot.later for cell in shown.cells), default=0)
    left = WIDTH - _EDGE - (columns * _COLUMN if shown.cells else _RESULT_WIDTH)
    _header(canvas, Box(0, top, WIDTH, HEADER), left, shown, voice)
    old_cards = max((cell.number - changes.cards for cell in shown.cells), default=0)
    y = top + HEADER
    for offset in range(shown.seats):
        seat = (shown.first + offset) % shown.seats
        team = shown.train.team(seat)
        block = Box(0, y, WIDTH, row_height * len(team))
        canvas.rect(block, pieces.OWN if seat == shown.viewer else palette.CARD)
        canvas.rect(Box(0, block.bottom - 0.5, WIDTH, 0.5), palette.EDGE)
        rows = {
            f.bandit: Box(0, y + n * row_height, left - 5, row_height) for n, f in enumerate(team)
        }
        for figure in team:
            _identity(canvas, rows[figure.bandit], figure, shown.viewer, voice)
            _belongings(canvas, rows[figure.bandit], figure, shown, changes)
        for cell in (cell for cell in shown.cells if cell.slot.seat == seat):
            row = rows[cell.bandit] if cell.bandit else block
            x = left + (columns - 1 - cell.slot.later) * _COLUMN
            box = Box(x + 1, row.y + 2, _COLUMN - 2, row.h - 4.5)
            cells.draw(canvas, box, cell)
            if cell.number > max(0, old_cards):
                canvas.spark(box.right - 2, box.y + 2, 4)
        if not shown.cells:
            _result(canvas, block, seat, shown)
        y = block.bottom


def _header(canvas: Canvas, box: Box, left: float, shown: Standings, voice: Voice) -> None:
    """The round's event, and over each column the sign of its turn."""
    canvas.rect(box, palette.NIGHT)
    if not shown.cells:
        title = voice.say("Final score")
        canvas.text(box.right - 8, box.cy, title, 12, palette.WHITE, bold=True, anchor="rm")
        return
    canvas.circle(12, box.cy, 9, palette.CARD)
    canvas.sign(signs.ROUND_CARDS[shown.card], 12, box.cy, 13)
    event = names.event_in_brief(shown.card, voice)
    canvas.text(24, box.cy, event, 12, palette.WHITE, anchor="lm", width=left - 20)
    own_slots = sorted({cell.slot for cell in shown.cells if cell.slot.seat == shown.first})
    for _, turn in groupby(own_slots, key=lambda slot: slot.turn):
        slots = list(turn)
        width = len(slots) * _COLUMN
        canvas.sign(signs.TURNS[slots[0].kind], left + width / 2, box.cy, 15)
        left += width


def _identity(canvas: Canvas, row: Box, figure: Figure, viewer: Seat | None, voice: Voice) -> None:
    """The upper line: who it is, and what their loot is worth."""
    y = row.cy - max(6, row.h * 0.22)
    pieces.head(canvas, 14, row.cy, figure.bandit, 11)
    worth = canvas.text(row.right, y, names.wealth(figure.loot), 12, bold=True, anchor="rm")
    bandit = names.bandit(figure.bandit, voice)
    room = worth.x - _TEXT - canvas.measure(bandit) - 9
    name = voice.say("You") if figure.seat == viewer else pieces.player_name(figure.seat, voice)
    written = canvas.text(_TEXT, y, name, 12, bold=True, anchor="lm", width=room)
    canvas.text(written.right + 4, y, bandit, 12, palette.MUTED, anchor="lm")


def _belongings(
    canvas: Canvas, row: Box, figure: Figure, shown: Standings, changes: Changes
) -> None:
    """The lower line: shots left, wounds and loot."""
    y = row.cy + max(6, row.h * 0.22)
    _cartridges(canvas, _TEXT, y, figure.bullets)
    if figure.seat in board.leaders(shown.train, shown.seats):
        canvas.sign(signs.GUNSLINGER, _TEXT + 44, y, 12)
    if figure.wounds:
        canvas.sign(signs.WOUND, _TEXT + 61, y, 12)
        wounds = canvas.text(_TEXT + 69, y, str(figure.wounds), 12, anchor="lm")
        if figure.bandit in changes.wounded:
            canvas.spark(wounds.right + 6, y, 4)
    left = pieces.loot(canvas, row.right, y, figure.loot, 72, palette.INK, size=12, align=1)
    if figure.bandit in changes.loot:
        canvas.spark(left - 6, y, 4)


@reuse.at_point
def _cartridges(canvas: Canvas, left: float, y: float, loaded: int) -> None:
    for number in range(OWN_BULLETS):
        x = left + number * 6
        if number < loaded:
            canvas.rect(Box(x + 0.5, y - 5, 3, 3), palette.SLATE)
            canvas.rect(Box(x, y - 2, 4, 7), palette.BRONZE)
        else:
            canvas.rect(Box(x, y + 3, 4, 2), palette.EDGE)


def _result(canvas: Canvas, block: Box, seat: Seat, shown: Standings) -> None:
    score = scoring.scores(shown.train, shown.seats, final=True)[seat]
    if score.parts[scoring.GUNSLINGER]:
        prize = f"{signs.GUNSLINGER}+{names.money(GUNSLINGER_PRIZE)}"
        canvas.text(block.right - _RESULT_WIDTH + 4, block.cy, prize, 12, anchor="lm")
    total = "🏆" * (score.place == 1) + names.money(score.total)
    canvas.text(block.right - 6, block.cy, total, 15, bold=True, anchor="rm", width=76)
