"""`/table`, seats and absences, as players meet them."""

from functools import partial

import discord
import pytest

from bot import games
from bot.config import DiscordConfig
from bot.sandbox import Permission
from bot.store.models import Availability, Pace, Status
from bot.tables.waking_hours import DAY, HOUR
from tests.e2e.club import offered

pytestmark = pytest.mark.usefixtures("text_only")


@pytest.fixture
async def table(club):
    return await club.game("citadels", club.users[:2])


async def command(table, user, name, /, **options):
    """With a yes to any question."""
    answer = await user.slash(table.home, f"table {name}", **options)
    if yes := offered(answer.message, "confirm:"):
        answer = await user.click(answer.message, yes[0])
    await table.club.settle()
    assert answer.message.ephemeral
    return answer.message.text


async def press(table, user, label, message=None):
    message = message or table.posts[-1]
    answer = await user.click(message, message.control(label))
    await table.club.settle()
    return answer.message


def buttons_on(*messages):
    """All but those for a person's own settings."""
    ids = (c.custom_id for message in messages for c in message.controls if c.is_button)
    return {each for each in ids if not each.startswith(("dms", "settings"))}


async def test_players_nudge_pause_resume_change_the_pace_and_end_by_agreement(table):
    (waiting,) = await table.waited_for()
    (other,) = set(table.users) - {waiting}
    assert "reminded" in await command(table, other, "nudge")
    assert table.posts[-1].pinged == (waiting,)
    assert "Try again <t:" in await command(table, other, "nudge")

    await command(table, other, "end")
    ballot = table.posts[-1]
    assert ballot.pinged == (waiting,) and "proposes to end" in ballot.text
    await press(table, waiting, "Disagree")
    assert "did not agree" in table.posts[-1].text
    assert "closed" in (await press(table, waiting, "Agree", ballot)).text

    await command(table, other, "pause")
    await press(table, waiting, "Agree")
    paused = await table.panel(waiting)
    assert "paused" in paused.text and not offered(paused, "move:")
    for name, options in (("resume", {}), ("pace", {"pace": "relaxed"})):
        assert "Noted" in await command(table, other, name, **options)
        assert (await press(table, waiting, "Agree")).text == "Done."
        assert table.posts[-1].pinged == (waiting,)
    assert (await table.stored()).details.pace is Pace.RELAXED
    assert offered(await table.panel(waiting), "move:")

    for user in (waiting, other):
        await command(table, user, "end")
    assert "has been ended" in table.posts[-1].text
    assert "closed" in await command(table, other, "nudge")


async def test_a_moderator_replaces_and_ends_but_must_say_which_table(club, table):
    ana, ben = table.users
    second = await club.lobby("colt", [ana])
    third = await club.lobby("colt", [ben])
    assert "Only a moderator" in await command(table, ana, "replace", player=ben)
    assert await command(table, club.moderator, "replace", player=ben) == "Done."
    assert "removed" in (await press(table, ben, "Take this seat")).text
    assert "Which table?" in await command(second, club.moderator, "end")
    assert "table's number" in await command(second, club.moderator, "end", table="this")
    named = await club.moderator.autocomplete(club.channel, "table end", "table", "cita")
    assert [choice.value for choice in named.choices] == [str(table.id)]
    assert await command(second, club.moderator, "end", table=str(table.id)) == "Done."
    assert "left" in await command(third, ben, "resign")
    statuses = [(await each.stored()).status for each in (table, second, third)]
    assert statuses == [Status.ABANDONED, Status.LOBBY, Status.ABANDONED]


async def test_an_absent_player_is_told_and_takes_the_seat_back_with_one_tap(club):
    table = await club.game("citadels", club.users[:4])
    (absent,) = await table.waited_for()
    await club.wait(DAY)
    panel = await table.panel(absent)
    assert "Your time ran out" in panel.text and "You kept" in panel.text
    while absent not in (waiting := await table.waited_for()):
        await table.take_turn(waiting[0])
    await club.wait(DAY)
    (told,) = [post for post in table.posts if "missed two turns" in post.text]
    assert absent in told.pinged
    listed = (await club.users[5].slash(club.channel, "games")).message
    assert f"**Free seats**\n**Citadels · table {table.id}" in listed.text
    assert "The seat is yours" in (await press(table, absent, "Take this seat", told)).text
    assert "taken their seat back" in table.posts[-1].text
    assert not offered(table.posts[-1], "take:")


