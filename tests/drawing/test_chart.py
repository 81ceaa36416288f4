from bot.drawing import Canvas, score_chart


def test_lines_are_marked_by_initials_and_not_by_seat_numbers(monkeypatch):
    written = []
    monkeypatch.setattr(Canvas, "png", lambda canvas, height=None: written.extend(canvas.labels))
    score_chart(["Ana", "Ben"], [[0, 30], [0, 50]], "en", "Scores", "A chart")
    assert sorted(label.text for label in written if len(label.text) == 1) == list("0AABB")
