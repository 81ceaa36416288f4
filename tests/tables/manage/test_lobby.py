"""A lobby's host, its guests and its end."""

from bot.store.models import Status
from bot.store.notices import News
from bot.tables.errors import Reason
from bot.tables.manage import lobby, starting
from bot.tables.waking_hours import DAY
from tests.tables.room import denied, person


async def join(table, name):
    await table.do(name, lobby.join, table.room.service.limits)


async def invite(table, name):
    await table.do("Ana", lobby.invite, {person(name).user_id: name})


async def test_a_lobby_passes_to_the_next_player_and_closes_with_the_last(room):
    table = await room.lobby("Ana Ben Cho")
    await table.do("Ana", lobby.leave)
    for name, reason in (("Ana", Reason.NOT_HOST), ("Cho", Reason.HOST_AWAITED)):
        with denied(reason):
            await table.do(name, starting.start)
    await table.do("Ben", lobby.arrange, hints=False)
    for name in ("Ben", "Cho"):
        await table.do(name, lobby.leave)
    assert (await table.stored()).status is Status.ABANDONED


async def test_a_lobby_expires_after_seven_idle_days(room):
    table = await room.lobby("Ana")
    await room.wait(6 * DAY)
    await join(table, "Ben")
    await room.wait(7 * DAY - 60)
    assert (await table.stored()).status is Status.LOBBY
    await room.wait(60)
    with denied(Reason.OVER):
        await join(table, "Cho")


async def test_a_reserved_table_takes_only_the_invited_who_are_pinged_once(room):
    table = await room.lobby("Ana")
    await invite(table, "Ben")
    await invite(table, "Ben")
    await table.do("Ana", lobby.arrange, reserved=True)
    with denied(Reason.RESERVED):
        await join(table, "Cho")
    await join(table, "Ben")
    assert await table.holders() == {"Ana", "Ben"}
    assert table.pings("Ben") == table.told(News.INVITED) == [0]


async def test_whoever_is_removed_stays_out_until_invited_again(room):
    table = await room.lobby("Ana")
    await invite(table, "Ben")
    await join(table, "Ben")
    with denied(Reason.NOT_HOST):
        await table.do("Ben", lobby.remove, 0)
    await table.do("Ana", lobby.remove, 1)
    with denied(Reason.REMOVED):
        await join(table, "Ben")
    await invite(table, "Ben")
    await join(table, "Ben")
    assert table.pings("Ben") == [0, 0, 0], "invited, removed and invited"
