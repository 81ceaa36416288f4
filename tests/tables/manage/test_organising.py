"""A host who does not play, computers that fill in, and the ping at the start."""

import pytest

from bot.config import Limits
from bot.engine import Level
from bot.store.models import Pace, Status
from bot.store.notices import News
from bot.tables.accounts import people
from bot.tables.errors import Reason
from bot.tables.manage import lobby, nudging, starting, votes
from bot.tables.manage.votes import Verdict
from bot.tables.waking_hours import DAY, HOUR
from tests.tables.room import denied, person


async def test_a_host_who_does_not_play_runs_the_lobby_but_not_the_game(room):
    table = await room.lobby("Ana Ben Cho Dee", playing=False)
    await table.do("Ana", lobby.remove, 3)
    await table.do("Ana", lobby.arrange, reserved=True)
    with denied(Reason.NOT_HOST):
        await table.do("Ben", starting.start)
    await table.do("Ana", starting.start)
    assert await table.holders() == {"Ben", "Cho"} and (await table.seen_by("Ana")).seat is None
    assert len(await table.do("Ana", nudging.nudge)) == 2
    for action in ((votes.end,), (votes.pause,), (votes.replace, person("Ben").user_id)):
        with denied(Reason.NOT_SEATED):
            await table.do("Ana", *action)
    assert await table.do("Ana", votes.pause, 2, moderator=True) is Verdict.DONE


async def test_computers_never_play_alone_and_such_lobbies_count_towards_the_limit(room):
    table = await room.lobby("Ana", playing=False, players=3, computers=[Level.EASY] * 2)
    for action in ((lobby.add_computer, Level.EASY), (starting.start,)):
        with denied(Reason.NO_PERSON):
            await table.do("Ana", *action)
    room.service.limits = Limits(tables_per_person=1)
    with denied(Reason.PERSON_LIMIT):
        await room.lobby("Ana", playing=False)


@pytest.mark.parametrize("how", ["leaves", "resigns", "is deleted", "is gone"])
async def test_when_such_a_host_goes_a_player_hosts(room, how):
    table = await room.lobby("Ana Ben Cho", playing=False)
    await table.do("Cho", lobby.leave)
    if how == "is deleted":
        await room.service.change_many(people.forget, person("Ana").user_id)
    elif how == "is gone":
        room.gone.add(person("Ana").user_id)
    else:
        await table.do("Ana", lobby.leave if how == "leaves" else lobby.leave_or_resign)
    await room.wait(DAY)
    assert (await table.stored()).organiser is None and len(table.told(News.HOSTS)) == 1
    await table.do("Ben", lobby.add_computer, Level.EASY)


async def test_computers_fill_in_after_the_time_that_the_bot_was_up(room):
    table = await room.lobby("Ana Ben", players=3, fill_seconds=HOUR, fill_level=Level.EASY)
    await room.start(down_for=2 * HOUR)
    await room.wait(2 * HOUR)
    assert table.told(News.STARTED) == [3]
    chairs = (await table.stored()).chairs
    assert [chair.level for chair in chairs if chair.owner is None] == [Level.EASY]


async def test_computers_wait_for_a_first_person_and_live_players_are_asked(room):
    table = await room.lobby("Ana", playing=False, pace=Pace.LIVE, fill_seconds=HOUR)
    await room.wait(2 * HOUR)
    await table.do("Ben", lobby.join, room.service.limits)
    await room.wait(2 * HOUR)
    assert table.told(News.READY) == [3] and (await table.stored()).status is Status.LOBBY


async def test_a_start_is_news_among_people_only_and_waits_for_a_sleeper(room):
    await room.set_habits("Ben", quiet=(11 * 60, 14 * 60))
    table = await room.game("Ana Ben")
    in_turn = [await room.game("Ana Ben", game="citadels", seed=bytes([n])) for n in range(4)]
    solo = await room.game("Cho", computers=[Level.EASY])
    await room.wait(3 * HOUR)
    for each in (table, *in_turn):
        assert (each.pings("Ana"), each.pings("Ben")) == ([0], [2])
    assert {len(each.told(News.STARTED)) for each in in_turn} == {1, 2}, "or he hears of his turn"
    assert not solo.told(News.STARTED)
