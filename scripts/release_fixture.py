"""Keep a database of this version in `tests/releases`, for every later version to open and finish.

Run it once for each release. A released fixture is never made again.
"""

import argparse
import asyncio
import gzip
import json
import sqlite3
import sys
import tempfile
from contextlib import closing
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))

from bot import games  # noqa: E402
from bot.sandbox import Message, Permission, Sandbox, User  # noqa: E402
from bot.store.models import Availability  # noqa: E402
from tests.community.hall import new_league, new_night  # noqa: E402
from tests.e2e.club import Clock, Club, offered, tap  # noqa: E402

TURNS = 7
MOST_TAPS = 30


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    name = ROOT / "tests" / "releases" / version("turnwise")
    database, world = Path(f"{name}.db.gz"), Path(f"{name}.json")
    if database.exists():
        sys.exit(f"{database} exists already.")
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "turnwise.db"
        described = asyncio.run(_play(f"sqlite:///{file}"))
        with closing(sqlite3.connect(file)) as db:
            db.execute("VACUUM")
        database.write_bytes(gzip.compress(file.read_bytes(), mtime=0))
    world.write_text(json.dumps(described, indent=1) + "\n")
    print(f"Wrote {database} and {world}")


async def _play(url: str) -> dict[str, Any]:
    """Leave each game in mid-play, with a finished table, a lobby, a night and a league beside."""
    clock = Clock()
    clock.now = datetime(2026, 12, 25, tzinfo=UTC).timestamp()  # before any test's time
    async with Sandbox(clock=clock, patience=60) as sandbox:
        club: Any = Club(sandbox, url, clock)
        club.channel.deny(Permission.ATTACH_FILES)
        users = club.users[:3]
        await club.start()
        await club.change_settings(users[0], habits=Availability("Asia/Tokyo", (0, 420), dms=True))
        first = next(iter(games.FOLDERS))
        await (await club.game(first, users[:2])).play_out()
        await club.lobby(first, users[:2])
        running = [await club.game(key, users, computers=1) for key in games.FOLDERS]
        for game in running:
            await game.play_out(turns=TURNS)
        night = await new_night(club, users[0], weekly=True)
        league = await new_league(club, users[0], users, games_each=2)
        newer = await club.game(first, users, computers=1, cast="cunning-agents")
        await newer.play_out(turns=TURNS)
        running.append(newer)
        club.bot._loops[1].cancel()  # the courier
        playing = [await _leave_in_mid_play(game) for game in running]
        await club.stop()
    return {
        "server": club.server.id,
        "channel": club.channel.id,
        "threads": [thread.id for thread in club.channel.threads],
        "users": {user.name: user.id for user in users},
        "playing": playing,
        "night": night.id,
        "league": league.id,
        "others": _one_of_each_kind(list(sandbox.world.messages.values()), users[0]),
    }


async def _leave_in_mid_play(game: Any) -> dict[str, Any]:
    """Hand off once more with nothing delivered, give someone a plan, and keep the open move."""
    club = game.club
    before = (await game.stored()).details.untold
    while (await game.stored()).details.untold == before or not await game.waited_for():
        for user in (await game.waited_for())[:1]:
            if offered(panel := await game.panel(user), "move:"):
                await tap(user, panel, club.rng)
        await asyncio.sleep(0.05)
    await club.sandbox.until(lambda: club.bot.timekeeper.idle)
    asked = (await game.waited_for())[0]
    for _ in range(MOST_TAPS):
        planner = club.rng.choice([user for user in game.users if user is not asked])
        panel = await game.panel(planner)
        for _ in range(3):
            if any(chair.plan for chair in (await game.stored()).chairs):
                move = _press(asked, offered(await game.panel(asked), "move:")[0])
                return {"table": game.id, "home": game.home.id, "move": move}
            if offered(panel, "plan:"):
                panel = await tap(planner, panel, club.rng, "plan:")
    sys.exit(f"Nobody could plan at table {game.id}. Try another TURNS.")


def _one_of_each_kind(messages: list[Message], anyone: User) -> list[dict[str, Any]]:
    found = {}
    for message in messages:
        for control in message.controls:
            if control.custom_id and (control.is_button or control.options):
                kind, table_id, *_ = control.custom_id.split(":")
                found[kind, table_id] = _press(message.only_for or anyone, control)
    return list(found.values())


def _press(user: User, control: Any) -> dict[str, Any]:
    values = [option.value for option in control.options[: max(1, control.min_values)]]
    return {"user": user.name, "custom_id": control.custom_id, "values": values}


if __name__ == "__main__":
    main()
