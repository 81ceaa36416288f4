"""Every game from its lobby to its end and beyond, by buttons alone."""

import asyncio
import json
import os
import random
import re
import sys

import pytest
from typer.testing import CliRunner

from bot import games, locales
from bot.cli.verbs import application
from bot.sandbox import Permission, Sandbox
from bot.store import log
from tests.e2e.club import NAMES, QUICK, offered, tap

every_game = pytest.mark.parametrize("key", games.FOLDERS)
TRANSLATED = [
    pytest.param(each, marks=pytest.mark.slow) for each in locales.languages() if each != "en"
]


class Process:
    """`turnwise run`, pointed at the sandbox."""

    def __init__(self, sandbox, folder):
        self.sandbox, self.folder = sandbox, folder
        (folder / "config.toml").write_text(
            f'[discord]\napi_url = "{sandbox.api_url}"\ngateway_url = "{sandbox.gateway_url}"\n'
            "requests_per_second = 1000\n[limits]\npresses_per_second = 1000\n"
        )

    async def run(self, *verb, **options):
        return await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "bot.cli", "--config", "config.toml", *verb),
            cwd=self.folder,
            env=os.environ | {"DISCORD_TOKEN": self.sandbox.token},
            **options,
        )

    async def start(self):
        with (self.folder / "log").open("a") as written:
            self.process = await self.run("run", stderr=written)
        await self.sandbox.ready(60)

    async def kill(self):
        self.process.kill()
        await self.process.wait()
        await self.sandbox.until(lambda: not self.sandbox.connected)

    async def tables(self):
        listing = await self.run("tables", "--json", stdout=asyncio.subprocess.PIPE)
        return json.loads((await listing.communicate())[0])


@pytest.mark.slow
async def test_all_games_at_once_in_another_process_that_is_killed_in_the_middle(tmp_path):
    async with Sandbox(answer_within=30, patience=30) as sandbox:
        channel = sandbox.add_server().add_channel("games")
        channel.deny(Permission.ATTACH_FILES, sandbox.bot)
        users = [sandbox.add_user(name) for name in NAMES[:3]]
        bot = Process(sandbox, tmp_path)
        await bot.start()
        try:
            threads = [await _open(sandbox, channel, users, key) for key in games.FOLDERS]
            players = [_Players(sandbox, thread) for thread in threads]
            await asyncio.gather(*(each.play(turns=6) for each in players))
            held = [await each.hold_a_panel() for each in players]
            await bot.kill()
            before = await bot.tables()
            await bot.start()
            for each, (user, panel) in zip(players, held, strict=True):
                await each.finish_turn(user, panel)
            await asyncio.gather(*(each.play(turns=1000) for each in players))
        finally:
            await bot.kill()
        assert not sandbox.violations
    assert [each["status"] for each in before] == ["playing"] * len(threads)
    assert [each["status"] for each in await bot.tables()] == ["finished"] * len(threads)
    assert "ERROR" not in (tmp_path / "log").read_text()


async def _open(sandbox, channel, users, key):
    known = set(channel.messages)
    await users[0].slash(channel, f"{key} new", **QUICK.get(key, {}))
    lobby = await sandbox.until(
        lambda: next((m for m in channel.history(users[1]) if m.id not in known), None), 30
    )
    for user in users[1:]:
        await user.click(lobby, lobby.control("join:"))
    await users[0].click(lobby, lobby.control("start:"))
    return await sandbox.until(lambda: lobby.thread, 30)


class _Players:
    """They act only when pinged, and always press Play on the thread's oldest message."""

    def __init__(self, sandbox, thread):
        self.sandbox, self.thread, self.rng = sandbox, thread, random.Random(0)
        self.read, self.pinged, self.over = 0, [], False

    def _posts(self):
        return [message for message in self.thread.messages.values() if not message.ephemeral]

    async def hold_a_panel(self):
        while not self.pinged:
            new = await self.sandbox.until(lambda: self._posts()[self.read :], 60)
            self.read += len(new)
            self.pinged += [user for message in new for user in message.pinged]
            self.over = bool(offered(new[-1], "rematch:"))
        user, oldest = self.pinged.pop(0), self._posts()[0]
        return user, (await user.click(oldest, oldest.control("play:"))).message

    async def finish_turn(self, user, panel):
        while offered(panel, "move:"):
            panel = await tap(user, panel, self.rng)

    async def play(self, turns):
        for _ in range(turns):
            if not self.over:
                await self.finish_turn(*await self.hold_a_panel())


def english_in(message):
    shown = [message.text, *(file.alt for file in message.files)]
    for control in message.controls:
        shown += [control.label, *(f"{o.label} {o.description}" for o in control.options)]
    text = re.sub(r"<[^>]*>|`[^`]*`", "", " ".join(shown))
    return set(re.findall(r"[A-Za-z]{3,}", text)) - {*NAMES, "Turnwise", "Discord"}


@every_game
@pytest.mark.parametrize("language", ["en", *TRANSLATED])
async def test_a_game_with_plans_is_finished_replayed_exported_and_rematched(
    club, key, language, tmp_path
):
    ana, ben = users = club.users[:2]
    club.server.locale = ana.locale = ben.locale = "en-US" if language == "en" else language
    english = set()
    club.sandbox.watch(lambda it: hasattr(it, "controls") and english.update(english_in(it)))
    club.channel.deny(Permission.ATTACH_FILES, club.sandbox.bot)
    table = await club.game(key, users, computers=1)
    await table.play_out(turns=4)
    club.channel.allow(Permission.ATTACH_FILES, club.sandbox.bot)
    await table.play_out(turns=1)
    assert table.posts[-1].files[0].alt
    user = (await table.waited_for())[0]
    for kind in ("board", "log", "more", "whynot", "hint", "plans", "rules"):
        await user.click(table.posts[-1], f"{kind}:{table.id}", force=True)
    club.channel.deny(Permission.ATTACH_FILES, club.sandbox.bot)
    stored = await table.play_out(plans=True)
    club.channel.allow(Permission.ATTACH_FILES, club.sandbox.bot)

    assert stored.status == "finished"
    rows = await club.database.read(log.between, table.id, 0, stored.moves)
    assert {"person", "plan", "computer"} <= {row.mover for row in rows}
    result = table.posts[-1]
    assert set(result.pinged) == set(users)
    assert all(f"**{score.total}**" in result.text for score in stored.details.result)
    assert (await table.panel(ana)).files
    scores = (await ana.click(result, result.control("scores:"))).message
    assert all(
        str(n) in scores.text for score in stored.details.result for n in score.parts.values() if n
    )

    replay = (await ben.click(result, result.control("replay:"))).message
    opening = replay.text
    await ben.click(replay, offered(replay, "replay:")[-1])
    assert replay.ephemeral and replay.files and replay.text != opening

    (exported,) = (await ana.click(result, result.control("export:"))).message.files
    assert not any(str(each.id).encode() in exported.data for each in (ana, ben, club.server))
    (tmp_path / "game.json").write_bytes(exported.data)
    arguments = ["replay", str(tmp_path / "game.json"), "--json"]
    replayed = CliRunner().invoke(application(arguments), arguments)
    assert json.loads(replayed.stdout)["checked"]

    await ana.click(result, result.control("rematch:"))
    await club.settle()
    assert list(club.channel.messages.values())[-1].pinged == (ben,)
    await ben.click(result, result.control("rematch:"))
    await club.settle()
    again = await club.table(table.id + 1)
    assert (again.status, again.details.options) == ("playing", stored.details.options)
    assert again.details.seed != stored.details.seed
    assert language == "en" or not english
