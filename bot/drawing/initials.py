"""One character for each player, for a marker. A seat's number would read as a place."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from string import ascii_uppercase

from bot.drawing import fonts

_LONE_LAST_LETTER = re.compile(r"^🤖.*[^A-Za-z]([A-Z])$")


def initials(names: Sequence[str]) -> list[str]:
    """Each name's first letter or, where that is taken, another of its letters."""
    chosen = [""] * len(names)
    wishes = [list(_letters(name)) for name in names]
    # First choices go first, so that nobody loses their own initial to another's second choice.
    for seat, letters in enumerate(wishes):
        if letters and letters[0] not in chosen:
            chosen[seat] = letters[0]
    for seat, letters in enumerate(wishes):
        spare = (each for each in (*letters, *ascii_uppercase) if each not in chosen)
        chosen[seat] = chosen[seat] or next(spare)
    return chosen


def _letters(name: str) -> Iterator[str]:
    """A computer, such as "🤖 Bot A", is known by its last letter."""
    name = unicodedata.normalize("NFKC", name)
    for letter in (*_LONE_LAST_LETTER.findall(name), *name.upper()):
        if letter.isalpha() and fonts.family_of(letter):
            yield letter
