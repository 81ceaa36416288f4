"""Two changes to one table at the same moment, from two processes on PostgreSQL."""

import asyncio

import pytest
from sqlalchemy import select, text

from bot.engine import Move
from bot.store import log, schema, upkeep
from bot.store.database import Database
from bot.store.models import Mover
from bot.tables.accounts import people
from bot.tables.background.due_work import do_due_work
from bot.tables.errors import Stale
from bot.tables.manage import lobby, seats
from bot.tables.play import moves
from tests.e2e.mishaps import eventually
from tests.tables.room import Room, person

WAITING = text(
    "SELECT count(*) FROM pg_stat_activity"
    " WHERE datname = current_database() AND wait_event_type = 'Lock'"
)


@pytest.fixture
async def room(postgres_url, bids):
    room = Room(Database(postgres_url))
    await upkeep.migrate(room.database)
    await room.start()
    yield room
    await room.database.close()


@pytest.fixture
async def other(postgres_url, room):
    """The service of a second process."""
    other = Room(Database(postgres_url))
    yield other.service
    await other.database.close()


async def at_once(room, *changes):
    """Hold the table's row until every change waits for it, so that they always overlap.

    A change that read the row without locking it has by then read the same game as the others.
    """
    async with room.database.engine.connect() as holder, asyncio.timeout(30):
        await holder.execute(select(schema.tables.c.id).with_for_update())
        tasks = []
        for change in changes:
            tasks.append(asyncio.create_task(change))
            while await room.database.read(lambda db: db.scalar(WAITING)) < len(tasks):  # noqa: ASYNC110
                await asyncio.sleep(0.005)
    return await asyncio.gather(*tasks, return_exceptions=True)


async def bid(table, name):
    """A function that sends someone's lowest bid through a service, and that bid."""
    seen = await table.seen_by(name)
    move = seen.decision.moves[0]
    press = (person(name), moves.make, seen.seat, seen.chair.number, move)
    return lambda service: service.change(table.id, *press), move


async def made(table, bids):
    """The moves by seat, which the log and the snapshot must agree on."""
    stored = await table.stored()
    rows = await table.room.database.read(log.between, table.id, 1, 100)
    cards = bids.rules.load(stored.snapshot).bids
    played = {seat: Move("bid", (str(card),)) for seat, card in enumerate(cards) if card}
    assert {row.seat: Move.parse(row.move) for row in rows} == played
    assert stored.moves == len(rows) == len(played)
    return played


async def test_two_moves_at_once_are_both_kept(room, other, bids):
    table = await room.game("Ana Ben Cho")
    (ana, hers), (ben, his) = await bid(table, "Ana"), await bid(table, "Ben")
    assert await at_once(room, ana(room.service), ben(other)) == [None, None]
    assert await made(table, bids) == {await table.seat("Ana"): hers, await table.seat("Ben"): his}


async def test_one_press_in_two_processes_makes_one_move(room, other, bids):
    table = await room.game()
    ana, hers = await bid(table, "Ana")
    first, second = await at_once(room, ana(room.service), ana(other))
    assert first is None and isinstance(second, Stale)
    assert await made(table, bids) == {await table.seat("Ana"): hers}


async def test_a_change_that_is_no_move_does_not_write_over_one(room, other, bids):
    """It adds no row to the log, so no unique key would stop it."""
    table = await room.game("Ana Ben Cho")
    ana, hers = await bid(table, "Ana")
    resigning = other.change(table.id, person("Ben"), seats.resign)
    assert await at_once(room, ana(room.service), resigning) == [None, None]
    assert await made(table, bids) == {await table.seat("Ana"): hers}
    assert await table.holders() == {"Ana", "Cho"}


async def test_a_computers_move_and_a_persons_are_both_kept(room, other, bids):
    table = await room.game("Ana Ben Cho")
    await other.change(table.id, person("Ben"), seats.resign)

    def work(answer=None):
        return other.commit(
            lambda db: do_due_work(db, table.id, other.moment(), other.owner, answer)
        )

    question = await work()
    ana, hers = await bid(table, "Ana")
    its = question.decision.moves[0]
    assert await at_once(room, ana(room.service), work((question, its))) == [None, None]
    assert await made(table, bids) == {await table.seat("Ana"): hers, await table.seat("Ben"): its}
    assert await table.movers("Ben") == [Mover.COMPUTER]


async def test_settings_that_race_a_join_reach_that_table(room, other):
    table = await room.lobby("Ana")
    joining = other.change(table.id, person("Ben"), lobby.join, other.limits)
    async with room.database.engine.connect() as holder, asyncio.timeout(30):
        await holder.execute(select(schema.tables.c.id).with_for_update())
        joined = asyncio.create_task(joining)
        await eventually(lambda: room.database.read(lambda db: db.scalar(WAITING)))
        await room.service.change_many(people.change, person("Ben").user_id, {"dms": True})
    await joined
    assert (await table.stored()).details.guests[1].habits.dms


async def test_settings_wait_for_a_join_that_is_being_saved(room, other):
    table = await room.lobby("Ana")
    async with room.database.engine.connect() as holder, asyncio.timeout(30):
        await holder.execute(text("LOCK TABLE outbox"))
        tasks = []
        for change in (
            other.change(table.id, person("Ben"), lobby.join, other.limits),
            room.service.change_many(people.change, person("Ben").user_id, {"dms": True}),
        ):
            tasks.append(asyncio.create_task(change))

            async def waiting_or_done():
                waiting = await room.database.read(lambda db: db.scalar(WAITING))
                return waiting == len(tasks) or tasks[-1].done()

            await eventually(waiting_or_done)
    await asyncio.gather(*tasks)
    assert (await table.stored()).details.guests[1].habits.dms
