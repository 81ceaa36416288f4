"""Ending a command with a sentence, never a traceback."""

from typing import NoReturn

import typer


def fail(message: object) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(1)
