"""Saying what went wrong in a check, to an author who has not read the suite."""

import ast
import reprlib
import sys
import traceback
from pathlib import Path
from types import FrameType

import msgspec

_NOT_THE_GAMES = ("bot.testing", "bot.engine", "bot.cli", "bot.parsing", "bot.drawing")
_PLAIN = (int, float, str, list, tuple, set, frozenset, dict, msgspec.Struct)

_short = reprlib.Repr()
_short.maxstring = _short.maxother = 200
_short.maxlist = _short.maxtuple = _short.maxset = _short.maxdict = 12


def explain(error: BaseException) -> list[str]:
    """What failed, where in the game's code, and at which point of which game."""
    frames = list(traceback.walk_tb(error.__traceback__))
    if not isinstance(error, AssertionError):
        lines = [f"{type(error).__name__}: {error}"]
    elif error.args and isinstance(error.args[0], str):
        lines = [error.args[0]]
    else:
        lines = _assertion(*frames[-1])
    places = [(frame.f_code, line) for frame, line in frames if _is_the_games(frame)]
    for code, line in places[-1:]:
        lines.append(f"In {code.co_name}, {code.co_filename}, line {line}")
    return [*lines, *getattr(error, "__notes__", ())]


def _is_the_games(frame: FrameType) -> bool:
    module = str(frame.f_globals.get("__name__"))
    standard = module.partition(".")[0] in sys.stdlib_module_names
    return not (standard or module.startswith(_NOT_THE_GAMES))


def _assertion(frame: FrameType, line: int) -> list[str]:
    """A bare `assert`, and the values that it names."""
    tree = ast.parse(Path(frame.f_code.co_filename).read_bytes())
    for node in ast.walk(tree):
        if isinstance(node, ast.Assert) and node.lineno <= line <= (node.end_lineno or line):
            names = dict.fromkeys(each.id for each in ast.walk(node) if isinstance(each, ast.Name))
            values = {name: frame.f_locals.get(name) for name in names}
            known = (f"{n} = {_short.repr(v)}" for n, v in values.items() if isinstance(v, _PLAIN))
            return [f"Not so: {ast.unparse(node.test)}", *known]
    return ["An assertion failed"]


def difference(one: object, other: object, path: str = "") -> str:
    """Where two unequal values first differ, as in `.hands[1][0] is 4 or 7`."""
    parts, its = _parts(one), _parts(other)
    if type(one) is type(other) and parts.keys() == its.keys():
        for step, part in parts.items():
            if part != its[step]:
                return difference(part, its[step], path + step)
    return f"{path or 'it'} is {_short.repr(one)} in one deal and {_short.repr(other)} in another"


def _parts(value: object) -> dict[str, object]:
    if isinstance(value, msgspec.Struct):
        return {f".{name}": getattr(value, name) for name in value.__struct_fields__}
    if isinstance(value, dict):
        return {f"[{key!r}]": part for key, part in value.items()}
    if isinstance(value, list | tuple):
        return {f"[{index}]": part for index, part in enumerate(value)}
    return {}
