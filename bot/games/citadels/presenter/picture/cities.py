"""Blocks that name their cards: a whole city, the viewer's hand, and the purple effects."""

from collections.abc import Iterable, Sequence

from bot.drawing import Box, Canvas, measure, palette
from bot.engine import Event, Seat, Voice
from bot.games.citadels.presenter import board, names, signs
from bot.games.citadels.presenter.picture import cards, layout, standings
from bot.games.citadels.presenter.picture.cards import Size
from bot.games.citadels.presenter.picture.layout import Block
from bot.games.citadels.rules.components import Building, Colour, District
from bot.games.citadels.rules.view import View

_HEADING = 24
_TITLE = 17
_PADDING = 4


def city(view: View, seat: Seat, size: Size, recent: Sequence[Event], voice: Voice) -> Block:
    built, lost = view.table.players[seat].buildings, standings.just_lost(recent, seat)
    places = cards.places([*built, *map(Building, lost)], size, voice)

    def paint(canvas: Canvas, box: Box) -> None:
        canvas.card(box, standings.background(view, seat), radius=5)
        heading = box._replace(h=_HEADING)
        standings.holdings(canvas, heading, view, seat, recent, voice, name_end=box.x + 204)
        badges = [sign for sign in board.badges(view.table, seat) if sign != signs.CROWN]
        for number, badge in enumerate(badges):
            canvas.sign(badge, box.x + 265 + 17 * number, heading.cy, 15)
        boxes = layout.moved(places, box.x + _PADDING, heading.bottom)
        for card, place in zip(built, boxes, strict=False):
            cards.district(canvas, place, card, size, voice)
        for ruined in lost:
            cards.ruin(canvas, boxes[-1], ruined, size, voice)
        new = standings.just_built(recent, seat)
        for card, place in zip(built, boxes, strict=False):
            if card.card in new:
                canvas.highlight(place.inset(1), 3)

    return Block(_HEADING + layout.depth(places) + _PADDING * bool(places), paint)


def hand(view: View, size: Size, voice: Voice) -> Block:
    """The viewer's cards. One that already stands in their city is grey."""
    places = cards.places([*map(Building, view.hand)], size, voice)
    city = () if view.table.allows_duplicates(view.me) else view.table.players[view.me].city
    built = {card for card in view.hand if card in city}

    def paint(canvas: Canvas, box: Box) -> None:
        canvas.rect(box, palette.NIGHT, radius=5)
        title = voice.say("Your hand") if view.hand else voice.say("Your hand is empty")
        y = box.y + _TITLE / 2 + 0.5
        canvas.text(box.x + 6, y, title, colour=palette.GOLD, bold=True, anchor="lm")
        if built and size is not Size.HOUSE:
            key = voice.say("grey: already in your city")
            canvas.text(box.right - 6, y, key, colour=palette.SAND, anchor="rm")
        boxes = layout.moved(places, box.x + _PADDING, box.y + _TITLE)
        for card, place in zip(view.hand, boxes, strict=True):
            cards.district(canvas, place, Building(card), size, voice, faded=card in built)

    return Block(_TITLE + layout.depth(places) + (_PADDING if places else 1), paint)


def effects(districts: Iterable[District], voice: Voice) -> list[Block]:
    """What the purple ones among these districts do: one block, or none if there are none."""
    purple = [card for card in dict.fromkeys(districts) if card.colour is Colour.PURPLE]
    sign = signs.COLOURS[Colour.PURPLE]
    notes = [sign + names.with_short_effect(card, voice) for card in purple]
    return lines(notes, voice)


def lines(notes: Sequence[str], voice: Voice) -> list[Block]:
    """Short notes, as many to a line as fit: one block, or none if there are no notes."""
    widths = (measure(note, language=voice.language) for note in notes)
    places = layout.flow(widths, 13, cards.ROOM, gap=10)

    def paint(canvas: Canvas, box: Box) -> None:
        for note, place in zip(notes, layout.moved(places, box.x + _PADDING, box.y), strict=True):
            canvas.text(place.x, place.cy, note, anchor="lm")

    return [Block(layout.depth(places), paint)] if notes else []
