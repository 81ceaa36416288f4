"""A row for each traveller, in the order of moving: coins, points, and how each race stands."""

from collections.abc import Sequence

from bot.drawing import WIDTH, Box, Canvas, palette, reuse
from bot.engine import Voice
from bot.games.tokaido.presenter import board, names, signs
from bot.games.tokaido.presenter.picture import pieces
from bot.games.tokaido.rules import scoring
from bot.games.tokaido.rules.components import PANORAMA_PARTS, Stop
from bot.games.tokaido.rules.public import Phase, Public
from bot.games.tokaido.rules.view import View

_HEADING, _ROW = 19, 20
_NAME, _NAME_WIDTH = 37, 90
_COINS, _POINTS = 142, 173
_CELLS = Box(192, 0, WIDTH - 196, 0).columns(8)
_LEAD = palette.tint(palette.GOLD, 0.3)


def height(view: View) -> float:
    return _HEADING + _ROW * len(view.table.positions) + 4


def draw(canvas: Canvas, view: View, top: float, voice: Voice) -> None:
    table = view.table
    races = _races(table)
    y = top + _HEADING / 2 + 1
    if table.phase is not Phase.PICK:
        _headings(canvas, y, tuple(races))
    is_moving = board.active_pawn(table) is not None
    title = voice.say("Order of moving") if is_moving else voice.say("Travellers")
    canvas.text(6, y, title, 12, palette.MUTED, anchor="lm")
    for index, pawn in enumerate(_order(table)):
        row = Box(2, top + _HEADING + index * _ROW + 1, WIDTH - 4, _ROW - 1)
        is_own = pawn == view.seat
        fill = palette.tint(palette.of_seat(pawn), 0.8) if is_own else palette.CARD
        canvas.rect(row, fill, radius=4)
        _traveller(canvas, view, pawn, row.cy, voice)
        if table.phase is not Phase.PICK:
            _counts(canvas, table, pawn, list(races.values()), row.cy)


@reuse.in_place
def _headings(canvas: Canvas, y: float, races: tuple[str, ...]) -> None:
    headings = (signs.COIN, signs.POINTS, *(signs.STOP[kind] for kind in PANORAMA_PARTS), *races)
    for sign, x in zip(headings, (_COINS, _POINTS, *(cell.cx for cell in _CELLS)), strict=True):
        canvas.sign(sign, x, y, 16)


def _order(table: Public) -> Sequence[int]:
    if table.phase is Phase.OVER:
        places = scoring.standings(table)
        seats = sorted(range(len(places)), key=places.__getitem__)
        return [*seats, *range(len(places), len(table.positions))]
    return board.moving_order(table)


def _races(table: Public) -> dict[str, list[int]]:
    """Each pawn's count in what is compared at the end, under the sign of its column."""
    races = {signs.RACE[race]: counts for race, counts in scoring.races(table).items()}
    return {signs.STOP[Stop.TEMPLE]: scoring.donations(table), **races}


def _traveller(canvas: Canvas, view: View, pawn: int, y: float, voice: Voice) -> None:
    table = view.table
    if pawn == board.active_pawn(table):
        canvas.polygon([(5, y - 5), (13, y), (5, y + 5)], palette.INK)
    pieces.pawn(canvas, table, pawn, 24, y, 8)
    if pawn >= len(table.players):
        canvas.text(_NAME, y, voice.say(names.NEUTRAL), 13, palette.MUTED, anchor="lm")
        return
    name = voice.say("You") if pawn == view.seat else voice.names[pawn]
    canvas.text(_NAME, y, name, 13, bold=True, anchor="lm", width=_NAME_WIDTH)
    if table.phase is Phase.PICK:
        state = voice.say("picking…") if pawn in view.picking else voice.say("ready")
        canvas.text(_COINS, y, state, 13, palette.MUTED, anchor="lm")
        return
    if table.phase is Phase.OVER and scoring.standings(table)[pawn] == 1:
        canvas.sign("👑", 9, y, 13)
    player = table.players[pawn]
    canvas.text(_COINS, y, str(player.coins), 15, bold=True, anchor="mm")
    canvas.text(_POINTS, y, str(player.points), 15, bold=True, anchor="mm")


def _counts(canvas: Canvas, table: Public, pawn: int, races: list[list[int]], y: float) -> None:
    """Gold and bold mark a finished panorama and the lead in a race. A zero is left blank."""
    painted = table.players[pawn].panoramas if pawn < len(table.players) else {}
    cells = [
        (f"{painted[kind]}/{last}", painted[kind] == last) if painted.get(kind) else ("", False)
        for kind, last in PANORAMA_PARTS.items()
    ]
    for counts in races:
        count = counts[pawn] if pawn < len(counts) else 0
        cells.append((str(count or ""), count == max(counts) > 0))
    _cells(canvas, 0, y, tuple(cells))


@reuse.at_point
def _cells(canvas: Canvas, x: float, y: float, cells: tuple[tuple[str, bool], ...]) -> None:
    for cell, (text, leads) in zip(_CELLS, cells, strict=True):
        if leads:
            canvas.rect(Box(x + cell.x + 1, y - 8, cell.w - 2, 16), _LEAD, radius=4)
        if text:
            canvas.text(x + cell.cx, y, text, 12, bold=leads, anchor="mm")
