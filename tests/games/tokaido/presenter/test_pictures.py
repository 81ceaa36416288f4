"""The bands can be read at the fullest table, in every language."""

from itertools import combinations

import pytest

from bot.drawing import BAND_HEIGHT, PANEL_HEIGHT, WIDTH
from bot.games.tokaido import GAME
from bot.games.tokaido.presenter import picture
from bot.games.tokaido.presenter.picture import notes
from bot.games.tokaido.rules.components import Amulet, Calligraphy, Dish, Item, Stop, Traveller
from bot.games.tokaido.rules.public import Part
from bot.testing.screens import long_names
from bot.testing.setups import LANGUAGES
from tests.games.tokaido.scenes import VOICE, Scene


def overlap(one, other):
    across = min(one.right, other.right) - max(one.x, other.x)
    return across > 0.5 and min(one.bottom, other.bottom) - max(one.y, other.y) > 0.5


def fullest(at, traveller):
    scene = Scene(at=at, crossroads=True).give(*Amulet, *Calligraphy)
    for seat, player in enumerate(scene.players):
        player.traveller, player.coins, player.donated = traveller, 28, 15
        player.items, player.meals, player.springs = list(Item), list(Dish)[:8], [3] * 12
        player.score(Part.MEALS, 128)
        scene.painted(seat, paddy=3, mountain=4, sea=5)
    return scene


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("at", "traveller"),
    [
        ((0,) * 5, Traveller.MIYATAKA),
        ((0, 0, 0, 1, 1), Traveller.GOTOZAEMON),
        ((17, 17, 18, 18, 27), Traveller.KITA),
        ((40, 40, 41, 41, 41), Traveller.MITSUKUNI),
        ((41,) * 5, Traveller.SASAYAKKO),
    ],
)
def test_no_text_of_the_fullest_bands_overlaps_and_only_names_are_cut(language, at, traveller):
    view, voice = fullest(at, traveller).view(), GAME.voice(language, long_names(5))
    panel, board = picture.panel_canvas(view, [], voice), picture.board_canvases(view, [], voice)
    assert panel.height <= PANEL_HEIGHT and len(board) <= 5
    for canvas in (panel, picture.table_canvas(view, [], voice), *board):
        assert canvas.height <= BAND_HEIGHT
        pairs = combinations(canvas.labels, 2)
        assert [(a.text, b.text) for a, b in pairs if overlap(a.box, b.box)] == []
        for text, box, _ in canvas.labels:
            assert box.x >= 0 and box.right <= WIDTH and box.y >= 0 and box.bottom <= canvas.height
            assert not text.endswith("…") or text[:4] in [name[:4] for name in voice.names]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_power_fits_the_panel(language):
    for traveller in Traveller:
        lines = notes.own_lines(fullest((0,) * 5, traveller).view(), GAME.voice(language))
        assert len(lines) <= 3, lines


def texts(scene):
    return [label.text for label in picture.panel_canvas(scene.view(), [], VOICE).labels]


def test_the_panel_lists_the_travellers_in_the_order_of_moving():
    shown = texts(Scene(at=(0, 13, 12, 10)).play("go 9"))
    names = [text for text in shown if text in ("You", *VOICE.names)]
    assert names == ["You", "Dev", "Cho", "Ben"]


def test_the_last_to_reach_an_inn_sees_the_next_day_while_choosing_a_meal():
    scene = Scene(at=(13, 14, 14, 14))
    assert "27" not in texts(scene)
    scene.state.offer = [Dish.SOBA]
    assert scene.play("go 14").table.stop_of(0) is Stop.INN and "27" in texts(scene)
