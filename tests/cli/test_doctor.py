"""`turnwise doctor` against the sandbox, with each fault switched on."""

import asyncio
import json
import socket
from pathlib import Path
from types import SimpleNamespace

import discord
import pytest

from bot import games
from bot.cli.doctor import report, samples
from bot.cli.doctor.examination import examine
from bot.config import DiscordConfig
from bot.sandbox import ChannelKind, Fault, Permission, Sandbox
from tests.cli.running import turnwise

UPLOADS = {"result", "document"}
"""The checks that attach a file when the only game has no pictures."""


def point_at(api_url, token):
    Path("config.toml").write_text(f'[discord]\napi_url = "{api_url}"\ntoken = "{token}"\n')


@pytest.fixture
async def here(monkeypatch):
    async with Sandbox() as sandbox:
        monkeypatch.setattr(discord.http.Route, "BASE", "http://127.0.0.1:0/unset")
        point_at(sandbox.api_url, sandbox.token)
        server = sandbox.add_server("Club")
        channel, ana = server.add_channel("games"), sandbox.add_user("Ana")
        app, faults = sandbox.application, sandbox.faults
        yield SimpleNamespace(**locals())
        assert sandbox.violations == []
        assert ana.pushes == []


@pytest.fixture
def one_game(bids, monkeypatch):
    """Most faults show as well with a game that takes no time to play."""
    monkeypatch.setattr(games, "every", lambda: [bids])


async def doctor(channel):
    """Each check's advice by its name, and the names of those that failed."""
    channel = getattr(channel, "id", channel)
    result = await asyncio.to_thread(turnwise, "doctor", "--channel", channel, "--json")
    checks = json.loads(result.stdout)
    assert {tuple(check) for check in checks} == {("check", "ok", "advice")}
    failed = {check["check"] for check in checks if not check["ok"]}
    advice = {check["check"]: check["advice"] for check in checks}
    assert result.exit_code == bool(failed) and all(advice[name] for name in failed)
    return advice, failed


def left_in(channel):
    places = (channel, *channel.threads)
    return [message for place in places for message in place.messages.values()]


async def test_every_shape_is_tried_and_removed_without_a_ping(here):
    here.server.notify_of_all_messages()
    seen = {}
    here.sandbox.watch(lambda thing: seen.setdefault(thing))
    advice, failed = await doctor(here.channel)

    assert failed == set()
    assert "Only @mentions" in advice["permissions"]
    messages = [thing for thing in seen if hasattr(thing, "pinged")]
    assert all(message.silent and not message.pinged for message in messages)
    lobby, *in_thread, result, document = messages
    assert lobby.is_v2 and lobby.edited_at and lobby.channel is here.channel
    for at, game in enumerate(games.every()):
        call, board, panel = in_thread[3 * at : 3 * at + 3]
        assert game.presenter.wording.title(game.voice()) in call.content
        assert not call.is_v2 and call.pictures and not call.loose_files
        assert board.is_v2 and board.edited_at and len(board.pictures) >= len(call.pictures)
        assert panel.is_v2 and panel.edited_at and panel.control("move:")
    assert result.control("rematch:") and result.pictures
    assert json.loads(document.files[0].data)

    (thread,) = here.channel.threads
    assert left_in(here.channel) == [] and thread.archived and thread.name in advice["clean-up"]
    assert here.sandbox.world.gateway.identifies == 0
    assert [path.name for path in Path().iterdir()] == ["config.toml"]  # noqa: ASYNC240


def test_the_sample_has_the_most_players_late_in_the_game():
    game = games.get("citadels")
    sample = samples.play(game, 1, 0)
    assert len(sample.lobby.chairs) == game.rules.players[-1]
    assert "the last" in game.presenter.board.headline(sample.fullest.view, game.voice())


async def test_it_prints_a_line_for_each_check(here, one_game):
    here.app.requires_code_grant = True
    link = f"https://discord.com/channels/{here.server.id}/{here.channel.id}"
    result = await asyncio.to_thread(turnwise, "doctor", "--channel", link)
    *lines, summary = result.stdout.splitlines()
    assert result.exit_code == 1 and lines[0] == "ok   token"
    assert lines[2].startswith("FAIL code grant: No invite link")
    assert summary.startswith(f"1 of {len(lines)} checks failed")


@pytest.mark.parametrize("channel", ["games", "0", "-5", "9" * 19, "1 2"])
def test_what_is_no_channel_is_refused(channel):
    point_at("http://127.0.0.1:0", "")
    result = turnwise("doctor", f"--channel={channel}")
    assert result.exit_code == 2 and "Copy Link" in result.stderr


