"""Time running out, and seats changing hands."""

import pytest
from sqlalchemy import text

from bot.engine import FastChance, Move
from bot.store import standings
from bot.store.models import Mover, NoteKind, Pace, Status
from bot.store.notices import News
from bot.tables.accounts import find_tables, people
from bot.tables.errors import Reason, Stale
from bot.tables.manage import seats, votes
from bot.tables.play import moves, plans
from bot.tables.play.views import history
from bot.tables.waking_hours import DAY, HOUR
from tests.tables.room import denied, person


async def take(table, name, owner):
    await table.do(name, seats.take, await table.seat(owner), table.room.service.limits)


async def give_an_order(table, name):
    seen = await table.seen_by(name)
    order = seen.game.policy.planner.suggest(seen.plan, seen.view, FastChance(0))
    await table.do(name, plans.give, seen.seat, seen.chair.plan_number, order)


@pytest.fixture
async def table(room):
    """Ben has missed two turns, and the computer has made his third move."""
    table = await room.game("Ana Ben Cho")
    for _ in range(2):
        await table.move("Ana", "Cho")
        await room.wait(DAY)
    return table


async def test_a_caretaker_makes_one_turn_and_the_player_is_told_what_it_did(room):
    table = await room.game()
    lowest = (await table.seen_by("Ben")).view.hand[0]
    await table.move("Ana")
    await room.wait(DAY)
    seen = await table.seen_by("Ben")
    assert seen.decision and await table.deadline("Ben") == 48
    assert [note.kind for note in seen.chair.notes] == [NoteKind.TIMED_OUT]
    assert (seen.recap[-1].mover, seen.recap[-1].events[0].card) == (Mover.CARETAKER, lowest)
    assert not any(run.mover for run in (await table.seen_by("Ana")).recap)


async def test_a_caretaker_finishes_a_turn_of_several_steps(room):
    table = await room.game("Ana Ben Cho Dee", game="citadels")
    while (await table.seen_by(name := min(await table.waited_for()))).decision.kind != "turn":
        await table.move(name)
    await room.wait(DAY)
    assert (await table.movers(name)).count(Mover.CARETAKER) > 1
    assert table.told(News.TIMED_OUT) == [24]
    assert name in await table.holders() - await table.waited_for()


async def test_a_move_between_two_misses_keeps_the_seat(room):
    table = await room.game()
    for movers in (["Ana"], ["Ben", "Ana", "Ana"]):
        await table.move(*movers)
        await room.wait(DAY)
    assert table.told(News.TIMED_OUT) == [24, 48]
    assert await table.holders() == {"Ana", "Ben"}


async def test_giving_orders_between_two_misses_keeps_the_seat(room):
    table = await room.game("Ana Ben Cho Dee", game="citadels")
    (name,) = await table.waited_for()
    await room.wait(DAY)
    assert (await table.seen_by(name)).chair.misses == 1
    await give_an_order(table, name)
    assert (await table.seen_by(name)).chair.misses == 0


async def test_after_two_misses_the_computer_plays_without_waiting(table):
    assert await table.movers("Ben") == [Mover.CARETAKER, Mover.COMPUTER, Mover.COMPUTER]
    assert (table.told(News.TIMED_OUT), table.told(News.ABSENT)) == ([24], [48])
    assert table.pings("Ben")[-1] == 48
    moment = table.room.service.moment()
    offers = await table.room.database.read(find_tables.overview, moment, person("Eli"), 0, 5)
    assert [each.id for each in offers.free_seats] == [table.id]


async def test_the_owner_comes_back_with_a_clean_slate(room, table):
    await take(table, "Ben", "Ben")
    await table.move("Ana", "Cho", "Ana", "Cho")
    await room.wait(DAY)
    assert table.told(News.RETURNED) == [48]
    assert "Ben" in await table.holders()


async def test_a_substitute_gets_the_seats_history_and_a_fresh_clock(room):
    table = await room.game()
    await table.move("Ben", "Ana")
    known = (await table.do("Ben", history.load)).events(await table.seat("Ben"))
    await room.wait(20 * HOUR)
    await table.do("Ana", seats.resign)
    await room.wait(HOUR)
    await table.do("Ben", seats.resign)
    await take(table, "Eli", "Ben")
    assert (await table.do("Eli", history.load)).events(await table.seat("Eli")) == known
    assert await table.deadline("Eli") == 21 + 24
    assert table.told(News.SUBSTITUTED) == table.pings("Eli") == [21]


