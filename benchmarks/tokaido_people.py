"""Compare Tokaido's computer players with the people in a file of recorded games.

It counts how often each picks the stop that the person picked, where there was a choice, and lets
`normal` players play with the same options and travellers. `tokaido_replay.py` describes the file.
"""

import argparse
import json
import random
import sys
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from rich.console import Console
from rich.table import Table

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from benchmarks.tokaido_replay import Mismatch, Record, Replay, read
from bot.engine import Decision, FastChance, Level, Move
from bot.games.tokaido import GAME
from bot.games.tokaido.rules.game import RULES
from bot.games.tokaido.rules.public import Phase
from bot.games.tokaido.rules.view import View


class Choice(NamedTuple):
    view: View
    decision: Decision
    """The stops alone: Fortune is used, or not, as the person did."""
    picked: Move


def choices(records: Sequence[Record]) -> Iterator[Choice]:
    for record in records:
        for state, asked, move in Replay(record).choices():
            stops = [offered for offered in asked.moves if offered.verb == "go"]
            if move.verb == "go" and len(stops) > 1:
                decision = Decision(asked.seat, asked.kind, asked.turn, stops)
                yield Choice(RULES.view(state, asked.seat), decision, move)


def agreement(asked: Sequence[Choice], choose: Callable[[View, Decision], Move]) -> float:
    return round(mean(choose(view, decision) == picked for view, decision, picked in asked), 4)


def normal_scores(record: Record, chance: FastChance) -> list[int]:
    """The same travellers and line-up, with new cards and dice."""
    state = next(
        RULES.copy(state)
        for state, _, _ in Replay(record).choices()
        if state.table.phase is Phase.GO
    )
    while asked := RULES.decisions(state):
        seat = asked[0].seat
        move = GAME.choose(Level.NORMAL, RULES.view(state, seat), asked[0], chance)
        RULES.play(state, seat, move, chance)
    return [score.total for score in RULES.result(state)]


def compare(records: Sequence[Record], sample_size: int, seed: int) -> dict[str, float]:
    chance, every = FastChance(seed), list(choices(records))
    sample = random.Random(seed).sample(every, min(sample_size, len(every)))

    def level(level: Level) -> Callable[[View, Decision], Move]:
        return lambda view, decision: GAME.choose(level, view, decision, chance)

    def nearest(view: View, decision: Decision) -> Move:
        return decision.moves[0]

    return {
        "games": len(records),
        "people_score": round(mean(score for game in records for score in game.end.scores), 1),
        "normal_score": round(mean(s for game in records for s in normal_scores(game, chance)), 1),
        "stops": len(every),
        "random_agrees": agreement(every, level(Level.RANDOM)),
        "nearest_agrees": agreement(every, nearest),
        "normal_agrees": agreement(every, level(Level.NORMAL)),
        "sampled_stops": len(sample),
        "nearest_agrees_in_sample": agreement(sample, nearest),
        "normal_agrees_in_sample": agreement(sample, level(Level.NORMAL)),
        "hard_agrees_in_sample": agreement(sample, level(Level.HARD)),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="recorded games, one a line")
    parser.add_argument("--sample", type=int, default=500, help="stops for `hard`, in each mode")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--json", action="store_true", help="print only JSON")
    arguments = parser.parse_args()
    if arguments.sample < 1:
        parser.error("--sample must be at least 1")
    modes: dict[str, list[Record]] = {}
    for record in read(arguments.file):
        mode = "crossroads" if "crossroads" in record.options else "base"
        modes.setdefault(mode, []).append(record)
    try:
        found = {mode: compare(of, arguments.sample, arguments.seed) for mode, of in modes.items()}
    except Mismatch as mismatch:
        raise SystemExit(f"A game does not replay, {mismatch}. See tokaido_records.py.") from None
    if arguments.json:
        print(json.dumps(found))
        return
    table = Table("", *found)
    for key in next(iter(found.values())):
        form = ".1%" if "agrees" in key else ","
        table.add_row(key.replace("_", " "), *(format(of[key], form) for of in found.values()))
    Console().print(table)


if __name__ == "__main__":
    main()
