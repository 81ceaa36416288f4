"""Hebrew and Arabic names, which Pillow's basic layout would write backwards and unjoined."""

import re
import unicodedata
from collections.abc import Sequence

from bot.drawing import fonts

# Over one mark per letter: R is right-to-left, ^ an accent, and a space a space.
_STRETCH = re.compile(r"R(?:[ ^]*R)*\^*")
_LETTER = re.compile(r"[R ]\^*")
_MARKS = {"R": "R", "AL": "R", "NSM": "^", "WS": " "}
_FORMS = {(True, True): "MEDIAL", (True, False): "FINAL", (False, True): "INITIAL"}


def as_seen(letters: Sequence[str]) -> list[tuple[int, str]]:
    """The letters from left to right: each one's place in the text, and the form to draw."""
    marks = "".join(_MARKS.get(unicodedata.bidirectional(letter[0]), "L") for letter in letters)
    seen = list(enumerate(letters))
    for stretch in _STRETCH.finditer(marks):
        spans = [letter.span() for letter in _LETTER.finditer(marks, *stretch.span())]
        forms = _joined([letters[start] for start, _ in spans])
        turned: list[tuple[int, str]] = []
        for (start, end), form in zip(spans, forms, strict=True):
            turned[:0] = [*seen[start + 1 : end], (start, form)]
        seen[stretch.start() : stretch.end()] = turned
    return seen


def _joined(letters: Sequence[str]) -> list[str]:
    forms = []
    for before, letter, after in zip([" ", *letters], letters, [*letters[1:], " "], strict=False):
        position = _FORMS.get((_join(before, letter), _join(letter, after)))
        forms.append((position and _form(letter, position)) or letter)
    return forms


def _join(first: str, second: str) -> bool:
    return bool(_form(first, "INITIAL") and _form(second, "FINAL"))


def _form(letter: str, position: str) -> str:
    try:
        form = unicodedata.lookup(f"{unicodedata.name(letter, '')} {position} FORM")
    except KeyError:
        return ""
    return form if fonts.family_of(form) == fonts.family_of(letter) else ""