async def test_a_former_holders_old_buttons_show_what_a_stranger_sees(club):
    for user in club.users[:4]:
        await club.change_settings(user, habits=Availability(dms=True))
    table = await club.game("citadels", club.users[:4])
    (former,), (substitute, stranger) = await table.waited_for(), club.users[4:6]
    more = await press(table, former, "More…", await table.panel(former))
    old = buttons_on(await table.panel(former), former.dm.last(former), more)

    await command(table, former, "resign")
    await table.take_turn((await table.waited_for())[0])
    panel = await press(table, substitute, "Take this seat")
    stored = await table.stored()
    rules, seat = games.get("citadels").rules, stored.seat_of(substitute.id)
    hand = rules.view(rules.load(stored.snapshot, stored.state_format), seat).hand
    assert all(card.key.split("-")[0] in panel.text.lower() for card in hand)

    post, dms = table.posts[-1], len(former.dm.messages)
    for button in sorted(old | buttons_on(panel)):
        seen = [(await u.click(post, button, force=True)).message for u in (former, stranger)]
        assert seen[0].text == seen[1].text, button
    assert (await table.stored()).moves == stored.moves
    await club.wait(DAY)
    assert len(former.dm.messages) == dms


async def test_the_table_is_told_who_is_away_and_until_when(club, table):
    until = club.clock.now + 3 * DAY
    ana, ben = table.users
    await club.change_settings(ana, habits=Availability(away_until=until))
    await club.settle()
    assert f"Ana is away, and their clock stands until <t:{until:.0f}:f>" in table.posts[-1].text
    for user in (ana, ben):
        await club.change_settings(user, habits=Availability(away_until=until, stand_in=True))
        await club.settle()
    assert f"the game waits until <t:{until:.0f}:f>" in table.posts[-1].text
    await club.wait(3 * DAY)
    assert table.posts[-1].text.count("no longer counted as away") == 2
    assert list(table.posts[-1].pinged) == await table.waited_for()


async def test_the_host_invites_reserves_and_removes(club):
    ana, ben, cho = club.users[:3]
    table = await club.lobby("citadels", [ana])
    lobby = table.lobby
    form = await press(table, ana, "Invite", lobby)
    await ana.select(form, form.control("invite:"), [ben, club.sandbox.bot])
    await ana.select(lobby, lobby.control("option:"), "+reserved=1")
    await club.settle()
    invitation = table.posts[-1]
    assert invitation.pinged == (ben,) and "Invited: Ben" in lobby.text
    assert "reserved" in (await press(table, cho, "Join", invitation)).text
    await press(table, ben, "Join", invitation)
    form = await press(table, ana, "Remove", lobby)
    await ana.select(form, menu := form.control("remove:"), menu.options[0].value)
    assert "removed" in (await press(table, ben, "Join", lobby)).text
    await club.wait(7 * DAY)
    assert "closed" in lobby.text and not offered(lobby, "join:")


async def test_no_clock_runs_while_the_turn_cannot_be_announced(club, table):
    (first,) = await table.waited_for()
    club.channel.deny(Permission.SEND_MESSAGES_IN_THREADS, club.sandbox.bot)
    await table.take_turn(first)
    made, told = (await table.stored()).moves, len(table.posts)
    await club.wait(3 * DAY)
    club.channel.allow(Permission.SEND_MESSAGES_IN_THREADS, club.sandbox.bot)
    await club.sandbox.until(lambda: table.posts[told:])
    await club.settle()
    deadline = f"<t:{club.clock.now + DAY:.0f}:R>"
    (second,) = table.posts[-1].pinged
    assert deadline in table.posts[-1].text and deadline in (await table.panel(second)).text
    assert (await table.stored()).moves == made


async def test_a_lost_gateway_is_downtime_for_its_own_shard_only(
    club, monkeypatch, expected_errors
):
    async def at_once(*args, **kwargs):
        pass

    monkeypatch.setattr("tests.e2e.club.DiscordConfig", partial(DiscordConfig, shard_count=2))
    monkeypatch.setattr(discord.Client, "before_identify_hook", at_once)
    far = club.sandbox.add_server("Far").add_channel("games")
    far.deny(Permission.ATTACH_FILES, club.sandbox.bot)
    await club.restart()
    heard, unheard = [await club.game("citadels", club.users[:2], c) for c in (club.channel, far)]
    await club.wait(23 * HOUR)

    lost = club.bot.wait_for("shard_disconnect", timeout=30)
    club.sandbox.world.gateway.open = False
    club.sandbox.drop_gateway(1)
    await lost
    await club.wait(2 * HOUR)
    assert any("Time ran out" in post.text for post in heard.posts)

    back = club.bot.wait_for("shard_connect", timeout=10)
    club.sandbox.open_gateway()
    await back
    await club.bot.timekeeper.sweep()
    await club.wait(HOUR - 60)
    assert (await unheard.stored()).moves == 0
    await club.wait(60)
    assert (await unheard.stored()).moves > 0
    assert {record.name for record in expected_errors} <= {"discord.shard"}
