"""Write one exported game for each game's present rules to tests/records/golden.

Files of earlier rules versions stay: they show that old exports can still be told.
"""

import argparse
import hashlib
from pathlib import Path

from bot import games
from bot.engine import FastChance, Game, Level, SeededChance
from bot.records import Played, export

GOLDEN = Path(__file__).resolve().parents[1] / "tests" / "records" / "golden"
SEATS = 3


def golden_path(game: Game) -> Path:
    return GOLDEN / f"{game.key}-rules-{game.rules.version}.json"


def play_and_export(game: Game, seats: int, seed: bytes, level: Level = Level.NORMAL) -> str:
    """Play a game between computers as a table does, and export it."""
    rules, chance, whims = game.rules, SeededChance(seed), FastChance(seed)
    options = rules.settle(seats, {})
    state, events = rules.start(seats, options, chance)
    steps = [Played(None, "", rules.save_events(events))]
    while asked := rules.decisions(state):
        seat = asked[0].seat
        move = game.choose(level, rules.view(state, seat), asked[0], whims)
        events = rules.play(state, seat, move, chance).events
        steps.append(Played(seat, str(move), rules.save_events(events)))
    return export(
        game,
        seats=seats,
        options=options,
        seed=seed,
        rules_version=rules.version,
        steps=steps,
        result=rules.result(state),
    )


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    GOLDEN.mkdir(exist_ok=True)
    for game in games.every():
        seats = min(game.rules.players, key=lambda count: abs(count - SEATS))
        seed = hashlib.blake2b(game.key.encode(), digest_size=16).digest()
        text = play_and_export(game, seats, seed)
        golden_path(game).write_text(text, encoding="utf-8", newline="\n")
        print(golden_path(game))


if __name__ == "__main__":
    main()
