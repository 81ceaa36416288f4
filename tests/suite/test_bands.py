"""The suite catches a picture that cannot be read."""

import pytest

from bot.drawing import BAND_HEIGHT, MAX_BYTES, Canvas, caches, typesetting
from bot.engine import Picture
from bot.testing.showing import Viewing
from bot.testing.topics.bands import check_bands
from tests.suite.dressed import band, dressed_table


def _small(size, height=BAND_HEIGHT):
    canvas = Canvas(height)
    canvas.text(8, 8, "Small print", size)
    return canvas.picture("Small print")


FAULTS = {
    "3 bands": ("bands.table", lambda: [band("A")] * 3),
    "6 bands": ("bands.board", lambda: [band("A")] * 6),
    "0 bands": ("bands.table", list),
    "Taller than a band": ("bands.board", lambda: [band("A", BAND_HEIGHT + 1)]),
    "Taller than 4:3": ("bands.panel", lambda: band("A", 293)),
    "No text": ("playback.draw", lambda: Picture(band("A").png, "")),
    "Too many bytes": ("bands.panel", lambda: Picture(band("A").png + bytes(MAX_BYTES), "A")),
    "Too small on a phone": ("bands.board", lambda: [_small(11.5, 100)]),
    "Too small on a desktop": ("bands.board", lambda: [_small(11.5)]),
    "Cut off": ("bands.panel", lambda: band("A", 40, y=35)),
}


@pytest.fixture
def small_text_allowed(monkeypatch):
    monkeypatch.setattr(typesetting, "MIN_TEXT", 1)
    yield
    caches.clear()


@pytest.mark.parametrize("complaint", FAULTS)
def test_a_faulty_band_is_caught(complaint, rng, small_text_allowed):
    planted, draw = FAULTS[complaint]
    table = dressed_table(planted, lambda *given: draw())
    [end, *_] = table.ends(1, rng)
    check_bands(Viewing.at(dressed_table().game, end, 0))
    with pytest.raises(AssertionError, match=complaint):
        check_bands(Viewing.at(table.game, end, 0))
