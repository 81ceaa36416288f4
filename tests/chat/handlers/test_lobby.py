"""The lobby, as its host and its guests use it."""

import pytest

from bot.sandbox import Permission
from bot.tables.play.calls import HOLD_SECONDS
from tests.e2e.pressing import confirmed

pytestmark = pytest.mark.usefixtures("text_only")


async def press(user, table, name):
    answer = await user.click(table.lobby, table.lobby.control(name))
    await table.club.settle()
    assert answer.message.ephemeral
    return answer.message


async def test_people_join_and_leave_and_the_host_starts(club):
    ana, ben, cho = club.users[:3]
    table = await club.lobby("citadels", [ana])
    assert "at least 2 players" in (await press(ana, table, "start:")).text
    await press(ben, table, "join:")
    await press(cho, table, "join:")
    assert "already have a seat" in (await press(cho, table, "join:")).text
    await press(cho, table, "leave:")
    assert "Ben" in table.lobby.text and "Cho" not in table.lobby.text
    assert "host" in (await press(ben, table, "start:")).text
    await press(ana, table, "start:")
    assert table.home.name == "Citadels · table 1"
    assert [set(post.pinged) for post in table.posts] == [{ana, ben}]
    late = await cho.click(table.lobby, "join:1", force=True)
    assert "already started" in late.message.text


async def test_seats_are_drawn_at_random(club):
    tables = [await club.game("citadels", club.users[:3]) for _ in range(5)]
    assert len({(await table.stored()).holder(0).name for table in tables}) > 1


async def test_only_the_host_changes_options_and_each_is_explained(club):
    ana, ben = club.users[:2]
    table = await club.lobby("citadels", [ana, ben])
    menu = table.lobby.control("option:")
    assert all(option.description for option in menu.options)
    assert "host" in (await ben.select(table.lobby, menu, ["kings_power=0"])).message.text
    for _ in range(2):
        await ana.select(table.lobby, menu, ["kings_power=0"], force=True)
    values = (await ana.select(table.lobby, menu, ["target_districts"], force=True)).message
    await ana.select(values, values.control("option:"), ["target_districts=5"])
    await ana.select(values, values.control("option:"), ["+pace"])
    await ana.select(values, values.control("option:"), ["+pace=relaxed"])
    await club.settle()
    details = (await table.stored()).details
    assert (details.options["kings_power"], details.options["target_districts"]) == (False, 5)
    assert "3 days" in table.lobby.text


async def test_a_preset_sets_its_options_together(club):
    table = await club.lobby("tokaido", club.users[:1])
    menu = table.lobby.control("option:")
    (preset,) = (option.value for option in menu.options if option.value.startswith("+preset"))
    await club.users[0].select(table.lobby, menu, [preset])
    assert sum((await table.stored()).details.options.values()) == 4


async def test_options_that_do_not_suit_the_player_count_are_named(club):
    answer = await club.users[0].slash(club.channel, "colt new", players=2, sealed_rounds=True)
    assert "sealed" in answer.message.text.lower()
    assert await club.table(1) is None


async def test_computers_are_added_marked_and_removed(club):
    ana = club.users[0]
    table = await club.lobby("citadels", [ana], computers=1)
    await press(ana, table, "Add hard computer")
    assert "🤖 Bot C (computer, hard)" in table.lobby.text
    menu = await press(ana, table, "remove:")
    await ana.select(menu, menu.control("remove:"), ["normal"])
    await press(ana, table, "start:")
    assert sorted(chair.level for chair in (await table.stored()).chairs) == ["hard", "normal"]
    assert await table.waited_for() == [ana]
    too_many = await ana.slash(club.channel, "citadels new", players=2, computers=2)
    assert "too many computers" in too_many.message.text


async def test_a_cancelled_lobby_takes_nobody(club):
    ana, ben, cho = club.users[:3]
    table = await club.lobby("citadels", [ana, ben])
    assert "host" in (await press(ben, table, "cancel:")).text
    await confirmed(ana, ana.click(table.lobby, "cancel:1"))
    assert (await table.stored()).status == "abandoned"
    assert "closed" in (await cho.click(table.lobby, "join:1", force=True)).message.text


async def test_a_missing_permission_is_named_before_the_game_starts(club):
    ana, bot = club.users[0], club.sandbox.bot
    club.channel.deny(Permission.SEND_MESSAGES, bot)
    assert "Send Messages" in (await ana.slash(club.channel, "citadels new")).message.text
    assert await club.table(1) is None
    club.channel.allow(Permission.SEND_MESSAGES, bot)
    club.channel.deny(Permission.CREATE_PUBLIC_THREADS, bot)
    answer = await ana.slash(club.channel, "citadels new", players=2, computers=1)
    assert "Create Public Threads" in answer.message.text and "Attach Files" in answer.message.text
    await club.wait(HOLD_SECONDS + 1)
    assert not club.channel.threads
    assert list(club.channel.messages.values())[-1].pinged == (ana,)


async def test_a_game_opened_in_a_thread_stays_there_and_has_it_to_itself(club):
    thread = club.channel.add_thread("ours")
    game = await club.game("tokaido", club.users[:3], thread)
    assert game.home is thread and "Tokaido" in game.posts[-1].text
    assert "belongs to table 1" in (await club.users[3].slash(thread, "colt new")).message.text


async def test_a_table_cannot_be_opened_in_a_dm(club):
    ana = club.users[0]
    assert "server" in (await ana.slash(ana.dm, "citadels new")).message.text


async def test_settings_are_offered_at_the_first_join_only(club):
    ana, ben = club.users[:2]
    offers = []
    for _ in range(2):
        table = await club.lobby("citadels", [ana])
        offers.append([each.custom_id for each in (await press(ben, table, "join:")).controls])
    assert offers == [["settings:0", "dms:1:on", "coach:1:on"], []]


async def test_the_lobby_names_the_player_counts_that_its_options_allow(club):
    plain, sealed = [
        await club.lobby("colt", club.users[:1], sealed_rounds=on) for on in (False, True)
    ]
    assert "For 2 to 6" in plain.lobby.text and "For 3 to 6" in sealed.lobby.text


async def test_the_options_say_what_is_set_and_what_a_choice_will_set(club):
    table, ana = await club.lobby("citadels", club.users[:1]), club.users[0]
    menu = table.lobby.control("option:")
    hints = next(each for each in menu.options if "Hints" in each.label)
    assert hints.label == "Turn on: Hints"
    assert "✅ Hints: on" in (await ana.select(table.lobby, menu, [hints.value])).message.text
    values = (await ana.select(table.lobby, menu, ["target_districts"])).message
    assert all(": " in each.label for each in values.control("option:").options)
