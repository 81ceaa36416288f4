"""A result cannot be dodged or spoilt."""

import pytest

from bot.records import checking, reading
from bot.store import standings
from bot.store.models import Pace, Status
from bot.store.notices import News
from bot.tables import transaction
from bot.tables.accounts import people
from bot.tables.errors import Reason
from bot.tables.manage import claims, seats, votes
from bot.tables.play import history, ratings, results
from bot.tables.play.results import Left
from bot.tables.waking_hours import DAY, HOUR
from tests.tables.room import NAMES, denied, person

START = 25
"""A newcomer's mean rating."""


async def means(room, *names):
    found = [await room.database.read(standings.ratings_of, person(n).user_id) for n in names]
    return [next((rating.mu for rating in each.values()), None) for each in found]


async def play_out(table):
    while waited := await table.waited_for():
        await table.move(*waited)


async def places(table):
    stored = await table.stored()
    guests = stored.details.guests
    return [(each.place, guests[each.guest].name, each.left) for each in results.places(stored)]


async def leave(room, table, how):
    if how is Left.RESIGNED:
        await table.do("Ben", seats.resign)
    elif how is Left.DELETED:
        await room.service.change_many(people.forget, person("Ben").user_id)
    else:
        room.gone.add(person("Ben").user_id)
    await room.wait(12 * HOUR)


@pytest.mark.parametrize("claimed", [True, False])
@pytest.mark.parametrize("how", [Left.RESIGNED, Left.GONE, Left.DELETED])
async def test_whoever_leaves_has_lost_whatever_the_computer_makes_of_the_seat(room, how, claimed):
    table = await room.game(pace=Pace.NONE)
    await leave(room, table, how)
    assert len(table.told(News.CLAIMABLE)) == 1
    await (table.do("Ana", claims.claim) if claimed else play_out(table))
    name = "" if how is Left.DELETED else "Ben"
    assert await places(table) == [(1, "Ana", None), (2, name, how)]
    ana, ben = await means(room, "Ana", "Ben")
    assert ana > START and (ben is None if how is Left.DELETED else ben < START)
    assert not await room.database.read(standings.ratings_of, 0)
    (outcome,) = await room.database.read(standings.outcomes_of, person("Ana").user_id, None)
    assert outcome.won and table.sent[-1].pinged == {"Ana"}
    checking.check(reading.read((await table.do("Ana", history.load)).export().encode()))


@pytest.mark.parametrize("pace", [Pace.NONE, Pace.LIVE])
async def test_a_moderator_gains_no_rating_from_a_rival_who_is_gone(room, pace):
    table = await room.game("Mod Ben", pace=pace)
    await table.move("Mod")
    room.gone.add(person("Ben").user_id)
    await room.wait(12 * HOUR if pace is Pace.NONE else 301)
    await table.do("Mod", claims.claim)
    moderator, ben = await means(room, "Mod", "Ben")
    assert moderator is None and ben < START


async def test_a_lost_seat_has_three_days_before_the_win_can_be_claimed(room):
    table = await room.game()
    for _ in range(2):
        await table.move("Ana")
        await room.wait(DAY)
    await table.do("Ana", votes.change_pace, Pace.NONE)
    await room.wait(3 * DAY - 60)
    with denied(Reason.CLAIM_LATER):
        await table.do("Ana", claims.claim)
    await room.wait(60)
    assert table.told(News.CLAIMABLE) == [5 * 24]
    with denied(Reason.NOT_SEATED):
        await table.do("Ben", claims.claim)
    await table.do("Ana", claims.claim)
    assert await places(table) == [(1, "Ana", None), (2, "Ben", Left.ABSENT)]


async def test_no_win_is_claimed_from_a_stand_in_a_substitute_or_computers(room):
    table, alone = await room.game("Ana Ben Cho"), await room.game("Ana", computers=["normal"])
    await room.set_habits("Ben", away_until=room.now + 9 * DAY, stand_in=True)
    await table.do("Cho", seats.resign)
    for each in (table, alone):
        with denied(Reason.NOT_LAST):
            await each.do("Ana", claims.claim)
    await table.do("Ben", seats.resign)
    await table.do("Eli", seats.take, await table.seat("Ben"), room.service.limits)
    with denied(Reason.NOT_LAST):
        await table.do("Ana", claims.claim)


async def test_a_claim_cannot_be_undone_while_the_computers_play(room):
    table = await room.game()
    await table.do("Ben", seats.resign)
    await room.service.change(table.id, person("Ana"), claims.claim)
    take = seats.take, await table.seat("Ben"), room.service.limits
    for name, action in (("Ben", take), ("Mod", (votes.end,))):
        with denied(Reason.CLAIMED):
            await room.service.change(table.id, person(name), *action)
    await room.settle()
    assert (await table.stored()).status is Status.FINISHED


@pytest.mark.parametrize("count", [4, 5, 6])
async def test_a_large_table_moves_ratings_no_further_than_one_of_four(room, count):
    names = NAMES[:count]
    table = await room.game(" ".join(names), game="citadels")
    for name in names[1:]:
        await table.do(name, seats.resign)

    def finish(db):
        with transaction.changing(db, table.id, room.service.moment()) as session:
            results.finish(session)
            session.mark_advanced()

    await room.database.write(finish)
    winner, *others = await means(room, *names)
    assert ratings.points(winner) == 1737
    assert winner + sum(others) == pytest.approx(START * count)
