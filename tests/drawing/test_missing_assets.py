"""A host whose install lacks a font or the emoji still has boards."""

import pytest

from bot.drawing import assets, caches, fonts, signs
from tests.e2e.mishaps import duel, hand_off


def forget():
    caches.clear()
    for module in (assets, fonts, signs):
        for each in vars(module).values():
            getattr(each, "cache_clear", lambda: None)()


@pytest.fixture
def lose(monkeypatch):
    forget()
    with monkeypatch.context() as patch:
        yield patch.setattr
    forget()


async def test_the_systems_fonts_stand_in(club, lose):
    if not assets.on_system(*fonts._STAND_INS[fonts.LATIN, True]):
        pytest.skip("This system has none of the usual fonts")
    lose(assets, "find_spec", lambda package: None)
    assert (await duel(club)).posts[-1].files


@pytest.mark.parametrize("missing", ["fonts", "emoji"])
async def test_without_any_the_board_goes_as_text(club, lose, missing, tmp_path, caplog):
    if missing == "fonts":
        lose(assets, "find_spec", lambda package: None)
        lose(assets, "on_system", lambda *names: None)
    else:
        lose(signs, "ARCHIVE", tmp_path / "gone.zip")
    game = await duel(club)
    called = await hand_off(game)
    await club.settle()
    assert called in game.posts[-1].pinged and not game.posts[-1].files
    assert caplog.text.count("Boards go as text") == 1
