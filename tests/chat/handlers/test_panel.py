"""The private panel, typed moves and bad input, at a game of Citadels."""

import asyncio
import re

import pytest

from bot import games
from bot.engine import Move
from bot.games.citadels.rules.components import District
from bot.sandbox import Permission
from bot.tables import transaction
from tests.e2e.club import offered
from tests.e2e.pressing import as_written

pytestmark = pytest.mark.usefixtures("text_only")


@pytest.fixture
async def table(club):
    return await club.game("citadels", club.users[:4], target_districts=8)


async def draft(table):
    """Finish the draft, and return the player who is then asked."""
    while "move:" in (ids := await _ids(table)) and "mpick" in ids:
        await table.take_turn((await table.waited_for())[0])
    return (await table.waited_for())[0]


async def _ids(table):
    panel = await table.panel((await table.waited_for())[0])
    return " ".join(control.custom_id for control in panel.controls)


async def rig(table, change):
    """Change the true state, as only luck could."""

    def edit(db, moment):
        with transaction.changing(db, table.id, moment) as session:
            change(session.state, session.table.waited_for()[0])
            session.set_state(session.state)

    await table.club.bot.service.change_many(edit)


def holding(*districts, coins=9):
    def change(state, seat):
        state.set_hand(seat, districts)
        state.table.players[seat].coins = coins

    return change


def button(panel, move):
    return next(c for c in offered(panel, "move:") if c.custom_id.endswith(f":m{move}"))


async def test_a_spectator_and_the_thread_see_no_hand(club, table):
    player = (await table.waited_for())[0]
    await rig(table, holding(District.UNIVERSITY))

    async def board_as_text(user):
        pressed = await user.click(await table.panel(user), f"board:{table.id}:text", force=True)
        return pressed.message.text

    assert "University" in await board_as_text(player)
    assert "University" not in await board_as_text(club.moderator)
    await table.take_turn(player)
    watching = await table.panel(club.moderator)
    log = (await club.moderator.click(watching, watching.control("log:"))).message.text
    watching = await table.panel(club.moderator)
    assert "watching" in watching.text and not offered(watching, "move:")
    assert not any("University" in text for text in (log, *(m.text for m in table.posts)))
    assert "University" not in watching.text


async def test_a_doubled_press_makes_one_move(club, table):
    player = (await table.waited_for())[0]
    panel = await table.panel(player)
    pick = offered(panel, "move:")[0]
    await asyncio.gather(*(player.click(panel, pick, force=True) for _ in range(3)))
    assert (await table.stored()).moves == 1
    assert "already settled" in (await player.click(panel, pick, force=True)).message.text


async def test_a_stranger_or_another_player_cannot_use_a_button(club, table):
    player = (await table.waited_for())[0]
    pick = offered(await table.panel(player), "move:")[0]
    other = next(user for user in table.users if user is not player)
    before = await table.stored()
    for user, cause in ((other, "another seat"), (club.moderator, "do not have a seat")):
        answer = await user.click(table.posts[-1], pick.custom_id, force=True)
        assert answer.message.ephemeral and cause in answer.message.text
    assert await table.stored() == before


async def test_a_table_does_not_exist_in_another_server(club, table):
    other = await club.game("citadels", club.users[4:6], club.sandbox.add_server().add_channel("x"))
    answer = await club.moderator.click(other.lobby, f"log:{table.id}", force=True)
    assert "no such table" in answer.message.text
    player = table.users[0]
    player.permissions |= Permission.MANAGE_GUILD
    await player.slash(other.lobby.channel, "table end", table=str(table.id))
    assert (await table.stored()).status == "playing"


