"""Games that take weeks, with nobody to look after them."""

import asyncio
import re
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest
from sqlalchemy import text

from bot import games
from bot.store import log
from bot.store.models import Availability, Mover, Status
from bot.tables.waking_hours import DAY, HOUR
from tests.e2e.club import offered

pytestmark = [pytest.mark.long_game, pytest.mark.usefixtures("text_only")]

ZONES = {
    "Ana": "America/New_York",
    "Ben": "Europe/London",
    "Cho": "Asia/Tokyo",
    "Dee": "America/Los_Angeles",
}
LOOKS_AT = (9, 12, 15, 18, 21)
CLOCK_CHANGE = datetime(2027, 3, 14, 10, tzinfo=UTC).timestamp()
"""By now New York and Los Angeles have gone over to summer time."""
TABLE_NEWS = ("⏰", "🪑", "🏖️", "👋", "-# 🌙")
REMINDER = re.compile(
    r"🔔 (<@\d+>|,| and| )+: your turn is still open · [\w ]+ · table \d+\n"
    r"-# Time runs out <t:\d+:R>\."
)


def local_hour(user, at):
    return datetime.fromtimestamp(at, ZoneInfo(ZONES[user.name])).hour


def asleep(user, at):
    return not 8 <= local_hour(user, at) < 23


def habits(user, **more):
    return Availability(ZONES[user.name], (23 * 60, 8 * 60), **more)


async def moves_of(table, user):
    stored = await table.stored()
    seat = stored.details.guests[stored.guest_number(user.id)].seat
    rows = await table.club.database.read(log.between, table.id, 1, stored.moves)
    return [row for row in rows if row.seat == seat]


def check_reminders(table):
    """Each has the same few words, and pings only people whom the last table message named."""
    reminders, call = [], ""
    for post in table.posts:
        lines = [line for line in post.text.splitlines() if not line.startswith(TABLE_NEWS)]
        if "still open" in post.text:
            assert REMINDER.fullmatch("\n".join(lines)) and not post.files
            assert all(user.mention in call or user.name in call for user in post.pinged)
            reminders.append(post)
        elif lines and lines[-1].startswith("-# Time runs out"):
            call = post.content
    return reminders


@pytest.mark.parametrize("key", games.FOLDERS)
@pytest.mark.slow
async def test_four_time_zones_finish_though_one_travels_and_one_vanishes(club, key):
    ana, ben, cho, dee = players = club.users[:4]
    for user in players:
        await club.change_settings(user, habits=habits(user, dms=user is cho))
    began = club.clock.now
    leaves_at, back_at = began + DAY, began + 8 * DAY
    restarts = [began + days * DAY for days in (0.5, 5.6, 9)]
    table = await club.game(key, players)

    for _ in range(120 * 24):
        if not (await table.stored()).open:
            break
        await club.wait(HOUR)
        now = club.clock.now
        if restarts and restarts[0] <= now:
            await club.restart(down_for=(4 - len(restarts)) * HOUR)
            del restarts[0]
        if now == leaves_at:
            await club.change_settings(ben, habits=habits(ben, away_until=back_at))
        gone = [ben, dee] if leaves_at <= now < back_at else [dee] if now >= leaves_at else []
        for user in players:
            looks = user not in gone and local_hour(user, club.clock.now) in LOOKS_AT
            if looks and user in await table.waited_for():
                await table.take_turn(user)

    assert (await table.stored()).status is Status.FINISHED
    assert club.clock.now > CLOCK_CHANGE and not restarts
    for user in (ana, ben, cho):
        assert {row.mover for row in await moves_of(table, user)} == {Mover.PERSON}
    assert (await moves_of(table, dee))[-1].mover == Mover.COMPUTER
    time_outs = [post for post in table.posts if re.search("ran out for|missed two", post.text)]
    assert len(time_outs) == 2 and not any(asleep(dee, post.sent_at) for post in time_outs)

    pings = [(user, post.sent_at) for post in table.posts for user in post.pinged]
    dms = [(cho, message.sent_at) for message in cho.dm.history(cho)]
    assert dms and [(user, at) for user, at in pings + dms if asleep(user, at)] == []
    assert [at for user, at in pings if user is ben and leaves_at < at < back_at] == []
    assert any("Resting now" in post.text for post in table.posts)
    assert check_reminders(table)


