"""Check the example game as an installed package: run it with that environment's Python.

From an empty folder it runs `check-game`, sees that fail on a planted leak, and plays the game to
its end against `hard` through the sandbox.
"""

import asyncio
import json
import os
import shutil
import subprocess
import sys
import tempfile
from importlib import resources
from pathlib import Path

from bot.sandbox import Channel, Control, Sandbox

TURNWISE = Path(sys.executable).with_name("turnwise")
SECRET_BID, PUBLIC_BID = "Bid(card, seen_by=(seat,))", "Bid(card)"
OWN_HAND = "hand=() if seat is None else tuple(state.hands[seat])"
FIRST_HAND = "hand=tuple(state.hands[seat or 0])"
ROUNDS = 3


def require(holds: object, what: str, output: str = "") -> None:
    if not holds:
        sys.exit(f"{output}\nNot so: {what}")
    print(f"OK: {what}")


def turnwise(*arguments: str, **environment: str) -> tuple[int, str]:
    done = subprocess.run(
        [TURNWISE, *arguments], capture_output=True, text=True, env=os.environ | environment
    )
    return done.returncode, done.stdout + done.stderr


def check_leak(honest: str, leaking: str, complaint: str) -> None:
    """The leak goes into a copy, which stands before the installed package on the path."""
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, "turnwise_bids")
        shutil.copytree(str(resources.files(copy.name)), copy)
        rules = copy / "rules.py"
        rules.write_text(rules.read_text().replace(honest, leaking))
        code, output = turnwise("check-game", "bids", PYTHONPATH=folder)
    require(code == 1 and complaint in output, f"check-game finds that {complaint.lower()}", output)


async def play(sandbox: Sandbox) -> None:
    channel = sandbox.add_server("Club").add_channel("games")
    ana = sandbox.add_user("Ana")
    await sandbox.ready(60)
    await ana.slash(channel, "bids new", players=2, computers=1, level="hard", rounds=ROUNDS)
    thread = await sandbox.until(lambda: next(iter(channel.threads), None), 60)
    async with asyncio.timeout(120):
        while not any(each.custom_id.startswith("rematch:") for each in _controls(thread)):
            panel = (await ana.slash(thread, "play")).message
            if moves := [each for each in panel.controls if each.custom_id.startswith("move:")]:
                await ana.click(panel, moves[0])
            await asyncio.sleep(0.2)


def _controls(thread: Channel) -> list[Control]:
    return [control for message in thread.history() for control in message.controls]


async def check_playing() -> None:
    async with Sandbox() as sandbox:
        settings = f'[discord]\napi_url="{sandbox.api_url}"\ngateway_url="{sandbox.gateway_url}"\n'
        await asyncio.to_thread(Path("config.toml").write_text, settings)
        environment = os.environ | {"DISCORD_TOKEN": sandbox.token}
        process = await asyncio.create_subprocess_exec(
            TURNWISE, "run", env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
        )
        try:
            await play(sandbox)
        finally:
            if process.returncode is None:
                process.terminate()
            log = (await process.communicate())[0].decode()
            print(log)
        require(not sandbox.violations, "Discord's limits were kept", str(sandbox.violations))
    require("player failed" not in log, "hard thought in its worker")


def main() -> None:
    package = Path(str(resources.files("turnwise_bids")))
    require(package.is_relative_to(sys.prefix), "the game is an installed package")
    require(not any(Path.cwd().iterdir()), "the folder is empty")
    code, output = turnwise("check-game", "bids")
    require(code == 0, "check-game passes", output)
    check_leak(OWN_HAND, FIRST_HAND, "A secret shows in the view")
    check_leak(SECRET_BID, PUBLIC_BID, "A secret shows in the events")
    asyncio.run(check_playing())
    [table] = json.loads(turnwise("tables", "--json")[1])
    require((table["status"], table["moves"]) == ("finished", 2 * ROUNDS), "the game was finished")
    Path("game.json").write_text(turnwise("export", str(table["id"]))[1])
    code, output = turnwise("replay", "game.json")
    require(code == 0, "its export replays", output)


if __name__ == "__main__":
    main()
