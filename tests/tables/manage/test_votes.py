"""Agreement, moderators and nudges."""

import pytest

from bot.engine import Level, Move
from bot.store.models import Pace, Status
from bot.store.notices import News
from bot.tables.errors import Reason
from bot.tables.manage import nudging, seats, votes
from bot.tables.manage.votes import Verdict
from bot.tables.play import moves
from bot.tables.waking_hours import DAY, HOUR
from tests.tables.room import denied, person

BEN = person("Ben").user_id


async def test_a_pause_needs_every_person_and_stops_moves_and_clocks(room):
    table = await room.game("Ana Ben Cho", computers=[Level.NORMAL])
    await room.wait(4 * HOUR)
    assert await table.do("Ana", votes.pause) is Verdict.OPEN
    assert table.sent[-1].pinged == {"Ben", "Cho"}
    assert await table.vote("Ana", True) is Verdict.OPEN
    assert await table.vote("Ben", True) is Verdict.OPEN
    assert await table.do("Cho", votes.pause) is Verdict.DONE
    seen = await table.seen_by("Ana")
    with denied(Reason.PAUSED):
        await table.do("Ana", moves.make, seen.seat, seen.chair.number, Move("bid", ("1",)))
    await room.wait(40 * HOUR)
    assert table.sent[-1].news == [News.PAUSED]
    for name in ("Ana", "Ben", "Cho"):
        await table.do(name, votes.resume)
    assert (table.sent[-1].news, len(table.sent[-1].pinged)) == ([News.RESUMED], 3)
    assert await table.deadline("Ana") == 44 + 20


async def test_one_objection_closes_a_proposal_and_strangers_have_no_say(room):
    table = await room.game("Ana Ben Cho")
    await table.do("Ana", votes.end)
    with denied(Reason.NOT_SEATED):
        await table.vote("Eli", False)
    assert await table.vote("Ben", False) is Verdict.CLOSED
    with denied(Reason.NO_VOTE):
        await table.vote("Cho", True)
    assert table.told(News.OBJECTED) == [0]


@pytest.mark.parametrize(
    ("motion", "reason"),
    [((votes.resume,), Reason.NOT_PAUSED), ((votes.change_pace, Pace.DAILY), Reason.SAME_PACE)],
)
async def test_what_is_so_already_cannot_be_proposed(room, motion, reason):
    table = await room.game()
    with denied(reason):
        await table.do("Ana", *motion)


async def test_a_new_pace_gives_fresh_clocks(room):
    table = await room.game()
    await room.wait(20 * HOUR)
    await table.do("Ana", votes.change_pace, Pace.RELAXED)
    assert await table.deadline("Ben") == 24
    await table.vote("Ben", True)
    assert await table.deadline("Ben") == 20 + 72


async def test_whoever_was_pinged_and_is_silent_for_48_waking_hours_is_left_out(room):
    await room.set_habits("Ben", quiet=(11 * 60, 15 * 60))
    table = await room.game(pace=Pace.NONE)
    await room.wait(3 * DAY)
    await table.do("Ana", votes.pause)
    await room.wait(3 * DAY)
    assert table.told(News.PAUSED) == [72 + 3 + 48 + 8]


async def test_a_look_at_the_table_is_not_silence(room):
    table = await room.game(pace=Pace.NONE)
    await table.do("Ana", votes.pause)
    await table.seen_by("Ben")
    await room.wait(6 * DAY)
    assert table.told(News.PAUSED) == []


async def test_a_proposal_that_players_leave_unanswered_lapses_after_a_week(room):
    table = await room.game(pace=Pace.NONE)
    await table.do("Ana", votes.pause)
    for _ in range(7):
        await table.do("Ben", lambda session, caller: None)
        await room.wait(DAY)
    with denied(Reason.NO_VOTE):
        await table.vote("Ben", True)
    assert table.told(News.PAUSED) == []


async def test_whoever_rests_is_asked_on_waking(room):
    table = await room.game("Ana Ben Cho Dee")
    await table.move("Ben", "Cho")
    for name in ("Ben", "Cho"):
        await room.set_habits(name, quiet=(11 * 60, 15 * 60))
    await table.do("Ana", votes.pause)
    await table.vote("Cho", True)
    await room.wait(10 * HOUR)
    asked = [(sent.hour, sent.pinged) for sent in table.sent if News.PROPOSED in sent.news]
    assert asked == [(0, {"Dee"}), (3, {"Ben"})]