def setting(name, value):
    return lambda here: setattr(here.app, name, value)


def denying(permission):
    return lambda here: here.channel.deny(permission)


def refusing(code, method, path):
    return lambda here: here.faults.refuse(code, method, path)


def refusing_uploads(code):
    return lambda here: setattr(here.faults, "refuse_uploads", code)


IN_THREAD = {"bids table message", "bids board", "bids panel", *UPLOADS}
FAULTS = {
    "no token": (lambda here: point_at(here.sandbox.api_url, ""), {"token"}, "None is set"),
    "old token": (lambda here: here.sandbox.revoke_token(), {"token"}, "Reset Token"),
    "wrong api_url": (
        lambda here: point_at(f"{here.sandbox.world.origin}/elsewhere/api/v10", here.sandbox.token),
        {"token"},
        "api_url",
    ),
    "ban": (lambda here: here.faults.ban(600), {"token"}, "Cloudflare has banned"),
    "endpoint": (
        setting("interactions_url", "https://example.invalid/"),
        {"interactions endpoint"},
        "empty Interactions Endpoint URL",
    ),
    "user install": (setting("user_install", True), {"installation contexts"}, "Guild Install"),
    "no bot scope": (
        setting("scopes", ("applications.commands",)),
        {"install settings"},
        "the scope bot",
    ),
    "asks too little": (
        setting("permissions", Permission.BOT & ~Permission.ATTACH_FILES),
        {"install settings"},
        "add Attach Files.",
    ),
    "no channel": (lambda here: here.channel.delete(), {"channel"}, "No channel has that id"),
    "no bot": (
        lambda here: here.server.remove_bot(keep_commands=True),
        {"channel"},
        "oauth2/authorize",
    ),
    "hidden": (denying(Permission.VIEW_CHANNEL), {"channel"}, "View Channel"),
    "may not send": (
        denying(Permission.SEND_MESSAGES),
        {"permissions", "lobby"},
        "lacks Send Messages.",
    ),
    "may not attach": (
        denying(Permission.ATTACH_FILES),
        {"permissions", *UPLOADS},
        "lacks Attach Files.",
    ),
    "may not embed": (
        denying(Permission.EMBED_LINKS),
        {"permissions", "bids table message", "result"},
        "dropped the story",
    ),
    "may not make threads": (
        denying(Permission.CREATE_PUBLIC_THREADS),
        {"permissions", "thread"},
        "lacks Create Public Threads.",
    ),
    "may not send in threads": (
        denying(Permission.SEND_MESSAGES_IN_THREADS),
        {"permissions", *IN_THREAD},
        "lacks Send Messages in Threads.",
    ),
    "uploads limited": (refusing_uploads(400001), UPLOADS, "limited this server's uploads"),
    "content filter": (refusing_uploads(20009), UPLOADS, "filter"),
    "automod": (lambda here: here.server.blocked_words.append("sample"), {"lobby"}, "AutoMod"),
    "automod title": (refusing(200001, "POST", "/threads"), {"thread"}, "AutoMod"),
    "thread cap": (refusing(160006, "POST", "/threads"), {"thread"}, "too many active threads"),
    "edit refused": (refusing(50013, "PATCH", "/messages"), {"lobby"}, "50013"),
    "outage": (
        lambda here: here.faults.once(Fault.UNAVAILABLE, "POST", "/threads"),
        {"thread"},
        "status 503",
    ),
    "connection lost": (
        lambda here: here.faults.once(Fault.RESET, "POST", "/threads"),
        {"thread"},
        "Could not reach Discord",
    ),
}


@pytest.mark.parametrize(("spoil", "checks", "words"), FAULTS.values(), ids=FAULTS)
async def test_a_fault_is_named_with_its_mend(here, one_game, spoil, checks, words):
    spoil(here)
    advice, failed = await doctor(here.channel)
    assert failed == checks
    assert words in " ".join(advice[name] for name in failed)
    assert left_in(here.channel) == []


@pytest.mark.parametrize(
    "fault", ["may not attach", "may not embed", "may not send in threads", "uploads limited"]
)
async def test_a_cause_gets_one_line_however_many_checks_it_fails(here, one_game, fault):
    spoil, checks, _ = FAULTS[fault]
    spoil(here)
    here.app.requires_code_grant = True
    result = await asyncio.to_thread(turnwise, "doctor", "--channel", here.channel.id)
    *lines, summary = result.stdout.splitlines()
    other_cause, cause = (line for line in lines if line.startswith("FAIL"))
    assert "code grant" in other_cause and ("The bot lacks" in cause or "uploads" in cause)
    assert result.exit_code == 1 and summary.startswith(f"{len(checks) + 1} of ")
    assert f"{len(checks) - 1} of them unlisted" in summary