@pytest.mark.parametrize(
    "made_up",
    [
        "nonsense|move|move:|move:x|move:1|move:1:0|play:999|play:-1|play:１|play:" + "9" * 30,
        "{own}:|{own}:mbuild palace|{own}:m|{own}:Mzz|{own}:c0|{own}:k|{own}:mpick pick",
        "take:1:99|vote:1:5:yes|undo:1:0:x|replay:1|export:1|rematch:1|read:1:77|option:1|back:1",
    ],
)
async def test_a_made_up_custom_id_gets_a_private_sentence_and_changes_nothing(table, made_up):
    player = (await table.waited_for())[0]
    own = offered(await table.panel(player), "move:")[0].custom_id.rpartition(":")[0]
    before = await table.stored()
    for custom_id in made_up.format(own=own).split("|"):
        answer = await player.click(table.posts[-1], custom_id, force=True)
        assert answer.message.ephemeral and not answer.message.controls, custom_id
        assert "went wrong" not in answer.message.text
    assert await table.stored() == before


async def test_a_typed_move_out_of_turn_illegal_or_in_the_wrong_place_says_so(club, table):
    player = await draft(table)
    other = next(user for user in table.users if user is not player)
    await rig(table, holding(District.PALACE, coins=1))
    await player.slash(table.home, "citadels coins")
    moves = (await table.stored()).moves
    for user, channel, options, cause in (
        (other, table.home, {"district": "palace"}, "not your turn"),
        (club.moderator, table.home, {"district": "palace"}, "do not have a seat"),
        (player, club.channel, {"district": "palace"}, f"<#{table.home.id}>"),
        (club.moderator, club.channel, {"district": "palace"}, "/citadels new"),
        (player, table.home, {"district": "palace"}, "costs 5"),
        (player, table.home, {"district": "**moon**"}, "`/citadels end`"),
        (player, table.home, {"district": "x" * 600}, "too long"),
    ):
        answer = await user.slash(channel, "citadels build", **options)
        assert answer.message.ephemeral and cause in as_written(answer.message.text)
    assert (await table.stored()).moves == moves


@pytest.mark.parametrize(
    "typed", ["  TRADING   post ", "ｔｒａｄｉｎｇｐｏｓｔ", "貿易站", "ｷﾞﾙﾄﾞﾊｳｽ"]
)
async def test_typed_values_are_forgiven(table, typed):
    player = await draft(table)
    await rig(table, holding(District.TRADING_POST, District.TEMPLE, District.TAVERN))
    await player.slash(table.home, "citadels coins")
    ambiguous = (await player.slash(table.home, "citadels build", district="t")).message
    assert len(offered(ambiguous, "move:")) >= 3
    found = await player.autocomplete(table.home, "citadels build", "district", typed)
    assert found.choices[0].value == "trading-post"
    answer = await player.slash(table.home, "citadels build", district=typed)
    assert re.search("uilt the .*Trading Post", answer.message.text)


async def test_the_same_move_typed_twice_within_seconds_is_asked_about(club):
    table = await club.game("colt", club.users[:3], sealed_rounds=True)
    player = table.users[0]
    await player.slash(table.home, "colt draw")
    asked = (await player.slash(table.home, "colt draw")).message
    assert "again?" in asked.text and (await table.stored()).moves == 1
    await player.click(asked, asked.control("Confirm"))
    assert (await table.stored()).moves == 2


async def test_one_players_move_never_makes_anothers_panel_stale(club):
    table = await club.game("colt", club.users[:3], sealed_rounds=True)
    assert set(table.posts[-1].pinged) == set(table.users)
    panels = {user: await table.panel(user) for user in table.users}
    for user, panel in panels.items():
        await user.click(panel, button(panel, "draw"))
    assert (await table.stored()).moves == 3


async def test_undo_says_what_it_takes_back_and_restores_the_game(table):
    player = await draft(table)
    await rig(table, holding(District.TEMPLE))
    before, panel = await table.stored(), await table.panel(player)
    await player.click(panel, button(panel, "coins"))
    assert re.search("Undo takes back: .*2 coins", panel.text)
    undo = panel.control("undo:")
    await player.click(panel, undo)
    after = await table.stored()
    assert (after.snapshot, after.moves) == (before.snapshot, before.moves)
    assert "already settled" in (await player.click(panel, undo, force=True)).message.text
    await player.click(panel, button(panel, "draw"))
    assert not offered(panel, "undo:")


