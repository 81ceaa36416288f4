"""Which verbs there are, and the options that come before them."""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import Annotated

import typer

MODULES = {
    "run": "run",
    "check": "inspecting",
    "doctor": "doctor",
    "demo": "demo",
    "tables": "inspecting",
    "check-game": "check_game",
    "simulate": "simulate",
    "export": "inspecting",
    "replay": "replay",
    "review": "review",
    "backup": "copying",
    "copy-db": "copying",
}


def dispatch() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a console may lack a story's characters
    if "backup" in sys.argv[1:] and hasattr(os, "nice"):
        os.nice(10)  # even its imports would take a core from the running bot
    application(sys.argv[1:])(prog_name="turnwise")


def application(arguments: Sequence[str]) -> typer.Typer:
    """The command line, with only those verbs imported that these arguments may need."""
    # Typer's own tracebacks can show local variables, and so the token or a hand.
    app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)
    app.callback()(_before_the_verb)
    for verb in [verb for verb in MODULES if verb in arguments] or MODULES:
        module = import_module(f"bot.cli.{MODULES[verb]}")
        app.command(verb)(getattr(module, verb.replace("-", "_")))
    return app


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        typer.echo(f"Turnwise {version('turnwise')}")
        raise typer.Exit


def _before_the_verb(
    context: typer.Context,
    config: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="The settings. Default: config.toml, if there is one."),
    ] = None,
    _version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version.")
    ] = False,
) -> None:
    """Turnwise runs whole board games in Discord."""
    context.obj = config
