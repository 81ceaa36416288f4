"""Undo in a sealed round, where everyone moves at once and unseen."""

import msgspec
import pytest

from bot import games
from bot.engine import Step
from bot.store import log
from bot.tables import transaction
from tests.e2e.club import offered
from tests.e2e.pressing import confirmed

pytestmark = pytest.mark.usefixtures("text_only")


@pytest.fixture
async def table(club):
    return await club.game("colt", club.users[:3], sealed_rounds=True)


async def make(user, panel, verb):
    await user.click(panel, next(c for c in offered(panel, "move:") if f":m{verb}" in c.custom_id))


async def undo(user, panel):
    return (await user.click(panel, panel.control("undo:"))).message.text


async def moves_of(table):
    rows = await table.club.database.read(log.everything, table.id)
    return [(row.seat, row.move, row.events) for row in rows if row.move]


def choices(panel):
    return [control.label for control in offered(panel, "move:")]


@pytest.mark.parametrize("meanwhile", ["looks", "play", "draw", "seals"])
async def test_a_card_comes_back_and_the_others_moves_stay(club, table, meanwhile):
    ana, ben = table.users[:2]
    own = await table.panel(ana)
    before, untouched = choices(own), (await table.stored()).snapshot
    await make(ana, own, "play")
    theirs = await table.panel(ben)
    if meanwhile == "seals":
        await table.take_turn(ben)
    elif meanwhile != "looks":
        await make(ben, theirs, meanwhile)
    made, shown = await moves_of(table), (await table.panel(ben)).text

    assert "Taken back" in await undo(ana, own)
    assert choices(own) == before and await moves_of(table) == made[1:]
    assert (await table.panel(ben)).text == shown
    if meanwhile == "play":
        assert "Taken back" in await undo(ben, theirs) and not await moves_of(table)
        assert (await table.stored()).snapshot == untouched
    await club.settle()
    assert (await table.play_out(turns=4)).moves > len(made)


async def test_a_draw_closes_only_its_own_seats_undo(table):
    ana = table.users[0]
    panel = await table.panel(ana)
    await make(ana, panel, "play")
    await make(ana, panel, "draw")
    assert not offered(panel, "undo:")
    stored = await table.stored()
    seat = stored.seat_of(ana.id)
    made_up = f"undo:{table.id}:{seat}:{stored.chairs[seat].number}"
    assert "moved on" in (await ana.click(panel, made_up, force=True)).message.text
    assert len(await moves_of(table)) == 2


async def test_a_step_on_which_a_later_one_depends_stays(table, monkeypatch):
    ana, ben = table.users[:2]
    panel = await table.panel(ana)
    await make(ana, panel, "play")
    await make(ben, await table.panel(ben), "play")
    made, snapshot = await moves_of(table), (await table.stored()).snapshot
    monkeypatch.setattr(games.get("colt").rules, "play", lambda *_: Step([]))
    assert "moved on" in await undo(ana, panel) and not offered(panel, "undo:")
    assert (await moves_of(table), (await table.stored()).snapshot) == (made, snapshot)


async def test_anothers_resignation_leaves_it_open(table):
    ana, ben = table.users[:2]
    panel = await table.panel(ana)
    await make(ana, panel, "play")
    await confirmed(ben, ben.slash(table.home, "table resign"))
    await table.club.settle()
    assert (await table.stored()).seat_of(ben.id) is None
    assert "Taken back" in await undo(ana, panel)


async def test_a_point_that_was_stored_without_its_row_can_be_taken(club, table):
    ana, ben = table.users[:2]
    panel = await table.panel(ana)
    await make(ana, panel, "play")

    def as_released(db, moment):
        with transaction.changing(db, table.id, moment) as session:
            points = session.details.undo
            points[:] = [msgspec.structs.replace(each, row=0, draws=0) for each in points]

    await club.bot.service.change_many(as_released)
    await make(ben, await table.panel(ben), "draw")
    made = await moves_of(table)
    assert "Taken back" in await undo(ana, panel) and await moves_of(table) == made[1:]
