import pytest

from bot.drawing import initials


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        (["Ana", "ben", "さくら"], ["A", "B", "さ"]),
        (["Alex", "Alex (2)", "Lea"], ["A", "E", "L"]),
        (["🤖 Bot A", "🤖 ボットB", "Cho"], ["A", "B", "C"]),
        (["🎲", "", "123"], ["A", "B", "C"]),
    ],
)
def test_each_player_gets_a_letter_of_their_own(names, expected):
    assert initials(names) == expected