async def test_a_step_that_another_has_seen_cannot_be_undone(club, table):
    player = await draft(table)
    panel = await table.panel(player)
    await player.click(panel, button(panel, "coins"))
    await table.panel(club.moderator)
    await player.click(panel, panel.control("undo:"))
    assert "seen it" in panel.text and "Undo takes back" not in panel.text
    assert offered(panel, "move:") and not offered(panel, "undo:")


async def test_a_final_menu_choice_is_confirmed_unless_that_is_switched_off(club):
    table = await club.game("tokaido", club.users[:3])
    await table.play_out(turns=3)

    async def choose_the_inn():
        player = (await table.waited_for())[0]
        panel, moves = await table.panel(player), (await table.stored()).moves
        menu = next(control for control in offered(panel, "move:") if control.is_select)
        await player.select(panel, menu, [menu.options[-1].value])
        return player, panel, (await table.stored()).moves - moves

    player, panel, made = await choose_the_inn()
    assert not made and "cannot be taken back" in panel.text and "Inn" in panel.text
    assert [control.label for control in offered(panel, "move:")] == ["Confirm"]
    await club.change_settings(player, confirm=False)
    assert (await choose_the_inn())[2] == 1


async def test_a_hint_is_a_legal_move_and_a_rated_table_starts_without(club, table):
    await table.allow_hints()
    player = (await table.waited_for())[0]
    panel = await table.panel(player)
    hint = (await player.click(panel, panel.control("Hint"))).message
    assert re.search(r"would choose:\n\*\*Keep the \w+\*\*\n\w.+\.", hint.text)
    await player.click(hint, hint.control("Confirm"))
    assert (await table.stored()).moves == 1
    strict = await club.game("citadels", club.users[:2])
    answer = await (await strict.waited_for())[0].click(strict.lobby, "hint:2", force=True)
    assert "hints off" in answer.message.text
    assert not offered(await strict.panel((await strict.waited_for())[0]), "hint:")


async def test_plan_makes_room_for_undo_and_hint_and_is_found_under_more(table):
    await table.allow_hints()
    player = await draft(table)
    panel = await table.panel(player)
    assert offered(panel, "plans:")
    coins = next(each for each in offered(panel, "move:") if each.custom_id.endswith(":mcoins"))
    panel = (await player.click(panel, coins)).message
    assert offered(panel, "undo:") and offered(panel, "hint:") and not offered(panel, "plans:")
    assert offered((await player.click(panel, panel.control("More…"))).message, "plans:")


async def test_a_note_is_private_kept_and_shown_as_typed(club, table):
    ana, ben = table.users[:2]
    form = (await ana.click(table.posts[-1], "memo:1", force=True)).modal
    await ana.submit(form, {"memo": "# Ben has the *King*"})
    await club.restart()
    shown = [
        (await u.click(table.posts[-1], "more:1", force=True)).message.text for u in (ana, ben)
    ]
    assert r"\# Ben has the \*King\*" in shown[0] and "King" not in shown[1]


@pytest.mark.slow
async def test_the_log_pages_through_the_whole_history(club, table):
    await table.play_out(turns=45)
    ana = table.users[0]
    log = (await ana.click(table.posts[-1], "log:1")).message
    texts = [log.text]
    while earlier := [control for control in offered(log, "log:") if control.emoji == "⬅️"]:
        texts.append((await ana.click(log, earlier[0])).message.text)
    assert len(texts) > 1 and "page 1 of" in texts[-1]
    assert all(f"ound {n}" in "".join(texts) for n in range(1, 5))


async def test_names_show_as_typed_and_ping_nobody(club):
    names = ("@everyone", "**x**", "<#1>", "\U000f0000\u202e")
    users = [club.sandbox.add_user(name) for name in names]
    table = await club.game("citadels", users)
    await table.play_out(turns=3)
    for message in (table.lobby, table.posts[-1]):
        assert all(each in message.text for each in ("@\u200beveryone", r"\*\*x\*\*", r"\<\#1\>"))
        assert "Player 4" in message.text
    assert not table.lobby.pinged and all(len(post.pinged) == 1 for post in table.posts[1:])
    assert set(table.posts[0].pinged) == set(table.users), "the start"


