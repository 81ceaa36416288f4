"""A waiting panel redraws itself for its player's turn or a solo game's end, and nothing else."""

import asyncio

import pytest

from bot import games
from bot.chat.request.open_panels import TOKEN_SECONDS
from bot.sandbox import Permission
from bot.store.models import Availability
from bot.store.settings_models import Person
from bot.tables import clocks
from bot.tables.manage import seats
from bot.tables.play.calls import HOLD_SECONDS
from bot.tables.session import Caller
from bot.tables.waking_hours import DAY
from tests.e2e.club import offered, tap

pytestmark = pytest.mark.usefixtures("text_only")


@pytest.fixture
async def solo(club):
    """A game against computers, with its player's panel just redrawn."""
    ana = club.users[0]
    table = await club.game("citadels", [ana], computers=3)
    panel = await table.take_turn(ana)
    assert offered(panel, "move:")
    ana.pushes.clear()
    return table, ana, panel


async def chair_of(table, user):
    stored = await table.stored()
    return stored.chairs[stored.seat_of(user.id)]


@pytest.mark.parametrize("dms", [False, True])
@pytest.mark.parametrize("key", games.FOLDERS)
async def test_a_solo_game_takes_one_press_of_play_and_few_pings(club, key, dms):
    ana = club.users[0]
    await club.change_settings(ana, habits=Availability(dms=dms))
    table = await club.game(key, [ana], computers=3)
    panel = await table.panel(ana)
    while offered(panel, "move:"):
        panel = await tap(ana, panel, club.rng)
        if not offered(panel, "move:"):
            await club.settle()
    assert (await table.stored()).status == "finished"
    assert len(ana.pushes) <= 3 and "🏆" in ana.pushes[-1].text
    assert "🏆" in panel.text and offered(panel, "rematch:")


async def test_with_no_press_the_usual_call_follows_and_only_then_the_clock_starts(club, solo):
    table, ana, _ = solo
    await club.wait(HOLD_SECONDS - 1)
    assert not ana.pushes and (await chair_of(table, ana)).running_since is None
    await club.wait(1)
    (push,) = ana.pushes
    assert "your turn" in push.text and "Bot" in push.message.text
    stored = await table.stored()
    assert clocks.deadline(stored, stored.seat_of(ana.id), club.clock()) == club.clock() + DAY


async def test_any_press_starts_the_clock_and_spares_the_call(club, solo):
    table, ana, panel = solo
    await club.wait(60)
    await ana.click(panel, panel.control("board:"))
    pressed_at = club.clock()
    await club.wait(2 * HOLD_SECONDS)
    assert not ana.pushes and (await chair_of(table, ana)).running_since == pressed_at


async def test_a_spectators_press_does_not_count(club, solo):
    table, ana, _ = solo
    await table.panel(club.users[1])
    await club.wait(HOLD_SECONDS)
    assert len(ana.pushes) == 1


async def test_a_held_call_survives_a_restart(club, solo):
    _, ana, _ = solo
    await club.restart()
    await club.wait(HOLD_SECONDS)
    assert len(ana.pushes) == 1


async def test_a_redraw_that_fails_gives_way_to_the_call_at_once(club, solo):
    table, ana, _ = solo
    club.sandbox.faults.refuse(50027, "PATCH", "/webhooks/")
    panel = await table.take_turn(ana)
    assert not offered(panel, "move:") and len(ana.pushes) == 1


@pytest.fixture
async def waiting(club):
    """Two people, and the open panel of the one who is not asked."""
    table = await club.game("citadels", club.users[:2], computers=2)
    (mover,) = await table.waited_for()
    other = next(user for user in table.users if user is not mover)
    other.pushes.clear()
    return table, mover, other, await table.panel(other)


async def test_among_people_the_ping_comes_too_and_a_final_move_asks_first(club, waiting):
    table, mover, other, panel = waiting
    assert offered(panel, "plan:")
    await club.change_settings(other, confirm=False)
    await table.take_turn(mover)
    assert len(other.pushes) == 1 and (await chair_of(table, other)).running_since
    before = (await table.stored()).moves
    await tap(other, panel, club.rng)
    assert (await table.stored()).moves == before
    await other.click(panel, panel.control("Confirm"))
    assert (await table.stored()).moves > before


