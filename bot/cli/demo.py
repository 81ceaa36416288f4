"""`turnwise demo`."""

import webbrowser
from pathlib import Path
from threading import Thread
from typing import Annotated

import typer

from bot.cli.failing import fail
from bot.cli.logs import start_logging
from bot.cli.stopping import run_until_stopped
from bot.config import Config, LogConfig

USUAL_PORT = 8765


def demo(
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="The page's port. If it is busy, a free one.")
    ] = USUAL_PORT,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Only print the page's address.")
    ] = False,
    folder: Annotated[
        Path, typer.Option(help="Where the demo keeps its games and messages.")
    ] = Path("turnwise-demo"),
) -> None:
    """Play in a browser, with the real bot on a stand-in Discord. Needs no token."""
    typer.echo("Starting the demo...", err=True)
    start_logging(Config(log=LogConfig("warning")))
    run_until_stopped(_run(folder.resolve(), port, open_browser=not no_browser))
    typer.echo("The demo has stopped. Its games will be there the next time.")


async def _run(folder: Path, port: int, *, open_browser: bool) -> None:
    # This takes a second to import, which --help need not wait for.
    from bot.cli.demo_run import CannotStart, running_demo

    try:
        async with running_demo(folder, port) as running:
            if port not in (0, running.page.port):
                typer.echo(f"Port {port} cannot be used, so the demo took another.")
            typer.echo(f"The demo is at {running.page.url}")
            typer.echo(f"Its games are kept in {folder}. Press Ctrl-C to stop.")
            if open_browser:
                # With some browsers the call returns only when they are closed.
                Thread(target=webbrowser.open, args=[running.page.url], daemon=True).start()
            await running.bot
    except CannotStart as error:
        fail(error)
