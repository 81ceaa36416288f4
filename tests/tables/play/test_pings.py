"""Everyone hears what concerns them once, and nobody can be pestered."""

import pytest

from bot.store.models import Pace, Place
from bot.store.notices import News
from bot.tables.errors import Reason
from bot.tables.manage import lobby, relocating, seats, votes
from bot.tables.waking_hours import DAY, HOUR
from tests.tables.room import denied, person

AFTERNOON = (11 * 60, 15 * 60)
BEN = {person("Ben").user_id: "Ben"}


@pytest.mark.parametrize("cause", ["invited", "closed", "ended", "finished", "replaced"])
async def test_a_ping_in_quiet_hours_comes_once_on_waking(room, cause):
    await room.set_habits("Ben", quiet=AFTERNOON)
    if cause == "invited":
        table = await room.lobby("Ana")
        await table.do("Ana", lobby.invite, BEN)
    elif cause == "closed":
        table = await room.lobby()
        await table.do("Ana", lobby.cancel)
    else:
        table = await room.game()
    if cause == "ended":
        await table.do("Mod", votes.end)
    elif cause == "replaced":
        await table.do("Mod", votes.replace, *BEN)
    elif cause == "finished":
        await table.move(*["Ana", "Ben"] * 5)
    await room.wait(10 * HOUR)
    assert [(s.hour, s.news) for s in table.sent if "Ben" in s.pinged] == [(3, [News(cause)])]


async def test_a_held_ping_follows_new_quiet_hours_after_the_game_is_over(room):
    await room.set_habits("Ben", quiet=AFTERNOON)
    table = await room.game()
    await table.do("Mod", votes.end)
    await room.set_habits("Ben", quiet=(11 * 60, 18 * 60))
    await room.wait(DAY)
    assert table.pings("Ben") == [6] and (await table.stored()).due_at is None


async def test_an_invitation_that_was_taken_up_at_night_is_not_repeated(room):
    await room.set_habits("Ben", quiet=AFTERNOON)
    table = await room.lobby("Ana")
    await table.do("Ana", lobby.invite, BEN)
    await table.do("Ben", lobby.join, room.service.limits)
    await room.wait(DAY)
    assert table.pings("Ben") == []


async def test_a_resignation_that_was_taken_back_at_night_is_not_repeated(room):
    await room.set_habits("Ben", quiet=AFTERNOON)
    table = await room.game()
    await table.do("Ana", seats.resign)
    await table.do("Ana", seats.take, await table.seat("Ana"), room.service.limits)
    await room.wait(10 * HOUR)
    assert table.told(News.RESIGNED) == [0]


async def test_an_expired_lobby_is_told_to_those_seated(room):
    table = await room.lobby()
    await room.wait(7 * DAY)
    assert (table.sent[-1].news, table.sent[-1].pinged) == ([News.CLOSED], {"Ana", "Ben"})


async def test_a_refused_proposal_cools_down(room):
    table = await room.game(pace=Pace.NONE)
    await table.do("Ana", votes.end)
    await table.vote("Ben", False)
    with denied(Reason.TOO_OFTEN):
        await table.do("Ana", votes.end)
    await room.wait(DAY)
    await table.do("Ana", votes.end)
    assert table.told(News.PROPOSED) == [0, 24]


async def test_new_lobbies_invite_someone_with_three_pings_a_day(room):
    pings = []
    for _ in range(6):
        table = await room.lobby("Ana")
        await table.do("Ana", lobby.invite, BEN)
        await table.do("Ana", lobby.cancel)
        pings += table.pings("Ben")
    assert len(pings) == 3


async def test_moving_and_resigning_ping_within_limits(room):
    table = await room.game()
    for channel in (2, 3, 4):
        await table.do("Ana", relocating.move, Place(channel), None)
    with denied(Reason.TOO_OFTEN):
        await table.do("Ana", relocating.move, Place(5), None)
    before = len(table.pings("Ben"))
    for _ in range(4):
        await table.do("Ana", seats.resign)
        await table.do("Ana", seats.take, await table.seat("Ana"), room.service.limits)
    assert 1 <= len(table.pings("Ben")) - before <= 2
