"""What a table message shows on a locked phone, on a desktop, and with rights missing."""

import random

import pytest

from bot import games, locales
from bot.sandbox import Permission
from bot.store.models import Availability
from bot.tables import transaction
from bot.tables.play import calls
from bot.testing.kit import kit_of
from tests.e2e.club import offered

every_game = pytest.mark.parametrize("key", games.FOLDERS)


@every_game
async def test_a_call_is_one_classic_request_with_stacked_bands(club, key):
    table = await club.game(key, club.users[:4])
    (post,) = table.posts
    assert not post.is_v2 and post.content.count("\n") == 0 and f"table {table.id}" in post.content
    assert [user.pushes[-1].text for user in post.pinged] == [post.content] * len(post.pinged)
    assert 1 <= len(post.pictures) <= 2 and not post.loose_files
    assert not any(each.desktop.cropped or each.desktop.width < 325 for each in post.pictures)


@every_game
@pytest.mark.parametrize("language", locales.languages())
async def test_no_push_changes_when_every_secret_is_dealt_anew(club, text_only, key, language):
    """Not even the push of a DM, whose reader knows their own hand."""
    club.server.locale = "en-US" if language == "en" else language
    for user in club.users[:3]:
        await club.change_settings(user, habits=Availability(dms=True), language=language)
    table, rng = await club.game(key, club.users[:3]), random.Random(key)

    def call_again(db, moment, redeal):
        with transaction.changing(db, table.id, moment) as session:
            if redeal:
                kit_of(games.get(key)).redeal(session.state, None, rng)
                session.set_state(session.state)
            calls.repeat(session)

    async def pushes(redeal):
        for user in table.users:
            user.pushes.clear()
        await club.bot.service.change_many(call_again, redeal)
        await club.settle()
        return [sorted(push.text for push in user.pushes) for user in table.users]

    for _ in range(3):
        await table.play_out(turns=3)
        truth = await pushes(redeal=False)
        assert max(map(len, truth)) == 2 and await pushes(redeal=True) == truth


async def test_a_dm_is_created_as_its_push_and_becomes_the_panel(club):
    ana, ben = club.users[:2]
    for user in (ana, ben):
        await club.change_settings(user, habits=Availability(dms=True))
    table = await club.game("citadels", [ana, ben])
    (user,) = await table.waited_for()
    (push,) = (each for each in user.pushes if each.message.channel is user.dm)
    assert push.text == f"{user.name} your turn to choose a character · Citadels · table 1"
    assert push.message.is_v2 and push.message.files and offered(push.message, "move:")


async def test_a_dm_that_is_left_as_its_push_still_opens_the_panel(club):
    ana, ben = club.users[:2]
    for user in (ana, ben):
        await club.change_settings(user, habits=Availability(dms=True))
        club.sandbox.faults.refuse(50035, "PATCH", f"/channels/{user.dm.id}", times=2)
    table = await club.game("citadels", [ana, ben])
    (user,) = await table.waited_for()
    (message,) = user.dm.messages.values()
    await user.click(message, message.control("play:"))
    assert message.is_v2 and offered(message, "move:")


async def test_without_attach_files_the_board_goes_as_text(club, text_only):
    table = await club.game("citadels", club.users[:2])
    assert not table.posts[-1].files and "0/3" in table.posts[-1].text


@pytest.mark.parametrize("known", [True, False], ids=["as the gateway said", "unknown to the bot"])
async def test_without_embed_links_the_call_and_the_story_go(club, known, monkeypatch):
    club.channel.deny(Permission.EMBED_LINKS, club.sandbox.bot)
    if not known:
        monkeypatch.setattr(club.bot, "get_channel", lambda channel_id: None)
    table = await club.game("citadels", club.users[:2])
    post = table.posts[-1]
    assert "your turn" in post.content and "chooses first" in post.content and not post.files
    assert (await post.pinged[0].click(post, post.control("board:"))).message.files


async def test_in_a_server_set_to_all_messages_only_those_concerned_are_pushed(club, text_only):
    club.server.notify_of_all_messages()
    await club.game("citadels", club.users[:2])
    assert [len(user.pushes) for user in club.users[:3]] == [1, 1, 0]
