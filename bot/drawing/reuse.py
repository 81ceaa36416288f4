"""Drawing a part of a board once, and repeating its strokes wherever it comes again.

    @reuse.in_box
    def card(canvas: Canvas, box: Box, name: str, cost: int) -> None: ...

`in_place` and `at_point` do the same for other ways of placing a part.
Such a function must depend on its arguments alone, which are its key and so have to be hashable:
hand it texts and numbers, not a view or a voice. It cannot draw a seat's marker.
"""

from collections.abc import Callable, Iterable
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeAlias

from bot.drawing.caches import kept
from bot.drawing.canvas import Canvas, Piece
from bot.drawing.geometry import Box
from bot.drawing.strokes import Stroke

P = ParamSpec("P")
AtPoint: TypeAlias = Callable[Concatenate[Canvas, float, float, P], None]
InBox: TypeAlias = Callable[Concatenate[Canvas, Box, P], None]
InPlace: TypeAlias = Callable[Concatenate[Canvas, P], None]


def in_place(draw: InPlace[P]) -> InPlace[P]:
    """For a function that always draws in the same place, such as scenery."""

    @wraps(draw)
    def repeat(canvas: Canvas, /, *args: P.args, **kw: P.kwargs) -> None:
        canvas.put(_recorded(draw, canvas.language, *args, **kw), 0, 0)

    return repeat


def at_point(draw: AtPoint[P]) -> AtPoint[P]:
    """For a function that draws around a point."""

    @wraps(draw)
    def repeat(canvas: Canvas, x: float, y: float, /, *args: P.args, **kw: P.kwargs) -> None:
        canvas.put(_recorded(draw, canvas.language, 0, 0, *args, **kw), x, y)

    return repeat


def in_box(draw: InBox[P]) -> InBox[P]:
    """For a function that draws in or around a box."""

    @wraps(draw)
    def repeat(canvas: Canvas, box: Box, /, *args: P.args, **kw: P.kwargs) -> None:
        x, y, w, h = box
        canvas.put(_recorded(draw, canvas.language, Box(0, 0, w, h), *args, **kw), x, y)

    return repeat


class _Recorder(Canvas):
    def __init__(self, language: str) -> None:
        super().__init__(0, language)
        self._strokes: list[Stroke] = []

    def piece(self) -> Piece:
        return Piece(self._strokes, pieces=self._pieces)

    def seat(self, *args: Any, **kw: Any) -> None:
        raise TypeError("A kept piece cannot hold a seat's marker, which differs between tables.")

    def _paint(self, painted: Iterable[Stroke], x: int = 0, y: int = 0) -> None:
        self._strokes += [stroke.moved(x, y) for stroke in painted]


def _record(draw: Callable[..., None], language: str, /, *args: object, **kw: object) -> Piece:
    recorder = _Recorder(language)
    draw(recorder, *args, **kw)
    return recorder.piece()


_recorded: Callable[..., Piece] = kept(1024)(_record)
