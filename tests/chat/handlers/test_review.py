"""Review, after a game that one player has played at random."""

import asyncio
import sys
from asyncio.subprocess import PIPE

import pytest

from bot.chat.messages.review import review_sheet
from bot.chat.messages.words import TableVoice
from bot.games.citadels import GAME
from bot.sandbox import Permission
from bot.store import log, reviews
from bot.store.models import Mover
from bot.tables.accounts import people
from bot.tables.background import processes, reviewer
from bot.tables.play import history
from bot.tables.play.reviews import RETRY_SECONDS, Findings, Mistake, SeatReview, job
from tests.e2e.club import offered
from tests.e2e.mishaps import eventually
from tests.games.citadels.scene import A, Scene

pytestmark = pytest.mark.usefixtures("text_only")

WORKING = "going through your decisions"


@pytest.fixture
def workers(monkeypatch):
    """Counts the review processes. Programs put in `instead` run in place of the next ones."""
    start, noted = processes.start, type("Workers", (), {"started": [], "instead": []})

    async def noting(module):
        if module != "review_process":
            return await start(module)
        if noted.instead:
            command = (sys.executable, "-S", "-c", noted.instead.pop(0))
            process = await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE)
        else:
            process = await start(module)
        noted.started.append(process)
        return process

    monkeypatch.setattr(processes, "start", noting)
    monkeypatch.setattr(reviewer, "LOOK_SECONDS", 0)
    return noted


@pytest.fixture
async def table(club):
    table = await club.game("citadels", club.users[:2])
    await table.play_out()
    return table


async def press_review(user, table):
    result = table.posts[-1]
    return (await user.click(result, result.control("Review"))).message


async def stored(table, user):
    seat = (await table.stored()).seat_of(user.id)
    return await table.club.database.read(reviews.load, table.id, seat)


async def test_a_review_is_private_survives_a_restart_and_is_worked_out_once(club, table, workers):
    ana, ben = table.users
    workers.instead.append("import time; time.sleep(600)")
    shown = await press_review(ana, table)
    assert shown.ephemeral and WORKING in shown.text
    await club.sandbox.until(lambda: workers.started)
    await club.restart()
    assert workers.started[0].returncode is not None

    club.channel.allow(Permission.ATTACH_FILES, club.sandbox.bot)
    await ana.click(shown, shown.control("Refresh"))
    # It gets only the time that other tests leave over.
    await club.sandbox.until(lambda: WORKING not in shown.text, timeout=120)
    assert "You chose: **" in shown.text and "The hard computer prefers: **" in shown.text
    assert "Turning point 1 of" in shown.text and shown.files
    first = shown.text
    await ana.click(shown, offered(shown, "review:")[0])
    assert "Turning point 2 of" in shown.text

    assert (await press_review(ana, table)).text == first
    assert len(workers.started) == 2 and await stored(table, ben) is None
    assert "chose" not in (await press_review(club.moderator, table)).text

    moment = club.bot.service.moment()
    kept = await club.database.read(people.kept_about, moment, ana.id)
    assert kept["reviews"][str(table.id)][0]["loss"] > 0
    seat = (await table.stored()).seat_of(ana.id)
    await club.bot.service.change_many(people.forget, ana.id)
    assert await club.database.read(reviews.load, table.id, seat) is None


async def test_a_page_that_was_left_is_not_redrawn_and_a_failure_can_be_tried_again(
    club, table, workers, caplog
):
    ana = table.users[0]
    workers.instead += ["raise SystemExit(1)", "print('{\"decisions\": 9}')"]
    shown = await press_review(ana, table)
    await ana.click(shown, shown.control("Back"))
    assert not club.bot.open_panels._promised

    async def done():
        return (await stored(table, ana)).found

    await eventually(done)
    assert "could not review" in (await press_review(ana, table)).text
    assert f"table {table.id}: a review failed" in caplog.text
    club.clock.now += RETRY_SECONDS
    again = await press_review(ana, table)
    await club.sandbox.until(lambda: "none of your 9 decisions" in again.text)


@pytest.mark.parametrize(("better", "goes_on"), [("coins", True), ("draw", False)])
async def test_the_same_move_without_ending_the_turn_is_told_apart(club, better, goes_on):
    table = await (await club.game("citadels", club.users[:4])).stored()
    state = Scene.holding("king bishop merchant warlord", players={A: {"hand": "temple"}}).state
    saved = GAME.rules.save(state).decode(), GAME.rules.state_format
    mistake = Mistake("coins end", better, 0.08, True, False, *saved)
    found = SeatReview(A, Findings(decisions=1, mistakes=[mistake]), 0, shared=False)
    *_, verdict, _, _ = review_sheet(TableVoice(table, GAME, "en"), found, 0).parts
    assert ("without ending the turn" in verdict) is goes_on


async def test_a_game_in_progress_is_not_reviewed(club):
    table, ana = await club.game("citadels", club.users[:2]), club.users[0]
    await ana.click(table.posts[-1], f"review:{table.id}", force=True)
    assert await stored(table, ana) is None


async def test_what_a_computer_played_is_not_held_against_the_player(club):
    table = await club.game("citadels", club.users[:2])
    (late,) = await table.waited_for()
    while not any(row.mover == Mover.CARETAKER for row in await rows(table)):
        await club.wait(3600)
    seat = (await table.play_out()).seat_of(late.id)
    work = job(await club.database.read(history.of_table, table.id), seat)
    assert (await rows(table))[1].seat == seat and 1 not in work.own_moves and work.own_moves


async def rows(table):
    return await table.club.database.read(log.everything, table.id)
