"""`turnwise replay`."""

import json
import sys
from pathlib import Path
from typing import Annotated

import msgspec
import typer

from bot.cli.failing import fail
from bot.locales import languages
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
        replayed = check(read(bytes_of(file)))
        telling = tell(replayed, _language(language))
    except BadRecord as error:
        fail(error)
    typer.echo(_for_programs(replayed, telling) if as_json else _for_people(telling))


def bytes_of(file: str) -> bytes:
    """One byte more than an export may have is enough to refuse a file of any size."""
    try:
        if file == "-":
            return sys.stdin.buffer.read(MOST_BYTES + 1)
        with Path(file).open("rb") as stream:
            return stream.read(MOST_BYTES + 1)
    except OSError as error:
        raise BadRecord(f"Cannot read {file}: {error.strerror}.") from None


def _language(typed: str) -> str:
    known = languages()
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
