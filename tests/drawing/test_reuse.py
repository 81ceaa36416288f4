import pytest

from bot.drawing import Box, Canvas, caches, palette, reuse


def card(canvas, box, name, *, cost=1):
    canvas.card(box, palette.tint(palette.BLUE))
    canvas.coin(box.x + 10, box.y + 10, cost)
    canvas.polygon([(box.cx, box.y), (box.right, box.y), (box.right, box.cy)], palette.RED)
    canvas.text(box.cx, box.bottom, name, anchor="mb")


def hand(canvas, x, y, names, draw_card=card):
    canvas.sign("👑", x, y)
    for place, name in enumerate(names):
        draw_card(canvas, Box(x + 20 + 70 * place, y - 10, 64, 40), name, cost=place)


def scenery(canvas, name):
    hand(canvas, 30, 30, (name,))


@pytest.fixture(autouse=True)
def nothing_kept():
    caches.clear()


def test_kept_parts_look_and_are_labelled_like_those_drawn_afresh():
    plain, kept = Canvas(200), Canvas(200)
    kept_card, kept_hand = reuse.in_box(card), reuse.at_point(hand)
    for y in (90, 150):
        hand(plain, y / 3, y, ("Keep", "Manor"))
        kept_hand(kept, y / 3, y, ("Keep", "Manor"), kept_card)
    scenery(plain, "Docks")
    reuse.in_place(scenery)(kept, "Docks")
    assert kept.png() == plain.png()
    assert kept.labels == plain.labels != []


def test_a_part_is_worked_out_once_for_each_size_language_and_argument():
    calls = []

    @reuse.in_box
    def counted(canvas, box, name, *, cost=1):
        calls.append((canvas.language, box.w, name, cost))

    for _ in range(2):
        for x in (0, 100):
            counted(Canvas(50), Box(x, 0, 60, 40), "Keep")
        counted(Canvas(50), Box(0, 0, 70, 40), "Keep")
        counted(Canvas(50), Box(0, 0, 60, 40), "Manor")
        counted(Canvas(50), Box(0, 0, 60, 40), "Keep", cost=2)
        counted(Canvas(50, "ja"), Box(0, 0, 60, 40), "Keep")
    assert len(calls) == len(set(calls)) == 5


def test_a_seats_marker_is_refused_since_another_table_has_other_initials():
    marker = reuse.at_point(lambda canvas, x, y: canvas.seat(x, y, 0))
    with pytest.raises(TypeError, match="seat's marker"):
        marker(Canvas(50, names=["Ann"]), 20, 20)
