import pytest

from bot.chat.messages.league_files import as_text


@pytest.mark.parametrize("name", ["=A1", "+1", "-1", "@SUM(1)", " =1", "＝1", '"=1'])
def test_no_name_becomes_a_formula(name):
    assert as_text(name) == f"'{name}" and as_text(f"a;{name}") == f"a;'{name}"
