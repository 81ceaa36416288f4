import io
from random import Random

import pytest
from PIL import Image

from bot import games
from bot.drawing import Box, Canvas, indexing, palette
from bot.testing.playing import table_of
from bot.testing.showing import Viewing


@pytest.fixture
def own_palettes(monkeypatch):
    """The pictures that needed a palette of their own."""
    pictures, choose = [], indexing.with_own_palette
    monkeypatch.setattr(
        indexing, "with_own_palette", lambda image, n: pictures.append(image) or choose(image, n)
    )
    return pictures


def colour_at(canvas, x, y):
    return Image.open(io.BytesIO(canvas.png())).convert("RGB").getpixel((2 * x, 2 * y))


@pytest.mark.parametrize("key", games.FOLDERS)
def test_the_common_palette_suits_the_bundled_games(key, own_palettes):
    game = games.get(key)
    for moment in table_of(game, 4).late_moments(1, Random(1)):
        viewing = Viewing.at(game, moment, moment.seat)
        assert viewing.panel_band() and viewing.table_bands()
    assert not own_palettes, "Run scripts/choose_colours.py"


@pytest.mark.parametrize("colour", [palette.PAPER, palette.CARD, *palette.SEATS[:4]])
def test_the_usual_colours_come_out_exactly(colour, own_palettes):
    assert colour_at(Canvas(40, background=colour), 20, 20) == colour
    assert not own_palettes


def test_even_a_small_piece_in_an_unusual_colour_keeps_it(own_palettes):
    canvas = Canvas(300)
    canvas.rect(Box(100, 100, 14, 14), (0, 255, 0))
    assert colour_at(canvas, 105, 105) == (0, 255, 0)
    assert own_palettes


def test_a_large_area_that_would_be_a_little_off_keeps_its_colour(own_palettes):
    assert colour_at(Canvas(40, background=(12, 12, 12)), 20, 20) == (12, 12, 12)
    assert own_palettes
