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


async def test_a_redraw_is_not_taken_for_the_answer_to_a_stale_press(club, text_only):
    table, ledger = await club.game("citadels", club.users[:2]), Ledger()
    (user,) = await table.waited_for()
    stale = await table.panel(user)
    pick = offered(stale, "move:")[0]
    await table.take_turn(user)
    club.sandbox.watch(lambda it: it is stale and ledger.see(it))
    ledger.press(stale, pick.custom_id, None, 1)
    await user.click(stale, pick)
    await table.play_out(turns=1)
    (attempt,) = ledger.attempts[table.id]
    assert offered(stale, "move:") and attempt.declined and not attempt.told


async def test_a_later_edit_is_not_taken_for_an_answer_that_never_came(club, text_only):
    table, ledger = await club.game("citadels", club.users[:2]), Ledger()
    (user,) = await table.waited_for()
    panel = await table.panel(user)
    ledger.press(panel, offered(panel, "move:")[0].custom_id, None, 1)
    ledger.stop_listening(panel)
    ledger.see(panel)
    assert not ledger.attempts[table.id][0].answers


async def test_an_edit_that_comes_twice_is_not_taken_for_a_refusal(club, text_only):
    table, ledger = await club.game("citadels", club.users[:2]), Ledger()
    (user,) = await table.waited_for()
    panel = await table.panel(user)
    pick = offered(panel, "move:")[0]
    ledger.press(panel, pick.custom_id, None, 1)
    ledger.see(panel)
    await user.click(panel, pick)
    ledger.see(panel)
    (attempt,) = ledger.attempts[table.id]
    assert attempt.told and not attempt.declined
