"""A locked database, a damaged game, a backup in mid-play, and the limits."""

import asyncio
from types import SimpleNamespace

import pytest

from bot import games
from bot.chat import router
from bot.chat.request import throttle
from bot.chat.ui import ids
from bot.config import Limits
from bot.store import tables, upkeep
from bot.store.errors import Unavailable
from bot.store.models import Status
from bot.tables import loop
from bot.tables.waking_hours import DAY, HOUR
from tests.e2e.mishaps import another_program, duel, hand_off, heard, time_left, unsent
from tests.e2e.pressing import confirmed

pytestmark = pytest.mark.usefixtures("text_only")


async def test_a_locked_database_refuses_the_move_and_then_takes_it(club):
    game = await club.game("colt", club.users[:3])
    (user,) = await game.waited_for()
    panel = await game.panel(user)
    button = panel.control("move:")
    with another_program(club) as db:
        db.execute("BEGIN IMMEDIATE")
        answer = await user.click(panel, button)
        assert answer.message.ephemeral and "That was not done" in answer.message.text
        assert (await game.panel(user)).control(button.custom_id)
    assert (await game.stored()).moves == 0
    await user.click(panel, button)
    assert (await game.stored()).moves == 1


async def test_a_fault_after_the_answer_comes_as_a_second_private_message(club, monkeypatch):
    async def half_done(request, press):
        await request.tell("So far so good.")
        raise Unavailable("database is locked")

    game = await duel(club)
    monkeypatch.setitem(router.HANDLERS, ids.Play, half_done)
    answer = await game.users[0].click(game.posts[-1], f"play:{game.id}")
    (second,) = await club.sandbox.until(lambda: answer.followups)
    assert answer.message.text == "So far so good."
    assert second.only_for is game.users[0] and "database" in second.text


async def test_a_server_that_returns_while_the_database_is_locked_is_not_deleted(
    club, monkeypatch, caplog
):
    monkeypatch.setattr(loop, "POLL_SECONDS", 0.05)
    game = await duel(club, pace="none")
    club.server.remove_bot()
    await heard(club)
    with another_program(club) as db:
        db.execute("BEGIN IMMEDIATE")
        club.server.add_bot()
        await club.sandbox.until(lambda: "gateway waits for the database" in caplog.text, 30)
        await asyncio.sleep(0.3)
    assert caplog.text.count("gateway waits for the database") == 1
    await heard(club)
    await club.wait(31 * DAY)
    assert await game.stored()


@pytest.mark.parametrize("column", ["snapshot", "details"])
async def test_a_game_that_cannot_be_read_is_set_aside_and_can_be_ended(
    club, expected_errors, column
):
    damaged, sound = await duel(club), await duel(club, pace="none")
    (user,) = await damaged.waited_for()
    with another_program(club) as db:
        db.execute(f"UPDATE tables SET {column} = x'7b22' WHERE id = ?", [damaged.id])
    assert "Something is wrong with this game" in (await damaged.panel(user)).text
    assert f"table {damaged.id} is set aside" in expected_errors[0].getMessage()

    await club.wait(30 * HOUR)
    assert len(expected_errors) <= 32 and len(damaged.posts) == 1
    called = await hand_off(sound)
    await club.restart()
    assert sound.posts[-1].pinged == (called,)

    await confirmed(club.moderator, club.moderator.slash(damaged.home, "table end"))
    await club.settle()
    assert (await club.database.read(tables.listing, damaged.id)).status == Status.ABANDONED
    assert not await unsent(club)


@pytest.mark.parametrize("pressed", ["move:", "play:"])
async def test_a_game_whose_rules_raise_goes_on_once_they_are_mended(
    club, expected_errors, monkeypatch, pressed
):
    game = await club.game("colt", club.users[:3])
    (user,) = await game.waited_for()
    before = await game.stored()

    def play(*arguments):
        raise KeyError("a secret card")

    panel = await game.panel(user)
    with monkeypatch.context() as patch:
        colt = games.get("colt")
        patch.setattr(
            *((colt.rules, "play") if pressed == "move:" else (colt.presenter.panel, "screen")),
            play,
        )
        message = panel if pressed == "move:" else game.posts[-1]
        answer = await user.click(message, message.control(pressed))
        assert "nothing was changed" in answer.message.text
        await club.wait(HOUR - 1)
        assert await time_left(game) == DAY
    (line,) = (record.getMessage() for record in expected_errors)
    assert f"table {game.id} is set aside: KeyError" in line and "secret card" not in line
    assert (await game.stored()).snapshot == before.snapshot
    await hand_off(game)
    assert not (await game.stored()).details.aside


