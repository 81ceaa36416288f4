"""A row for each seat: its characters, coins, hand size, city and points."""

from collections.abc import Sequence

from bot.drawing import Box, Canvas, palette, reuse
from bot.engine import Event, Seat, Voice
from bot.games.citadels.presenter import board, signs
from bot.games.citadels.presenter.picture import cards
from bot.games.citadels.presenter.picture.layout import Block
from bot.games.citadels.rules import events, scoring
from bot.games.citadels.rules.components import Building, District, card_order
from bot.games.citadels.rules.decisions import asked_seat
from bot.games.citadels.rules.view import View

LEAST_ROW = 20

_ASKED = palette.tint(palette.GOLD, 0.68)
_HOUSES_WIDTH = 124
_PURSE_EVENTS = (events.TookCoins, events.Collected, events.MerchantPaid, events.Gained)


def standings(view: View, recent: Sequence[Event], voice: Voice, row_height: float) -> Block:
    seats = range(len(view.table.players))

    def paint(canvas: Canvas, box: Box) -> None:
        for seat in seats:
            row = Box(box.x, box.y + seat * row_height, box.w, row_height - 1)
            canvas.rect(row, background(view, seat), radius=4)
            holdings(canvas, row, view, seat, recent, voice, name_end=row.x + 133)
            houses = Box(row.x + 187, row.cy - 9, _HOUSES_WIDTH, 18)
            _houses(canvas, houses, view, seat, recent)

    return Block(len(seats) * row_height - 1, paint)


def background(view: View, seat: Seat) -> palette.Colour:
    return _ASKED if asked_seat(view.table) == seat else palette.CARD


def holdings(
    canvas: Canvas,
    row: Box,
    view: View,
    seat: Seat,
    recent: Sequence[Event],
    voice: Voice,
    name_end: float,
) -> None:
    """All of a row but the districts. The coins and the hand size follow `name_end`."""
    table, y = view.table, row.cy
    player = table.players[seat]
    _name(canvas, row._replace(w=name_end - row.x), view, seat, voice)
    _purse_and_hand(canvas, name_end, y, player.coins, player.cards)
    if _purse_changed(recent, seat):
        canvas.spark(name_end + 19, y - 7, 2.5)
    points = scoring.total(table, seat)
    _progress(canvas, row.right, y, player.size, table.settings.target_districts, points)


@reuse.at_point
def _purse_and_hand(canvas: Canvas, left: float, y: float, coins: int, held: int) -> None:
    canvas.coin(left + 11, y, coins, 9)
    canvas.sign(signs.CARDS, left + 30, y, 15)
    canvas.text(left + 37, y, str(held), bold=True, anchor="lm")


@reuse.at_point
def _progress(canvas: Canvas, right: float, y: float, size: int, target: int, points: int) -> None:
    close = size >= target - 1
    ink = palette.RED if close else palette.MUTED
    canvas.text(right - 54, y, f"{size}/{target}", colour=ink, bold=close, anchor="mm")
    canvas.sign(signs.POINTS, right - 28, y, 12)
    canvas.text(right - 4, y, str(points), 13, bold=True, anchor="rm")


def just_built(recent: Sequence[Event], seat: Seat) -> list[District]:
    """The districts that came into a city, or were beautified there."""
    new = []
    for event in recent:
        if isinstance(event, events.Built | events.Confiscated | events.Beautified):
            new += [event.card] * (event.seat == seat)
        elif isinstance(event, events.Seized | events.Traded) and event.seat == seat:
            new.append(event.got.card)
        elif isinstance(event, events.Traded) and event.owner == seat:
            new.append(event.gave.card)
    return new


def just_lost(recent: Sequence[Event], seat: Seat) -> list[District]:
    """The district that a city lost last, if it lost any."""
    return [e.card for e in recent if isinstance(e, events.Destroyed) and e.owner == seat][-1:]


def _name(canvas: Canvas, box: Box, view: View, seat: Seat, voice: Voice) -> None:
    right = box.right
    for who in reversed(board.character_cards(view, seat)):
        cards.character(canvas, right - 9, box.cy, who)
        right -= 17
    canvas.seat(box.x + 11, box.cy, seat, 8)
    crowned = view.table.crown == seat
    name = voice.say("You") if seat == view.seat else voice.names[seat]
    room = right - box.x - 25 - 17 * crowned
    written = canvas.text(box.x + 23, box.cy, name, 13, bold=True, anchor="lm", width=room)
    if crowned:
        canvas.sign(signs.CROWN, written.right + 10, box.cy - 1, 15)


def _houses(canvas: Canvas, box: Box, view: View, seat: Seat, recent: Sequence[Event]) -> None:
    """A city sorted by colour, and then a plot for each district that it still lacks."""
    player = view.table.players[seat]
    city = sorted(player.buildings, key=lambda built: card_order(built.card))
    lost, new = just_lost(recent, seat), just_built(recent, seat)
    count = max(
        len(city) + len(lost), len(city) + view.table.settings.target_districts - player.size
    )
    pitch = min(17, box.w // count)
    _street(canvas, box, tuple(city), count, pitch)
    if lost:
        canvas.sign(signs.DESTROY, _plot(box, len(city), pitch).cx, box.cy, pitch)
    for place, card in enumerate(city):
        if card.card in new:
            canvas.spark(_plot(box, place, pitch).right - 1, box.y + 2, 3)


@reuse.in_box
def _street(canvas: Canvas, box: Box, city: tuple[Building, ...], plots: int, pitch: float) -> None:
    for place in range(len(city), plots):
        canvas.rect(_plot(box, place, pitch)._replace(y=box.bottom - 4, h=4), cards.PLOT)
    for place, card in enumerate(city):
        cards.house(canvas, _plot(box, place, pitch), card)


def _plot(street: Box, place: int, pitch: float) -> Box:
    return Box(street.x + place * pitch, street.y, pitch - 1.5, street.h)


def _purse_changed(recent: Sequence[Event], seat: Seat) -> bool:
    return any(
        (isinstance(event, _PURSE_EVENTS) and event.seat == seat)
        or (isinstance(event, events.Robbed) and seat in (event.seat, event.thief))
        for event in recent
    )
