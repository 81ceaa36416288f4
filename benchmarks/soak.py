"""Play many tables through the real `turnwise run`, kill it often, and see that nothing is lost.

It exits with 0 if every check holds. `docs/reliability.md` says what is done and what is checked.
"""

import argparse
import asyncio
import json
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from benchmarks.soaking.run import Report, Soak
from benchmarks.soaking.sabotage import SABOTAGES
from tests import postgres

MOST_SHOWN = 20


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200, help="how often to kill -9 the bot")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--tables", type=int, default=50, help="how many are played at once")
    parser.add_argument("--postgres", action="store_true", help="two processes on PostgreSQL")
    parser.add_argument("--sabotage", choices=SABOTAGES, help="break the bot, to see the soak fail")
    parser.add_argument("--keep", type=Path, help="a new folder for the bot's logs and SQLite file")
    parser.add_argument("--json", action="store_true", help="print only JSON")
    asked = parser.parse_args()
    if asked.kills < 0 or asked.tables < 1:
        parser.error("--kills must be 0 or more, and --tables 1 or more")
    if asked.keep and asked.keep.exists():
        parser.error(f"{asked.keep} exists already")
    try:
        report = _run(asked)
    except postgres.NoPostgres as missing:
        parser.error(str(missing))
    print(
        json.dumps(report.figures | {"findings": report.findings}) if asked.json else _text(report)
    )
    return 1 if report.findings else 0


def _run(asked: argparse.Namespace) -> Report:
    with ExitStack() as stack:
        folder = Path(asked.keep or stack.enter_context(tempfile.TemporaryDirectory())).resolve()
        folder.mkdir(parents=True, exist_ok=True)
        url = f"sqlite:///{folder / 'turnwise.db'}"
        if asked.postgres:
            cluster = stack.enter_context(postgres.cluster(durable=True))
            url = stack.enter_context(cluster.database())
        processes = 2 if asked.postgres else 1
        soak = Soak(folder, url, processes, asked.tables, asked.kills, asked.seed, asked.sabotage)
        return asyncio.run(soak.run())


def _text(report: Report) -> str:
    figures, findings = report.figures, report.findings
    lines = [f"{name.replace('_', ' '):<24}{count:>8}" for name, count in figures.items()]
    lines += findings[:MOST_SHOWN]
    verdict = f"FAILED with {len(findings)} findings" if findings else "nothing lost"
    last = "{tables} tables, {moves} moves, {kills} kills, {faults} faults, {seconds} s"
    return "\n".join([*lines, f"{verdict}: {last.format_map(figures)}"])


if __name__ == "__main__":
    sys.exit(main())
