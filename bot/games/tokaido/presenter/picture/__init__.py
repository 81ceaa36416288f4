"""The board: the whole journey small, the present day's road large, and each traveller."""

from collections.abc import Sequence

from bot.drawing import Canvas
from bot.engine import Event, Picture, Voice
from bot.games.tokaido.presenter import board, names
from bot.games.tokaido.presenter.picture import landscape, spaces, travellers
from bot.games.tokaido.rules import events
from bot.games.tokaido.rules.view import View

_ALT_NAME = 40


def draw(view: View, recent: Sequence[Event], voice: Voice) -> Picture:
    return paint(view, recent, voice).picture(_alt(view, voice))


def paint(view: View, recent: Sequence[Event], voice: Voice) -> Canvas:
    canvas = Canvas(landscape.BOTTOM + travellers.height(view), voice.language)
    arrivals = (events.Moved, events.MovedNeutral)
    landscape.draw(canvas, view, voice)
    spaces.draw(canvas, view, {e.position for e in recent if isinstance(e, arrivals)}, voice)
    travellers.draw(canvas, view, recent, landscape.BOTTOM, voice)
    return canvas


def _alt(view: View, voice: Voice) -> str:
    table = view.table
    sentences = [voice.say("The road, {stage}.", stage=board.headline(view, voice))]
    for seat, player in enumerate(table.players):
        sentences.append(
            voice.say(
                "{player} is at {space} with {points} and {coins}.",
                player=voice.names[seat][:_ALT_NAME],
                space=names.space(table.positions[seat], table.stop_of(seat), voice),
                points=names.points(player.points, voice),
                coins=names.coins(player.coins, voice),
            )
        )
    return " ".join(sentences)
