"""Replay recorded games of Tokaido through our rules, and count those that come out the same.

A game matches if every move is legal, every card could have been drawn, and the turn order, the
running totals and the final scores are all equal. `tokaido_replay.py` describes the file.
"""

import argparse
import json
import sys
from collections import deque
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from benchmarks.tokaido_replay import Mismatch, Replay, read


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="recorded games, one a line")
    parser.add_argument("--json", action="store_true", help="print only JSON")
    arguments = parser.parse_args()
    records = read(arguments.file)
    faults = []
    for number, record in enumerate(records, 1):
        try:
            deque(Replay(record).choices(), maxlen=0)
        except Mismatch as mismatch:
            faults.append(f"game {number}, {mismatch}")
    matched = len(records) - len(faults)
    if arguments.json:
        print(json.dumps({"matched": matched, "games": len(records), "faults": faults}))
    else:
        print(*faults, f"matched {matched} of {len(records)}", sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
