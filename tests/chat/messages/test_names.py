"""Every name at a table can be seen, told from the others, and drawn."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot import games
from bot.chat.messages.names import tidied, told_apart
from bot.chat.messages.words import TableVoice
from bot.drawing import Canvas, initials


@pytest.mark.parametrize("name", ["\u3164", "\u2800\u2800", "\u200b\u200d", "\u0301", " ", "🤖"])
def test_a_name_that_shows_nothing_counts_as_none(name):
    assert tidied(name) == ""


@pytest.mark.parametrize("twin", ["Alex", "alex", "Аlex", "A\u200blex", "Ａｌｅｘ", "AIex"])
def test_names_that_look_alike_are_told_apart(twin):
    assert told_apart(["Alex", twin, "Ben"]) == ["Alex", f"{twin} (2)", "Ben"]


@given(st.lists(st.sampled_from(["Alex", "Alex (2)", "x" * 32, "x" * 27 + " (2)"]), max_size=8))
def test_a_chosen_number_does_not_make_a_twin(names):
    assert len(set(told_apart(names))) == len(names)


@given(st.text(max_size=32) | st.sampled_from(["\ufdfd" * 32, "\U00012419", "\ua9c5\u2e3b"]))
def test_any_name_can_be_drawn(name):
    canvas = Canvas(40, names=[name])
    canvas.seat(10, 10, 0)
    assert canvas.text(20, 10, name, 16, bold=True, width=120).w <= 120


async def test_two_of_one_name_differ_on_the_panel_and_in_the_lobby(club, text_only):
    twins = [club.sandbox.add_user("Alex") for _ in range(2)]
    table = await club.game("citadels", [*twins, club.sandbox.add_user("\u3164")])
    for shown in (table.lobby, table.posts[-1]):
        assert "Alex (2)" in shown.text and "Player 3" in shown.text


async def test_a_name_that_overflows_freetype_costs_no_picture(club):
    table = await club.game("citadels", [club.users[0], club.sandbox.add_user("\ufdfd")])
    assert table.posts[-1].files


async def test_no_computer_has_the_letter_of_a_persons_initial(club, text_only):
    table = await club.game("citadels", [club.users[0], club.users[2]], computers=2)
    names = TableVoice(await table.stored(), games.get("citadels"), "en").names
    assert dict(zip(names, initials(names), strict=True)) == {
        "Ana": "A",
        "🤖 Bot B": "B",
        "Cho": "C",
        "🤖 Bot D": "D",
    }
