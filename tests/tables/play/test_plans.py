"""A stopped plan's note, as its player sees it."""

import pytest

from bot.store.models import Note, NoteKind
from bot.tables import transaction
from bot.tables.waking_hours import DAY
from tests.e2e.club import offered

pytestmark = pytest.mark.usefixtures("text_only")


@pytest.fixture
async def stopped_plan(club):
    """A table, and its player whose only choice of character has just been taken."""
    table = await club.game("citadels", club.users[:4])
    people = (await table.stored()).people().values()
    first, second, *_ = [club.sandbox.world.users[guest.user_id] for guest in people]
    panel = await table.panel(first)
    pick = offered(panel, "move:")[0]
    wanted = pick.custom_id.rpartition(" ")[2]
    waiting = await table.panel(second)
    await second.click(
        waiting, next(c for c in waiting.controls if f"rank {wanted}" in c.custom_id)
    )
    await first.click(panel, pick)
    await club.settle()
    return table, second


async def test_the_note_of_a_stopped_plan_does_not_outlive_a_new_plan(stopped_plan):
    table, second = stopped_plan
    stopped = await table.panel(second)
    assert "Your plan stopped" in stopped.text
    await second.click(stopped, offered(stopped, "plans:")[0])
    await second.click(stopped, offered(stopped, "plan:")[0])
    assert "Your plan stopped" not in (await table.panel(second)).text


async def test_the_note_of_a_stopped_plan_goes_with_a_turn_that_timed_out(club, stopped_plan):
    table, second = stopped_plan
    await club.wait(DAY + 1)
    text = (await table.panel(second)).text
    assert "Your time ran out" in text and "Your plan stopped" not in text


async def test_the_note_of_a_stopped_plan_stays_by_the_choices_until_the_turn_ends(club):
    table = await club.game("citadels", club.users[:4])
    await table.play_out(turns=4)
    (user,) = await table.waited_for()

    def stop_plan(db, moment):
        with transaction.changing(db, table.id, moment) as session:
            chair = session.table.chairs[session.table.seat_of(user.id)]
            chair.notes.append(Note(NoteKind.PLAN_STOPPED, "robbed"))

    await club.bot.service.change_many(stop_plan)
    panel = await table.panel(user)
    coins = next(each for each in panel.controls if each.custom_id.endswith(":mcoins"))
    await user.click(panel, coins)
    await user.click(panel, panel.control("undo:"))
    assert panel.text.index("Your hand") < panel.text.index("Your plan stopped")
    assert "Your plan stopped" not in (await table.take_turn(user)).text