async def test_a_taken_seat_is_not_free_even_for_its_first_owner(table):
    await take(table, "Eli", "Ben")
    for name in ("Ben", "Dee"):
        with denied(Reason.SEAT_TAKEN):
            await take(table, name, "Ben")


async def test_nobody_who_has_held_another_seat_may_take_one(room, table):
    with denied(Reason.OTHER_SEAT):
        await take(table, "Cho", "Ben")
    await table.do("Cho", seats.resign)
    with denied(Reason.OTHER_SEAT):
        await take(table, "Cho", "Ben")
    await room.service.change_many(people.forget, person("Cho").user_id)
    with denied(Reason.OTHER_SEAT):
        await take(table, "Cho", "Ben")


async def test_a_former_holder_only_watches(table):
    await take(table, "Eli", "Ben")
    former, holder, stranger = [await table.seen_by(name) for name in ("Ben", "Eli", "Dee")]
    assert holder.view.hand
    assert (former.view, former.recap) == (stranger.view, stranger.recap)
    with denied(Reason.NOT_SEATED):
        await table.do("Ben", moves.make, holder.seat, holder.chair.number, Move("bid", ("1",)))


async def test_a_dm_that_was_queued_is_not_sent_to_a_former_holder(room):
    for name in ("Ana", "Ben"):
        await room.set_habits(name, dms=True)
    room.delivering = False
    table = await room.game()
    await table.do("Mod", votes.replace, person("Ben").user_id)
    room.delivering = True
    await room.settle()
    assert table.dms == [(0, "Ana")]


async def test_a_change_of_hands_drops_the_plan_and_makes_old_buttons_stale(room):
    table = await room.game(game="citadels")
    (name,) = await table.waited_for()
    (other,) = {"Ana", "Ben"} - {name}
    await give_an_order(table, other)
    before = await table.seen_by(name)
    assert (await table.seen_by(other)).plan
    for each in (other, name):
        await table.do(each, seats.resign)
    for each in (name, other):
        await take(table, each, each)
    assert (await table.seen_by(other)).plan is None
    with pytest.raises(Stale):
        await table.do(name, moves.make, before.seat, before.chair.number, Move("bid", ("1",)))


async def test_a_table_that_everybody_left_stands_still_and_ends_after_30_days(room):
    table = await room.game()
    await room.wait(2 * DAY)
    made = (await table.stored()).moves
    await room.wait(30 * DAY)
    stored = await table.stored()
    assert (table.told(News.DESERTED), table.told(News.ENDED)) == ([48], [32 * 24])
    assert (stored.status, stored.moves, stored.due_at) == (Status.ABANDONED, made, None)


async def test_taking_a_seat_wakes_a_deserted_table(room):
    table = await room.game(pace=Pace.NONE)
    for name in ("Ana", "Ben"):
        await table.do(name, seats.resign)
    await room.wait(29 * DAY)
    await take(table, "Eli", "Ben")
    await room.wait(2 * DAY)
    await table.move(*["Eli"] * 5)
    assert (await table.stored()).status is Status.FINISHED


async def test_the_30_days_begin_when_nobody_is_expected_back(room):
    table = await room.game(pace=Pace.NONE)
    await table.do("Ana", seats.resign)
    await room.set_habits("Ben", away_until=room.now + 40 * DAY, stand_in=True)
    await room.wait(35 * DAY)
    await table.do("Ben", seats.resign)
    await room.wait(30 * DAY)
    assert table.told(News.ENDED) == [65 * 24]


async def test_whoever_began_the_game_stays_rated_after_a_substitute_has_been_and_gone(room):
    table = await room.game()
    for name, successor in (("Ben", "Eli"), ("Eli", "Ben")):
        await table.do(name, seats.resign)
        await take(table, successor, name)
    await table.do("Ben", seats.resign)
    while await table.waited_for():
        await table.move("Ana")
    ana, ben, eli = [
        list((await room.database.read(standings.ratings_of, person(name).user_id)).values())
        for name in ("Ana", "Ben", "Eli")
    ]
    assert ben[0].mu < ana[0].mu and not eli


@pytest.mark.parametrize(("damage", "kept"), [("details = details || 'x'", 0), ("game = 'x'", 1)])
async def test_a_person_is_forgotten_at_a_broken_table_too(room, damage, kept):
    await room.game()
    await room.database.write(lambda db: db.execute(text(f"UPDATE tables SET {damage}")))
    await room.service.change_many(people.forget, person("Ben").user_id)
    rows = await room.database.read(lambda db: db.scalars(text("SELECT details FROM tables")).all())
    assert len(rows) == kept and all(b"Ana" in row and b"Ben" not in row for row in rows)
