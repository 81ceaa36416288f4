"""`turnwise review`."""

from typing import Annotated

import msgspec
import typer

from bot.cli.failing import fail
from bot.cli.progress import progress_bar
from bot.cli.replay import bytes_of
from bot.engine import Game, Move, Seat, fill
from bot.records.checking import check
from bot.records.reading import read
from bot.records.record import BadRecord
from bot.review import Position, TurningPoint, positions, turning_points


def review(
    file: Annotated[
        str, typer.Argument(metavar="FILE", help="An exported game, or - for standard input.")
    ],
    seat: Annotated[
        int | None,
        typer.Option(metavar="N", help="Only this seat, counted from 0 as in the file."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print only JSON.")] = False,
) -> None:
    """Find the turning points of an exported game: up to three for each seat, worst first."""
    try:
        record = read(bytes_of(file))
        game, seats = check(record).game, _seats(seat, record.seats)
        met = {each: positions(game, record, each) for each in seats}
    except BadRecord as error:
        fail(error)
    points = sorted(_with_progress(game, met), key=lambda point: -point.loss)
    if as_json:
        typer.echo(msgspec.json.encode(points).decode())
        return
    views = {position.move_number: position.view for each in met.values() for position in each}
    told = [_tell(game, record.seats, point, views[point.move_number]) for point in points]
    faultless = [each for each in seats if all(point.seat != each for point in points)]
    told += [f"Seat {each}: nothing stands out from the search's noise." for each in faultless]
    typer.echo("\n\n".join(told))


def _seats(wanted: int | None, count: int) -> list[Seat]:
    if wanted is None:
        return list(range(count))
    if not 0 <= wanted < count:
        raise BadRecord(f"There is no seat {wanted}. This game has seats 0 to {count - 1}.")
    return [wanted]


def _with_progress(game: Game, met: dict[Seat, list[Position]]) -> list[TurningPoint]:
    points = []
    with progress_bar("Reviewing") as show:
        for done, its in enumerate(met.values()):

            def advance(share: float, done: int = done) -> None:
                show(round(100 * (done + share) / len(met)), 100)

            points += turning_points(game, its, advance)
    return points


def _tell(game: Game, seats: int, point: TurningPoint, view: object) -> str:
    voice = game.voice(names=[f"seat {seat}" for seat in range(seats)])
    presenter = game.presenter
    played, better = (
        presenter.wording.move(view, Move.parse(move), voice)
        for move in (point.played, point.better)
    )
    verdict = "a serious mistake" if point.serious else "a small slip"
    lines = (
        f"Seat {point.seat}, move {point.move_number} ({presenter.board.headline(view, voice)}): "
        f"{verdict}",
        f"  Played: {played}",
        f"  Better: {better}",
        f"  The chance of winning fell by about {100 * point.loss:.0f} in 100.",
    )
    return fill("\n".join(lines), voice.names)
