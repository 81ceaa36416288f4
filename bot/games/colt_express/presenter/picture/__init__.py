"""The board as bands. The first shows the train, the queue and each bandit's loot and shots."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.drawing import BAND_HEIGHT, PANEL_HEIGHT, Canvas, stacked
from bot.engine import Event, Picture, Voice
from bot.games.colt_express.presenter import board as board_text
from bot.games.colt_express.presenter import names
from bot.games.colt_express.presenter.frames import Frame
from bot.games.colt_express.presenter.picture import cells, details, scenery, standings, train
from bot.games.colt_express.presenter.picture.changes import Changes
from bot.games.colt_express.presenter.picture.standings import Standings
from bot.games.colt_express.rules.public import Phase
from bot.games.colt_express.rules.train import Train
from bot.games.colt_express.rules.view import View

_LONGEST_ALT = 1_000
_ROW, _BANDIT_ROW = 31, 36
_MOST_BANDITS_WITH_HAND = 4


class Band(NamedTuple):
    """A band before it is packed as a PNG. Its canvas still knows where each text stands."""

    canvas: Canvas
    alt: str
    height: float | None = None

    def picture(self) -> Picture:
        return self.canvas.picture(self.alt[:_LONGEST_ALT], self.height)


def board(view: View, recent: Sequence[Event], voice: Voice) -> Sequence[Picture]:
    return [band.picture() for band in board_bands(view, recent, voice)]


def table(view: View, recent: Sequence[Event], voice: Voice) -> Sequence[Picture]:
    return [_overview(view, recent, voice).picture()]


def panel(view: View, recent: Sequence[Event], voice: Voice) -> Picture:
    return panel_band(view, recent, voice).picture()


def draw(view: View, recent: Sequence[Event], voice: Voice) -> Picture:
    return stacked(board(view, recent, voice))


def of_frame(frame: Frame, voice: Voice) -> Picture:
    return frame_band(frame, voice).picture()


def shows_hand(view: View, voice: Voice) -> bool:
    """Whether the panel's band has room for the hand, with what each card does."""
    rows = len(view.train.figures)
    room = PANEL_HEIGHT - train.HEIGHT - standings.HEADER - rows * standings.LEAST_ROW
    needed = details.tiles_height(names.effects(view.hand, voice), voice)
    return rows <= _MOST_BANDITS_WITH_HAND and needed <= room


def board_bands(view: View, recent: Sequence[Event], voice: Voice) -> list[Band]:
    bands = [_overview(view, recent, voice)]
    if view.rounds and view.phase is not Phase.OVER:
        canvas = _canvas(BAND_HEIGHT, voice)
        bottom = details.draw_round(canvas, 0, view, voice)
        bands.append(Band(canvas, names.event(view.rounds[-1], voice), bottom))
    if view.rounds:
        canvas = _canvas(BAND_HEIGHT, voice)
        bottom = details.draw_bandits(canvas, 0, _BANDIT_ROW, view, voice)
        bands.append(Band(canvas, voice.say("Each bandit's power, hand and deck."), bottom))
    return bands


def _overview(view: View, recent: Sequence[Event], voice: Voice) -> Band:
    band = _train_and_rows(view, recent, BAND_HEIGHT, scenery.JOURNEY_HEIGHT, 0, voice)
    scenery.draw_journey(band.canvas, view, voice)
    return band


def panel_band(view: View, recent: Sequence[Event], voice: Voice) -> Band:
    hand = names.effects(view.hand, voice) if shows_hand(view, voice) else []
    foot = details.tiles_height(hand, voice)
    band = _train_and_rows(view, recent, PANEL_HEIGHT, 0, foot, voice)
    details.draw_tiles(band.canvas, band.canvas.height - foot, hand, voice)
    return band


def frame_band(frame: Frame, voice: Voice) -> Band:
    changes, rows = Changes.of(frame.events), len(frame.train.figures)
    row = min(_ROW, (PANEL_HEIGHT - train.HEIGHT - standings.HEADER) // rows)
    canvas = _canvas(train.HEIGHT + standings.HEADER + rows * row, voice)
    scenery.draw(canvas, train.HEIGHT)
    train.draw(canvas, 0, frame.train, frame.viewer, changes, frame.before)
    shown = Standings(
        frame.train, frame.viewer, frame.first, frame.rounds[-1], cells.of_frame(frame)
    )
    standings.draw(canvas, train.HEIGHT, row, shown, changes, voice)
    return Band(canvas, _described(frame.train, voice))


def _train_and_rows(
    view: View, recent: Sequence[Event], most: float, sky: float, foot: float, voice: Voice
) -> Band:
    """A band at most `most` high, with `sky` left free above the train and `foot` at the bottom."""
    changes, ground = Changes.of(recent), sky + train.HEIGHT
    header = standings.HEADER if view.rounds else 0
    rows = len(view.train.figures or details.line_up(view))
    row = min(_ROW, (most - ground - header - foot) // rows)
    canvas = _canvas(ground + header + rows * row + foot, voice)
    scenery.draw(canvas, ground)
    train.draw(canvas, sky, view.train, view.seat, changes)
    if view.rounds:
        shown = Standings(view.train, view.seat, view.first, view.rounds[-1], cells.of_view(view))
        standings.draw(canvas, ground, row, shown, changes, voice)
    else:
        details.draw_bandits(canvas, ground, row, view, voice)
    title = voice.say("The train, {stage}.", stage=board_text.headline(view, voice))
    return Band(canvas, f"{title}\n{_described(view.train, voice)}")


def _canvas(height: float, voice: Voice) -> Canvas:
    return Canvas(height, voice.language, names=voice.names)


def _described(shown: Train, voice: Voice) -> str:
    return "\n".join(board_text.train_lines(shown, None, voice))
