"""Plans and undo as the tables run them, and what a table shows of its secrets and its past."""

import random

import pytest

from bot import games
from bot.engine import FastChance, random_move
from bot.sandbox import Permission
from bot.store import log
from bot.store.settings_models import Person
from bot.tables import transaction
from bot.tables.play import advance, moves
from bot.tables.session import Caller
from bot.testing.kit import kit_of
from tests.e2e.club import offered
from tests.e2e.pressing import confirmed

pytestmark = pytest.mark.usefixtures("text_only")
every_game = pytest.mark.parametrize("key", games.FOLDERS)


async def rank_characters(table, user):
    panel = await table.panel(user)
    await user.click(panel, offered(panel, "plan:")[0])
    await user.click(panel, next(c for c in panel.controls if c.custom_id.endswith("rank rest")))
    assert "Your plan" in panel.text
    return panel


@pytest.fixture
async def planned(club):
    """Four at Citadels in seat order, of whom the second and third have ranked the characters."""
    table = await club.game("citadels", club.users[:4])
    people = (await table.stored()).people().values()
    users = [club.sandbox.world.users[guest.user_id] for guest in people]
    for user in users[1:3]:
        await rank_characters(table, user)
    return table, users


async def test_one_click_carries_a_table_through_plans_that_survived_a_restart(club, planned):
    table, users = planned
    await club.restart()
    await table.take_turn(users[0])
    assert [set(post.pinged) for post in table.posts] == [set(users), {users[3]}]
    assert "plan" not in table.posts[-1].text.lower()
    assert "Your plan has moved" in (await table.panel(users[1])).text
    assert "Your plan has moved" not in (await table.panel(users[3])).text


async def test_a_long_chain_goes_on_as_due_work(planned, monkeypatch):
    table, users = planned
    monkeypatch.setattr(advance, "LONGEST_CHAIN", 1)
    await table.take_turn(users[0])
    assert [set(post.pinged) for post in table.posts] == [set(users), {users[3]}]


async def test_a_plan_that_raises_asks_its_player_and_the_move_stands(
    planned, monkeypatch, expected_errors
):
    table, users = planned

    def fail(plan, view, decision):
        raise KeyError("a secret card")

    monkeypatch.setattr(games.get("citadels").policy.planner, "follow", fail)
    await table.take_turn(users[0])
    assert (await table.stored()).moves == 1 and table.posts[-1].pinged == (users[1],)
    assert "could not be followed" in (await table.panel(users[1])).text
    assert ["secret" in record.getMessage() for record in expected_errors] == [False]


async def test_a_plan_can_be_dropped_and_goes_with_the_seat(club, planned):
    table, users = planned
    panel = await table.panel(users[1])
    await users[1].click(panel, panel.control("Drop the plan"))
    await confirmed(users[2], users[2].slash(table.home, "table resign"))
    assert not any(chair.plan for chair in (await table.stored()).chairs)


async def test_a_doubled_press_gives_one_order(club):
    table = await club.game("citadels", club.users[:4])
    user = club.sandbox.world.users[(await table.stored()).holder(2).user_id]
    panel = await table.panel(user)
    order = offered(panel, "plan:")[0]
    await user.click(panel, order)
    once = (await table.stored()).chairs[2].plan
    assert "already settled" in (await user.click(panel, order, force=True)).message.text
    assert (await table.stored()).chairs[2].plan == once


async def test_undo_restores_every_game_exactly(club):
    """In seeded random games, take most of the Undos that are offered, and compare."""
    undone = 0
    for key in games.FOLDERS:
        table = await club.game(key, club.users[:4])
        undone += await club.bot.service.save(_play_undoing, table.id, club.bot.service.moment())
    assert undone > 20


def _play_undoing(db, table_id, moment):
    chance, undone = FastChance(table_id), 0

    def stored():
        with transaction.changing(db, table_id, moment) as session:
            table = session.table
        rows = log.between(db, table_id, table.moves - 1, table.moves + 1)
        return table, (table.snapshot, table.moves, table.details.draws, table.waited_for(), rows)

    def press(action, seat, *choose):
        with transaction.changing(db, table_id, moment) as session:
            caller = Caller(Person(session.table.holder(seat).user_id), "", None)
            action(session, caller, seat, session.table.chairs[seat].number, *choose)
        return session.details.undo

    while (before := stored())[0].status == "playing" and before[0].moves < 150:
        seat = before[0].waited_for()[0]
        rules = games.get(before[0].game).rules
        asked = rules.decision(rules.load(before[0].snapshot), seat)
        undoable = press(moves.make, seat, random_move(asked, chance))
        if undoable and chance.fraction() < 0.6:
            press(moves.take_back, seat)
            assert stored()[1] == before[1]
            undone += 1
    return undone


def shown(message):
    return message.text, message.controls, [(file.data, file.alt) for file in message.files]


@every_game
async def test_redealing_the_secrets_changes_nothing_that_a_viewer_is_sent(club, key):
    table, rng = await club.game(key, club.users[:3]), random.Random(key)
    await table.play_out(turns=8)
    club.channel.allow(Permission.ATTACH_FILES, club.sandbox.bot)
    stored = await table.stored()

    async def everything(user):
        kinds = ("play", "board", "log", "plans")
        answers = [await user.click(table.lobby, f"{k}:{table.id}", force=True) for k in kinds]
        return [shown(answer.message) for answer in answers]

    def redeal(db, moment, viewer):
        with transaction.changing(db, table.id, moment) as session:
            state = session.rules.load(stored.snapshot)
            if viewer != "nobody":
                kit_of(games.get(key)).redeal(state, viewer, rng)
            session.set_state(state)

    for user in (*table.users, club.moderator):
        await club.bot.service.change_many(redeal, "nobody")
        truth = await everything(user)
        await club.bot.service.change_many(redeal, stored.seat_of(user.id))
        assert await everything(user) == truth


async def test_a_picture_that_fails_gives_way_to_text(club, monkeypatch, expected_errors):
    club.channel.allow(Permission.ATTACH_FILES, club.sandbox.bot)
    monkeypatch.setattr(games.get("citadels").presenter.bands, "table", lambda *args: 1 / 0)
    table = await club.game("citadels", club.users[:2])
    assert not table.posts[-1].files and "Ana" in table.posts[-1].text
    assert table.posts[-1].pinged and len(expected_errors) == 1


async def test_the_board_comes_as_text_for_those_who_ask(club):
    club.channel.allow(Permission.ATTACH_FILES, club.sandbox.bot)
    table = await club.game("citadels", club.users[:2])
    await club.change_settings(table.users[0], pictures=False)
    boards = [(await u.click(table.lobby, "board:1", force=True)).message for u in table.users]
    assert [bool(board.files) for board in boards] == [False, True]
    assert "Ben" in boards[0].text


async def test_the_past_is_read_and_never_played_again(club, monkeypatch):
    table, ana = await club.game("citadels", club.users[:2]), club.users[0]
    assert "its end" in (await ana.click(table.lobby, "export:1", force=True)).message.text
    await table.play_out()
    club.channel.allow(Permission.ATTACH_FILES, club.sandbox.bot)

    async def the_past():
        kinds = ("play:1", "log:1", "replay:1:5", "export:1")
        return [shown((await ana.click(table.lobby, k, force=True)).message) for k in kinds]

    before = await the_past()
    for rule in ("start", "play", "result"):
        monkeypatch.setattr(games.get("citadels").rules, rule, None)
    assert await the_past() == before