async def test_a_failed_clean_up_has_its_line_whatever_the_cause(here, one_game):
    here.channel.deny(Permission.ATTACH_FILES)

    def refuse_to_close_the_thread(thing):
        if getattr(thing, "deleted", False):
            here.faults.refuse(50013, "PATCH", "/channels/")

    here.sandbox.watch(refuse_to_close_the_thread)
    result = await asyncio.to_thread(turnwise, "doctor", "--channel", here.channel.id)
    assert "FAIL permissions" in result.stdout and "FAIL clean-up" in result.stdout


@pytest.mark.parametrize("public", [True, False])
async def test_a_bot_with_no_install_link_is_given_one(here, one_game, public):
    here.app.public, here.app.scopes = public, ()
    advice, failed = await doctor(here.channel)
    assert failed == set() and f"client_id={here.sandbox.bot.id}" in advice["install settings"]


async def test_other_kinds_of_place(here, one_game):
    voice = here.server.add_channel("lounge", ChannelKind.VOICE)
    forum = here.server.add_channel("forum", ChannelKind.FORUM)
    post = forum.add_thread("A post", owner=here.ana)
    for place in (voice, post):
        advice, failed = await doctor(place)
        assert failed == set() and "thread" not in advice and left_in(place) == []
    assert not post.archived and not post.deleted

    voice.deny(Permission.CONNECT)
    post.lock()
    private = here.channel.add_thread("Ours", private=True, owner=here.ana)
    causes = {voice: "Connect", forum: "one of its posts", post: "locked", private: "mention it"}
    for place, cause in (causes | {here.ana.dm: "text channel"}).items():
        advice, failed = await doctor(place)
        assert cause in " ".join(advice[name] for name in failed)


async def test_the_thread_is_deleted_where_that_is_allowed(here, one_game):
    here.server.add_role("Helpers", here.sandbox.bot, permissions=Permission.MANAGE_THREADS)
    advice, failed = await doctor(here.channel)
    assert (failed, advice["clean-up"], here.channel.threads) == (set(), "", [])


async def test_a_message_that_stays_is_reported_and_the_others_go(here, one_game):
    here.faults.refuse(50013, "DELETE", "/messages")
    advice, failed = await doctor(here.channel)
    assert failed == {"clean-up"} and "Delete 1 of" in advice["clean-up"]
    assert len(left_in(here.channel)) == 1


async def test_a_ban_stops_all_requests(here, one_game):
    here.sandbox.watch(lambda _: here.channel.threads and here.faults.ban(600))
    advice, failed = await doctor(here.channel)
    assert failed == {"bids table message", "clean-up"} and "yourself" in advice["clean-up"]
    assert [request.status for request in here.sandbox.requests].count(429) == 1


async def test_a_host_that_never_answers_is_given_up_on(here, monkeypatch):
    monkeypatch.setattr(report, "CHECK_SECONDS", 0.1)
    with socket.create_server(("127.0.0.1", 0)) as mute:
        point_at(f"http://127.0.0.1:{mute.getsockname()[1]}/api/v10", "token")
        advice, failed = await doctor(here.channel)
    assert failed == {"token"} and "no answer in time" in advice["token"]


async def test_ctrl_c_still_cleans_up(here, one_game):
    def interrupt(check):
        if check.check == "bids board":
            running.cancel()

    settings = DiscordConfig(here.sandbox.token, here.sandbox.api_url)
    running = asyncio.create_task(examine(settings, here.channel.id, report.Report(interrupt)))
    await asyncio.wait([running])
    assert running.cancelled() and here.channel.threads and left_in(here.channel) == []


async def test_beside_the_bot_no_sample_button_reaches_a_game(club, monkeypatch):
    ana = club.sandbox.add_user("Ana")
    table = await club.game("colt", [ana], computers=2)
    await club.settle()
    before = await table.stored()
    point_at(club.sandbox.api_url, club.sandbox.token)
    monkeypatch.setattr(games, "every", lambda: [games.get("colt")])
    room = club.server.add_channel("trial")
    club.sandbox.faults.refuse(50013, "DELETE", "/messages", times=99)
    await doctor(room)
    room.threads[0].unarchive()

    for message in left_in(room):
        for control in (each for each in message.controls if not each.options):
            answer = await ana.click(message, control)
            assert answer.message.ephemeral
    assert await table.stored() == before
    assert club.sandbox.world.gateway.identifies == 1
