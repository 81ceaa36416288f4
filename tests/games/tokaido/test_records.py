"""The script that replays recorded games tells a true record from a false one."""

import json
import subprocess
import sys
from pathlib import Path

SCRIPT = Path(__file__).parents[3] / "benchmarks" / "tokaido_records.py"
MENUS = {
    14: ["Dango", "Soba", "Soba"],
    27: ["Dango", "Sushi", "Sushi"],
    41: ["Dango", "Tofu", "Tofu"],
    54: ["Fugu", "Udon", "Unagi"],
}


def hurried_game():
    """Three travellers go straight from inn to inn, and only Kinko eats, once."""
    steps, order = [], [0, 1, 2]
    for inn, menu in MENUS.items():
        for seat in order:
            meal = "Dango" if (inn, seat) == (14, 0) else None
            happened = [["offer", *menu], ["meal", meal]]
            totals = {"coins": (7, 5, 6)[seat], "points": (6, 0, 0)[seat]}
            steps.append({"seat": seat, "to": inn, "events": happened, **totals})
            menu = [dish for dish in menu if dish != meal]
        order.reverse()
    end = {"temple": [0] * 3, "achievements": [["Gourmet"], [], []], "calligraphy": [0] * 3}
    return {
        "options": ["gastronomy"],
        "travellers": ["Kinko", "Umegae", "Zen-emon"],
        "start": [2, 1, 0],
        "steps": steps,
        "end": end | {"scores": [9, 0, 0], "winners": [0]},
    }


def run(path, text):
    path.write_text(text)
    return subprocess.run([sys.executable, SCRIPT, path], capture_output=True, text=True)


def test_each_kind_of_difference_is_found(tmp_path):
    games = [hurried_game() for _ in range(6)]
    games[1]["end"]["scores"][0] = 10
    games[2]["start"] = [2, 0, 1]
    games[3]["steps"][0]["to"] = 15
    games[4]["steps"][0]["coins"] = 6
    del games[5]["steps"][-1]
    done = run(tmp_path / "games.jsonl", "\n".join(map(json.dumps, games)))
    *faults, last = done.stdout.splitlines()
    assert (last, done.returncode) == ("matched 1 of 6", 1)
    causes = ["the scores", "the seat to move", "not legal", "coins", "cannot be followed"]
    assert all(cause in fault for cause, fault in zip(causes, faults, strict=True)), faults


def test_a_damaged_file_is_named(tmp_path):
    done = run(tmp_path / "games.jsonl", json.dumps(hurried_game()) + "\n{")
    assert done.returncode == 1 and done.stderr.startswith("Line 2 of")
