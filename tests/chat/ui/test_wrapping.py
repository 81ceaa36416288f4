import pytest

from bot import locales
from bot.chat.ui import ids
from bot.chat.ui.sheet import Button, Row
from bot.chat.ui.wrapping import in_fewest_lines, text_lines
from bot.engine import Voice


@pytest.mark.parametrize(
    ("labels", "sizes"),
    [
        ("Move,Floor Change,Fire,Punch,Marshal,Draw 3", [4, 2]),
        ("Move,Floor Change,Fire,Rob,Punch,Marshal,Draw 3", [5, 2]),
        ("Move,Floor Change,Fire,Punch,Marshal", [5]),
    ],
)
def test_a_row_is_not_cut_where_it_would_leave_two_buttons_a_line_each(labels, sizes):
    buttons = [Button(label, ids.Play(1), "⭐") for label in labels.split(",")]
    rows = in_fewest_lines(Row(buttons))
    assert [len(row.buttons) for row in rows] == sizes
    assert [button for row in rows for button in row.buttons] == buttons


@pytest.mark.parametrize("language", locales.languages())
@pytest.mark.parametrize(
    "labels", ["Plan Hint Board More…", "Undo Hint Board More…", "Undo Plan Board More…"]
)
def test_the_tools_below_the_moves_take_one_line_of_a_phone(language, labels):
    tools = [Button(Voice(language).say(label), ids.Play(1)) for label in labels.split()]
    assert text_lines([Row(tools)]) == text_lines([Row(tools[:1])])