async def test_a_huge_hand_and_seven_long_names_fit_with_every_card_reachable(club):
    users = [club.sandbox.add_user(f"{n}{'*_' * 16}"[:32]) for n in range(7)]
    table = await club.game("citadels", users)
    player, stored = await draft(table), await table.stored()
    state = games.get("citadels").rules.load(stored.snapshot, stored.state_format)
    kinds = list(dict.fromkeys(state.table.all_cards))
    hand = [*kinds, *kinds[:3]]
    await rig(table, holding(*hand, coins=20))
    panel = await table.panel(player)
    await player.click(panel, button(panel, "coins"))
    reached = set()
    for _ in range(2):
        reached |= {option.value for menu in offered(panel, "move:") for option in menu.options}
        await player.click(panel, panel.control("page:"))
    assert reached >= {f"m{Move('build', (district.key,))}" for district in hand}


async def test_dms_bring_the_panel_and_closed_ones_hold_nothing_up(club, table):
    first = (await table.waited_for())[0]
    stored = await table.stored()
    second, third = (club.sandbox.world.users[stored.holder(seat).user_id] for seat in (1, 2))
    for user in (second, third):
        panel = await table.panel(user)
        await user.click(panel, panel.control("dms:"))
    third.dms_open = False
    await table.take_turn(first)
    panel = second.dm.last(second)
    await second.click(panel, offered(panel, "move:")[0])
    await club.settle()
    assert table.posts[-1].pinged == (third,)
    assert "could not DM you" in (await table.panel(third)).text


async def test_games_in_one_channel_with_the_same_people_never_cross(club):
    club.channel.deny(Permission.CREATE_PUBLIC_THREADS, club.sandbox.bot)
    one, other = [await club.game("colt", club.users[:3], sealed_rounds=True) for _ in range(2)]
    ana = club.users[0]
    asked = (await ana.slash(club.channel, "colt draw")).message
    assert [control.custom_id for control in asked.controls] == ["play:1", "play:2"]
    panel = await other.take_turn(ana)
    assert (await one.stored()).moves == 0
    assert panel.control("play:1").label == "Your turn: Colt Express · table 1"
    await ana.slash(club.channel, "colt draw")
    assert (await one.stored()).moves == 1


async def test_play_and_games_find_the_table_that_waits(club, table):
    ana, ben = club.users[4:6]
    assert "not at any table" in (await ana.slash(club.channel, "play")).message.text
    await club.lobby("colt", [ana])
    waiting = await club.game("tokaido", [ana, ben])
    await club.lobby("citadels", [ben])
    for channel in (club.channel, ana.dm):
        assert "Tokaido · table 3" in (await ana.slash(channel, "play")).message.text
    assert "watching" in (await ana.slash(table.home, "play")).message.text
    listed = (await ana.slash(club.channel, "games")).message.text
    order = ["Your turn", f"<#{waiting.home.id}>", "table 2", "lobbies", "table 4", "table 1"]
    assert sorted(order, key=listed.index) == order


async def test_every_public_message_opens_in_ones_own_language(club, table):
    reader = club.sandbox.add_user("Rin", locale="ja")
    told = table.posts[-1]
    await table.play_out(turns=5)
    title = games.get("citadels").presenter.wording.title(games.get("citadels").voice("ja"))
    for message in (table.lobby, told):
        own = (await reader.click(message, message.control("read:"))).message
        assert own.ephemeral and title in own.text and "Citadels" in message.text


async def test_board_keeps_the_moves_and_what_is_said_of_them(table):
    user = await draft(table)
    panel = await table.panel(user)
    question, moves = (
        panel.text.partition("You are the")[2].splitlines()[:2],
        offered(panel, "move:"),
    )
    await user.click(panel, panel.control("board:"))
    assert offered(panel, "move:") == moves and all(line in panel.text for line in question)
