"""Finding and reading the config file, however an editor saved it."""

import json
import os
import re
import tomllib
from pathlib import Path
from typing import Any

import msgspec
import typer

from bot.cli.config_values import BadConfig, clean_token, config_from
from bot.cli.failing import fail
from bot.config import Config

DEFAULT_FILE = Path("config.toml")
TOKEN_VARIABLE = "DISCORD_TOKEN"
MOST_BYTES = 1_000_000
MOST_DOTS = 100

_KEY = re.compile(r"\s*([\w.-]{1,40})\s*[=:＝]")
_BEFORE_A_VALUE = re.compile(r"^[^\n\"']*", re.MULTILINE)
_TYPOGRAPHY = re.compile("[“”‘’＂＝［］\u3000\u00a0]")


def config_of(context: typer.Context) -> Config:
    """The settings of this run; a fault in them ends the command."""
    try:
        return load(file_of(context))
    except BadConfig as error:
        fail(error)


def file_of(context: typer.Context) -> Path | None:
    named: Path | None = context.obj
    return named or (DEFAULT_FILE if DEFAULT_FILE.exists() else None)


def load(file: Path | None) -> Config:
    """A file's settings, or the defaults, with the environment's token if it has one."""
    try:
        config = config_from(_parse(_read(file))) if file else Config()
    except BadConfig as error:
        raise BadConfig(f"{file}: {error}") from None
    if token := clean_token(os.environ.get(TOKEN_VARIABLE, ""), TOKEN_VARIABLE):
        discord = msgspec.structs.replace(config.discord, token=token)
        return msgspec.structs.replace(config, discord=discord)
    return config


def _read(file: Path) -> str:
    try:
        with file.expanduser().open("rb") as stream:
            data = stream.read(MOST_BYTES + 1)
    except OSError as error:
        raise BadConfig(f"It cannot be read: {error.strerror}.") from None
    except RuntimeError:
        raise BadConfig("It cannot be read: no user has that home. For yours, write ~/.") from None
    if len(data) > MOST_BYTES:
        raise BadConfig("It is far too large for a config file.")
    # Comments may be in any encoding. A value that does not decode is refused later, by its key.
    text = data.decode(json.detect_encoding(data), "replace")
    text = re.sub(r"\r+\n?", "\n", text)
    # Web pages and input methods bring their own kinds of space.
    return _BEFORE_A_VALUE.sub(lambda start: re.sub(r"\s", " ", start[0]), text)


def _parse(text: str) -> dict[str, Any]:
    for number, line in enumerate(text.split("\n"), 1):
        # The parser's time grows with the square of a key's parts.
        if line.count(".") > MOST_DOTS and not line.lstrip().startswith("#"):
            raise BadConfig(f"Line {number} is far too long or too deeply nested.")
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise BadConfig(_explain(str(error), text.split("\n"))) from None
    except (RecursionError, ValueError):
        raise BadConfig("It holds a value that is far too long or too deeply nested.") from None


def _explain(complaint: str, lines: list[str]) -> str:
    """Say what is wrong with a line without quoting it, since it may hold the token."""
    cause, _, place = complaint.rpartition(" (at ")
    number = int(found[0]) if (found := re.search(r"\d+", place)) else len(lines)
    line = lines[number - 1]
    if _TYPOGRAPHY.search(line):
        cause = 'Use plain quotes, spaces and signs, as in key = "text"'
    elif "\\" in line:
        cause = "Write a path with / in place of \\"
    elif cause.startswith(("Cannot overwrite", "Cannot declare")):
        cause = "It appears twice"
    elif not line.lstrip().startswith("["):
        cause = 'Write key = "text" with the quotes, or key = 123'
    key = _KEY.match(line)
    return f"Line {number}{f' ({key[1]})' if key else ''} is not valid TOML. {cause}."