@pytest.mark.parametrize("first", ["the move", "the deadline", "whichever"])
async def test_a_move_and_its_deadline_that_arrive_together_give_one_move(club, first):
    table = await club.game("citadels", club.users[:4])
    (user,) = await table.waited_for()
    await club.wait(DAY - 60)
    panel = await table.panel(user)
    press = user.click(panel, offered(panel, "move:")[0])

    async def deadline():
        await club.bot.timekeeper.sweep()
        await club.settle()

    club.clock.now += 60
    if first == "whichever":
        await asyncio.gather(press, deadline())
    else:
        for step in (press, deadline())[:: 1 if first == "the move" else -1]:
            await step
    await club.settle()

    (row,) = await moves_of(table, user)
    assert (await table.stored()).moves == 1
    assert row.mover == Mover.CARETAKER or first != "the deadline"
    timed_out = row.mover == Mover.CARETAKER
    assert ("already settled" in panel.text) == timed_out
    assert ("Time ran out" in table.posts[-1].text) == timed_out


async def test_after_30_hours_down_play_goes_on_and_nobody_has_timed_out(club):
    tables = [await club.game(key, club.users[:4]) for key in games.FOLDERS]
    await club.wait(11 * HOUR)
    told = [len(table.posts) for table in tables]
    await club.restart(down_for=30 * HOUR)
    await club.wait(2 * HOUR)
    for table, before in zip(tables, told, strict=True):
        waiting = await table.waited_for()
        (reminder,) = table.posts[before:]
        assert set(reminder.pinged) == set(waiting)
        assert f"<t:{club.clock.now + 11 * HOUR:.0f}:R>" in reminder.text
        await table.take_turn(waiting[0])
        assert {row.mover for row in await moves_of(table, waiting[0])} == {Mover.PERSON}


async def test_unreadable_rows_in_the_schedule_stop_no_other_table(club, expected_errors):
    damages = ["details = x'00'", "snapshot = x'00'", "game = 'lost'", "due_at = 'soon'"]
    for damage in damages:
        damaged = await club.game("citadels", club.users[:2])
        statement = text(f"UPDATE tables SET {damage} WHERE id = {damaged.id}")
        await club.database.write(lambda db, statement=statement: db.execute(statement))
    table = await club.game("citadels", club.users[:4])
    (user,) = await table.waited_for()
    await club.wait(DAY)
    assert [post.pinged for post in check_reminders(table)] == [(user,), (user,)]
    assert [row.mover for row in await moves_of(table, user)] == [Mover.CARETAKER]
    logged = {record.getMessage().split(" is set aside")[0] for record in expected_errors}
    assert logged == {"table 1", "table 2"}
    assert (await club.table(3)).details.aside  # a missing game is named at the next start


async def test_ending_an_unreadable_table_tells_its_players(club, expected_errors):
    ana, ben = club.users[:2]
    table = await club.game("citadels", [ana, ben])
    await club.change_settings(ben, quiet=(11 * 60, 15 * 60))
    await club.database.write(lambda db: db.execute(text("UPDATE tables SET details = x'00'")))
    for user in (ana, club.moderator):
        await user.click(table.posts[-1], f"confirm:{table.id}:end", force=True)
    await club.settle()
    await club.wait(DAY)
    told = [post.pinged for post in table.posts if "Mod has ended this game" in post.text]
    assert told == [(ana,), (ben,)]
    for post in (table.lobby, *table.posts):
        for old in post.controls:
            await ana.click(post, old)
    assert all("Unreadable" in record.getMessage() for record in expected_errors)
