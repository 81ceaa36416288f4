import io
import shutil

import discord
import pytest

from bot.sandbox import Permission, Sandbox, payloads
from bot.sandbox.journal import DamagedJournal, kept_in
from tests.sandbox.conftest import buttons, layout, running


def everything(sandbox):
    world = sandbox.world
    world.origin = ""
    return {
        "commands": world.commands,
        "servers": [payloads.server(server) for server in world.servers.values()],
        "users": [(u.id, u.name, u.locale, u.permissions, u.dm_id) for u in world.users.values()],
        "seen": {
            (user.id, channel.id): [
                (payloads.message(m), m.command, [f.data for f in m.files], len(m.pinged))
                for m in channel.history(user)
            ]
            for user in world.users.values()
            for channel in world.channels.values()
        },
    }


def reopened(folder):
    sandbox = Sandbox()
    with kept_in(folder, sandbox):
        return sandbox


async def fill(sandbox):
    server = sandbox.add_server("Club")
    channel = server.add_channel("games")
    ana = sandbox.add_user("Ana", locale="ja", permissions=Permission.MODERATOR)
    ben = sandbox.add_user("Ben")
    server.add_role("Players", ben)
    server.add_channel("staff").deny(Permission.VIEW_CHANNEL, ben)
    async with running(sandbox) as bot:
        bot.answer = lambda it: it.response.send_message("A secret", ephemeral=True)
        await ana.slash(channel, "dice roll")
        lobby = await bot.at(channel).send(view=layout(ben.mention, buttons("join")))
        thread = channel.add_thread("Table 1", starter=channel.last())
        await lobby.edit(view=layout("Started"))
        board = await bot.at(thread).send(file=discord.File(io.BytesIO(b"old"), "a.png"))
        await board.edit(attachments=[discord.File(io.BytesIO(b"new"), "b.png")])
        await bot.at(ben.dm).send("Your turn")
    ben.say(thread, "Oops").delete()
    channel.add_thread("Gone").delete()
    thread.archive()


async def test_all_is_there_again_after_a_stop_or_a_kill(sandbox, tmp_path):
    with kept_in(tmp_path / "stopped", sandbox):
        await fill(sandbox)
        shutil.copytree(tmp_path / "stopped", tmp_path / "killed")
    with (tmp_path / "killed/journal.jsonl").open("ab") as journal:
        journal.write(b'{"type":"mess')
    for folder in ("stopped", "killed"):
        again = reopened(tmp_path / folder)
        assert everything(again) == everything(sandbox)
        assert [f.read_bytes() for f in (tmp_path / folder / "attachments").iterdir()] == [b"new"]


def test_ids_keep_growing_when_the_clock_goes_back(tmp_path):
    first, second = Sandbox(), Sandbox(clock=lambda: 1.5e9)
    with kept_in(tmp_path, first):
        ana = first.add_user("Ana")
    with kept_in(tmp_path, second):
        assert second.add_user("Ben").id > ana.id


def test_a_damaged_journal_is_named_and_left_alone(tmp_path):
    (tmp_path / "journal.jsonl").write_text("nonsense\n")
    with pytest.raises(DamagedJournal, match=r"journal\.jsonl is damaged"):
        reopened(tmp_path)
    assert (tmp_path / "journal.jsonl").read_text() == "nonsense\n"
