"""`turnwise check-game`."""

import textwrap
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Annotated
from unittest import SkipTest

import typer

from bot import games
from bot.cli.failing import fail
from bot.engine import Game
from bot.testing import Check, checks
from bot.testing.explaining import explain
from bot.testing.kit import kit_of
from bot.testing.playing import tables_of


def check_game(
    key: Annotated[str, typer.Argument(metavar="KEY", help="The name of the game's entry point.")],
) -> None:
    """Run the suite that every game must pass, the secrecy test included."""
    if not __debug__:
        fail("Python's -O and PYTHONOPTIMIZE switch the checks off. Run this without them.")
    game = _installed(key)
    try:
        tables_of(game)
    except Exception as error:
        typer.echo(_indented(explain(error)))
        fail(f"{key} cannot be played to its end, which every other check needs.")
    told: set[str] = set()
    totals = Counter[str]()
    for topic, within in groupby(checks(game), lambda check: check.topic):
        counts, reasons = Counter[str](), set[str]()
        for _, cases in groupby(within, lambda check: check.function):
            counts[_run(list(cases), told, reasons)] += 1
        summary = ", ".join(f"{count} {outcome}" for outcome, count in counts.most_common())
        typer.echo(". ".join([f"{topic}: {summary}", *sorted(reasons)]))
        totals += counts
    if totals["failed"]:
        fail(
            f"{key} failed {totals['failed']} of {totals.total()} checks. Mend the first one first."
        )
    typer.echo(f"{key} passed {totals['passed']} checks; {totals['skipped']} do not apply to it.")
    if not kit_of(game).redeals:
        typer.echo("A spectator sees its whole state. If some of that is secret, write a kit.")


def _installed(key: str) -> Game:
    if rejected := [str(each) for each in games.rejected() if each.key == key]:
        fail("\n".join(rejected))
    if key not in games.installed():
        fail(
            f"There is no game {key!r}. There are: {', '.join(games.installed())}.\n"
            "Install its package beside Turnwise, with an entry point in the group turnwise.games."
        )
    return games.get(key)


def _run(cases: Sequence[Check], told: set[str], reasons: set[str]) -> str:
    """Run one check's cases up to the first failure, and say how that went."""
    outcome = "skipped"
    for check in cases:
        try:
            check.run()
            outcome = "passed"
        except SkipTest as skipped:
            reasons.add(str(skipped))
        except Exception as error:
            typer.echo("\n".join(_failure(check, explain(error), told)))
            return "failed"
    return outcome


def _failure(check: Check, lines: list[str], told: set[str]) -> Iterator[str]:
    yield f"FAILED: {check.claim}"
    if lines[0] in told:
        yield _indented([f"As above: {lines[0]}"])
        return
    told.add(lines[0])
    yield _indented([*lines, textwrap.fill(f"To mend it: {check.advice}", 96)])


def _indented(lines: Sequence[str]) -> str:
    return textwrap.indent("\n".join(lines), "    ")
