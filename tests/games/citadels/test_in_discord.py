"""The most crowded table, through the real bot and within the sandbox's limits."""

import pytest

from bot.games.citadels.rules.game import RULES
from bot.store import tables
from bot.store.models import Status
from tests.e2e.club import offered
from tests.games.citadels.scene import KINDS, A, crowded


@pytest.fixture
async def seated(club):
    # Escaping doubles the length of these names.
    users = [club.sandbox.add_user(f"{seat}{'*_' * 16}"[:32]) for seat in range(7)]
    return await club.game("citadels", users)


async def panel_at(seated, scene):
    def put_in_place(db):
        table = tables.load(db, seated.id, lock=True)
        table.snapshot = RULES.save(scene.state)
        tables.save(db, table)

    await seated.club.database.write(put_in_place)
    (user,) = await seated.waited_for()
    return user, await seated.panel(user)


def menus(panel):
    return [control for control in offered(panel, "move:") if not control.is_button]


async def test_every_card_of_thirty_can_be_built(seated):
    user, panel = await panel_at(seated, crowded("warlord").play("coins"))
    values = set()
    for _ in range(3):
        values |= {option.value for menu in menus(panel) for option in menu.options}
        panel = (await user.click(panel, panel.control("page:"))).message
    assert {f"mbuild {card}" for card in KINDS} <= values


async def test_thirty_cards_can_be_ticked_and_redrawn(seated):
    scene = crowded("magician")
    user, panel = await panel_at(seated, scene)
    first, rest = (menu for menu in menus(panel) if menu.max_values > 1)
    assert len(first.options) + len(rest.options) == 30
    panel = (await user.select(panel, first, [option.value for option in first.options])).message
    rest = [menu for menu in menus(panel) if menu.max_values > 1][-1]
    panel = (await user.select(panel, rest, [option.value for option in rest.options])).message
    (redraw,) = (button for button in offered(panel, "move:") if button.is_button)
    assert redraw.label == "Redraw 30 cards"
    await user.click(panel, redraw)
    state = RULES.load((await seated.stored()).snapshot)
    assert state.table.turn.power_used and state.hands[A] != scene.state.hands[A]


@pytest.mark.slow
async def test_eight_play_a_whole_game_of_2016_by_buttons_and_plans(club):
    users = [club.sandbox.add_user(f"Player {seat}") for seat in range(8)]
    seated = await club.game("citadels", users, cast="devious-dignitaries", target_districts=3)
    assert (await seated.play_out(plans=True)).status is Status.FINISHED


@pytest.mark.slow
@pytest.mark.parametrize("cast", ["cunning-agents", "tenacious-delegates", "random"])
async def test_three_play_a_whole_game_of_2016_by_buttons(club, cast):
    seated = await club.game("citadels", club.users[:3], cast=cast, target_districts=4)
    assert (await seated.play_out()).status is Status.FINISHED
