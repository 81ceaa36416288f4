"""`/find`, one-press seating, and what `new` offers."""

import asyncio

import pytest

from bot.chat.messages import lobby_terms
from bot.sandbox import Permission
from bot.store import tables
from bot.store.models import Pace, Status
from bot.tables.accounts import find_tables
from bot.tables.waking_hours import DAY
from tests.e2e.club import offered

pytestmark = pytest.mark.usefixtures("text_only")


async def find(club, user, channel=None, **options):
    return (await user.slash(channel or club.channel, "find", **options)).message


async def press_game(club, user, channel=None, **options):
    page = await find(club, user, channel, game="tokaido", **options)
    answer = (await user.click(page, page.control("Tokaido"))).message
    await club.settle()
    return answer


async def all_tables(club):
    await club.settle()
    return [await club.table(each.id) for each in await club.database.read(tables.everything)]


def seated(table):
    return {guest.name for guest in table.people().values()}


class TestOnEachDatabase:
    @pytest.fixture
    def club_url(self, database_url):
        return database_url

    @pytest.mark.parametrize("at_once", [False, True])
    async def test_eight_strangers_who_each_press_once_make_two_full_games(self, club, at_once):
        people = [*club.users, club.sandbox.add_user("Hal")]
        pages = [await find(club, user) for user in people]
        presses = [u.click(p, p.control("Tokaido")) for u, p in zip(people, pages, strict=True)]
        if at_once:
            await asyncio.gather(*presses)
        else:
            for press in presses:
                await press
        first, second = await all_tables(club)
        assert first.status is second.status is Status.PLAYING
        assert len(first.chairs) == len(seated(first)) == len(seated(second)) == 4
        assert seated(first) | seated(second) == {user.name for user in people}
        posts = [m for thread in club.channel.threads for m in thread.messages.values()]
        assert [sum(user in post.pinged for post in posts) for user in people] == [1] * 8

    async def test_two_who_race_for_the_last_seat_get_one_seat_and_one_clear_answer(self, club):
        ana, *racers = club.users[:3]
        table = await club.lobby("tokaido", [ana], players=2)
        join = table.lobby.control("join:")
        answers = await asyncio.gather(*(user.click(table.lobby, join) for user in racers))
        (stored,) = await all_tables(club)
        late = [(u, a.message) for u, a in zip(racers, answers, strict=True)]
        ((loser, answer),) = [each for each in late if "There is no seat left" in each[1].text]
        assert seated(stored) == {ana.name} | {u.name for u in racers if u is not loser}
        await loser.click(answer, answer.control("Seat me at another"))
        assert seated((await all_tables(club))[1]) == {loser.name}


async def test_find_and_games_show_what_a_table_is_and_seat_with_one_press(club):
    ana, ben, cho, dee = club.users[:4]
    table = await club.lobby("tokaido", [ana, ben], players=4, pace="relaxed", crossroads=True)
    for user, command in ((cho, "find"), (dee, "games")):
        page = (await user.slash(club.channel, command)).message
        count = len(seated(await table.stored()))
        for fact in ("Tokaido", f"{count} of 4", "Relaxed", "Crossroads: on", "Host: Ana"):
            assert fact in page.text
        await user.click(page, page.control("join:"))
    assert (await table.stored()).status is Status.PLAYING
    await club.settle()
    asked = (await ben.slash(table.home, "table resign")).message
    await ben.click(asked, offered(asked, "confirm:")[0])
    assert offered(await find(club, ben), "take:")
    assert not offered(await find(club, ben, game="colt"), "take:")
    page = await find(club, club.users[4])
    assert "3 of 4, under way" in page.text
    await club.users[4].click(page, page.control("take:"))
    assert seated(await table.stored()) == {"Ana", "Cho", "Dee", "Eli"}


async def test_one_press_takes_the_fullest_lobby_that_is_open_seen_and_of_the_pace(club):
    ana, ben, cho, dee, eli, *_ = club.users
    hidden = club.server.add_channel("staff")
    hidden.deny(Permission.VIEW_CHANNEL, eli)
    unsuitable = [
        await club.lobby("tokaido", [ana, ben, cho], hidden, players=5),
        await club.lobby("tokaido", [ana], players=5, computers=3, reserved=True),
        await club.lobby("tokaido", [ana], computers=3),
        await club.lobby("tokaido", [ana], players=4, computers=2, invite=dee),
        await club.lobby("tokaido", [ana], players=4),
    ]
    relaxed = await club.lobby("tokaido", [ana, ben, cho], players=5, pace="relaxed")
    fullest = await club.lobby("tokaido", [ben, cho], players=4)
    listed = {control.custom_id for control in offered(await find(club, eli), "join:")}
    assert listed == {f"join:{each.id}" for each in (*unsuitable[2:], relaxed, fullest)}
    await press_game(club, eli)
    await press_game(club, eli)
    assert [table.id for table in await all_tables(club) if "Eli" in seated(table)] == [fullest.id]
    await press_game(club, eli, pace="relaxed")
    assert "Eli" in seated(await relaxed.stored())
    await press_game(club, eli, pace="live")
    opened = (await all_tables(club))[-1]
    assert (seated(opened), opened.details.wanted, opened.details.pace) == ({"Eli"}, 4, Pace.LIVE)