async def test_a_page_that_the_player_has_gone_on_to_stays(club, waiting):
    table, mover, other, panel = waiting
    await other.click(panel, panel.control("more:"))
    page = panel.text, panel.controls
    await table.take_turn(mover)
    assert (panel.text, panel.controls) == page and len(other.pushes) == 1


async def test_a_press_during_the_drawing_wins(club, waiting, monkeypatch):
    table, mover, other, panel = waiting
    panels = club.bot.open_panels
    redraw, pressed = panels.redraw, []

    def press_first(user_id):
        pressed.append(asyncio.create_task(other.click(panel, panel.control("more:"))))
        panels.forget_message(user_id, panel.id)
        return redraw(user_id)

    monkeypatch.setattr(panels, "redraw", press_first)
    edits = []
    club.sandbox.watch(lambda it: it is panel and edits.append(bool(offered(it, "move:"))))
    await table.take_turn(mover)
    await asyncio.gather(*pressed)
    assert pressed and edits == [False]


async def test_it_is_not_redrawn_for_anothers_turn_nor_after_its_token(club):
    table = await club.game("citadels", club.users[:4])
    stored = await table.stored()
    users = [club.sandbox.world.users[guest.user_id] for guest in stored.people().values()]
    panel = await table.panel(users[2])
    before = panel.text
    await table.take_turn(users[0])
    await club.wait(TOKEN_SECONDS)
    await table.take_turn(users[1])
    assert await table.waited_for() == [users[2]] and panel.text == before


async def test_a_former_holders_panel_is_not_redrawn(club):
    table = await club.game("citadels", club.users[:4])
    stored = await table.stored()
    users = [club.sandbox.world.users[guest.user_id] for guest in stored.people().values()]
    panel = await table.panel(users[1])
    before = panel.text
    async with club.bot.open_panels.press(users[1].id):  # the redraw waits for this
        turn = asyncio.create_task(table.take_turn(users[0]))
        await club.sandbox.until(lambda: users[1].pushes)
        await club.bot.service.change(table.id, _caller(club, users[1]), seats.resign)
        await club.bot.service.change(
            table.id, _caller(club, club.users[5]), seats.take, 1, club.limits
        )
    await turn
    assert panel.text == before


def _caller(club, user):
    return Caller(Person(user.id), user.name, club.server.id)


async def test_the_first_call_always_goes_so_that_the_thread_is_not_empty(club):
    ana, opened_by_a_computer = club.users[0], 0
    for _ in range(3):
        table = await club.game("citadels", [ana], computers=3)
        opened_by_a_computer += (await table.stored()).moves > 0
        assert [post.pinged for post in table.lobby.thread.history()] == [(ana,)]
    assert opened_by_a_computer


@pytest.mark.parametrize("key", games.FOLDERS)
async def test_a_redraw_shows_the_picture_and_text_that_play_would(club, key):
    """Those are what the secrecy tests deal anew."""
    table = await club.game(key, club.users[:3])
    await table.play_out(turns=8)
    club.channel.allow(Permission.ATTACH_FILES, club.sandbox.bot)
    (mover,) = await table.waited_for()
    panels = {user: await table.panel(user) for user in table.users if user is not mover}
    await table.take_turn(mover)
    (user,) = await table.waited_for()
    redrawn, opened = panels[user], await table.panel(user)
    assert offered(redrawn, "move:") and redrawn.text == opened.text
    assert [(file.data, file.alt) for file in redrawn.files] == [
        (opened.files[0].data, opened.files[0].alt)
    ]


async def test_a_first_redraw_links_to_the_new_thread_and_keeps_the_offer_of_settings(club):
    redrawn = 0
    for user in club.users[:3]:
        answer = await user.slash(club.channel, "citadels new", players=4, computers=3)
        began_waiting = not offered(answer.message, "move:")
        await club.settle()
        if began_waiting:
            redrawn += 1
            assert offered(answer.message, "move:") and offered(answer.message, "settings:")
            assert f"<#{club.channel.threads[-1].id}>" in answer.message.text
    assert redrawn
