"""A stopped plan's note, as its player sees it."""

import pytest

from tests.e2e.club import offered

pytestmark = pytest.mark.usefixtures("text_only")


async def test_the_note_of_a_stopped_plan_does_not_outlive_a_new_plan(club):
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

    stopped = await table.panel(second)
    assert "Your plan stopped" in stopped.text
    await second.click(stopped, offered(stopped, "plans:")[0])
    await second.click(stopped, offered(stopped, "plan:")[0])
    assert "Your plan stopped" not in (await table.panel(second)).text
