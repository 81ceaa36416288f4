"""A card for each traveller, with their purse, score, collections, power and meals."""

from collections.abc import Sequence

from bot.drawing import BAND_HEIGHT, WIDTH, Box, Canvas, palette
from bot.engine import Event, Seat, Voice
from bot.games.tokaido.presenter import board, names, signs
from bot.games.tokaido.presenter.card_texts import effect
from bot.games.tokaido.presenter.picture import notes, pieces
from bot.games.tokaido.rules import events, scoring
from bot.games.tokaido.rules.components import PANORAMA_PARTS, SOUVENIR_KINDS, Stop
from bot.games.tokaido.rules.public import Phase, Player
from bot.games.tokaido.rules.view import View

_MARGIN = 8
_CARD, _GAP = 71, 5
_LINE = 15
_TALLY = 32
_TILE = 12
_BASE_TALLIES = 4
_SKYLINES = {
    Stop.PADDY: (8, 12, 8, 10),
    Stop.MOUNTAIN: (3, 8, 15, 9, 4),
    Stop.SEA: (6, 12, 6, 12, 7, 10),
}
"""The height of each panorama's land or water at the edges of its parts."""


def canvases(view: View, recent: Sequence[Event], voice: Voice) -> list[Canvas]:
    """The cards, on as few bands as hold them."""
    texts = [_texts(player, voice) for player in view.table.players]
    bands: list[dict[Seat, Box]] = []
    y: float = BAND_HEIGHT
    for seat, lines in enumerate(texts):
        height = _CARD + _LINE * len(lines)
        if y + height + _GAP > BAND_HEIGHT:
            bands.append({})
            y = _GAP
        bands[-1][seat] = Box(_MARGIN, y, WIDTH - 2 * _MARGIN, height)
        y += height + _GAP
    unchanged = (events.MovedNeutral, events.SetOut, events.WasDealt)
    changed = {e.seat for e in recent if isinstance(e, events.Deed) and type(e) not in unchanged}
    drawn = []
    for boxes in bands:
        canvas = Canvas(boxes[max(boxes)].bottom + _GAP, voice.language, names=voice.names)
        for seat, box in boxes.items():
            _card(canvas, view, seat, box, voice)
            notes.write(canvas, texts[seat], box.x + 7, box.y + _CARD - 2, _LINE)
            if seat in changed and view.table.phase is not Phase.OVER:
                canvas.spark(box.right - 2, box.y + 3)
        drawn.append(canvas)
    return drawn


def _texts(player: Player, voice: Voice) -> list[str]:
    """A traveller's power and meals."""
    told = [effect(player.traveller, voice)] if player.traveller else []
    if player.meals:
        told.append(voice.say("Eaten: {dishes}", dishes=names.cards(player.meals, voice)))
    return [line for text in told for line in notes.wrapped(text, voice, WIDTH - 2 * _MARGIN - 14)]


def _card(canvas: Canvas, view: View, seat: Seat, box: Box, voice: Voice) -> None:
    canvas.card(box)
    tint = palette.tint(palette.of_seat(seat), 0.86)
    canvas.rect(Box(box.x + 1, box.y + 1, box.w - 2, 24), tint, radius=5)
    _heading(canvas, view, seat, box, voice)
    _collections(canvas, view.table.players[seat], view.table.settings.crossroads, box)


def _heading(canvas: Canvas, view: View, seat: Seat, box: Box, voice: Voice) -> None:
    table, y = view.table, box.y + 13
    player = table.players[seat]
    canvas.seat(box.x + 15, y, seat)
    name = canvas.text(box.x + 30, y, voice.names[seat], 14, bold=True, anchor="lm", width=128)
    if table.phase is Phase.PICK:
        picked = view.picked if seat == view.seat else None
        state = voice.say("picking…") if seat in view.picking else voice.say("ready")
        role = names.card(picked, voice) if picked else state
        canvas.text(name.right + 7, y, role, 12, palette.MUTED, anchor="lm")
        return
    if player.traveller:
        role = names.card(player.traveller, voice)
        canvas.text(name.right + 7, y, role, 12, palette.MUTED, anchor="lm", width=86)
    has_won = table.phase is Phase.OVER and scoring.standings(table)[seat] == 1
    fill = palette.GOLD if has_won else palette.of_seat(seat)
    canvas.pill(box.right - 6, y, names.points(player.points, voice), fill, size=12, anchor="rm")
    canvas.sign(signs.COIN, box.right - 110, y, 16)
    canvas.text(box.right - 100, y, str(player.coins), 13, bold=True, anchor="lm")
    if has_won:
        canvas.sign("👑", box.x + 15, y - 11, 14)


def _collections(canvas: Canvas, player: Player, crossroads: bool, box: Box) -> None:
    x, y = box.x + 7, box.y + 38
    for panorama in PANORAMA_PARTS:
        x = _panorama(canvas, panorama, player.panoramas[panorama], x, y) + 7
    kinds, tallies = board.kinds_held(player), board.tallies(player)
    souvenirs, legends = kinds[: len(SOUVENIR_KINDS)], kinds[len(SOUVENIR_KINDS) :]
    _tallies(canvas, souvenirs, box.right - 5 - _TALLY * len(souvenirs), y)
    medals = board.Tally(signs.ACHIEVEMENT, "", len(player.achievements))
    extras = [*tallies[_BASE_TALLIES:], *legends] if crossroads else []
    _tallies(canvas, [*tallies[:_BASE_TALLIES], medals, *extras], box.x + 7, y + 20, 33)


def _panorama(canvas: Canvas, panorama: Stop, parts: int, x: float, y: float) -> float:
    """The parts join up to a small picture. Returns where it ends."""
    canvas.sign(signs.STOP[panorama], x + 8, y, 15)
    x, foot, skyline = x + 18, y + 8, _SKYLINES[panorama]
    for part in range(PANORAMA_PARTS[panorama]):
        tile = Box(x, y - 8, _TILE, 16)
        if part < parts:
            canvas.rect(tile, (250, 214, 170))
            land = [(x, foot - skyline[part]), (x + _TILE, foot - skyline[part + 1])]
            canvas.polygon([*land, (x + _TILE, foot), (x, foot)], pieces.COLOUR[panorama])
        canvas.rect(tile, outline=palette.WOOD if part < parts else palette.SAND, stroke=0.5)
        x += _TILE + 1
    return x


def _tallies(
    canvas: Canvas, tallies: Sequence[board.Tally], x: float, y: float, step: float = _TALLY
) -> None:
    for sign, _, number in tallies:
        canvas.sign(sign, x + 8, y, 15, faded=not number)
        if number:
            canvas.text(x + 17, y, str(number), 12, bold=True, anchor="lm")
        x += step
