"""Computer players whose thought fails, overruns or is cut short still move, and only once."""

import asyncio
import sys
from asyncio.subprocess import PIPE

import pytest

from bot.engine import Level
from bot.store import log
from bot.store.models import Mover
from bot.tables import transaction
from bot.tables.background import computer_pool, due_work
from tests.e2e.mishaps import duel, eventually, hand_off

pytestmark = pytest.mark.usefixtures("text_only")

FOR_EVER = "import time; time.sleep(600)"


@pytest.fixture
def thinker(monkeypatch):
    """Give it a program, which runs in place of the next worker. Returns a list for that."""

    def replace(program):
        started, real = [], computer_pool._start

        async def start():
            if started:
                return await real()
            command = (sys.executable, "-S", "-c", program)
            started.append(await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE))
            return started[-1]

        monkeypatch.setattr(computer_pool, "_start", start)
        return started

    return replace


def _give_to_computer(db, table_id, moment, level):
    with transaction.changing(db, table_id, moment) as session:
        (seat,) = session.table.waited_for()
        chair = session.table.chairs[seat]
        chair.holder, chair.owner, chair.level = None, None, level


async def computer_to_move(club, level=Level.HARD):
    game = await club.game("colt", club.users[:3])
    await club.database.write(_give_to_computer, game.id, club.bot.service.moment(), level)
    return game


async def movers(game):
    rows = await game.club.database.read(log.between, game.id, 1, 100)
    return [row.mover for row in rows]


@pytest.mark.parametrize(
    "program",
    ["raise SystemExit(1)", "print('cheat')", FOR_EVER],
    ids=["dies", "answers illegally", "overruns"],
)
async def test_normal_moves_when_hard_fails(club, thinker, monkeypatch, caplog, program):
    monkeypatch.setattr(computer_pool, "THINKING_SECONDS", 0.3)
    started = thinker(program)
    game = await computer_to_move(club)
    await club.settle()
    assert await movers(game) == [Mover.COMPUTER] and game.posts[-1].pinged
    assert f"table {game.id}: the hard player failed" in caplog.text
    assert [process.returncode is not None for process in started] == [True]


async def test_a_long_thought_delays_no_other_table(club, thinker, monkeypatch):
    monkeypatch.setattr(computer_pool, "THINKING_SECONDS", 600)
    started = thinker(FOR_EVER)
    people = await duel(club)
    other = await club.game("colt", club.users[:3])
    slow = await computer_to_move(club)
    await club.sandbox.until(lambda: started)
    await club.bot.service.change_many(
        lambda db, now: _give_to_computer(db, other.id, now, Level.NORMAL)
    )
    await hand_off(people)
    await eventually(lambda: movers(other))
    await club.sandbox.until(lambda: len(people.posts) == 2)
    assert await movers(slow) == []


async def test_a_restart_in_mid_thought_thinks_again(club, thinker, monkeypatch, caplog):
    started = thinker(FOR_EVER)
    game = await computer_to_move(club)
    await club.sandbox.until(lambda: started)
    await club.stop()
    assert started[0].returncode is not None

    monkeypatch.setattr(computer_pool, "THINKING_SECONDS", 55)
    await club.start()
    assert await movers(game) == [Mover.COMPUTER] and "failed" not in caplog.text


class TestOnBothDatabases:
    @pytest.fixture
    def club_url(self, database_url):
        return database_url

    async def test_a_dead_processs_thought_passes_on_and_its_late_answer_is_dropped(self, club):
        game = await club.game("colt", club.users[:3])
        service, dead = club.bot.service, "shards [1]"

        def claim(db):
            _give_to_computer(db, game.id, service.moment(), Level.NORMAL)
            return due_work.do_due_work(db, game.id, service.moment(), dead)[1]

        question = await club.database.write(claim)
        await club.wait(due_work.LEASE_SECONDS - 1)
        assert await movers(game) == []
        await club.wait(1)
        assert await movers(game) == [Mover.COMPUTER]

        late = question, question.decision.moves[0]
        await club.database.write(due_work.do_due_work, game.id, service.moment(), dead, late)
        assert await movers(game) == [Mover.COMPUTER]
