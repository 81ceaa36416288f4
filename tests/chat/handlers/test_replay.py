"""Watching a robbery, the result, and Replay."""

import pytest

from bot import games
from bot.chat.ui import markdown
from bot.sandbox import Permission
from tests.e2e.club import offered

pytestmark = pytest.mark.usefixtures("text_only")


async def press(user, message, sign):
    button = next(each for each in message.controls if each.emoji == sign)
    return not button.disabled and (await user.click(message, button)).message


async def test_a_robbery_is_watched_card_by_card_from_the_table_message_and_the_panel(club):
    table, ana = await club.game("colt", club.users[:3]), club.users[0]
    early = await ana.click(table.lobby, f"watch:{table.id}", force=True)
    assert "nothing to watch" in early.message.text
    while "round 2" not in table.posts[-1].text:
        await table.play_out(turns=1)
    assert (await table.panel(ana)).control("watch:")
    club.channel.allow(Permission.ATTACH_FILES, club.sandbox.bot)
    shown = (await club.moderator.click(table.posts[-1], table.posts[-1].control("watch:"))).message
    texts, pictures = [shown.text], {shown.files[0].data}
    while await press(club.moderator, shown, "➡️"):
        texts.append(shown.text)
        pictures.add(shown.files[0].data)
    assert (
        shown.ephemeral and len(pictures) > 3 and f"Step {len(texts)} of {len(texts)}" in texts[-1]
    )
    assert all(user.name in "".join(texts) for user in table.users)


@pytest.mark.parametrize("key", games.FOLDERS)
async def test_the_result_is_short_and_replay_goes_by_rounds_with_all_told(club, key):
    table, ana = await club.game(key, club.users[:2], computers=2), club.users[0]
    await table.play_out()
    result = table.posts[-1]
    assert markdown.phone_lines(result.text) <= 10
    assert not any(each.custom_id.startswith("play:") for each in result.controls)

    shown = (await ana.click(result, result.control("replay:"))).message
    texts = [shown.text]
    while await press(ana, shown, "⏩"):
        texts.append(shown.text)
    assert 3 <= len(texts) <= 15 and "in secret" not in "".join(texts)
    await press(ana, shown, "⏪")
    assert shown.text == texts[-2]
    await press(ana, shown, "⏭️")
    assert shown.text == texts[-1]
    await press(ana, shown, "⬅️")
    assert shown.text != texts[-1]


async def test_start_and_rematch_link_to_the_new_thread_also_from_the_old_one(club):
    ana = club.users[0]
    table = await club.lobby("citadels", [ana], computers=1, target_districts=3)
    started = (await ana.click(table.lobby, table.lobby.control("start:"))).message
    await club.settle()
    assert f"<#{table.lobby.thread.id}>" in started.text
    await table.play_out()
    result = table.posts[-1]
    for _ in range(2):
        await ana.click(result, result.control("rematch:"))
        await club.settle()
    assert table.posts[-2] is result and not table.posts[-1].pinged
    assert table.posts[-1].content == f"🔁 The rematch is in <#{club.channel.threads[-1].id}>."
    assert club.channel.threads[-1] is not table.home and not offered(table.posts[-1], "play:")


async def test_the_log_of_a_robbery_names_player_and_bandit(club):
    table, ana = await club.game("colt", club.users[:3]), club.users[0]
    while "round 2" not in table.posts[-1].text:
        await table.play_out(turns=1)
    log = (await ana.click(table.lobby, f"log:{table.id}:0", force=True)).message
    robbery = log.text.partition("The robbery begins")[2].partition("Round 2")[0]
    assert all(f"{user.name} (" in robbery for user in table.users)
