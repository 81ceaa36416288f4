"""Tell me when: who is pinged for a lobby, and who is not."""

import pytest

from bot.sandbox import Fault, Permission
from bot.store import alerts
from bot.tables.waking_hours import DAY, HOUR

pytestmark = pytest.mark.usefixtures("text_only")


async def ask_to_be_told(club, *users, wish="daily:tokaido"):
    for user in users:
        page = (await user.slash(club.channel, "find")).message
        page = (await user.click(page, page.control("alerts:"))).message
        page = (await user.select(page, page.control("alerts:0:choose"), [wish])).message
        assert "✅" in page.text


def calls(club):
    return [m for m in club.channel.messages.values() if m.content.startswith("🔔 Players wanted")]


def called(club):
    return [{user.name for user in message.pinged} for message in calls(club)]


async def test_only_those_who_asked_and_see_the_channel_are_pinged_once_a_day(club):
    ana, ben, cho, dee, eli, fay, _ = club.users
    await ask_to_be_told(club, ana, ben, cho, dee)
    await ask_to_be_told(club, eli, wish="live:tokaido")
    await ask_to_be_told(club, fay, wish="daily:colt")
    club.channel.deny(Permission.VIEW_CHANNEL, cho)
    dee.leave(club.server)
    await club.lobby("tokaido", [ana])
    assert called(club) == [{"Ben"}] and not ben.dm.messages
    assert not await club.database.read(alerts.wishes_of, dee.id)
    await club.wait(DAY - 60)
    await club.lobby("tokaido", [ana])
    assert called(club) == [{"Ben"}]
    await club.wait(60)
    table = await club.lobby("tokaido", [ana])
    assert called(club) == [{"Ben"}, {"Ben"}]
    call = calls(club)[-1]
    await ben.click(call, call.control("Stop these pings"))
    await ben.click(call, call.control("join:"))
    assert (await table.stored()).seat_of(ben.id) is not None
    await club.wait(DAY)
    await club.lobby("tokaido", [ana])
    assert len(called(club)) == 2


async def test_a_solo_reserved_or_full_lobby_pings_nobody_the_role_included(club):
    ana, ben, cho = club.users[:3]
    role = club.server.add_role("Players", ben)
    page = (await club.moderator.slash(club.channel, "setup")).message
    await club.moderator.select(page, page.control("setup:0:role"), [role])
    await ask_to_be_told(club, ben)
    reserved = await club.lobby("tokaido", [ana], reserved=True)
    await club.lobby("tokaido", [ana], computers=2)
    await club.lobby("tokaido", [cho], players=2, computers=1)
    await club.lobby("tokaido", [cho], players=2, invite=ana)
    assert not [m for m in club.channel.messages.values() if ben in m.pinged or "<@&" in m.text]
    await ana.select(reserved.lobby, reserved.lobby.control("option:"), ["+reserved=0"])
    await club.settle()
    assert called(club) == [{"Ben"}]


async def test_someone_who_rests_hears_on_waking_if_players_are_still_wanted(club):
    ana, ben, cho, dee = club.users[:4]
    await ask_to_be_told(club, ben, cho, dee)
    await club.change_settings(ben, quiet=(11 * 60, 14 * 60))
    await club.change_settings(cho, quiet=(11 * 60, 16 * 60))
    await club.change_settings(dee, away_until=club.clock.now + 3 * DAY)
    table = await club.lobby("tokaido", [ana])
    await club.restart(down_for=HOUR)
    assert called(club) == []
    club.clock.now += HOUR
    await club.settle()
    assert called(club) == [{"Ben"}]
    await ana.click(table.lobby, table.lobby.control("leave:"))
    await club.wait(4 * DAY)
    assert called(club) == [{"Ben"}]


async def test_a_call_that_failed_is_sent_once_and_the_data_goes_with_its_person(club):
    ana, ben = club.users[:2]
    await ask_to_be_told(club, ben)
    table = await club.lobby("tokaido", [ana], reserved=True)
    club.sandbox.faults.once(Fault.UNAVAILABLE, "POST", f"/channels/{club.channel.id}/messages")
    await ana.select(table.lobby, table.lobby.control("option:"), ["+reserved=0"])
    await club.settle()
    assert called(club) == []
    await club.restart(down_for=5)
    assert called(club) == [{"Ben"}]
    await club.lobby("colt", [ben], name="Ben's own")
    data = (await ben.click(table.lobby, "data:0", force=True)).message
    assert "tell me when" in data.text and "tokaido" in data.text and "Ben's own" in data.text
    await ben.click(data, "data:0:delete", force=True)
    assert not await club.database.read(alerts.wishes_of, ben.id)
    assert (await club.table(table.id + 1)).details.name == ""


async def test_pings_under_a_wrong_date_silence_no_later_ones(club):
    ana, ben, cho = club.users[:3]
    await ask_to_be_told(club, ben)
    await club.restart(down_for=365 * DAY)
    for _ in range(3):
        await club.lobby("tokaido", [ana])
    await club.restart(down_for=-365 * DAY)
    await club.lobby("tokaido", [cho])
    assert called(club) == [{"Ben"}] * 2
    await club.wait(DAY)  # those three lobbies may count as opened when the date was put right
    await club.lobby("tokaido", [ana])
    assert called(club) == [{"Ben"}] * 3
