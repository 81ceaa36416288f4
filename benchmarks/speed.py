"""Measure the real bot against its goals, each as a ratio to a baseline in the same run.

With --load, time its answers under load instead. It exits with 1 if a goal is missed.
`docs/performance.md` says what each figure includes. It needs Linux.
"""

import argparse
import asyncio
import json
import sys
from dataclasses import asdict
from math import inf
from pathlib import Path

from rich.console import Console
from rich.table import Table

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from benchmarks.timing import footprint, growth, handoff, load, move_cpu, pictures
from benchmarks.timing.figure import Figure

GOALS = {
    "move_cpu": (move_cpu.measure, 5),
    "handoff_cpu": (handoff.measure, 0.75),
    "many_tables": (growth.many_tables, 1.2),
    "long_game": (growth.long_game, 1.2),
    "picture": (pictures.measure, 1.5),
    "requests_per_handoff": (footprint.requests_per_handoff, 1),
    "idle_memory": (footprint.idle_memory, 1.5),
    "peak_memory": (footprint.peak_memory, 2),
    "backup_delay": (load.backup_delay, 2),
}
GOAL_RATE = 50


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    which = parser.add_mutually_exclusive_group()
    which.add_argument("--only", choices=GOALS, help="measure one goal")
    which.add_argument(
        "--load",
        type=int,
        nargs="*",
        metavar="RATE",
        help=f"moves a second, {GOAL_RATE} if none; it stops after the first that misses 3 seconds",
    )
    which.add_argument("--postgres", action="store_true", help="compare a move with SQLite's")
    parser.add_argument("--seconds", type=int, default=60, help="how long each rate lasts")
    parser.add_argument("--json", action="store_true", help="print only JSON")
    asked = parser.parse_args()
    if sys.platform != "linux":
        parser.error("This benchmark needs Linux.")
    if asked.seconds < 1 or not all(1 <= rate <= 2000 for rate in asked.load or ()):
        parser.error("--seconds must be 1 or more, and a rate from 1 to 2000")
    if asked.postgres:
        return _postgres(asked.json)
    if asked.load is None:
        return _goals([asked.only] if asked.only else list(GOALS), asked.json)
    return _load(asked.load or [GOAL_RATE], asked.seconds, asked.json)


def _goals(names: list[str], as_json: bool) -> int:
    figures: dict[str, list[Figure]] = {}
    for name in names:
        with Console(stderr=True).status(f"Measuring {name}"):
            figures[name] = asyncio.run(GOALS[name][0]())
    ratios = {name: max(f.ratio for f in found if f.judged) for name, found in figures.items()}
    if as_json:
        print(json.dumps({name: round(ratio, 3) for name, ratio in ratios.items()}))
    else:
        table = Table("Goal", "What", "Turnwise", "Baseline", "Ratio", "At most", box=None)
        for name, found in figures.items():
            for figure in found:
                goal = GOALS[name][1]
                verdict = f"{goal}" if figure.ratio <= goal else f"{goal}: MISSED"
                amounts = (f"{each:.4g} {figure.unit}" for each in (figure.ours, figure.baseline))
                ratio = f"{figure.ratio:.2f}"
                table.add_row(name, figure.what, *amounts, ratio, verdict * figure.judged)
        Console(width=110).print(table)
    return int(any(ratio > GOALS[name][1] for name, ratio in ratios.items()))


def _postgres(as_json: bool) -> int:
    from benchmarks.timing import on_postgres  # only this needs asyncpg

    figures = asyncio.run(on_postgres.measure())
    if as_json:
        print(json.dumps({figure.what: round(figure.ratio, 3) for figure in figures}))
    else:
        for each in figures:
            print(f"{each.what}: {each.ours:.3g} ms, {each.ratio:.2f} times a move on SQLite")
    return 0


def _load(rates: list[int], seconds: int, as_json: bool) -> int:
    outcomes: list[load.Outcome] = []
    for rate in rates:
        with Console(stderr=True).status(f"{rate} moves a second"):
            outcomes.append(asyncio.run(load.run(rate, seconds)))
        if outcomes[-1].missed:
            break
    rows = [{k: None if v == inf else round(v, 2) for k, v in asdict(o).items()} for o in outcomes]
    if as_json:
        print(json.dumps(rows))
    else:
        for name in rows[0]:
            cells = ("missed" if row[name] is None else row[name] for row in rows)
            print(f"{name.replace('_', ' '):<28}", *(f"{cell:>9}" for cell in cells))
    return int(any(outcome.missed for outcome in outcomes if outcome.rate <= GOAL_RATE))


if __name__ == "__main__":
    sys.exit(main())
