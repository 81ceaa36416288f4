"""The suite catches a turn that comes back."""

import pytest

from bot.testing.turns import check_turns


@pytest.mark.parametrize(
    "turns",
    [
        pytest.param("0a 0b 0a", id="after the same seat's next turn"),
        pytest.param("0a 1a 0a 1a", id="one id for all turns"),
    ],
)
def test_a_turn_that_comes_back_is_caught(turns):
    check_turns([[(0, "a")], [(1, "interruption")], [(0, "a")], [(1, "b")], [(0, "b")]])
    with pytest.raises(AssertionError, match="came back"):
        check_turns([[(int(seat), turn)] for seat, turn in turns.split()])
