"""The board: the train in the desert, the round and its queue, the players, and the hand."""

from collections.abc import Sequence

from bot.drawing import Canvas
from bot.engine import Event, Picture, Voice
from bot.games.colt_express.presenter import board
from bot.games.colt_express.presenter.picture import gang, queue, scenery, train
from bot.games.colt_express.presenter.picture.changes import Changes
from bot.games.colt_express.rules.view import View

_LONGEST_ALT = 1_000
_GAP = 7


def draw(view: View, recent: Sequence[Event], voice: Voice) -> Picture:
    return paint(view, recent, voice).picture(_alt(view, voice))


def paint(view: View, recent: Sequence[Event], voice: Voice) -> Canvas:
    changes = Changes.of(recent)
    sections = (
        (queue.draw, queue.height(view, voice)),
        (gang.draw_players, gang.players_height(view)),
        (gang.draw_hand, gang.hand_height(view)),
    )
    top: float = scenery.HEIGHT + _GAP
    canvas = Canvas(top + sum(height + _GAP for _, height in sections if height), voice.language)
    scenery.draw(canvas, view, voice)
    train.draw(canvas, view.train, changes)
    for draw_section, height in sections:
        if height:
            draw_section(canvas, top, view, changes, voice)
            top += height + _GAP
    return canvas


def _alt(view: View, voice: Voice) -> str:
    title = voice.say("The train, {stage}.", stage=board.headline(view, voice))
    text = "\n".join([title, *board.train_lines(view, voice)]).replace("**", "")
    return text[:_LONGEST_ALT]