async def test_a_doubled_press_on_the_last_seat_opens_no_second_table(club):
    ana, ben = club.users[:2]
    await club.lobby("tokaido", [ana], players=2)
    await press_game(club, ben)
    await press_game(club, ben)
    assert len(await all_tables(club)) == 1
    await club.wait(60)
    await press_game(club, ben)
    assert len(await all_tables(club)) == 2


async def test_a_lobby_for_strangers_opens_where_games_may_start(club):
    ana, ben, cho = club.users[:3]
    game = await club.game("colt", [ana, ben])
    await press_game(club, ana, game.home)
    assert (await all_tables(club))[-1].details.place.channel_id == club.channel.id
    only = club.server.add_channel("only-here")
    page = (await club.moderator.slash(club.channel, "setup")).message
    await club.moderator.select(page, page.control("setup:0:channels"), [only])
    await press_game(club, cho, pace="none")
    assert (await all_tables(club))[-1].details.place.channel_id == only.id
    assert "for a server" in (await find(club, cho, cho.dm)).text


async def test_new_offers_a_matching_lobby_and_a_late_switch_loses_nothing(club):
    ana, ben, cho = club.users[:3]
    first = await club.lobby("tokaido", [ana], players=2)
    offers = [(await u.slash(club.channel, "tokaido new")).message for u in (ben, cho)]
    other = (await cho.slash(club.channel, "tokaido new", pace="live")).message
    assert "1 of 2" in offers[0].text and not offered(other, "join:")
    for user, offer in zip((ben, cho), offers, strict=True):
        answer = (await user.click(offer, offer.control("Join it instead"))).message
    assert "There is no seat left" in answer.text
    _, bens, chos, _ = await all_tables(club)
    assert seated(await first.stored()) == {"Ana", "Ben"} and bens.status is Status.ABANDONED
    assert (chos.status, seated(chos)) == (Status.LOBBY, {"Cho"})


async def test_a_name_stays_text_and_gives_way_to_automod(club):
    ana, ben = club.users[:2]
    name = f"**{ben.mention} discord.gg/x"
    table = await club.game("tokaido", [ana, ben], name=name)
    assert table.home.name == f"{name} · Tokaido · table {table.id}"
    for message in (table.lobby, table.posts[0]):
        assert r"\*\*\<@" in message.text and "discord.gg" not in message.text
    club.server.blocked_words.append("rude")
    table = await club.game("tokaido", [ana, ben], name="A rude one")
    assert table.home.name == f"Tokaido · table {table.id}"
    assert set(table.posts[0].pinged) == {ana, ben}
    assert "can be read" in (await ana.slash(club.channel, "colt new", name="\u3164")).message.text


async def test_a_host_invites_people_and_organises_without_playing(club):
    ana, ben, cho, dee = club.users[:4]
    club.channel.deny(Permission.VIEW_CHANNEL, dee)
    refused = (await ana.slash(club.channel, "tokaido new", invite=dee)).message
    assert "No table was opened" in refused.text and not await all_tables(club)
    table = await club.lobby("tokaido", [ana], playing=False, invite=ben, invite2=cho)
    invitation = table.posts[-1]
    assert set(invitation.pinged) == {ben, cho} and "Host, not playing: Ana" in table.lobby.text
    own = (await ana.slash(club.channel, "games")).message
    assert "you host it without playing" in own.text
    assert "Ana" in (await ana.slash(club.channel, "play")).message.text
    for user in (ben, cho):
        await user.click(invitation, invitation.control("join:"))
    await ana.click(table.lobby, table.lobby.control("start:"))
    assert seated((await all_tables(club))[0]) == {"Ben", "Cho"}
    assert set(table.posts[0].pinged) == {ben, cho}


async def test_a_host_without_a_seat_finds_the_running_game_by_its_name(club):
    ana, ben, cho = club.users[:3]
    table = await club.lobby("tokaido", [ana, ben, cho], playing=False, players=2, name="*Cup*")
    for place in (club.channel, ana.dm):
        own = (await ana.slash(place, "games")).message
        assert "**Waiting for others**\n- \\*Cup\\* · Tokaido" in own.text and offered(own, "play:")
        assert "you host it without playing" in own.text
        assert "not at any table" not in own.text and "To watch" not in own.text
    elsewhere = club.server.add_channel("elsewhere")
    assert "You are watching" in (await ana.slash(elsewhere, "play")).message.text
    assert f"table {table.id}" in (await ana.slash(elsewhere, "table move")).message.text
    assert (await ana.autocomplete(elsewhere, "table nudge", "table", "")).choices
    listed = (await club.users[3].slash(club.channel, "games")).message.text
    assert "**To watch**\n- \\*Cup\\* · Tokaido" in listed


