"""Starting from a backup, from a copied disk, and on an empty database."""

import sqlite3
from contextlib import closing

import pytest

from bot.store import upkeep
from bot.store.models import Status
from bot.tables.waking_hours import DAY, HOUR
from tests.e2e.club import offered
from tests.e2e.mishaps import another_program, duel, time_left

pytestmark = pytest.mark.usefixtures("text_only")
GONE = "no longer have"


async def save(club, kind, tmp_path):
    """Returns a function that stops the bot, and starts it from what was saved."""
    file = tmp_path / "saved.db"
    if kind == "backup":
        await upkeep.backup(club.database, file)
    elif kind == "disk":
        with another_program(club) as live, closing(sqlite3.connect(file)) as copy:
            live.backup(copy)

    async def go_back():
        club.database_url = f"sqlite:///{file}"
        await club.restart(down_for=HOUR)

    return go_back


async def next_press(game):
    """Who is asked, their panel, and a press that makes a move from it."""
    (user,) = await game.waited_for()
    panel = await game.panel(user)
    control = offered(panel, "move:")[0]

    async def press():
        if control.is_button:
            await user.click(panel, control, force=True)
        else:
            await user.select(panel, control, [control.options[0].value], force=True)
        await game.club.settle()

    return press


async def moves(game):
    return (await game.stored()).moves


@pytest.fixture
async def game(club):
    for user in club.users[:2]:
        await club.change_settings(user, confirm=False)
    return await duel(club)


@pytest.mark.parametrize("kind", ["backup", "disk"])
async def test_no_button_of_the_lost_stretch_makes_a_move(club, game, kind, tmp_path):
    go_back, lost = await save(club, kind, tmp_path), []
    for _ in range(5):
        await (await next_press(game))()
        lost.append(await next_press(game))
    await go_back()
    for made in range(5):
        assert await moves(game) == made
        await (await next_press(game))()
        for press in lost:
            await press()
    assert await moves(game) == 5


@pytest.mark.parametrize(("kind", "still_good"), [("backup", False), ("disk", True)])
async def test_a_copied_disk_is_a_restart_and_keeps_its_buttons(
    club, game, kind, still_good, tmp_path
):
    press = await next_press(game)
    await (await save(club, kind, tmp_path))()
    await press()
    assert await moves(game) == still_good
    assert any("restored" in post.text for post in game.posts) != still_good


async def test_every_table_is_told_once_and_called_with_a_fresh_clock(club, game, tmp_path):
    (first,), lobby = await game.waited_for(), await club.lobby("citadels", club.users[2:3])
    await club.wait(20 * HOUR)
    go_back = await save(club, "backup", tmp_path)
    await game.take_turn(first)
    await club.users[3].click(lobby.lobby, f"join:{lobby.id}")
    await club.settle()
    assert first not in game.posts[-1].pinged and "Dee" in lobby.lobby.text

    before = len(game.posts)
    lost_keys = [offered(post, "read:")[0].custom_id for post in game.posts]
    await go_back()
    assert await time_left(game) == DAY
    assert "Dee" not in lobby.lobby.text
    await club.restart()
    (post,) = game.posts[before:]
    assert "restored from a backup" in post.text and list(post.pinged) == [first]
    assert offered(post, "read:")[0].custom_id not in lost_keys


async def test_a_damaged_table_does_not_stop_a_restore(club, game, tmp_path, expected_errors):
    other = await duel(club)
    with another_program(club) as db:
        db.execute("UPDATE tables SET details = x'00' WHERE id = ?", (game.id,))
    await (await save(club, "backup", tmp_path))()
    assert "restored" in other.posts[-1].text


@pytest.mark.parametrize("kind", ["backup", "disk", "nothing"])
async def test_no_button_of_a_lost_table_reaches_another(club, game, kind, tmp_path):
    ana, ben = club.users[:2]
    go_back = await save(club, kind, tmp_path)
    lost = await club.lobby("citadels", [ana])
    await go_back()
    new = [await club.lobby("citadels", [ana]) for _ in range(2)]
    assert (lost.id in [each.id for each in new]) == (kind != "backup")

    for _ in ("at once", "after a later restart"):
        for user, button in ((ben, "join"), (ana, "leave")):
            await user.click(lost.lobby, f"{button}:{lost.id}")
            for each in new:
                table = await each.stored()
                assert table.status is Status.LOBBY and len(table.chairs) == 1
        await club.restart()
    await ben.click(new[0].lobby, f"join:{new[0].id}")
    assert len((await new[0].stored()).chairs) == 2


async def test_an_old_message_that_was_redrawn_may_lead_to_a_new_table(club, game):
    ana = club.users[0]
    listed = (await ana.slash(club.channel, "games")).message
    await club.restart()
    new = await duel(club)
    assert GONE in (await ana.click(listed, f"play:{new.id}", force=True)).reply.text
    await ana.click(listed, "games:0:0", force=True)
    listed.edited_at = None  # as Discord leaves it when only components change
    assert GONE not in (await ana.click(listed, f"play:{new.id}")).reply.text


async def test_a_lost_agreement_does_not_answer_a_new_proposal(club, game, tmp_path):
    ana, ben = club.users[:2]
    go_back = await save(club, "disk", tmp_path)
    await ana.slash(game.home, "table pause")
    await club.settle()
    lost = game.posts[-1]
    await go_back()
    await ana.slash(game.home, "table end")
    await club.settle()
    await ben.click(lost, next(c for c in offered(lost, "vote:") if c.custom_id.endswith("yes")))
    assert (await game.stored()).status is Status.PLAYING
