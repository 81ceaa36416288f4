"""Writing a finished game as JSON, one move a line."""

from collections.abc import Iterable, Sequence

import msgspec

from bot.engine import Game, Options, Score
from bot.records.record import FORMAT, VERSION, Played


def export(
    game: Game,
    *,
    seats: int,
    options: Options,
    seed: bytes,
    rules_version: int,
    steps: Sequence[Played],
    result: Sequence[Score],
) -> str:
    """A game's file, from what was stored: the rules are not run, so a fix cannot change it.

    `steps` leaves out moves that were taken back, and `result` is as `Rules.result` gave it.
    """
    if not steps or steps[0].seat is not None or any(step.seat is None for step in steps[1:]):
        raise ValueError("The first step, and no other, must be the set-up")
    moves = (
        {"seat": step.seat, "move": step.move, "events": msgspec.Raw(step.events)}
        for step in steps[1:]
    )
    fields = {
        "format": _line(FORMAT),
        "version": _line(VERSION),
        "game": _line(game.key),
        "rules_version": _line(rules_version),
        "seats": _line(seats),
        "options": _line(dict(options)),
        "seed": _line(seed.hex()),
        "setup": _lines(msgspec.json.decode(steps[0].events)),
        "moves": _lines(moves),
        "result": _lines(result),
    }
    return "{\n" + ",\n".join(f'  "{key}": {text}' for key, text in fields.items()) + "\n}\n"


def _line(value: object) -> str:
    return msgspec.json.format(msgspec.json.encode(value), indent=0).decode()


def _lines(values: Iterable[object]) -> str:
    rows = ",\n".join(f"    {_line(value)}" for value in values)
    return f"[\n{rows}\n  ]" if rows else "[]"
