"""The players' boards, and the viewer's hand."""

import math
from collections import Counter
from collections.abc import Sequence

from bot.drawing import WIDTH, Box, Canvas, palette
from bot.engine import Event, Seat, Voice
from bot.games.citadels.presenter import board, signs
from bot.games.citadels.presenter.picture import cards
from bot.games.citadels.rules import events, moves, scoring
from bot.games.citadels.rules.components import District
from bot.games.citadels.rules.view import View

_MARGIN = 4
_HEAD = 28
_PURSE_EVENTS = (events.TookCoins, events.Collected, events.MerchantPaid)


def height(card_count: int) -> float:
    """How high a board with so many cards is."""
    return _HEAD + _rows(card_count) * (cards.HEIGHT + cards.GAP) + 2


def ruins(recent: Sequence[Event], seat: Seat) -> list[District]:
    """What a city has just lost, if anything."""
    lost = [e.card for e in recent if isinstance(e, events.Destroyed) and e.owner == seat]
    return lost[-1:]


def city(
    canvas: Canvas, top: float, view: View, seat: Seat, recent: Sequence[Event], voice: Voice
) -> float:
    """Draw a seat's board, and return where it ends."""
    table = view.table
    built, lost = table.players[seat].city, ruins(recent, seat)
    count = len(built) + len(lost)
    box = Box(_MARGIN, top, WIDTH - 2 * _MARGIN, height(count))
    if moves.asked_seat(table) == seat:
        canvas.card(box, palette.tint(palette.GOLD), outline=palette.BRONZE, stroke=2, shadow=True)
    else:
        canvas.card(box, shadow=True)
    _heading(canvas, box, view, seat, recent, voice)
    places = _places(box, count)
    for place in places[count : table.settings.target_districts]:
        cards.plot(canvas, place)
    for card, place in zip(built, places, strict=False):
        cards.district(canvas, place, card, voice)
    for card, place in zip(lost, places[len(built) :], strict=False):
        cards.ruin(canvas, place, card, voice)
    new = sum(isinstance(e, events.Built) and e.seat == seat and e.card in built for e in recent)
    for place in places[max(0, len(built) - new) : count]:
        canvas.highlight(place.inset(1), 3)
    return box.bottom


def hand(canvas: Canvas, top: float, held: Sequence[District], voice: Voice) -> float:
    kinds = Counter(held)
    box = Box(_MARGIN, top, WIDTH - 2 * _MARGIN, height(len(kinds)))
    canvas.card(box, palette.NIGHT, outline=None, shadow=True)
    canvas.sign(signs.CARDS, box.x + 16, top + 15, 16)
    title = voice.say("Your hand") if held else voice.say("Your hand is empty")
    canvas.text(box.x + 30, top + 15, title, 13, palette.GOLD, bold=True, anchor="lm")
    for (card, copies), place in zip(kinds.items(), _places(box, len(kinds)), strict=False):
        cards.district(canvas, place, card, voice, copies)
    return box.bottom


def _rows(card_count: int) -> int:
    return math.ceil(card_count / cards.PER_ROW)


def _places(box: Box, card_count: int) -> list[Box]:
    tops = (box.y + _HEAD + row * (cards.HEIGHT + cards.GAP) for row in range(_rows(card_count)))
    rows = (Box(box.x + 5, top, box.w - 10, cards.HEIGHT) for top in tops)
    return [place for row in rows for place in row.columns(cards.PER_ROW, cards.GAP)]


def _heading(
    canvas: Canvas, box: Box, view: View, seat: Seat, recent: Sequence[Event], voice: Voice
) -> None:
    table, y = view.table, box.y + 15
    player = table.players[seat]
    figures = (
        (151, signs.COINS, str(player.coins)),
        (118, signs.CARDS, str(player.cards)),
        (86, signs.CITY, f"{len(player.city)}/{table.settings.target_districts}"),
        (28, signs.POINTS, str(scoring.total(table, seat))),
    )
    for inset, sign, figure in figures:
        canvas.sign(sign, box.right - inset, y, 14)
        canvas.text(box.right - inset + 8, y, figure, 12, bold=True, anchor="lm")
    if _purse_changed(recent, seat):
        canvas.spark(box.right - 157, y - 6, 4)
    right = box.right - 163
    for who in reversed(board.character_cards(view, seat)):
        cards.character(canvas, right - 9, y - 0.5, who)
        right -= 20
    badges = board.badges(table, seat)
    canvas.seat(box.x + 15, y, seat)
    room = right - box.x - 31 - 16 * len(badges)
    name = canvas.text(box.x + 28, y, voice.names[seat], 13, bold=True, anchor="lm", width=room)
    for number, badge in enumerate(badges):
        canvas.sign(badge, name.right + 10 + 16 * number, y, 15)


def _purse_changed(recent: Sequence[Event], seat: Seat) -> bool:
    return any(
        (isinstance(event, _PURSE_EVENTS) and event.seat == seat)
        or (isinstance(event, events.Robbed) and seat in (event.seat, event.thief))
        for event in recent
    )