async def test_the_end_of_a_game_that_cannot_be_told_is_still_announced(club, expected_errors):
    game = await duel(club)
    club.bot.courier._claiming = held = asyncio.Lock()
    async with held:
        await hand_off(game)
        with another_program(club) as db:
            db.execute("UPDATE log SET snapshot = x'00'")
    await club.settle()
    assert "a message is held back" in expected_errors[0].getMessage()
    await confirmed(club.moderator, club.moderator.slash(game.home, "table end"))
    await club.wait(HOUR)
    assert "Mod has ended" in game.posts[-1].text and not await unsent(club)


@pytest.mark.slow
async def test_a_backup_made_in_mid_play_starts_and_plays_on(club, tmp_path):
    running = [await club.game(key, club.users[:3]) for key in ("citadels", "colt")]
    for game in running:
        await game.play_out(turns=2)
    backup = asyncio.create_task(upkeep.backup(club.database, tmp_path / "copy.db"))
    while not backup.done():
        await asyncio.gather(*(game.play_out(turns=1) for game in running))
    await backup

    club.database_url = f"sqlite:///{tmp_path / 'copy.db'}"
    await club.restart()
    assert await club.database.read(upkeep.integrity) == []
    for game in running:
        assert (await game.stored()).moves >= 2
        assert (await game.play_out()).status is Status.FINISHED


async def test_days_with_the_bot_down_cost_nobody_their_turn(club):
    game = await duel(club)
    await club.restart(down_for=3 * DAY)
    assert (await game.stored()).moves == 0
    await club.wait(DAY - 60)
    assert (await game.stored()).moves == 0
    await club.wait(120)
    assert (await game.stored()).moves > 0


async def test_open_tables_are_limited_by_person_and_by_server(club):
    club.limits = Limits(tables_per_person=2, tables_per_server=3)
    await club.restart()
    busy, other, third = club.users[:3]
    own = [await club.lobby("colt", [busy]) for _ in range(2)]
    assert "one person: 2" in (await busy.slash(club.channel, "colt new")).message.text
    last = await club.lobby("colt", [other])
    assert "one person: 2" in (await busy.click(last.lobby, f"join:{last.id}")).message.text
    assert "open tables: 3" in (await third.slash(club.channel, "colt new")).message.text
    assert len(await club.database.read(tables.everything)) == 3

    await confirmed(busy, busy.click(own[0].lobby, f"cancel:{own[0].id}"))
    await busy.slash(club.channel, "colt new")
    assert len(await club.database.read(tables.everything)) == 4


async def test_presses_are_limited_by_person_for_half_a_minute(club, monkeypatch):
    monkeypatch.setattr(throttle, "time", SimpleNamespace(monotonic=club.clock))
    club.limits = Limits(presses_per_second=1)
    await club.restart()

    async def refused(user):
        return "too many presses" in (await user.slash(club.channel, "games")).message.text

    assert [await refused(club.users[0]) for _ in range(31)] == [False] * 30 + [True]
    assert not await refused(club.users[1])
    club.clock.now += 30
    assert not await refused(club.users[0])


async def test_typed_text_is_limited(club):
    club.limits = Limits(typed_text=40)
    await club.restart()
    game = await duel(club)
    (user,) = await game.waited_for()
    group = next(each for each in club.sandbox.commands if each["name"] == "citadels")
    verb = next(each for each in group["options"] if each["name"] == "build")
    answer = await user.slash(game.home, "citadels build", **{verb["options"][0]["name"]: "x" * 41})
    assert "at most 40 characters" in answer.message.text
