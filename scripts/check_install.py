"""Check an installed Turnwise from an empty folder: run it with that environment's Python.

It proves that the wheel holds all that the bot needs: games, cogs, migrations and translations.
"""

import asyncio
import json
import os
import subprocess
import sys
from importlib import resources
from pathlib import Path

import bot
from bot import games
from bot.drawing import Canvas
from bot.locales import languages
from bot.packaged.vetting import RESERVED_KEYS
from bot.sandbox import Sandbox

TURNWISE = Path(sys.executable).with_name("turnwise")
SHARED_COMMANDS = set(RESERVED_KEYS) - {"turnwise"}


def require(holds: object, what: str) -> None:
    if not holds:
        sys.exit(f"Not so: {what}")
    print(f"OK: {what}")


def turnwise(*arguments: str) -> str:
    return subprocess.run(
        [TURNWISE, *arguments], check=True, stdout=subprocess.PIPE
    ).stdout.decode()


def check_games() -> None:
    for game in games.every():
        played = json.loads(turnwise("simulate", game.key, "--games", "5", "--json"))
        require(played["games"] == 5, f"simulate {game.key}")
        catalogues = resources.files(game.package) / "locales"
        found = [name for name in languages() if (catalogues / f"{name}.po").is_file()]
        require({"ja", "zh-TW"} <= set(found), f"{game.key} has its translations")
    canvas = Canvas(40, "ja")
    canvas.text(10, 20, "Aあ字👑", 14)
    require(canvas.picture("A test"), "the fonts and emoji draw")


async def check_running() -> None:
    """The bot loads every cog as it starts, and one left out would register no commands."""
    async with Sandbox() as sandbox:
        settings = f'[discord]\napi_url="{sandbox.api_url}"\ngateway_url="{sandbox.gateway_url}"\n'
        await asyncio.to_thread(Path("config.toml").write_text, settings)
        process = await asyncio.create_subprocess_exec(
            TURNWISE, "run", env=os.environ | {"DISCORD_TOKEN": sandbox.token}
        )
        try:
            await sandbox.ready(60)
        finally:
            if process.returncode is None:
                process.terminate()
            await process.wait()
        registered = {command["name"] for command in sandbox.commands}
    for name in sorted(SHARED_COMMANDS | set(games.FOLDERS)):
        require(name in registered, f"/{name} is registered")
    require(process.returncode == 0, "SIGTERM stops the bot")


def main() -> None:
    require(Path(bot.__file__).is_relative_to(sys.prefix), "this is the installed copy")
    require(not any(Path.cwd().iterdir()), "the folder is empty")
    require("new" in turnwise("check"), "check accepts a new folder")
    check_games()
    asyncio.run(check_running())
    require("revision" in turnwise("check"), "the migrations ran")


if __name__ == "__main__":
    main()
