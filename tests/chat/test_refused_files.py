"""A picture that Discord refuses, or takes too long over, never costs a message or an answer."""

import pytest

from bot.chat.delivery import poster
from bot.chat.request import reply
from tests.e2e.mishaps import duel, warnings_in


async def board(game):
    user = game.club.moderator  # who sees what the table message shows
    return await user.click(await game.panel(user), f"board:{game.id}", force=True)


@pytest.mark.parametrize("code", [400001, 20009, 50013])
async def test_a_refused_picture_goes_as_text(club, code):
    club.sandbox.faults.refuse_uploads = code
    game = await duel(club)
    as_text = await club.moderator.click(game.posts[-1], f"board:{game.id}:text", force=True)
    lines = set(as_text.message.text.splitlines()[1:])
    assert game.posts[-1].pinged and not warnings_in(club.channel)
    assert lines and lines <= set(game.posts[-1].text.splitlines())
    assert lines <= set((await board(game)).message.text.splitlines())


async def test_an_upload_never_rides_on_the_first_response(club):
    game = await duel(club)
    club.sandbox.faults.upload_seconds = 0.1
    public = await game.users[0].click(game.posts[-1], f"board:{game.id}", force=True)
    for answer in (public, await board(game)):
        assert answer.deferred and answer.message.pictures and answer.message.ephemeral


async def test_an_upload_that_never_ends_goes_as_text(club, monkeypatch):
    monkeypatch.setattr(reply, "UPLOAD_SECONDS", 0.3)
    monkeypatch.setattr(poster, "REQUEST_SECONDS", 1)
    club.sandbox.faults.upload_seconds = 60
    game = await duel(club)
    assert game.posts[-1].pinged and not game.posts[-1].files
    answer = await board(game)
    assert "Ana" in answer.message.text and not answer.message.files


async def test_a_refused_download_says_so(club, text_only):
    ana = club.users[0]
    await club.change_settings(ana, dms=True)
    settings = (await ana.slash(ana.dm, "settings")).message
    club.sandbox.faults.refuse_uploads = 400001
    shown = (await ana.click(settings, settings.control("data:"))).message
    assert "did not take the file" in shown.text and not shown.files


@pytest.mark.parametrize("code", [200000, 10008])
async def test_an_answer_that_discord_refuses_is_followed_by_a_sentence(club, text_only, code):
    game = await duel(club)
    club.sandbox.faults.refuse(code, "POST", "/callback")
    assert "would not show" in (await game.panel(game.users[0])).text
