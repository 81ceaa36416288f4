"""`turnwise demo` as a process: its port, its folder, and Ctrl-C."""

import asyncio
import os
import re
import signal
import socket
import sys
from contextlib import asynccontextmanager
from subprocess import PIPE

import aiohttp
import pytest

from bot.cli.demo_run import CannotStart, running_demo
from bot.sandbox.components import controls


class Running:
    def __init__(self, process, output, http):
        self.process, self.output, self.http = process, output, http

    async def look(self, channel=""):
        async with self.http.ws_connect("/events") as socket:
            await socket.send_json({"channel": channel})
            return await socket.receive_json()

    async def act(self, **action):
        user = (await self.look())["here"]["user"]
        async with self.http.post("/actions", json={"user": user, **action}) as response:
            return await response.json()

    async def press(self, channel, message, kind):
        outcome = await self.act(do="press", message=message["id"], customId=control(message, kind))
        return (await self.look(channel))[f"message:{outcome['reply']}"]

    async def interrupt(self):
        """As Ctrl-C does, to the whole group."""
        os.killpg(self.process.pid, signal.SIGINT)
        _, errors = await self.process.communicate()
        assert self.process.returncode == 0
        assert b"Traceback" not in errors


@asynccontextmanager
async def started(folder, port):
    command = [sys.executable, "-m", "bot.cli", "demo", "--no-browser", "--port", str(port)]
    process = await asyncio.create_subprocess_exec(
        *command, cwd=folder, stdout=PIPE, stderr=PIPE, start_new_session=True
    )
    try:
        async with asyncio.timeout(90):
            output = (await process.stdout.readuntil(b"Ctrl-C")).decode()
            url = re.search(r"http://127\.0\.0\.1:\d+", output)[0]
            async with aiohttp.ClientSession(url, headers={"Origin": url}) as http:
                yield Running(process, output, http)
    finally:
        if process.returncode is None:
            os.killpg(process.pid, signal.SIGKILL)
            await process.wait()


def control(message, kind):
    ids = (each.custom_id for each in controls(message["components"]))
    return next(custom_id for custom_id in ids if custom_id.startswith(kind))


@pytest.mark.slow
async def test_a_game_outlasts_ctrl_c_and_the_real_database_is_left_alone(tmp_path):
    (tmp_path / "config.toml").write_text('[database]\nurl = "sqlite:///real.db"\n')
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        async with started(tmp_path, port) as demo:
            assert f"Port {port} cannot be used" in demo.output
            thread = (await demo.act(do="begin", offer=0))["channel"]
            before = await demo.look(thread)
            with pytest.raises(CannotStart, match="already running"):
                async with running_demo(tmp_path / "turnwise-demo"):
                    pass
            await demo.interrupt()

    async with started(tmp_path, port) as demo:
        assert demo.output.startswith(f"The demo is at http://127.0.0.1:{port}/")
        after = await demo.look(thread)
        assert after["history"] == before["history"]
        files = [
            file for id_ in after["history"]["ids"] for file in after[f"message:{id_}"]["files"]
        ]
        async with demo.http.get(files[0]["url"]) as picture:
            assert len(await picture.read()) == files[0]["size"] > 0
        call = after[f"message:{after['history']['ids'][-1]}"]
        panel = await demo.press(thread, call, "play:")
        moved = await demo.press(thread, panel, "move:")
        assert control(panel, "move:") not in str(moved)
        await demo.interrupt()
    assert {path.name for path in tmp_path.iterdir()} == {"config.toml", "turnwise-demo"}


@pytest.mark.parametrize(
    ("spoilt", "cause"),
    [
        ("", "cannot keep its games in"),
        ("sandbox/journal.jsonl", "is damaged"),
        ("demo.db", "The bot did not start"),
    ],
)
async def test_an_unusable_folder_is_explained_and_left_alone(tmp_path, spoilt, cause):
    file = tmp_path / "demo" / spoilt
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text("Something else\n" * 100)
    with pytest.raises(CannotStart, match=f"(?s){cause}.*--folder"):
        async with running_demo(tmp_path / "demo"):
            pass
    assert file.read_text() == "Something else\n" * 100
