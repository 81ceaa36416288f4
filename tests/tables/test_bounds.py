"""No turn stays open for ever."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from bot.store.models import Guest, Pace
from bot.store.notices import News
from bot.store.settings_models import Person
from bot.tables.accounts import quiet_limit
from bot.tables.errors import Reason
from bot.tables.manage import seats, votes
from bot.tables.manage.votes import Verdict
from bot.tables.waking_hours import DAY, HOUR, waking
from tests.tables.room import NOON, denied, person

BEN = person("Ben").user_id


async def test_swapping_two_long_quiet_spans_does_not_stop_the_clock(room):
    table = await room.game()
    await table.move("Ana")
    for start in [11, 23] * 4:
        await room.set_habits("Ben", quiet=(start * 60, (start + 14) % 24 * 60))
        await room.wait(12 * HOUR)
    assert table.told(News.TIMED_OUT)[0] <= 4 * 24


@settings(max_examples=40)
@given(
    st.lists(
        st.tuples(
            st.integers(0, 23),
            st.integers(1, 16),
            st.sampled_from(["UTC", "Asia/Tokyo"]),
            st.integers(1, 30),
        ),
        max_size=8,
    )
)
def test_no_24_hours_hold_more_than_16_quiet_ones(changes):
    who, quiet = Person(1), []
    for start, length, zone, hours in changes:
        now, before = NOON + len(quiet) * HOUR, who.habits
        who.habits = replace(before, zone=zone, quiet=(start * 60, (start + length) % 24 * 60))
        quiet_limit.apply(who, before, now)
        for at in (now + hour * HOUR for hour in range(hours)):
            quiet.append(not list(waking(Guest(1, "", who.habits), at, at + HOUR)))
    assert all(sum(quiet[at : at + 24]) <= 16 for at in range(len(quiet)))


def test_an_ordinary_change_of_quiet_hours_counts_at_once():
    who = Person(1)
    for day, quiet in enumerate([(23 * 60, 8 * 60), (21 * 60, 9 * 60)]):
        before, who.habits = who.habits, replace(who.habits, quiet=quiet)
        quiet_limit.apply(who, before, NOON + day * DAY)
        assert who.habits.quiet_from == 0


async def test_stepping_out_and_in_again_gains_no_time(room):
    table = await room.game()
    await room.wait(20 * HOUR)
    for action in ((seats.resign,), (seats.take, await table.seat("Ben"), room.service.limits)):
        await room.service.change(table.id, person("Ben"), *action)  # before the computer moves
    assert await table.deadline("Ben") == 24


async def test_a_pause_ends_by_itself_and_no_one_player_changes_its_end(room):
    table = await room.game()
    with denied(Reason.LONG_PAUSE):
        await table.do("Ana", votes.pause, 31)
    await table.do("Ana", votes.pause, 30)
    await table.do("Ben", votes.pause)
    with denied(Reason.PAUSED):
        await table.do("Ana", votes.pause)
    assert await table.do("Ana", votes.resume) is Verdict.OPEN
    await room.wait(30 * DAY)
    assert table.told(News.RESUMED) == [30 * 24]
    with denied(Reason.PAUSED_ENOUGH):
        await table.do("Ana", votes.pause)
    await table.move("Ana", "Ben")
    assert await table.do("Ana", votes.pause, 30) is Verdict.OPEN


async def test_silence_agrees_only_to_the_first_pause_of_a_turn(room):
    table = await room.game(pace=Pace.NONE)
    for _ in range(2):
        await table.do("Ana", votes.pause, 1)
        await room.wait(4 * DAY)
    assert table.told(News.PAUSED) == [48]


@pytest.mark.parametrize("days_away", [0, 5])
async def test_with_no_limit_the_others_can_hand_over_a_seat_after_30_days(room, days_away):
    table = await room.game("Ana Ben Cho", pace=Pace.NONE)
    await table.move("Ana", "Cho")
    await room.set_habits("Ben", away_until=NOON + days_away * DAY, quiet=(0, 16 * 60))
    await room.wait((30 + days_away) * DAY - 60)
    with denied(Reason.NOT_OVERDUE):
        await table.do("Ana", votes.replace, BEN)
    await room.wait(60)
    assert table.sent[-1].pinged == {"Ana", "Cho"}
    assert await table.do("Ana", votes.replace, BEN) is Verdict.OPEN
    assert await table.vote("Cho", True) is Verdict.DONE
    assert await table.waited_for() == {"Ana", "Cho"}
    await table.do("Ben", seats.take, await table.seat("Ben"), room.service.limits)


async def test_a_move_ends_the_proposal_to_hand_over_the_seat(room):
    table = await room.game("Ana Ben Cho", pace=Pace.NONE)
    await table.move("Ana", "Cho")
    await room.wait(30 * DAY)
    await table.do("Ana", votes.replace, BEN)
    await table.move("Ben")
    with denied(Reason.NO_VOTE):
        await table.vote("Cho", True)
