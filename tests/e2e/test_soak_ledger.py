"""The soak judges a message by its own table's secrets."""

from benchmarks.soaking.ledger import Ledger


async def test_a_panel_that_points_to_another_table_is_filed_under_its_own(club, text_only):
    ana = club.users[0]
    waiting = await club.game("tokaido", [ana], computers=2)
    table = await club.game("citadels", [ana], computers=3)
    club.sandbox.faults.refuse(50027, "PATCH", "/webhooks/")  # so that it stays a waiting panel
    panel = await table.take_turn(ana)
    assert panel.controls[0].custom_id == f"play:{waiting.id}"
    assert Ledger().see(panel).table_id == table.id
