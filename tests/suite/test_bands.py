"""Pictures can be read as Discord draws them, with the most players and the fullest board."""

import io

import pytest
from PIL import Image

from bot.drawing import BAND_HEIGHT, MAX_BYTES, WIDTH, Canvas, typesetting
from bot.engine import Picture
from tests.suite.catalogue import LANGUAGES
from tests.suite.dressed import band, dressed_table
from tests.suite.playing import at, table_of
from tests.suite.screens import check_text
from tests.suite.showing import BANDS, Viewing

PHONE_COLUMN, LEAST_ON_A_PHONE = 310, 9
DESKTOP_BOX, LEAST_ON_A_DESKTOP = (400, 300), 10
MOST_BANDS = {Viewing.board_bands: 5, Viewing.table_bands: 2}
FLAT = (Viewing.panel_band, Viewing.frame_picture)


@pytest.fixture
def labels(monkeypatch):
    """The text that was really drawn on each PNG."""
    drawn, encode = {}, Canvas.png

    def png(canvas, height=None):
        encoded = encode(canvas, height)
        drawn[encoded] = [label for label in canvas.labels if label.text.strip()]
        return encoded

    monkeypatch.setattr(Canvas, "png", png)
    return drawn


def check_picture(picture, seats):
    """Returns its size in pixels."""
    image = Image.open(io.BytesIO(picture.png))
    assert image.format == "PNG"
    assert len(picture.png) <= MAX_BYTES, "Too many bytes"
    check_text(picture.alt, seats, 1_024)
    return image.size


def check_readable(labels, width, height):
    """Labels are measured on a board `WIDTH` wide, whatever the size of its PNG."""
    board_height = height * WIDTH / width
    on_a_phone = PHONE_COLUMN / WIDTH
    on_a_desktop = min(DESKTOP_BOX[0] / WIDTH, DESKTOP_BOX[1] / board_height)
    for label in labels:
        assert label.size * on_a_phone >= LEAST_ON_A_PHONE, f"Too small on a phone: {label}"
        assert label.size * on_a_desktop >= LEAST_ON_A_DESKTOP, f"Too small on a desktop: {label}"
        box = label.box
        inside = min(box.x, box.y, WIDTH - box.right, board_height - box.bottom) >= -1
        assert inside, f"Cut off by the edge: {label}"


def check_bands(viewing, labels):
    for kind in BANDS:
        with at(kind.__name__):
            bands = kind(viewing)
            if kind in MOST_BANDS and viewing.game.presenter.bands:
                assert 1 <= len(bands) <= MOST_BANDS[kind], f"{len(bands)} bands"
            for picture in bands:
                width, height = check_picture(picture, viewing.seats)
                assert height * WIDTH <= BAND_HEIGHT * width, "Taller than a band"
                assert kind not in FLAT or height * 4 <= width * 3, "Taller than 4:3"
                assert picture.png in labels, "Not drawn on a Canvas, so its text is not known"
                check_readable(labels[picture.png], width, height)


def test_bands_can_be_read(game, labels, rng):
    if not (game.presenter.bands or game.presenter.playback):
        pytest.skip("This game has no bands")
    fewest, most = (table_of(game.key, game.rules.players[end]) for end in (0, -1))
    late = most.late_moments(len(LANGUAGES), rng)
    others = (*most.ends(1, rng), *fewest.moments(1, rng))
    for number, moment in enumerate((*late, *others)):
        language = LANGUAGES[number % len(LANGUAGES)]
        viewer = rng.choice((None, 0)) if moment.seat is None else moment.seat
        with at(f"{moment}, viewer {viewer}, in {language}"):
            check_bands(Viewing.at(game, moment, viewer, language), labels)


def test_a_whole_picture_is_small_and_described(game, rng):
    if game.presenter.artist is None:
        pytest.skip("This game has no whole picture")
    table = table_of(game.key, game.rules.players[-1])
    for moment in (*table.moments(1, rng), *table.ends(1, rng)):
        viewer, language = rng.choice(table.viewers), rng.choice(LANGUAGES)
        with at(f"{moment}, viewer {viewer}, in {language}"):
            [picture] = Viewing.at(game, moment, viewer, language).whole_picture()
            check_picture(picture, table.seats)


def _small(size):
    canvas = Canvas(BAND_HEIGHT)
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
    "Too small on a phone": ("bands.board", lambda: [_small(11)]),
    "Too small on a desktop": ("bands.board", lambda: [_small(11.5)]),
    "Cut off": ("bands.panel", lambda: band("A", 40, y=35)),
}


@pytest.mark.parametrize("complaint", FAULTS)
def test_a_faulty_band_is_caught(complaint, labels, rng, monkeypatch):
    # With the canvas's own guard out of the way, and no small line left in its cache.
    monkeypatch.setattr(typesetting, "MIN_TEXT", 1)
    monkeypatch.setattr(typesetting, "fit", typesetting.fit.__wrapped__)
    planted, draw = FAULTS[complaint]
    table = dressed_table(planted, lambda *given: draw())
    [end, *_] = table.ends(1, rng)
    check_bands(Viewing.at(dressed_table().game, end, 0), labels)
    with pytest.raises(AssertionError, match=complaint):
        check_bands(Viewing.at(table.game, end, 0), labels)
