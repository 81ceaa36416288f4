"""No kind of due work waits for another, and none is lost."""

import asyncio
import subprocess

import pytest

from bot.engine import Level, Move
from bot.store import tables, upkeep
from bot.store.models import Mover
from bot.store.notices import News
from bot.tables.accounts import people
from bot.tables.background import timekeeper
from bot.tables.manage import lobby, starting
from bot.tables.waking_hours import DAY, HOUR
from tests.tables.room import QuickComputers, Room, person


@pytest.fixture
async def hard_never_answers(room, monkeypatch):
    """Gives the tables that it was asked by. The room then settles without waiting for it."""
    answer, asked = QuickComputers.answer, []

    async def answer_or_hang(computers, table_id, question):
        if question.level is Level.HARD:
            asked.append(table_id)
            await asyncio.Event().wait()
        return await answer(computers, table_id, question)

    def idle(keeper):
        return not keeper._busy and keeper._thinking.keys() <= set(asked)

    monkeypatch.setattr(QuickComputers, "answer", answer_or_hang)
    monkeypatch.setattr(timekeeper.Timekeeper, "idle", property(idle))
    yield asked
    await room.timekeeper.stop()


async def against(room: Room, level, names="Ana"):
    table = await room.lobby(names, computers=[level])
    await table.do("Ana", starting.start)
    return table


async def test_tables_that_wait_for_hard_hold_up_no_other_work(
    room, hard_never_answers, monkeypatch
):
    monkeypatch.setattr(timekeeper, "MOST_AT_ONCE", 3)
    waiting = [await against(room, Level.HARD) for _ in range(4)]
    quick = await against(room, Level.NORMAL)
    assert (await quick.stored()).moves == 1

    for _ in range(2):
        room.now += 12 * HOUR
        await room.settle()
    for table in (*waiting, quick):
        assert table.pings("Ana")[:2] == [0, 12] and table.told(News.TIMED_OUT) == [24]
    assert hard_never_answers == [table.id for table in waiting]


async def test_a_restart_takes_up_a_claimed_question_at_once(room, hard_never_answers):
    table = await against(room, Level.HARD)
    assert await room.database.read(tables.next_due) > room.now
    await room.timekeeper.stop()
    await room.start()
    assert hard_never_answers == [table.id, table.id]


@pytest.mark.parametrize("fault", [lambda *_: Move("bid", ("99",)), lambda *_: 1 / 0])
async def test_a_caretaker_that_fails_is_replaced_by_a_legal_move(
    room, bids, fault, monkeypatch, expected_errors
):
    monkeypatch.setattr(bids.policy.computer, "caretaker", fault)
    table = await room.game()
    await table.move("Ana")
    await room.wait(DAY)
    assert await table.movers("Ben") == [Mover.CARETAKER]
    assert ["caretaker failed" in each.getMessage() for each in expected_errors] == [True]


async def test_deleted_data_leaves_the_file_and_every_later_backup(room, tmp_path):
    table, note = await room.game("Ana Ben"), "Meet me at the lighthouse. "
    ben = person("Ben")
    ben.person.user_id, ben.name = 918273645546372819, "Bartholomew"
    other = await room.lobby("Ana")
    await room.service.change(other.id, ben, lobby.join, room.service.limits)
    await other.do("Ana", starting.start)
    for length in (10, 400, 900):
        await room.service.change(other.id, ben, people.keep_memo, note * length)
    traces = [note.encode(), b"Bartholomew", b"918273645546372819", ben.user_id.to_bytes(8)]

    def found():
        """Read by another program, since closing a file here would drop SQLite's locks on it."""
        data = subprocess.check_output(["cat", *tmp_path.rglob("*.db*")])
        return [trace for trace in traces if trace in data]

    assert found() == traces
    await room.service.change_many(people.forget, ben.user_id)
    await room.settle()
    assert found() == []
    await upkeep.backup(room.database, tmp_path / "later.db")
    assert found() == [] and await table.holders() == {"Ana", "Ben"}
