"""Reading an export that anyone may have saved again, damaged or made up."""

import json
import re
from collections import Counter
from typing import Any

import msgspec

from bot.records.record import FORMAT, VERSION, BadRecord, Record, quoted

MOST_BYTES = 8_000_000
MOST_DEPTH = 32

_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|([\[{])|([\]}])')
_MOVE_KEY = re.compile(r'"move"\s*:')


def read(data: bytes) -> Record:
    """The record in a file's bytes, with its shape checked but not yet its moves."""
    if len(data) > MOST_BYTES:
        raise BadRecord(f"The file is too large: an export has at most {MOST_BYTES:,} bytes.")
    document = _parse(_decode(data))
    _check_format(document)
    try:
        record = msgspec.convert(document, Record)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise BadRecord(_misshapen(str(error))) from None
    _check_seats(record)
    return record


def _decode(data: bytes) -> str:
    """Decode UTF-8, -16 or -32, with or without a byte order mark."""
    encoding = json.detect_encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        sound = data[: error.start].decode(encoding, "ignore")
        where = _where(sound, len(sound))
        raise BadRecord(f"The file is damaged {where}: it is not Unicode text.") from None
    if not text.strip():
        raise BadRecord("The file is empty.")
    return text


def _parse(text: str) -> Any:
    _check_depth(text)
    try:
        return json.loads(text, object_pairs_hook=_without_repeats, parse_float=_whole_if_possible)
    except json.JSONDecodeError as error:
        cause = f"it is not JSON ({error.msg.removesuffix(' at').lower()})"
        if error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated"):
            cause = "it is cut short"
        raise BadRecord(f"The file is damaged {_where(text, error.pos)}: {cause}.") from None
    except ValueError:
        raise BadRecord("The file is damaged: it holds a number that is far too long.") from None


def _check_depth(text: str) -> None:
    """Look before parsing, because the parser recurses."""
    depth = 0
    for token in _STRING_OR_BRACKET.finditer(text):
        if token[1]:
            depth += 1
        elif token[2]:
            depth -= 1
        if depth > MOST_DEPTH:
            where = _where(text, token.start())
            raise BadRecord(f"The file is nested too deep {where}: over {MOST_DEPTH} levels.")


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        key, _ = Counter(key for key, _ in pairs).most_common(1)[0]
        move = fields.get("move")
        where = f" at the move {quoted(move)}" if isinstance(move, str) else ""
        raise BadRecord(f"The file is damaged{where}: the key {quoted(key)} appears twice.")
    return fields


def _whole_if_possible(digits: str) -> int | float:
    """Some tools write 3 as 3.0."""
    number = float(digits)
    return int(number) if number.is_integer() else number


def _where(text: str, position: int) -> str:
    before = text[:position]
    line = max(before.count("\n"), before.count("\r")) + 1
    moves = len(_MOVE_KEY.findall(before))
    return f"at line {line}, near move {moves}" if moves else f"at line {line}"


def _check_format(document: Any) -> None:
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise BadRecord(f'The file is not a Turnwise export: it lacks "format": "{FORMAT}".')
    version = document.get("version")
    if isinstance(version, int) and version > VERSION:
        raise BadRecord(
            f"The file is from a newer version of Turnwise: its format is {version}, and this "
            f"version reads up to {VERSION}. Upgrade Turnwise to replay it."
        )


def _misshapen(complaint: str) -> str:
    """Reword the validator's complaint, whose paths count moves from 0."""
    what, _, path = complaint.partition(" - at ")
    what = quoted(what)[1:-1]
    if found := re.match(r"`\$\.moves\[(\d+)\]\.?(\w*)", path):
        field = f", in `{found[2]}`" if found[2] else ""
        return f"The file is damaged at move {int(found[1]) + 1}{field}: {what}."
    if path == "`$.seed`":
        what = "Expected up to 128 hexadecimal digits, in pairs"
    where = f" in {quoted(path.replace('$.', ''))[1:-1]}" if path else ""
    return f"The file is damaged{where}: {what}."


def _check_seats(record: Record) -> None:
    for number, move in enumerate(record.moves, 1):
        if move.seat not in range(record.seats):
            raise BadRecord(
                f"The file is damaged at move {number}: a game for {record.seats} has no seat "
                f"{move.seat}."
            )
    if len(record.result) != record.seats:
        raise BadRecord(
            f"The file is damaged: it has {record.seats} seats but {len(record.result)} results."
        )
