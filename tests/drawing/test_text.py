import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageChops

from bot.drawing import MIN_TEXT, Canvas, fonts, has_sign, measure, palette, right_to_left, wrap

NAMES = [
    "Łukasz Żółć ąęśń",
    "山田たろう",
    "陳怡君",
    "김민준",
    "Дмитрий Їжак",
    "Nguyễn",
    "สมชาย",
    "🎲👩🏽‍🚀🇵🇱",
]


def ink(canvas):
    """The box around all that was drawn on white, in board pixels."""
    image = Image.open(io.BytesIO(canvas.png())).convert("RGB")
    apart = ImageChops.invert(image).convert("L").point(lambda value: 255 * (value > 24))
    return [edge / 2 for edge in apart.getbbox() or ()]


def written(text, size=14, language="en", **options):
    canvas = Canvas(80, language, palette.WHITE)
    canvas.text(100, 30, text, size, **options)
    return canvas


@pytest.mark.parametrize("name", NAMES)
def test_names_are_drawn_as_typed(name):
    assert written(name).labels[0].text == name


@pytest.mark.parametrize("letters", ["łąęśżźćńŁ", "あ骨臺김힣", "ЖїґΩά", "🎲👑🗡"])
def test_no_two_letters_share_a_box(letters):
    assert len({written(letter).png() for letter in [*letters, "?"]}) == len(letters) + 1


def test_a_letter_that_the_cjk_font_lacks_comes_from_another():
    assert not fonts._has(fonts.CJK, "ą")
    assert fonts.family_of("ą") == fonts.LATIN


@pytest.mark.parametrize(
    ("typed", "shown"),
    [("𝓐𝓷𝓪", "Ana"), ("Z̸̢a̷l", "Zal"), ("aᚠ\U000f0001", "a??"), ("a\nb\0\u202e\ud800", "a b")],
)
def test_what_no_font_has_gets_a_stand_in(typed, shown):
    assert written(typed).labels[0].text == shown


def test_right_to_left_names_are_turned_and_joined():
    def seen(text):
        return "".join(form for _, form in right_to_left.as_seen(text))

    assert seen("a \u05d0\u05d1 \u05d2 12") == "a \u05d2 \u05d1\u05d0 12"
    assert seen("\u0645\u062d\u0645\u062f") == "\ufeaa\ufee4\ufea4\ufee3"


def test_the_language_picks_the_face():
    assert written("骨直", language="ja").png() != written("骨直", language="zh-TW").png()


@pytest.mark.parametrize("text", ["Harbor", "港口"])
def test_bold_is_heavier(text):
    def darkness(bold):
        image = Image.open(io.BytesIO(written(text, bold=bold).png())).convert("L")
        return sum((255 - level) * count for level, count in enumerate(image.histogram()))

    assert darkness(True) > 1.15 * darkness(False)


@pytest.mark.parametrize("text", ["Hg", "漢"])
def test_the_smallest_text_is_ten_pixels_high(text):
    _, top, _, bottom = ink(written(text, MIN_TEXT))
    assert bottom - top >= 10


def test_smaller_text_is_refused():
    with pytest.raises(ValueError, match="too small"):
        written("a", MIN_TEXT - 0.5)


def test_text_shrinks_before_it_is_cut():
    shrunk = written("Observatory", 16, width=measure("Observatory", 13)).labels[0]
    assert (shrunk.text, MIN_TEXT <= shrunk.size < 16) == ("Observatory", True)
    cut = written("Observatory", 16, width=40).labels[0]
    assert (cut.text[:3], cut.text[-1], cut.size) == ("Obs", "…", MIN_TEXT)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.text(max_size=32) | st.sampled_from(NAMES), st.integers(-5, 150), st.booleans())
def test_any_name_stays_in_its_place(name, width, bold):
    canvas = written(name, width=width, bold=bold)
    assert canvas.labels[0].box.w <= max(width, 0)
    assert all(measure(line) <= max(width, 0) for line in wrap(name, width))


@pytest.mark.parametrize("name", NAMES)
def test_the_ink_is_where_the_box_says(name):
    canvas = written(name * 4, width=90, anchor="mm", bold=True)
    left, top, right, bottom = ink(canvas)
    assert 54 <= left < right <= 146
    assert (top + bottom) / 2 == pytest.approx(30, abs=2)


def test_an_unknown_anchor_is_named():
    with pytest.raises(ValueError, match="'xx'"):
        written("a", anchor="xx")


def test_wrapping():
    assert wrap("School of Magic", 60) == ["School of", "Magic"]
    assert wrap("Keep", 60) == ["Keep"]
    assert wrap("魔法学校の図書館", 60) == ["魔法学校の", "図書館"]
    assert wrap("魔法の学校、図書", 60) == ["魔法の学", "校、図書"]
    assert wrap("魔法学校の図書館と天文台", 60)[1] == "図書館と…"


def test_signs():
    assert all(map(has_sign, ["🗡", "🗡️", "♨️", "1️⃣", "🧙‍♂️", "🪙"]))
    assert not any(map(has_sign, ["", "A", "1", "👑👑"]))
    canvas = Canvas(80, background=palette.WHITE)
    canvas.sign("🟥", 50, 40, 20)
    assert ink(canvas) == pytest.approx([40, 30, 60, 50], abs=0.5)
