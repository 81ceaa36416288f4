"""`turnwise replay`."""

import json
import sys
from importlib import resources
from pathlib import Path
from typing import Annotated

import msgspec
import typer

from bot.engine import Game
from bot.records.checking import Replayed, check
from bot.records.reading import MOST_BYTES, read
from bot.records.record import BadRecord, quoted
from bot.records.telling import Telling, tell


def replay(
    file: Annotated[
        str, typer.Argument(metavar="FILE", help="An exported game, or - for standard input.")
    ],
    language: Annotated[str, typer.Option(help="The story's language, such as ja.")] = "en",
    as_json: Annotated[bool, typer.Option("--json", help="Print only JSON.")] = False,
) -> None:
    """Play an exported game again, tell its story and check its result."""
    try:
        replayed = check(read(_bytes_of(file)))
        telling = tell(replayed, _language(replayed.game, language))
    except BadRecord as error:
        typer.echo(error, err=True)
        raise typer.Exit(1) from None
    typer.echo(_for_programs(replayed, telling) if as_json else _for_people(telling))


def _bytes_of(file: str) -> bytes:
    """One byte more than an export may have is enough to refuse a file of any size."""
    try:
        if file == "-":
            return sys.stdin.buffer.read(MOST_BYTES + 1)
        with Path(file).open("rb") as stream:
            return stream.read(MOST_BYTES + 1)
    except OSError as error:
        raise BadRecord(f"Cannot read {file}: {error.strerror}.") from None


def _language(game: Game, typed: str) -> str:
    folder = resources.files(game.package) / "locales"
    files = [entry.name for entry in folder.iterdir()] if folder.is_dir() else []
    known = ["en", *sorted(name.removesuffix(".po") for name in files if name.endswith(".po"))]
    for language in known:
        if language.casefold() == typed.replace("_", "-").casefold():
            return language
    raise BadRecord(f"There is no language {quoted(typed)}. Choose from: {', '.join(known)}.")


def _for_programs(replayed: Replayed, telling: Telling) -> str:
    return json.dumps(
        {
            "game": replayed.game.key,
            "moves": len(replayed.steps) - 1,
            "checked": replayed.checked,
            "result": msgspec.to_builtins(replayed.result),
            "story": telling.story,
            "secrets": telling.secrets,
        }
    )


def _for_people(telling: Telling) -> str:
    parts = ([telling.title], telling.story, telling.secrets, telling.standings, [telling.verdict])
    return "\n\n".join("\n".join(lines) for lines in parts if lines)
