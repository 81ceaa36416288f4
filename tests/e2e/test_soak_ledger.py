"""The soak judges a message by its own table's secrets."""

from benchmarks.soaking.ledger import Ledger
from tests.e2e.club import offered


async def test_a_panel_that_points_to_another_table_is_filed_under_its_own(club, text_only):
    ana = club.users[0]
    waiting = await club.game("tokaido", [ana], computers=2)
    table = await club.game("citadels", [ana], computers=3)
    club.sandbox.faults.refuse(50027, "PATCH", "/webhooks/")  # so that it stays a waiting panel
    panel = await table.take_turn(ana)
    assert panel.controls[0].custom_id == f"play:{waiting.id}"
    assert Ledger().see(panel).table_id == table.id


async def test_only_the_answer_to_a_press_tells_its_move(club, text_only):
    table, ledger = await club.game("citadels", club.users[:2]), Ledger()
    (user,) = await table.waited_for()
    panel = await table.panel(user)
    pick = offered(panel, "move:")[0]
    attempt = ledger.press(panel, pick.custom_id, None, 1)
    ledger.answered(attempt, panel)  # an earlier edit over again
    await user.click(panel, pick)
    ledger.see(panel)
    assert not attempt.answers
    ledger.answered(attempt, panel)
    assert attempt.told and not attempt.declined
