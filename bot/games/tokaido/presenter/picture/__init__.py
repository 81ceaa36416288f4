"""The pictures: bands for the Board, for the table message and for the panel."""

from collections.abc import Sequence

from bot.drawing import WIDTH, Box, Canvas, stacked
from bot.engine import Event, Picture, Voice
from bot.games.tokaido.presenter import names
from bot.games.tokaido.presenter.board import headline, road_ahead, stretch, supplies_line
from bot.games.tokaido.presenter.picture import landscape, notes, road, standings, travellers
from bot.games.tokaido.rules.view import View

_ALT_NAME = 40
_TABLE_ROAD_TOP = landscape.HORIZON - 8


def draw(view: View, recent: Sequence[Event], voice: Voice) -> Picture:
    return stacked(board(view, recent, voice))


def board(view: View, recent: Sequence[Event], voice: Voice) -> list[Picture]:
    first, *cards, last = board_canvases(view, recent, voice)
    return [
        first.picture(_alt(view, voice)),
        *(canvas.picture(voice.say("What the travellers have gathered.")) for canvas in cards),
        last.picture(supplies_line(view.table, voice)),
    ]


def table(view: View, recent: Sequence[Event], voice: Voice) -> list[Picture]:
    return [table_canvas(view, recent, voice).picture(_alt(view, voice))]


def panel(view: View, recent: Sequence[Event], voice: Voice) -> Picture:
    return panel_canvas(view, recent, voice).picture(_alt(view, voice))


def board_canvases(view: View, recent: Sequence[Event], voice: Voice) -> list[Canvas]:
    """The day's road with the name of each stop, the travellers' cards, and the piles."""
    canvas = Canvas(road.WINDING_BOTTOM, voice.language, landscape.GRASS, names=voice.names)
    landscape.draw(canvas, view, voice)
    road.draw_winding(canvas, view, recent, voice)
    return [canvas, *travellers.canvases(view, recent, voice), notes.piles_canvas(view, voice)]


def table_canvas(view: View, recent: Sequence[Event], voice: Voice) -> Canvas:
    """The whole journey, the day's road and the standings."""
    below_road = _TABLE_ROAD_TOP + road.ROWS_HEIGHT
    canvas = Canvas(below_road + standings.height(view), voice.language, names=voice.names)
    canvas.rect(Box(0, landscape.HORIZON, WIDTH, below_road - landscape.HORIZON), landscape.GRASS)
    landscape.draw(canvas, view, voice)
    road.draw_rows(canvas, view, stretch(view.table), recent, _TABLE_ROAD_TOP)
    standings.draw(canvas, view, below_road, voice)
    return canvas


def panel_canvas(view: View, recent: Sequence[Event], voice: Voice) -> Canvas:
    """The road ahead, the standings, and the viewer's own power and cards."""
    own = notes.own_lines(view, voice)
    below_standings = road.ROWS_HEIGHT + standings.height(view)
    canvas = Canvas(below_standings + notes.LINE * len(own), voice.language, names=voice.names)
    canvas.rect(Box(0, 0, WIDTH, road.ROWS_HEIGHT), landscape.GRASS)
    road.draw_rows(canvas, view, road_ahead(view.table), recent, 0)
    standings.draw(canvas, view, road.ROWS_HEIGHT, voice)
    notes.write(canvas, own, notes.MARGIN, below_standings - 1)
    return canvas


def _alt(view: View, voice: Voice) -> str:
    public = view.table
    sentences = [voice.say("The road, {stage}.", stage=headline(view, voice))]
    for seat, player in enumerate(public.players):
        sentences.append(
            voice.say(
                "{player} is at {space} with {points} and {coins}.",
                player=voice.names[seat][:_ALT_NAME],
                space=names.space(public.positions[seat], public.stop_of(seat), voice),
                points=names.points(player.points, voice),
                coins=names.coins(player.coins, voice),
            )
        )
    return " ".join(sentences)
