"""A server's board of open seats, and the bot's introduction."""

import pytest

from bot.community.boards import EDIT_SECONDS
from bot.sandbox import Permission
from bot.tables.waking_hours import DAY, HOUR, MINUTE
from tests.e2e.club import offered

pytestmark = pytest.mark.usefixtures("text_only")


def public(channel):
    return [message for message in channel.messages.values() if not message.ephemeral]


def boards(channel):
    return [message for message in public(channel) if offered(message, "alerts:")]


async def set_up(club, channel, label="Post the board here"):
    page = (await club.moderator.slash(channel, "setup")).message
    page = (await club.moderator.click(page, page.control("setup:0:organisers"))).message
    await club.moderator.click(page, page.control(label))
    await club.settle()
    return next(iter(boards(channel)), None)


def edits(club, board):
    return sum(
        r.method == "PATCH" and r.path.endswith(str(board.id)) for r in club.sandbox.requests
    )


async def test_the_board_seats_people_and_a_crowd_costs_it_one_edit(club):
    board = await set_up(club, club.channel)
    assert "No table is looking" in board.text
    for user in club.users:
        await user.click(board, board.control("Tokaido"))
        await club.settle()
    assert edits(club, board) == 0
    await club.restart()
    await club.wait(EDIT_SECONDS)
    assert "3 of 4" in board.text and edits(club, board) == 1
    await club.moderator.click(board, board.control("join:"))
    await club.wait(HOUR)
    assert "No table is looking" in board.text and edits(club, board) == 2


async def test_the_board_shows_no_table_that_one_of_its_readers_cannot_see(club):
    ana, ben = club.users[:2]
    board, other = await set_up(club, club.channel), club.server.add_channel("other")
    await club.lobby("tokaido", [ana], other, name="Secret")
    await club.lobby("colt", [ana], reserved=True)
    await club.wait(EDIT_SECONDS)
    assert "Secret" in board.text and len(offered(board, "join:")) == 1
    other.deny(Permission.VIEW_CHANNEL, ben)
    await ana.slash(club.channel, "games")
    await club.wait(EDIT_SECONDS)
    assert "Secret" not in board.text
    club.channel.deny(Permission.VIEW_CHANNEL, ben)
    await ana.slash(club.channel, "games")
    await club.wait(EDIT_SECONDS)
    assert "Secret" in board.text
    club.server.blocked_words.append("secret")
    await club.lobby("citadels", [ana])
    await club.wait(EDIT_SECONDS)
    assert "Secret" not in board.text and len(offered(board, "join:")) == 2


async def test_the_cap_on_edits_is_waited_out_and_a_deleted_board_stays_away(club):
    board = await set_up(club, club.channel)
    await club.wait(2 * HOUR)
    club.sandbox.faults.refuse(30046, "PATCH", str(board.id), times=1000)
    for user in club.users[:3]:
        await club.lobby("tokaido", [user])
        await club.wait(MINUTE)
    club.sandbox.faults.clear()
    assert boards(club.channel) == [board] and not offered(board, "join:")
    assert edits(club, board) <= 5, "one try, which discord.py may repeat"
    await club.wait(3 * MINUTE)
    assert len(offered(board, "join:")) == 3
    board.delete()
    await club.lobby("colt", club.users[:1])
    await club.wait(DAY)
    assert not boards(club.channel)


async def test_a_server_has_one_board_which_only_a_manager_moves_or_takes_down(club):
    board, other = await set_up(club, club.channel), club.server.add_channel("other")
    for action in ("post", "remove"):
        answer = await club.users[0].click(board, f"setup:0:board:{action}", force=True)
        assert "Manage Server" in answer.message.text
    assert await set_up(club, other) and not boards(club.channel)
    assert not await set_up(club, other, "Take it down")


@pytest.mark.parametrize("bot_is_up", [True, False])
async def test_the_bot_introduces_itself_once_where_it_may(club, bot_is_up):
    server = club.sandbox.add_server("New", locale="ja")
    server.remove_bot()
    rules, general = server.add_channel("rules"), server.add_channel("general")
    rules.deny(Permission.SEND_MESSAGES, server.everyone)
    server.system_channel = rules
    if not bot_is_up:
        await club.stop()
    server.add_bot()
    if not bot_is_up:
        await club.start()
    (hello,) = await club.sandbox.until(lambda: public(general))
    assert "ゲーム" in hello.text and hello.silent
    server.remove_bot()
    server.add_bot()
    await club.restart()
    assert public(general) == [hello] and not public(rules) and not public(club.channel)
    answer = await club.users[0].click(hello, offered(hello, "find:0:seat")[0])
    assert "You have a seat" in answer.message.text
