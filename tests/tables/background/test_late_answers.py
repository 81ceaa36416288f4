"""A computer thinks outside any transaction, so the table may have moved on when it answers.

In each case the seat is asked something when the answer comes, and the answer is a legal move.
Only the decision's number shows that it is too late.
"""

import pytest

from bot.store.models import Mover
from bot.tables.manage import seats
from bot.tables.play import moves
from tests.tables.room import QuickComputers, person


@pytest.fixture
def meanwhile(monkeypatch):
    """Has something happen while the computer first thinks. It always bids its highest card."""
    happenings, questions = [], []

    async def answer(computers, table_id, question):
        questions.append(question)
        if happenings:
            await happenings.pop()()
        return question.decision.moves[-1]

    def happen(happening):
        happenings.append(happening)
        return questions

    monkeypatch.setattr(QuickComputers, "answer", answer)
    return happen


async def act(table, name, action, *args):
    """As `table.do`, which would wait for the computer."""
    await table.room.service.change(table.id, person(name), action, *args)


async def take_back(table, name):
    await act(table, name, seats.take, await table.seat(name), table.room.service.limits)


async def bid_lowest(table, name):
    seen = await table.seen_by(name)
    await act(table, name, moves.make, seen.seat, seen.chair.number, seen.decision.moves[0])


async def test_an_answer_in_time_is_played(room, meanwhile):
    table = await room.game()
    meanwhile(lambda: bid_lowest(table, "Ana"))
    await table.do("Ben", seats.resign)
    assert (await table.movers("Ben"))[0] == Mover.COMPUTER


async def test_no_answer_is_played_for_an_owner_who_took_the_seat_back(room, meanwhile):
    table = await room.game()
    questions = meanwhile(lambda: take_back(table, "Ben"))
    await table.do("Ben", seats.resign)
    [question] = questions
    assert (await table.seen_by("Ben")).decision == question.decision
    assert await table.movers("Ben") == []
    assert await table.waited_for() == {"Ana", "Ben"}


async def test_an_answer_is_not_played_in_a_later_turn(room, meanwhile):
    """The computer holds the seat again, so asking who holds it would not be enough either."""
    table = await room.game()

    async def a_round_without_the_computer():
        await take_back(table, "Ben")
        await bid_lowest(table, "Ben")
        await bid_lowest(table, "Ana")
        await act(table, "Ben", seats.resign)

    questions = meanwhile(a_round_without_the_computer)
    await table.do("Ben", seats.resign)
    assert [question.view.rounds_left for question in questions] == [5, 4]
    assert await table.movers("Ben") == [Mover.PERSON, Mover.COMPUTER]
