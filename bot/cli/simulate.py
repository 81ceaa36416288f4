"""`turnwise simulate`."""

import json
from concurrent.futures import BrokenExecutor
from typing import Annotated

import typer
from rich.console import Console

from bot.cli.failing import fail
from bot.cli.progress import progress_bar
from bot.games import installed
from bot.simulation import report
from bot.simulation.arguments import BadArgument, read_match
from bot.simulation.match import GameFault, Match, Tally
from bot.simulation.workers import cores, play_match


def simulate(
    game: Annotated[str, typer.Argument(metavar="GAME", help=f"One of: {', '.join(installed())}.")],
    players: Annotated[
        int | None, typer.Option(help="How many play. Default: as many as --seats names, or 4.")
    ] = None,
    games: Annotated[int, typer.Option(help="How many games to play.")] = 100,
    seed: Annotated[int, typer.Option(help="The same seed gives the same games.")] = 0,
    seats: Annotated[
        str | None,
        typer.Option(
            metavar="LEVEL,...",
            help="Each player's level: random (the default), easy, normal or hard. Seats rotate.",
        ),
    ] = None,
    option: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=VALUE", help="A game option, or a preset's name. Repeatable."),
    ] = None,
    jobs: Annotated[
        int | None, typer.Option(help="How many processes play. Default: one for each core.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print only JSON.")] = False,
) -> None:
    """Play games between computer players, without Discord."""
    try:
        if jobs is not None and jobs < 1:
            raise BadArgument(f"--jobs must be at least 1, not {jobs}.")
        match = read_match(game, players, games, seed, seats, option or ())
        tally = _play_with_progress(match, jobs or cores())
    except (BadArgument, GameFault, BrokenExecutor) as error:
        fail(error)
    if as_json:
        typer.echo(json.dumps(report.for_programs(match, tally)))
    else:
        Console().print(report.for_people(match, tally))


def _play_with_progress(match: Match, jobs: int) -> Tally:
    tally = Tally.empty(match)
    with progress_bar(match.game) as progress:
        progress(0, match.games)
        for batch in play_match(match, jobs):
            tally.add(batch)
            progress(tally.games, match.games)
    return tally
