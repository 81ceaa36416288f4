"""Pictures can be read as Discord draws them, with the most players and the fullest board."""

import io
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from random import Random
from unittest.mock import patch

from PIL import Image

from bot.drawing import BAND_HEIGHT, MAX_BYTES, WIDTH, Canvas, Label
from bot.engine import Game, Picture
from bot.testing.playing import at, part, table_of
from bot.testing.screens import check_text
from bot.testing.setups import LANGUAGES
from bot.testing.showing import BANDS, Viewing

PHONE_WIDTH, LEAST_ON_A_PHONE = 286, 8.8
"""A band stands in an embed or a container, whose padding takes 24 of a message's 310 pixels."""
DESKTOP_BOX, LEAST_ON_A_DESKTOP = (400, 300), 10
MOST_BANDS = {Viewing.board_bands: 5, Viewing.table_bands: 2}
FLAT = (Viewing.panel_band, Viewing.frame_picture)


@contextmanager
def recording_labels() -> Iterator[dict[bytes, list[Label]]]:
    """The text that is really drawn on each PNG."""
    drawn: dict[bytes, list[Label]] = {}
    encode = Canvas.png

    def png(canvas: Canvas, height: float | None = None) -> bytes:
        encoded = encode(canvas, height)
        drawn[encoded] = [label for label in canvas.labels if label.text.strip()]
        return encoded

    with patch.object(Canvas, "png", png):
        yield drawn


def check_picture(picture: Picture, seats: int) -> tuple[int, int]:
    """Returns its size in pixels."""
    image = Image.open(io.BytesIO(picture.png))
    assert image.format == "PNG"
    assert len(picture.png) <= MAX_BYTES, "Too many bytes"
    check_text(picture.alt, seats, 1_024)
    return image.size


def check_readable(labels: Sequence[Label], width: int, height: int) -> None:
    """Labels are measured on a board `WIDTH` wide, whatever the size of its PNG."""
    board_height = height * WIDTH / width
    on_a_desktop = min(DESKTOP_BOX[0] / WIDTH, DESKTOP_BOX[1] / board_height)
    for label in labels:
        assert label.size * on_a_desktop >= LEAST_ON_A_DESKTOP, f"Too small on a desktop: {label}"
        on_a_phone = label.size * PHONE_WIDTH / WIDTH
        assert on_a_phone >= LEAST_ON_A_PHONE, f"Too small on a phone: {label}"
        box = label.box
        inside = min(box.x, box.y, WIDTH - box.right, board_height - box.bottom) >= -1
        assert inside, f"Cut off by the edge: {label}"


def check_bands(viewing: Viewing) -> None:
    for kind in BANDS:
        with at(kind.__name__), recording_labels() as labels:
            bands = kind(viewing)
            if kind in MOST_BANDS and viewing.game.presenter.bands:
                assert 1 <= len(bands) <= MOST_BANDS[kind], f"{len(bands)} bands"
            for picture in bands:
                width, height = check_picture(picture, viewing.seats)
                assert height * WIDTH <= BAND_HEIGHT * width, "Taller than a band"
                assert kind not in FLAT or height * 4 <= width * 3, "Taller than 4:3"
                assert picture.png in labels, "Not drawn on a Canvas, so its text is not known"
                check_readable(labels[picture.png], width, height)


def test_bands_can_be_read(game: Game, rng: Random) -> None:
    """Draw on a `Canvas`, inside its edges, at most `BAND_HEIGHT` or `PANEL_HEIGHT` high."""
    part(game.presenter.bands or game.presenter.playback, "bands")
    fewest, most = (table_of(game, game.rules.players[end]) for end in (0, -1))
    late = most.late_moments(len(LANGUAGES), rng)
    others = (*most.ends(1, rng), *fewest.moments(1, rng))
    for number, moment in enumerate((*late, *others)):
        language = LANGUAGES[number % len(LANGUAGES)]
        viewer = rng.choice((None, 0)) if moment.seat is None else moment.seat
        with at(f"{moment}, viewer {viewer}, in {language}"):
            check_bands(Viewing.at(game, moment, viewer, language))


def test_a_whole_picture_is_small_and_described(game: Game, rng: Random) -> None:
    """Finish a picture with `Canvas.picture`, and give it a description."""
    part(game.presenter.artist, "whole picture")
    table = table_of(game, game.rules.players[-1])
    for moment in (*table.moments(1, rng), *table.ends(1, rng)):
        viewer, language = rng.choice(table.viewers), rng.choice(LANGUAGES)
        with at(f"{moment}, viewer {viewer}, in {language}"):
            [picture] = Viewing.at(game, moment, viewer, language).whole_picture()
            check_picture(picture, table.seats)