async def test_games_reads_the_database_once_and_turns_its_pages(club, monkeypatch):
    ana, ben = club.users[:2]
    monkeypatch.setattr(find_tables, "OWN_PER_PAGE", 1)
    for host in (ana, ana, ben):
        await club.lobby("tokaido", [host])
    reads, read = [], club.database.read

    def counted(work, *args, **kwargs):
        reads.append(work)
        return read(work, *args, **kwargs)

    monkeypatch.setattr(club.database, "read", counted)
    page = (await ana.slash(club.channel, "games")).message
    assert len(reads) == 1 and offered(page, "join:3")
    for table_id in (1, 2, 1):
        assert [each.custom_id for each in offered(page, "play:")] == [f"play:{table_id}"]
        page = (await ana.click(page, page.control("games:"))).message


async def test_options_that_overflow_a_menu_get_another(club, monkeypatch):
    monkeypatch.setattr(lobby_terms, "MOST_ITEMS", 8)
    table = await club.lobby("tokaido", club.users[:1])
    first, *_, last = offered(table.lobby, "option:")
    assert len(first.options) == 8
    await club.users[0].select(table.lobby, last, ["+rated=0"])
    assert not (await table.stored()).details.rated


async def press_start(table, user):
    answer = await user.click(table.lobby, table.lobby.control("start:"))
    await table.club.settle()
    return answer


async def test_those_sent_to_a_lobby_can_start_it_once_its_host_has_been_silent_for_a_day(club):
    ana, ben, cho = club.users[:3]
    table = await club.lobby("tokaido", [ana])
    await press_game(club, ben)
    assert "any player may" in table.lobby.text
    await club.wait(DAY - 60)
    refusal = (await press_start(table, ben)).message.text
    assert f"you can <t:{int(club.clock.now) + 60}:" in refusal
    await club.wait(60)
    assert "Only this table's host" in (await press_start(table, cho)).message.text
    assert (await table.stored()).status is Status.LOBBY
    await press_start(table, ben)
    assert (await table.stored()).status is Status.PLAYING and ana in table.posts[0].pinged


@pytest.mark.parametrize("terms", [{"players": 4}, {"reserved": True}, {"fill_after": 3 * DAY}])
async def test_a_host_who_said_whom_to_wait_for_keeps_the_start(club, terms):
    ana, ben = club.users[:2]
    table = await club.lobby("tokaido", [ana, ben], invite=ben, **terms)
    await club.wait(DAY)
    assert (await press_start(table, ben)).message.text == "Only this table's host can do that."
    assert "any player may" not in table.lobby.text


async def test_the_host_chooses_when_computers_fill_in(club):
    ana = club.users[0]
    table = await club.lobby("tokaido", [ana], fill_after=120)
    assert "Computers take the empty seats <t:" in table.lobby.text
    menu = (await ana.select(table.lobby, table.lobby.control("option:"), ["+fill"])).message
    await ana.select(menu, menu.control("option:"), ["+fill=600"])
    await club.wait(599)
    assert (await table.stored()).status is Status.LOBBY
    await club.wait(30)
    stored = await table.stored()
    assert (stored.status, len(stored.chairs)) == (Status.PLAYING, 4)


async def test_the_longest_lists_fit_a_message_in_each_language(club):
    ana, ben = club.users[:2]
    options = dict.fromkeys(("crossroads", "initiation", "return_trip", "gastronomy"), True)
    for _ in range(7):
        await ana.slash(club.channel, "tokaido new", name="_" * 50, **options)
    for ben.locale in ("en-US", "ja", "zh-TW"):
        assert len(offered((await ben.slash(club.channel, "games")).message, "join:")) == 5
        page = await find(club, ben)
        assert len(offered(page, "join:")) == 6
        page = (await ben.click(page, "find:0:list:any:1")).message
        assert len(offered(page, "join:")) == 1


async def test_games_looks_past_the_newest_tables_for_one_that_can_be_watched(club, text_only):
    ana, ben = club.users[:2]
    seen = await club.game("citadels", [ana], computers=1)
    hidden = club.server.add_channel("hidden")
    hidden.deny(Permission.VIEW_CHANNEL | Permission.ATTACH_FILES, ben)
    for _ in range(5):
        await club.game("citadels", [ana, club.users[2]], hidden)
    listed = (await ben.slash(club.channel, "games")).message.text
    assert listed.count("Citadels") == 1 and f"table {seen.id}" in listed
