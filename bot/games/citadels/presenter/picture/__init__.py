"""The board as a picture: the character track, every city, and the viewer's hand."""

from collections.abc import Sequence

from bot.drawing import WIDTH, Canvas, palette
from bot.engine import Event, Picture, Voice
from bot.games.citadels.presenter import board, names
from bot.games.citadels.presenter.picture import characters, cities
from bot.games.citadels.rules import scoring
from bot.games.citadels.rules.view import View

_GAP = 5
_FOOT = 30


def draw(view: View, recent: Sequence[Event], voice: Voice) -> Picture:
    canvas, height = paint(view, recent, voice)
    return canvas.picture(_alt(view, voice), height)


def paint(view: View, recent: Sequence[Event], voice: Voice) -> tuple[Canvas, float]:
    """The painted canvas, and how much of its height was used."""
    table = view.table
    counts = [len(p.city) + len(cities.ruins(recent, s)) for s, p in enumerate(table.players)]
    if view.seat is not None:
        counts.append(len(set(view.hand)))
    boards = sum(cities.height(count) + _GAP for count in counts)
    canvas = Canvas(characters.HEIGHT + boards + _FOOT, voice.language)
    characters.draw(canvas, table, recent, voice)
    top: float = characters.HEIGHT
    for seat in range(len(table.players)):
        top = cities.city(canvas, top, view, seat, recent, voice) + _GAP
    if view.seat is not None:
        top = cities.hand(canvas, top, view.hand, voice) + _GAP
    if options := names.row(board.options_on(table, voice)):
        foot = canvas.paragraph(
            WIDTH / 2, top, options, 12, palette.MUTED, width=WIDTH - 16, anchor="mt"
        )
        top = foot.bottom + _GAP
    return canvas, top


def _alt(view: View, voice: Voice) -> str:
    table = view.table
    sentences = [voice.say("The Citadels board in round {number}.", number=table.round.number)]
    sentences += [
        voice.say(
            "{name}: city {built}/{target}, {points}, {coins}, {cards}.",
            name=voice.who(seat),
            built=len(player.city),
            target=table.settings.target_districts,
            points=names.points(scoring.total(table, seat), voice),
            coins=names.coins(player.coins, voice),
            cards=names.cards(player.cards, voice),
        )
        for seat, player in enumerate(table.players)
    ]
    return " ".join(sentences)