@pytest.mark.parametrize(
    "motion", [(votes.end,), (votes.change_pace, Pace.LIVE), (votes.replace, BEN)]
)
async def test_silence_never_agrees_to_an_end_a_faster_pace_or_a_replacement(room, motion):
    table = await room.game("Mod Ben", pace=Pace.RELAXED)
    await table.move("Ben")
    await room.wait(49 * HOUR)
    assert await table.do("Mod", *motion) is Verdict.OPEN
    assert table.sent[-1].pinged == {"Ben"}
    await room.wait(3 * DAY)
    stored = await table.stored()
    assert (stored.status, stored.details.pace) == (Status.PLAYING, Pace.RELAXED)
    assert await table.holders() == {"Mod", "Ben"}


@pytest.mark.parametrize("stand_in", [False, True])
@pytest.mark.parametrize("motion", [votes.end, votes.pause])
async def test_a_proposal_waits_for_someone_who_is_away(room, motion, stand_in):
    table = await room.game(pace=Pace.NONE)
    await room.set_habits("Ben", away_until=room.now + 9 * DAY, stand_in=stand_in)
    assert await table.do("Ana", motion) is Verdict.OPEN
    await room.wait(10 * DAY)
    asked = [s.hour for s in table.sent if News.PROPOSED in s.news and "Ben" in s.pinged]
    assert asked == [9 * 24]
    assert await table.vote("Ben", True) is Verdict.DONE


async def test_a_kept_seat_keeps_its_vote_and_a_substitute_is_asked(room):
    table = await room.game("Ana Ben Cho", pace=Pace.NONE)
    await room.set_habits("Ben", away_until=room.now + 9 * DAY, stand_in=True)
    await table.do("Cho", seats.resign)
    await table.do("Ana", votes.end)
    await table.do("Eli", seats.take, await table.seat("Cho"), room.service.limits)
    assert any(News.PROPOSED in s.news and "Eli" in s.pinged for s in table.sent)
    assert await table.vote("Eli", True) is Verdict.OPEN
    assert await table.vote("Ben", False) is Verdict.CLOSED


async def test_a_proposal_goes_with_the_last_who_wanted_it(room):
    table = await room.game(pace=Pace.NONE)
    await table.do("Ana", votes.end)
    for name in ("Ana", "Ben"):
        await table.do(name, seats.resign)
    assert (await table.stored()).status is Status.PLAYING


async def test_a_moderator_replaces_a_player_for_good_and_ends_a_game_at_once(room):
    table = await room.game()
    with denied(Reason.NOT_OVERDUE):
        await table.do("Ana", votes.replace, BEN)
    with denied(Reason.NO_SUCH_PLAYER):
        await table.do("Mod", votes.replace, person("Eli").user_id)
    assert await table.do("Mod", votes.replace, BEN) is Verdict.DONE
    with denied(Reason.REMOVED):
        await table.do("Ben", seats.take, await table.seat("Ben"), room.service.limits)
    assert await table.do("Mod", votes.end) is Verdict.DONE
    assert table.told(News.REPLACED) == table.told(News.ENDED) == [0]


async def test_a_moderator_who_plays_needs_the_others_agreement_to_replace(room):
    table = await room.game("Mod Ben Cho")
    assert await table.do("Mod", votes.replace, BEN) is Verdict.OPEN
    assert table.sent[-1].pinged == {"Cho"}
    assert await table.vote("Ben", False) is Verdict.NO_SAY
    assert await table.vote("Cho", True) is Verdict.DONE
    assert await table.holders() == {"Mod", "Cho"}


async def test_with_nobody_else_to_ask_the_player_in_question_is_asked(room):
    table = await room.game("Mod Ben", pace=Pace.NONE)
    assert await table.do("Mod", votes.replace, BEN) is Verdict.OPEN
    assert await table.vote("Ben", False) is Verdict.CLOSED


async def test_a_nudge_pings_who_is_waited_for_and_then_cools_down(room):
    table = await room.game("Ana Ben Cho")
    await table.move("Cho")
    with denied(Reason.NOT_SEATED):
        await table.do("Eli", nudging.nudge)
    await table.do("Ana", nudging.nudge)
    assert table.sent[-1].pinged == {"Ben"}
    await room.wait(4 * HOUR - 1)
    with denied(Reason.NUDGED):
        await table.do("Cho", nudging.nudge)
    await room.wait(1)
    await table.do("Cho", nudging.nudge)
    assert table.sent[-1].pinged == {"Ana", "Ben"}


@pytest.mark.parametrize("habits", [{"quiet": (11 * 60, 15 * 60)}, {"reminders": False}])
async def test_a_nudge_spares_whoever_rests_or_wants_no_reminders(room, habits):
    table = await room.game()
    await room.set_habits("Ben", **habits)
    with denied(Reason.NOBODY_TO_NUDGE):
        await table.do("Ana", nudging.nudge)


async def test_whoever_nudges_on_their_own_turn_is_told_so(room):
    table = await room.game()
    await table.move("Ben")
    with denied(Reason.OWN_TURN):
        await table.do("Ana", nudging.nudge)
