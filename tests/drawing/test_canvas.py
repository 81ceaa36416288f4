import io
import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations
from pathlib import Path

import pytest
from PIL import Image, ImageChops

from bot.drawing import MAX_BYTES, WIDTH, Box, Canvas, caches, palette, png, score_chart
from bot.drawing import chart as charts


def opened(data):
    return Image.open(io.BytesIO(data))


def full_board(language="ja"):
    canvas = Canvas(860, language)
    for seat in range(7):
        panel = Box(8, 8 + 120 * seat, WIDTH - 16, 112)
        canvas.card(panel, shadow=True)
        canvas.seat(24, panel.y + 16, seat)
        canvas.text(
            40, panel.y + 16, f"Łucja 山田 {seat} 🎲", 14, bold=True, anchor="lm", width=140
        )
        canvas.coin(200, panel.y + 16, seat * 2)
        canvas.sign("👑", 226, panel.y + 16, faded=seat > 0)
        canvas.pill(250, panel.y + 16, f"{seat}/8")
        for place in range(10):
            box = Box(14 + 73 * (place % 5), panel.y + 32 + 39 * (place // 5), 69, 36)
            canvas.card(box, palette.tint(palette.of_seat(place)))
            canvas.coin(box.x + 9, box.y + 9, place, 7)
            name = "天文台図書館魔法学校大聖堂市場港宮殿砦監獄"[seat + place :][:4]
            canvas.text(box.cx, box.bottom - 3, name, 12, anchor="mb", width=64)
        canvas.highlight(box)
    return canvas.png()


def test_a_full_board_is_a_small_palette_png():
    data = full_board()
    assert (opened(data).mode, opened(data).size) == ("P", (780, 1720))
    assert len(data) <= MAX_BYTES


def test_the_bytes_are_the_same_in_threads_and_in_a_new_process():
    expected = full_board()
    caches.clear()
    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(full_board, ["ja"] * 4)) == {expected}
    code = f"import sys, {__name__} as test; sys.stdout.buffer.write(test.full_board())"
    root = Path(__file__).parents[2]
    assert subprocess.check_output([sys.executable, "-c", code], cwd=root) == expected


def test_a_busy_picture_loses_colours_and_a_hopeless_one_is_refused():
    def noise(side):
        return Image.frombytes("RGB", (side, side), random.Random(1).randbytes(3 * side * side))

    assert len(png.encode(noise(420))) <= MAX_BYTES
    with pytest.raises(ValueError, match="limit"):
        png.encode(noise(780))


def test_the_unused_foot_is_cut_off():
    picture = Canvas(500).picture("A board", height=120)
    assert (opened(picture.png).size, picture.alt) == ((780, 240), "A board")


@pytest.mark.parametrize(
    "draw",
    [
        lambda canvas: canvas.circle(50, 50, 20, "#000000"),
        lambda canvas: canvas.rect(Box(30, 30, 40, 40), "#000000", radius=9),
        lambda canvas: canvas.ellipse(Box(30, 30, 40, 40), "#000000"),
        lambda canvas: canvas.polygon([(30, 30), (70, 30), (50, 70)], "#000000"),
        lambda canvas: canvas.line([(32, 32), (68, 68)], "#000000", 4),
    ],
)
def test_shapes_are_in_place_and_smooth(draw):
    canvas = Canvas(100, background=palette.WHITE)
    draw(canvas)
    image = ImageChops.invert(opened(canvas.png()).convert("L"))
    assert image.point(lambda level: level > 16).getbbox() == pytest.approx(
        (60, 60, 140, 140), abs=1
    )
    assert image.getpixel((100, 100)) > 250
    assert any(image.histogram()[64:192])


def test_a_dashed_line_has_gaps():
    canvas = Canvas(20, background=palette.WHITE)
    canvas.line([(10, 10), (25, 10), (100, 10)], stroke=2, dash=(10, 10))
    image = opened(canvas.png()).convert("L")
    assert [image.getpixel((2 * x, 20)) < 128 for x in (15, 25, 35, 45)] == [True, False] * 2


def test_a_highlight_shows_without_colour_and_hides_nothing():
    canvas = Canvas(100)
    canvas.highlight(Box(20, 20, 60, 60))
    image = opened(canvas.png()).convert("RGB")
    assert palette.contrast(image.getpixel((38, 100)), palette.CARD) >= 3
    assert image.getpixel((100, 100)) == image.getpixel((0, 0))


@pytest.mark.parametrize("colour", [palette.INK, palette.MUTED, palette.WOOD, *palette.SEATS])
def test_the_palette_reads_well(colour):
    assert palette.contrast(colour, palette.PAPER) >= 4.5
    assert palette.contrast(colour, palette.ink_on(colour)) >= 4.5
    assert palette.contrast(palette.tint(colour), palette.INK) >= 4.5


@pytest.mark.parametrize(
    "series",
    [
        [[], []],
        [[0], [0]],
        [[0, -3, 8], [0, 2]],
        [[0, 250 * seat, 4500] for seat in range(7)],
        [[step * seat % 90 for step in range(200)] for seat in range(5)],
    ],
)
def test_no_words_of_a_chart_overlap_or_leave_it(series, monkeypatch):
    drawn = []
    monkeypatch.setattr(charts, "Canvas", lambda *a, **k: drawn.append(Canvas(*a, **k)) or drawn[0])
    names = ["山" * 32] * len(series)
    steps = [str(step) for step in range(len(series[0]))]
    picture = score_chart(names, series, "ja", "得点" * 30, "Scores", steps=steps)
    assert picture.alt == "Scores"
    boxes = [label.box for label in drawn[0].labels]
    assert all(0 <= box.x < box.right <= WIDTH and box.bottom <= drawn[0].height for box in boxes)
    for a, b in combinations(boxes, 2):
        assert a.right <= b.x or b.right <= a.x or a.bottom <= b.y or b.bottom <= a.y


def test_a_chart_needs_a_series_for_each_name():
    with pytest.raises(ValueError, match="1 for 2"):
        score_chart(["Ana", "Ben"], [[1]], "en", "Scores", "Scores")
